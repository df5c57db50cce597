// Keeps an open analysis and its stored form the same, whichever of them changes.
import { batch, effect, signal } from "@preact/signals";
import { loadGame } from "../../src/index.js";
import { recordFromJson } from "../../src/records/editing.js";
import { type GameRecord, recordOf } from "../../src/records/index.js";
import { rulesetIn } from "../play/links.js";
import { handedOver } from "../shell/handover.js";
import { notify, notifyFailure } from "../shell/notices.js";
import { href, type Route } from "../shell/router.js";
import { newId } from "../storage/collection.js";
import { broadcast } from "../storage/database.js";
import { readDraft, writeDraft } from "../storage/draft.js";
import { loadReview, reviewToSave } from "./evaluation.js";
import { NO_HISTORY } from "./history.js";
import { newestFirst, type SavedStudy, savedStudies } from "./saved-studies.js";
import { t } from "./strings.js";
import { Study } from "./study.js";

/** Milliseconds for which typing in a large tree, and stepping, may go on before storage and the address follow. */
const PAUSE = 300;
const LARGE = 1000;

/** A comment that storage may not hold yet. */
interface Typed {
  readonly place: number;
  readonly position: string;
  readonly key: string;
  readonly text: string;
}

export class Keeper {
  readonly study: Study;
  /** Why it could not be saved. */
  readonly failure = signal<unknown>(undefined);
  readonly id: string;
  /** Whether it was opened in order to be reviewed. */
  reviews = false;
  /** What storage was last seen to hold, and how many of the edits made here that has. */
  #stored: { updated: number; text: string } | undefined;
  #savedEdits = 0;
  #queue: Promise<void> = Promise.resolve();

  private constructor(study: Study, id = newId()) {
    this.study = study;
    this.id = id;
  }

  /** What another page handed over, or what the address names, or else the last analysis. */
  static async open(route: Route): Promise<Keeper> {
    const { path, query } = route;
    const handed = handedOver.peek();
    handedOver.value = undefined;
    if (handed) return Object.assign(await Keeper.#given(handed.record, handed.ply), { reviews: handed.reviews });
    const id = query.get("id");
    const saved = id ? await savedStudies.get(id) : path ? undefined : (await newestFirst().catch(() => []))[0];
    if (saved) return Keeper.resume(saved, query.has("at") ? Number(query.get("at")) : undefined);
    if (id) notify(t.notHere);
    const start = (await loadGame(rulesetIn(route))).start(query.get("position") ?? undefined);
    const moves = (query.get("moves")?.match(/\S+/g) ?? []).map((move) => ({ move }));
    return new Keeper(await Study.of({ ...recordOf(start), moves })).#showing();
  }

  static async resume(saved: SavedStudy, place?: number): Promise<Keeper> {
    const study = await Study.of(recordFromJson(saved.record));
    const keeper = new Keeper(study, saved.id).#showing();
    keeper.#takeIn(saved);
    if (place !== undefined) study.current.value = study.nodeAt(place);
    const typed = readDraft<Typed>(keeper.#draftKey);
    const node = typed && study.nodeAt(typed.place);
    if (node && String(node.position) === typed.position) study.comment(node, typed.key, typed.text);
    return keeper;
  }

  /** A record that is saved already, just as it is, opens there with its review. */
  static async #given(record: GameRecord, ply?: number): Promise<Keeper> {
    const [study, all] = await Promise.all([Study.of(record), newestFirst().catch(() => [])]);
    const isTwin = (saved: SavedStudy): boolean =>
      saved.record.moves.length === record.moves.length && JSON.stringify(saved.record) === study.text();
    const twin = all.find(isTwin);
    const keeper = new Keeper(study, twin?.id).#showing(ply);
    if (twin) keeper.#takeIn(twin);
    study.edits.value++;
    return keeper;
  }

  /** Changes it, though its page may have been left since. */
  async change(edit: (study: Study) => void): Promise<void> {
    await this.#inTurn(() => this.#catchUp());
    edit(this.study);
    await this.#inTurn(() => this.#save());
    broadcast({ collection: "analyses", id: this.id });
  }

  /** Saves each change, follows other tabs, and points the address at the move shown, until it is told to stop. */
  follow(): () => void {
    const { study } = this;
    const listening = new AbortController();
    let address = location.hash;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let typed = study.typed.peek();
    const save = (): Promise<void> => this.#inTurn(() => this.#save());
    const catchUp = (): unknown => this.#inTurn(() => this.#catchUp());
    // The address is changed behind the router's back, which would otherwise open the analysis again.
    const point = (): void => {
      if (listening.signal.aborted || location.hash !== address || !this.#stored) return;
      history.replaceState(history.state, "", this.address());
      address = location.hash;
    };
    const stops = [
      effect(() => {
        void study.current.value;
        const isTyping = study.typed.value !== typed;
        typed = study.typed.peek();
        if (isTyping && typed) {
          const { node, key, text } = typed;
          writeDraft(this.#draftKey, { place: study.placeOf(node), position: String(node.position), key, text });
        }
        const isQuick = study.edits.value !== this.#savedEdits && !(isTyping && study.items.peek().length > LARGE);
        clearTimeout(timer);
        timer = setTimeout(() => save().then(point), isQuick ? 0 : PAUSE);
      }),
      savedStudies.watch((changed) => changed === this.id && catchUp()),
    ];
    // Another tab may have written between the reading and the watching.
    catchUp();
    addEventListener("pagehide", save, listening);
    // A tab that was frozen has heard nothing.
    document.addEventListener("visibilitychange", () => (document.hidden ? save() : catchUp()), listening);
    return () => {
      clearTimeout(timer);
      listening.abort();
      for (const stop of stops) stop();
      save();
    };
  }

  /** The address that returns to the move shown. */
  address(): string {
    const at = String(this.study.placeOf(this.study.current.peek()));
    return this.#stored ? href("analysis", "", { id: this.id, at }) : location.hash;
  }

  get #draftKey(): string {
    return `comment/${this.id}`;
  }

  #showing(ply?: number): this {
    const line = this.study.mainLine.peek();
    this.study.current.value = line[ply ?? line.length - 1] ?? this.study.root;
    return this;
  }

  async #save(): Promise<void> {
    const { study } = this;
    if (study.edits.peek() === this.#savedEdits) return;
    try {
      const numbers = this.#stored ? [] : (await savedStudies.list()).map(({ number = 0 }) => number);
      const [edits, text, base] = [study.edits.peek(), study.text(), this.#stored?.updated];
      const mine: SavedStudy = {
        id: this.id,
        updated: Math.max(Date.now(), (base ?? 0) + 1),
        edited: true,
        game: { id: study.game.id, name: study.game.name },
        record: JSON.parse(text),
        ...(!this.#stored && { number: numbers.reduce((most, number) => Math.max(most, number), 0) + 1 }),
        history: study.history.peek(),
        cuts: study.cuts.peek(),
        review: reviewToSave(study),
      };
      const kept = await savedStudies.update(this.id, (stored) =>
        stored && stored.updated !== base ? stored : { ...stored, ...mine },
      );
      if (kept.record !== mine.record) {
        this.#takeIn(kept);
        return await this.#save();
      }
      [this.#stored, this.#savedEdits] = [{ updated: mine.updated, text }, edits];
      if (study.edits.peek() === edits) writeDraft(this.#draftKey, undefined);
      this.failure.value = undefined;
    } catch (error) {
      this.failure.value = error;
    }
  }

  async #catchUp(): Promise<void> {
    const saved = await savedStudies.get(this.id).catch(() => undefined);
    if (saved && saved.updated !== this.#stored?.updated) this.#takeIn(saved);
  }

  #takeIn({ record, updated, history = NO_HISTORY, cuts = [], review }: SavedStudy): void {
    const { study } = this;
    let text = JSON.stringify(record);
    batch(() => {
      if (!this.#stored || study.text() === this.#stored.text) {
        study.adopt(text, history, cuts);
        text = study.text();
        loadReview(study, review);
      } else if (text !== this.#stored.text) study.merge(recordFromJson(record), cuts);
      this.#stored = { updated, text };
    });
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(task).catch(notifyFailure);
    return this.#queue;
  }
}

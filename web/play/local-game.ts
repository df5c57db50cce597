import { signal } from "@preact/signals";
import { loadGame, type Position } from "../../src/index.js";
import { type Act, agree, atTime, type OfferKind, perform, type Sitting } from "../../src/play/index.js";
import { messageOf } from "../shell/reason.js";
import { PERSON, type SavedGame, savedGames, unsavedGames } from "./saved-game.js";
import { progressTo, restore } from "./stored-sitting.js";
import { t } from "./strings.js";

export interface GameState {
  readonly saved: SavedGame;
  /** Its times are by `Date.now()`. */
  readonly sitting: Sitting;
}

export function computerResigned({ result, levels }: SavedGame): boolean {
  return result?.rule === "resignation" && levels[result.scores.indexOf(0)] > PERSON;
}

/**
 * A game at this screen. A change is shown only once it is stored, and is dropped if another tab has changed the game
 * first. If storage fails, play goes on and `storageProblem` says why.
 */
export class LocalGame {
  readonly state;
  readonly storageProblem = signal<string | undefined>(undefined);
  /** The revision that storage is known to hold. */
  #stored: number;
  #queue: Promise<unknown> = Promise.resolve();

  readonly #start: Position;

  private constructor(start: Position, state: GameState) {
    this.#start = start;
    this.state = signal(state);
    this.#stored = state.saved.revision;
  }

  static async open(id: string): Promise<LocalGame> {
    const saved = unsavedGames.get(id) ?? (await savedGames.get(id));
    if (!saved) throw new Error(t.noSuchGame);
    const start = (await loadGame(saved.ruleset)).start(saved.start);
    const opened = new LocalGame(start, { saved, sitting: await restore(saved, start, Date.now) });
    if (unsavedGames.has(id)) await opened.#store(saved);
    return opened;
  }

  /** Follows changes made in other tabs, until the function that it returns is called. */
  watch(): () => void {
    const { id } = this.state.peek().saved;
    const catchUp = async (): Promise<void> => this.#adopt(await savedGames.get(id).catch(() => undefined));
    this.#inTurn(catchUp);
    return savedGames.watch((changed) => changed === id && this.#inTurn(catchUp));
  }

  /** Each change names the state that it was decided in, and does nothing if the game has since gone on. */
  perform(from: GameState, act: Act): Promise<void> {
    return this.#change(from, (sitting, now) => perform(sitting, act, now));
  }

  /** A move or a throw, by whoever is to make it. */
  play(from: GameState, move: string): Promise<void> {
    const { turn: player } = from.sitting;
    return this.perform(from, player === null ? { kind: "throw", move } : { kind: "move", player, move });
  }

  agree(from: GameState, kind: OfferKind): Promise<void> {
    return this.#change(from, (sitting, now) => agree(sitting, kind, now));
  }

  /** Lets a flag fall if it is due. */
  checkFlag(from: GameState): Promise<void> {
    return this.#change(from, (sitting) => sitting);
  }

  /** Notes the time spent on this turn, so that a reload does not give it back. */
  noteTime(): void {
    const { saved, sitting } = this.state.peek();
    const noted = (stored: SavedGame | undefined): SavedGame | undefined =>
      stored?.revision === saved.revision ? { ...stored, spent: Date.now() - sitting.since } : stored;
    savedGames.update(saved.id, noted).catch(() => undefined);
  }

  /** A flag that is due falls in place of the change. */
  #change(from: GameState, change: (sitting: Sitting, now: number) => Sitting): Promise<void> {
    const now = Date.now();
    const timed = atTime(from.sitting, now);
    const sitting = timed === from.sitting ? change(timed, now) : timed;
    return this.#inTurn(async () => {
      if (this.state.peek() !== from || sitting === from.sitting) return;
      const progress = progressTo(sitting, from.sitting, from.saved, now);
      const playsOn = computerResigned(from.saved) && { playsOn: true };
      const saved = { ...from.saved, ...progress, ...playsOn, revision: from.saved.revision + 1, updated: now };
      const winner = await this.#store(saved);
      if (winner === saved) this.state.value = { saved, sitting };
      else await this.#adopt(winner);
    });
  }

  /** Resolves with the game as it now stands, which is another tab's if that was first. */
  async #store(saved: SavedGame): Promise<SavedGame> {
    try {
      const kept = await savedGames.update(saved.id, (stored) =>
        stored && stored.revision > this.#stored ? stored : saved,
      );
      if (kept === saved) this.#stored = saved.revision;
      unsavedGames.delete(saved.id);
      this.storageProblem.value = undefined;
      return kept;
    } catch (error) {
      unsavedGames.set(saved.id, saved);
      this.storageProblem.value = messageOf(error);
      return saved;
    }
  }

  async #adopt(saved: SavedGame | undefined): Promise<void> {
    if (!saved || saved.revision <= this.#stored) return;
    const sitting = await restore(saved, this.#start, Date.now);
    this.#stored = saved.revision;
    this.state.value = { saved, sitting };
  }

  #inTurn(task: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done;
  }
}

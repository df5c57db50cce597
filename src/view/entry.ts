// Builds a move from picks, knowing only what the position offers.
import type { Piece, Position } from "../game/game.js";
import type { MoveDetail, Scene } from "../game/view.js";
import { moveDetails, sceneOf, viewOf } from "./scene.js";

interface Route {
  readonly detail: MoveDetail;
  readonly picks: readonly string[];
}

/** A move part of the way through being entered. */
export class Entry {
  readonly picks: readonly string[];
  /** The moves that these picks make as they stand. Several differ in what the piece becomes. */
  readonly complete: readonly MoveDetail[];
  /** The picks that can come next. */
  readonly next: ReadonlySet<string>;
  readonly #routes: readonly Route[];
  readonly #inPairs: boolean;

  private constructor(routes: readonly Route[], picks: readonly string[], inPairs: boolean) {
    const whole = routes.filter((route) => route.picks.length === picks.length);
    this.#routes = routes;
    this.#inPairs = inPairs;
    this.picks = picks;
    this.complete = [...new Set(whole.map(({ detail }) => detail))];
    this.next = new Set(routes.flatMap((route) => route.picks[picks.length] ?? []));
  }

  /** Nothing picked yet. Without a position, nothing can be. */
  static of(position: Position | undefined): Entry {
    const details = position ? moveDetails(position) : [];
    const routesOf = (detail: MoveDetail): Route[] =>
      [detail.picks, ...(detail.alternatives ?? [])].map((picks) => ({ detail, picks }));
    return new Entry(details.flatMap(routesOf), [], details[0]?.steps !== undefined);
  }

  /** The entry after one more pick. If that leads to no move, it offers nothing further. */
  pick(pick: string): Entry {
    const routes = this.#routes.filter(({ picks }) => picks[this.picks.length] === pick);
    return new Entry(routes, [...this.picks, pick], this.#inPairs);
  }

  /** The entry after several more picks. */
  after(picks: readonly string[]): Entry {
    return picks.reduce<Entry>((entry, pick) => entry.pick(pick), this);
  }

  /** @internal The entry with all of a move's picks made. A choice of promotion is still to come. */
  upTo(move: string): Entry {
    const picks = this.#routes.find(({ detail }) => detail.move === move)?.picks ?? [];
    return this.after(picks.slice(this.picks.length)).stop();
  }

  /** @internal A whole entry for each way of going on from here that ends on a site. */
  waysTo(site: string): Entry[] {
    const ways = this.#routes.filter(({ picks }) => picks.length > this.picks.length && picks.at(-1) === site);
    const distinct = new Map(ways.map(({ picks }) => [String(picks), picks.slice(this.picks.length)]));
    return [...distinct.values()].map((rest) => this.after(rest).stop());
  }

  /** Declines any further step. */
  stop(): Entry {
    const routes = this.#routes.filter(({ picks }) => picks.length === this.picks.length);
    return new Entry(routes, this.picks, this.#inPairs);
  }

  /** @internal Whether the picks come in pairs, each moving one man. */
  get paired(): boolean {
    return this.picks.length > 0 && this.#inPairs;
  }

  /** @internal The picks of the pairs that are complete. */
  get made(): readonly string[] {
    return this.paired ? this.picks.slice(0, this.picks.length - (this.picks.length % 2)) : [];
  }

  /** @internal Whether any move begins by picking a piece up, rather than placing one, passing or throwing. */
  get lifts(): boolean {
    return this.#routes.some(({ picks }) => picks.length > 1);
  }

  /** @internal The pieces that go however the move ends. */
  get doomed(): Piece[] {
    const [first, ...others] = this.#routes.map(({ detail }) => detail.removes);
    if (!first || this.paired || (this.picks.length < 2 && this.complete.length === 0)) return [];
    return first.filter(({ site }) => others.every((removes) => removes.some((piece) => piece.site === site)));
  }

  /** @internal The move, if nothing is left to choose or to confirm. A move that takes several pieces, or one's own, must be. */
  settled(mover: Position["turn"]): MoveDetail | undefined {
    if (this.next.size > 0 || this.complete.length !== 1) return undefined;
    const { removes, steps } = this.complete[0];
    const grave = !steps && (removes.length > 1 || removes.some(({ owner }) => owner === mover));
    return grave ? undefined : this.complete[0];
  }

  /** @internal The position's scene with the men moved whose pairs of picks are complete, or with a piece that awaits placing. */
  scene(position: Position): Scene {
    const scene = sceneOf(position);
    const [{ path = [], piece: code = "" } = {}] = this.complete;
    if (path.length === 1)
      return { ...scene, pieces: [...scene.pieces, { site: path[0], code, owner: Number(position.turn) }] };
    if (!this.paired) return scene;
    const bars = viewOf(position.game).layout.sites.filter(({ role }) => role === "bar");
    let { pieces } = scene;
    for (let index = 0; index + 1 < this.picks.length; index += 2) {
      const [from, to] = this.picks.slice(index);
      const man = pieces.findLast(({ site, owner }) => site === from && owner === position.turn);
      pieces = pieces.map((piece) => {
        if (piece === man) return { ...piece, site: to };
        const hit = piece.site === to && piece.owner !== position.turn;
        return hit ? { ...piece, site: bars.find(({ owner }) => owner === piece.owner)?.name ?? to } : piece;
      });
    }
    return { ...scene, pieces };
  }
}

import type { Board } from "./board.js";

/** A position as the cursor sees it: a move from another, and now and then the text to load. */
export interface Waypoint {
  readonly previous: Waypoint | undefined;
  readonly move: number;
  readonly snapshot: string | undefined;
}

/** Plies between snapshots, and so the most moves replayed to reach any position. */
export const SNAPSHOT_INTERVAL = 16;

const MOST_UNDONE = 32;

/** Keeps track of which position a ruleset's one board holds, and moves it to any other in bounded time. */
export class Cursor {
  readonly #board: Board;
  /** The positions that the board can be taken back to; it holds the last. */
  #path: Waypoint[] = [];
  /** Rises with every load, so that whoever borrowed the board can tell whether it has been used since. */
  loads = 0;

  constructor(board: Board) {
    this.#board = board;
  }

  seek(target: Waypoint): Board {
    const path = this.#path;
    if (path.length > 1 && path[path.length - 2] === target) {
      path.pop();
      this.#board.unmake();
    }
    return path.length > 0 && path[path.length - 1] === target ? this.#board : this.#travel(target);
  }

  #travel(target: Waypoint): Board {
    const ahead: Waypoint[] = [];
    let known = target;
    while (!this.#path.includes(known) && known.snapshot === undefined) {
      ahead.push(known);
      known = known.previous as Waypoint;
    }
    if (!this.#path.includes(known)) {
      this.load(known.snapshot as string);
      this.arrive(known);
    }
    for (; this.#path.at(-1) !== known; this.#path.pop()) this.#board.unmake();
    for (const step of ahead.reverse()) {
      this.#board.make(step.move);
      this.arrive(step);
    }
    return this.#board;
  }

  /** Loads a text. The board then belongs to no position until `arrive` names one. */
  load(text: string): Board {
    this.#path = [];
    this.loads++;
    this.#board.load(text);
    return this.#board;
  }

  /** Notes that the board has just been loaded or moved on to this position. */
  arrive(position: Waypoint): void {
    if (this.#path.length > MOST_UNDONE) {
      this.#board.settle();
      this.#path = [];
    }
    this.#path.push(position);
  }
}

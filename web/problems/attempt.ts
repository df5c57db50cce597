// One go at a problem: the player's checks, and the defender's answers.
import { type Signal, signal } from "@preact/signals";
import type { MateSearch } from "../../src/engine/index.js";
import type { Position } from "../../src/index.js";
import { solveMate } from "../engine/client.js";
import type { Solved } from "./progress.js";

export type Stage =
  /** Before the solution is known, and if there turns out to be none to give. */
  | "preparing"
  | "noMate"
  | "tooHard"
  | "turn"
  | "answering"
  /** Why a try failed, or could not be judged. */
  | "noCheck"
  | "escapes"
  | "ends"
  | "undecided"
  | "solved"
  | "showing"
  | "shown";

export interface State {
  readonly stage: Stage;
  /** What the board shows. */
  readonly position: Position;
  /** The player's last turn from which a mate is proved, and that mate. */
  readonly base: Position;
  readonly line: readonly string[];
  /** For a line that the solver has just found. */
  readonly search?: MateSearch;
  /** Whether the last check put the mate further off than it need be. */
  readonly isSlower?: boolean;
  /** 1 points to the piece, and 2 gives the move. */
  readonly hints: number;
}

/** Milliseconds. */
export const SOLVING = { time: 30_000, shortening: 2000 };
const JUDGING = { time: 10_000, shortening: 700 };
const REPLY = 500;
const SHOWING = 1000;

export class Attempt {
  readonly state: Signal<State>;
  readonly #onSolved: (how: Solved) => void;
  #opening: State;
  #wasHelped = false;
  #work = new AbortController();

  constructor(start: Position, line: readonly string[] | undefined, onSolved: (how: Solved) => void) {
    this.#opening = { stage: line ? "turn" : "preparing", position: start, base: start, line: line ?? [], hints: 0 };
    this.state = signal(this.#opening);
    this.#onSolved = onSolved;
  }

  /** Finds the solution, if it was not given. */
  async prepare(): Promise<void> {
    if (this.#opening.stage !== "preparing") return;
    const signal = this.#begin();
    const search = await solveMate(this.#opening.base, { ...SOLVING, signal });
    if (!search || signal.aborted) return;
    const stage = ({ mate: "turn", "no-mate": "noMate", unknown: "tooHard" } as const)[search.result];
    this.state.value = this.#opening = { ...this.#opening, stage, line: search.line, search };
  }

  async play(move: string): Promise<void> {
    const { base, line } = this.state.peek();
    const signal = this.#begin();
    const position = base.play(move);
    const paused = pause(REPLY);
    this.#set({ stage: "answering", position });
    const judging = move === line[0] ? undefined : solveMate(base, { ...JUDGING, first: move, signal });
    const search = await judging?.catch((error) => {
      this.takeBack();
      throw error;
    });
    if (signal.aborted) return;
    const [, defence = search?.escape, ...rest] = search?.line ?? line;
    const mates = !judging || search?.result === "mate";
    if (defence !== undefined) await paused;
    if (signal.aborted) return;
    const after = defence === undefined ? position : position.play(defence);
    if (!mates) {
      const failure = defence !== undefined ? "escapes" : position.outcome ? "ends" : "noCheck";
      this.#set({ stage: search?.result === "no-mate" ? failure : "undecided", position: after });
    } else if (defence === undefined) {
      this.#set({ stage: "solved" });
      this.#onSolved(this.#wasHelped ? "helped" : "unaided");
    } else {
      const isSlower = search?.shortest === true && search.line.length > line.length;
      this.state.value = { stage: "turn", position: after, base: after, line: rest, isSlower, hints: 0 };
    }
  }

  /** Goes back to before a try that failed. */
  takeBack(): void {
    this.#begin();
    this.#set({ stage: "turn", position: this.state.peek().base });
  }

  restart(): void {
    this.#begin();
    this.state.value = this.#opening;
  }

  hint(): void {
    this.takeBack();
    this.#wasHelped = true;
    this.#set({ hints: Math.min(2, this.state.peek().hints + 1) });
  }

  /** Plays the rest of the solution, a move at a time. */
  async show(): Promise<void> {
    const { base, line, position: before } = this.state.peek();
    const signal = this.#begin();
    this.#wasHelped = true;
    let position = base;
    this.#set({ stage: "showing", position });
    for (const move of line) {
      if (position !== before) await pause(SHOWING);
      if (signal.aborted) return;
      position = position.play(move);
      this.#set({ position });
    }
    this.#set({ stage: "shown" });
  }

  stop(): void {
    this.#work.abort();
  }

  /** Whatever was under way gives way. */
  #begin(): AbortSignal {
    this.stop();
    this.#work = new AbortController();
    return this.#work.signal;
  }

  #set(change: Partial<State>): void {
    this.state.value = { ...this.state.peek(), ...change };
  }
}

function pause(time: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, time));
}

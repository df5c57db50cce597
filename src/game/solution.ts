import type { Board } from "./board.js";

/** For the side to move. Endless play is a draw. */
export type Value = "win" | "draw" | "loss";

export interface Verdict {
  readonly value: Value;
  /** To the end, the winner hurrying and the loser delaying. 0 for a draw; infinite if the solver did not keep it. */
  readonly plies: number;
}

/** What a solver knows once it has finished. */
export interface Solved {
  readonly states: number;
  /** Which states were counted, to follow their number. */
  readonly scope: string;
  readonly counts: Readonly<Record<string, number>>;
  readonly bySoldiers?: readonly SoldierCount[];
  /** The verdict on the unfinished position that the board holds, or undefined if it follows from those after it. */
  lookUp(board: Board): Verdict | undefined;
}

/** A hunt game's states with one number of soldiers. */
export interface SoldierCount {
  readonly soldiers: number;
  /** With either side to move; twice this in all. */
  readonly placings: number;
  /** The placings that the soldiers win. */
  readonly soldiersToMove: number;
  readonly generalToMove: number;
  /** The ways to keep only this many of the given position's soldiers, and how many of those the soldiers win. */
  readonly handicaps: number;
  readonly handicapsWon: number;
}

/** In all the tables of one ending, at two bytes each and one more for the table in hand. */
export const MOST_TABLE_STATES = 500_000_000;

/** Told what a long solve is working on. */
export type Progress = (stage: string) => void;

export function grouped(count: number): string {
  return count.toLocaleString("en-US");
}

export function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = (ways * Math.max(0, from - taken)) / (taken + 1);
  return ways;
}

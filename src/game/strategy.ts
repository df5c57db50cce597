import type { Learner } from "./learner.js";
import type { Tactics } from "./tactics.js";

/**
 * What a family tells the search about the position on its board. Only `evaluate` is required; the rest makes the
 * search stronger. Scores are whole numbers within ±`MAX_EVALUATION`, in hundredths of a pawn or man.
 */
export interface Strategy {
  /** The worth of the position to the side to move; to player 0 when chance is to move. */
  evaluate(): number;
  /** The material that a move wins at once. Moves that win some are tried first, and played out at the horizon. */
  gain?(move: number): number;
  /** What a kind of piece is worth on the board, where kinds differ. */
  worth?(code: string): number;
  /** The legal moves worth searching, best first, in place of all of them. Empty only if there is no legal move. */
  candidates?(list: Int32Array, at: number): number;
  /** The first move of a win that the family's own search proves within so many nodes and before it is `late`, or 0. */
  forcedWin?(nodes: number, late?: () => boolean): number;
  /** The legal moves worth searching at the root: not those that its own search proves to lose, within the same limits. */
  shortlist?(nodes: number, late?: () => boolean): number[];
  /** Opening moves that are as good as each other, where the search would only ever consider one. Often none. */
  openings?(): number[];
  /** "steady" unless given. */
  readonly pace?: Pace;
  readonly finishing?: Finishing;
  /** Needs `tactics`. */
  readonly learner?: Learner;
  /** In place of `gain` and `candidates`. `evaluate` then holds only after its `reset` and the moves that it makes. */
  readonly tactics?: Tactics;
}

/**
 * What decides a game between weak players, and so how often the weak levels must slip.
 * - slow: slips add up over a long game, or chance blurs them, and a win takes technique.
 * - steady: material, which stays lost.
 * - even: a few captures of men that are all alike, so that no one slip decides.
 * - lively: an attack on the king, by drops or on a small board.
 * - sharp: one blow through the ranks, at any moment from the first move.
 * - stones: a short race of placed stones.
 */
export type Pace = "slow" | "steady" | "even" | "lively" | "sharp" | "stones";

/** Exact answers about the end of the game, on the board alone. With them, no win within three plies is missed. */
export interface Finishing {
  /** Whether a legal move wins at once. */
  wins(move: number): boolean;
  /** A legal move that wins at once, or 0. */
  winningMove(): number;
  /** False only if the side to move surely has a move after which it cannot be beaten at once. */
  isThreatened(): boolean;
  /** How many moves have ever been tried, as a measure of work. */
  tries(): number;
}

export const MAX_EVALUATION = 1_000_000;

/** With dice, scores are averaged, so they run evenly with the chance of winning: from minus this to this. */
export const CERTAIN_WIN = 1000;

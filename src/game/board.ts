import type { Outcome, Piece } from "./game.js";
import type { MoveDetail, Scene } from "./view.js";

/** The turn of the dice. */
export const CHANCE = -1;

/** How many moves a board must be able to take back. */
export const UNDO_DEPTH = 256;

/**
 * The mutable layer under positions and search. It trusts its caller, so users get it only through `src/board`. A move is a positive integer below
 * 2^30 that means the same in the same position, however that was reached. Repetition is not the board's concern.
 */
export interface Board {
  /** The most moves that `generate` can write. */
  readonly maxMoves: number;
  /** Sets the position and forgets all moves. Throws a `bad-position` error for text that cannot be played. */
  load(text: string): void;
  /** Loading it gives a board that plays on the same way. An `ending` that rests on the last move may be lost. */
  text(): string;
  /** A player, or `CHANCE`. */
  turn(): number;
  /** Writes the legal moves from `list[at]` on and returns the new end. Ignores `ending`. */
  generate(list: Int32Array, at: number): number;
  /** Whether `accepts` any legal move, without the cost of listing them all. */
  someMove?(accepts: (move: number) => boolean): boolean;
  make(move: number): void;
  unmake(): void;
  /** Forgets the moves made, so that a game can run past `UNDO_DEPTH`. */
  settle(): void;
  /** Two int32 halves, kept current, equal for positions that count as a repetition. */
  readonly hash: Int32Array;
  /** The result if the game is over for a reason other than repetition or having no move. Quick when it is not. */
  ending(): Outcome | undefined;
  /** The result when the side to move has no move. */
  stalemate(): Outcome;
  moveText(move: number): string;
  /** Reads any legal spelling. Throws a `bad-move` error, or an `illegal-move` error that gives the rule. */
  parseMove(text: string): number;
  scene(): Scene;
  detail(move: number): MoveDetail;
  /** A throw's relative frequency, a whole number. Without it, throws are equally likely. */
  weight?(move: number): number;
  /** Whether the move just made is of the kind that may not be kept up for ever. */
  harasses?(): boolean;
  impasse?(how: "declared" | "agreed"): Outcome | undefined;
  /** A turn of steps so far, from its picks in pairs, legal or not: its spelling, and the faces still to play. */
  partial?(picks: readonly string[]): { text: string; dice: string[] };
  /** One site of `scene`, without the cost of the rest. */
  pieceAt?(site: string): Piece | undefined;
  /** The sites of the pieces, of either side, that could capture an enemy on this site. */
  attackers?(site: string): string[];
}

/** How the game has ended, repetition apart. `scratch` has room for the board's moves. */
export function outcomeOn(board: Board, scratch: Int32Array): Outcome | undefined {
  const ending = board.ending();
  if (ending) return ending;
  return (board.someMove?.(() => true) ?? board.generate(scratch, 0) > 0) ? undefined : board.stalemate();
}

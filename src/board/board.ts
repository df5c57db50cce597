import type { Game, Outcome, Piece, PiecesInHand } from "../game/game.js";
import type { MoveDetail } from "../game/view.js";

/** One random game. */
export interface Playout {
  /** Undefined if it was cut off. */
  readonly outcome: Outcome | undefined;
  /** As `make` takes them, throws included. */
  readonly moves: Int32Array;
}

/**
 * A mutable position, for searches of your own. A move is an integer that means something only in the position where
 * it is legal; every method that takes one throws a `ZushikiError` for any other, and leaves the board as it was.
 *
 * It knows nothing of repetition: no move is banned for repeating, and no game ends by it. Compare `hash` for that.
 */
export interface Board {
  readonly game: Game;
  /** The number of the player to move, from 0, or `"chance"` if the dice must be thrown. */
  readonly turn: number | "chance";
  /** Undefined until the game is over. */
  readonly outcome: Outcome | undefined;
  /** The same number as `Position.hash`. */
  readonly hash: number;
  /** How many moves have been made and not taken back. */
  readonly ply: number;
  /** The legal moves or throws, in no fixed order; none once the game is over. The array is yours to keep or sort. */
  moves(): Int32Array;
  make(move: number): void;
  /** Takes back the last move, as far as the position that the board was opened on. */
  unmake(): void;
  moveText(move: number): string;
  /** Reads any legal spelling, as `Position.play` does. */
  parseMove(text: string): number;
  /** Its path, victims and promotion. */
  detail(move: number): MoveDetail;
  /** A throw's chance. A player's move has 1. */
  probability(move: number): number;
  pieces(): Piece[];
  hands(): PiecesInHand[];
  /**
   * Plays uniformly random moves and fair throws, to the end or for `maxPlies` (10,000 unless given), and leaves the
   * board as it was. The same position and seed give the same game.
   */
  playout(seed: number, maxPlies?: number): Playout;
  /** The position text, which `Game.start` reads. */
  toString(): string;
}

import { type Board, UNDO_DEPTH } from "../game/board.js";
import type { Cursor } from "../game/cursor.js";

/** Plies between the texts from which a line is replayed. */
const SPAN = UNDO_DEPTH / 2;
/** A text is taken only this far behind, so that a search going to and fro over one does not replay each time. */
const LEEWAY = UNDO_DEPTH / 4;

/**
 * A start and any number of moves, held on the game's one board. V8 would run a second board at half the speed, so
 * the line is put back whenever something else has used it.
 */
export class Line {
  ply = 0;
  readonly #cursor: Cursor;
  readonly #board: Board;
  #moves = new Int32Array(UNDO_DEPTH);
  /** Of every `SPAN`th ply. The board can take moves back as far as the last. */
  readonly #texts: string[];
  #floor = 0;
  /** The cursor's count when the board was last known to hold this line. */
  #loads = -1;
  /** Of the end of the line, once asked for. */
  #text: string | undefined;

  constructor(cursor: Cursor, board: Board, start: string) {
    this.#cursor = cursor;
    this.#board = board;
    this.#texts = [start];
  }

  /** The board, at the end of the line. */
  board(): Board {
    if (this.#cursor.loads !== this.#loads) this.#replay();
    return this.#board;
  }

  text(): string {
    this.#text ??= this.board().text();
    return this.#text;
  }

  push(move: number): void {
    this.#text = undefined;
    if (this.ply - this.#floor === SPAN + LEEWAY) this.#extend();
    this.board().make(move);
    this.#moves[this.ply++] = move;
  }

  pop(): void {
    this.#text = undefined;
    if (this.ply-- === this.#floor) {
      this.#texts.pop();
      this.#floor -= SPAN;
      this.#loads = -1;
    } else if (this.#cursor.loads === this.#loads) this.#board.unmake();
  }

  #extend(): void {
    const board = this.board();
    for (let left = LEEWAY; left > 0; left--) board.unmake();
    this.#texts.push(board.text());
    this.#floor += SPAN;
    this.#loads = -1;
    if (this.#moves.length >= this.#floor + UNDO_DEPTH) return;
    const longer = new Int32Array(2 * this.#moves.length);
    longer.set(this.#moves);
    this.#moves = longer;
  }

  #replay(): void {
    this.#cursor.load(this.#texts[this.#texts.length - 1]);
    for (let ply = this.#floor; ply < this.ply; ply++) this.#board.make(this.#moves[ply]);
    this.#loads = this.#cursor.loads;
  }
}

import { CHANCE } from "../game/board.js";
import type { CompiledGame } from "../game/compiled-game.js";
import type { Outcome, Piece, PiecesInHand, Position } from "../game/game.js";
import { keyOf } from "../game/history.js";
import { played } from "../game/inside.js";
import { checkMoveText, gameOver } from "../game/position.js";
import type { MoveDetail } from "../game/view.js";
import { misuse } from "../messages/en/misuse.js";
import { quote, ZushikiError } from "../rules/errors.js";
import { checkWhole } from "../rules/whole-number.js";
import type { Board, Playout } from "./board.js";
import { Line } from "./line.js";
import { copyOf, type MoveList, MoveLists } from "./move-lists.js";
import { MOST_PLAYOUT_PLIES, playOut } from "./playout.js";

/** A board of its own for a position. Neither disturbs the other, nor any other board. */
export async function openBoard(position: Position): Promise<Board> {
  return new OpenBoard(position);
}

/** The one implementation of the public `Board`. The game's own board trusts its moves, so each is checked here. */
class OpenBoard implements Board {
  readonly game: CompiledGame;
  readonly #line: Line;
  readonly #lists = new MoveLists();
  /** A text does not say that the last move took a royal. */
  readonly #endedAtStart: Outcome | undefined;

  constructor(position: Position) {
    const { game } = played(position);
    this.game = game;
    this.#endedAtStart = played(position).board().ending();
    this.#line = new Line(game.cursor, game.mechanics.board, String(position));
  }

  get turn(): number | "chance" {
    const turn = this.#line.board().turn();
    return turn === CHANCE ? "chance" : turn;
  }

  get outcome(): Outcome | undefined {
    return this.#legal().count > 0 ? undefined : (this.#ending() ?? this.#line.board().stalemate());
  }

  get hash(): number {
    return keyOf(this.#line.board().hash);
  }

  get ply(): number {
    return this.#line.ply;
  }

  moves(): Int32Array {
    const { moves, count } = this.#legal();
    return copyOf(moves, count);
  }

  make(move: number): void {
    this.#line.push(this.#checked(move));
    this.#lists.at(this.#line.ply).ply = -1;
  }

  unmake(): void {
    if (this.#line.ply === 0) throw new ZushikiError("bad-input", misuse.nothingToUnmake);
    this.#line.pop();
  }

  moveText(move: number): string {
    return this.#line.board().moveText(this.#checked(move));
  }

  parseMove(text: string): number {
    checkMoveText(text);
    if (this.outcome) throw gameOver(this.game, this.outcome, text);
    return this.#line.board().parseMove(text.normalize("NFKC").trim());
  }

  detail(move: number): MoveDetail {
    return this.#line.board().detail(this.#checked(move));
  }

  probability(move: number): number {
    this.#checked(move);
    if (this.turn !== "chance") return 1;
    const weightOf = (each: number): number => this.#line.board().weight?.(each) ?? 1;
    return weightOf(move) / this.moves().reduce((sum, each) => sum + weightOf(each), 0);
  }

  pieces(): Piece[] {
    return this.#line.board().scene().pieces;
  }

  hands(): PiecesInHand[] {
    return this.#line.board().scene().hands;
  }

  playout(seed: number, maxPlies = 10_000): Playout {
    checkWhole("seed", seed, 0, 2 ** 32 - 1);
    checkWhole("maxPlies", maxPlies, 0, MOST_PLAYOUT_PLIES);
    const { outcome, game } = this;
    if (outcome) return { outcome, moves: new Int32Array(0) };
    // Loading also puts the moves in an order that depends on the position alone.
    return playOut(game.cursor.load(this.toString()), game.moveList, seed, maxPlies);
  }

  toString(): string {
    return this.#line.text();
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Board(${this.game.id}: ${this})`;
  }

  #ending(): Outcome | undefined {
    return this.#endedAtStart ?? this.#line.board().ending();
  }

  #legal(): MoveList {
    const { ply } = this.#line;
    const list = this.#lists.at(ply);
    if (list.ply !== ply) {
      const { moveList } = this.game;
      list.fill(ply, moveList, this.#ending() ? 0 : this.#line.board().generate(moveList, 0));
    }
    return list;
  }

  #checked(move: number): number {
    if (this.#legal().has(move)) return move | 0;
    if (this.outcome) throw gameOver(this.game, this.outcome, move);
    throw new ZushikiError(typeof move === "number" ? "illegal-move" : "bad-move", misuse.notListed(quote(move)));
  }
}

import { misuse } from "../messages/en/misuse.js";
import { refusals } from "../messages/en/refusals.js";
import { quote, ZushikiError } from "../rules/errors.js";
import { type Board, CHANCE } from "./board.js";
import type { CompiledGame } from "./compiled-game.js";
import { SNAPSHOT_INTERVAL } from "./cursor.js";
import type { Game, Outcome, Piece, PiecesInHand, Position, Throw } from "./game.js";
import { sidesOf } from "./handicap.js";
import { History, keyOf } from "./history.js";
import { draw, outcomePhrase, win } from "./outcome.js";
import { illegalMove } from "./refusals.js";

const LONGEST_MOVE = 400;
const NO_MOVES: readonly number[] = [];

export function checkMoveText(text: string): void {
  if (typeof text !== "string" || text.length > LONGEST_MOVE)
    throw new ZushikiError("bad-move", refusals.notAMove(quote(text)));
}

export function gameOver(game: Game, outcome: Outcome, move: unknown): ZushikiError {
  return new ZushikiError("game-over", refusals.over(quote(move), outcomePhrase(outcome, sidesOf(game))));
}

/** The one implementation of `Position`: a move from its predecessor. The game's board is moved to it on demand. */
export class PlayedPosition implements Position {
  readonly game: CompiledGame;
  readonly previous: PlayedPosition | undefined;
  readonly ply: number;
  readonly turn: number | "chance";
  readonly lastMove: string | undefined;
  readonly move: number;
  /** Taken only when play goes on from here, since a text does not say that the last move took a royal. */
  snapshot: string | undefined;
  readonly key: number;
  readonly twin: PlayedPosition | undefined;
  readonly #history: History<PlayedPosition>;
  /** Where a rule of repetition bans moves, a side that is being harassed may be excused. */
  readonly #mayRepeat: boolean;
  /** Where a side must vary, the moves that it has played from this position before. */
  readonly #spent: readonly number[];
  /** Null until asked for. */
  #outcome: Outcome | undefined | null = null;

  /** Takes the position that the game's board holds now. */
  constructor(game: CompiledGame, previous?: PlayedPosition, move = 0, lastMove?: string) {
    const { board, repetition } = game.mechanics;
    this.game = game;
    this.previous = previous;
    this.ply = previous ? previous.ply + 1 : 0;
    this.turn = board.turn() === CHANCE ? "chance" : board.turn();
    this.lastMove = lastMove;
    this.move = move;
    this.snapshot = previous ? undefined : board.text();
    this.key = keyOf(board.hash);

    this.#history = previous ? previous.#history : new History();
    this.twin = previous && repetition.kind !== "none" ? this.#history.find(previous, this.key) : undefined;
    // A side that was excused and did repeat passes the duty to vary to its harasser, who has no excuse.
    const owes = previous ? previous.#spent.includes(move) : false;
    const mustVary = repetition.kind === "vary" && (owes || this.#since(repetition.occurrence) !== undefined);
    this.#spent = mustVary ? this.#movesPlayedHere() : NO_MOVES;
    const bans = repetition.kind === "illegal" || (mustVary && !owes);
    this.#mayRepeat = bans && !!repetition.perpetual && !!previous && !!board.harasses?.();
    game.cursor.arrive(this);
  }

  /** The game's board, holding this position until any other position of the game is used. */
  board(): Board {
    return this.game.cursor.seek(this);
  }

  get outcome(): Outcome | undefined {
    if (this.#outcome === null) this.#outcome = this.#judge();
    return this.#outcome;
  }

  get hash(): number {
    return this.key;
  }

  /** The legal moves as the board's integers, in an order that depends on the position alone. */
  legalMoves(): Int32Array {
    if (this.outcome) return new Int32Array(0);
    const moves = this.#generate().slice().sort();
    const hasBans = this.game.mechanics.repetition.kind === "illegal" || this.#spent.length > 0;
    return hasBans ? moves.filter((move) => !this.#isBannedRepeat(move)) : moves;
  }

  moves(): string[] {
    const moves = this.legalMoves();
    const board = this.board();
    const texts = new Array<string>(moves.length);
    for (let index = 0; index < moves.length; index++) texts[index] = board.moveText(moves[index]);
    this.game.listings.keep(this, moves, texts);
    return texts.slice();
  }

  throws(): Throw[] {
    if (this.turn !== "chance") return [];
    const moves = this.legalMoves();
    const board = this.board();
    const weights = Array.from(moves, (move) => board.weight?.(move) ?? 1);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return weights.map((weight, index) => ({ move: board.moveText(moves[index]), probability: weight / total }));
  }

  play(text: string): PlayedPosition {
    const listed = this.game.listings.moveOf(this, text);
    if (listed !== 0) return this.after(listed, text);
    checkMoveText(text);
    if (this.outcome) throw gameOver(this.game, this.outcome, text);
    const move = this.board().parseMove(text.normalize("NFKC").trim());
    if (this.#isBannedRepeat(move))
      throw illegalMove(text, this.#spent.length > 0 ? refusals.mustVary : refusals.repeats, "repetition");
    return this.after(move);
  }

  /** Whether a move is among `legalMoves`. */
  allows(move: number): boolean {
    return !this.outcome && this.#generate().includes(move) && !this.#isBannedRepeat(move);
  }

  /** Whether a position with this key has occurred, this one included. */
  hasSeen(key: number): boolean {
    return this.#history.find(this, key) !== undefined;
  }

  /** Plays one of `legalMoves`, unchecked. */
  after(move: number, text: string = this.board().moveText(move)): PlayedPosition {
    const board = this.board();
    if (this.ply % SNAPSHOT_INTERVAL === 0) this.snapshot ??= board.text();
    board.make(move);
    return new PlayedPosition(this.game, this, move, text);
  }

  /** Whether the last move was of the kind that may not be kept up for ever. */
  cameByHarassing(): boolean {
    const board = this.previous?.board();
    if (!board?.harasses) return false;
    board.make(this.move);
    const harasses = board.harasses();
    board.unmake();
    return harasses;
  }

  pieces(): Piece[] {
    return this.board().scene().pieces;
  }

  hands(): PiecesInHand[] {
    return this.board().scene().hands;
  }

  impasse(how: "declared" | "agreed"): Outcome | undefined {
    if (how !== "declared" && how !== "agreed") {
      throw new ZushikiError("bad-input", misuse.impasse(quote(how)));
    }
    return this.outcome ? undefined : this.board().impasse?.(how);
  }

  toString(): string {
    return this.snapshot ?? this.board().text();
  }

  toJSON(): string {
    return this.toString();
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Position(${this.game.id}: ${this})`;
  }

  #generate(): Int32Array {
    const list = this.game.moveList;
    return list.subarray(0, this.board().generate(list, 0));
  }

  /** If this position has occurred so many times, the first of those. */
  #since(occurrences: number): PlayedPosition | undefined {
    let first: PlayedPosition | undefined = this;
    for (let seen = 1; first && seen < occurrences; seen++) first = first.twin;
    return first;
  }

  #movesPlayedHere(): number[] {
    const moves: number[] = [];
    for (let at = this.twin; at; at = at.twin)
      moves.push(this.#history.after(this.previous as PlayedPosition, at).move);
    return moves;
  }

  #isBannedRepeat(move: number): boolean {
    if (this.#mayRepeat) return false;
    if (this.game.mechanics.repetition.kind !== "illegal") return this.#spent.includes(move);
    const board = this.board();
    board.make(move);
    const key = keyOf(board.hash);
    board.unmake();
    return this.hasSeen(key);
  }

  #judge(): Outcome | undefined {
    const ending = this.board().ending();
    if (ending) return ending;
    const isAllowed = (move: number): boolean => !this.#isBannedRepeat(move);
    if (!(this.board().someMove?.(isAllowed) ?? this.#generate().some(isAllowed))) return this.board().stalemate();
    return this.#judgeRepetition();
  }

  #judgeRepetition(): Outcome | undefined {
    const { repetition, players } = this.game.mechanics;
    if (repetition.kind === "none" || repetition.kind === "illegal" || repetition.kind === "vary") return undefined;
    const first = this.#since(repetition.occurrence);
    if (!first) return undefined;
    if (repetition.perpetual) {
      const harassed = [true, true];
      for (let at: PlayedPosition = this; at !== first && harassed.includes(true); at = at.previous as PlayedPosition) {
        harassed[at.previous?.turn as number] &&= at.cameByHarassing();
      }
      if (harassed[0] !== harassed[1]) return win(harassed.indexOf(false), repetition.perpetual);
    }
    if (repetition.kind === "draw") return draw("repetition", players.length);
    return win(repetition.kind === "first-loses" ? 1 : (this.turn as number), "repetition");
  }
}

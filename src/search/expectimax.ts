// Search for games with dice: a player takes the best move, and a throw is worth the weighted mean of its results.
import { type Board, CHANCE } from "../game/board.js";
import { CERTAIN_WIN, type Strategy } from "../game/strategy.js";

/** Each further turn costs some fifty times the last, and adds little. */
const MAX_EXPECTIMAX_DEPTH = 5;

/** Below the root, only the moves that look best at once are followed through further throws. */
const WIDTH = 3;
const NODES_BETWEEN_POLLS = 1024;

export interface ExpectimaxLimits {
  /** Players' moves; throws are not counted. */
  readonly depth?: number;
  readonly nodes?: number;
  /** Polled often. It must not use the board. */
  readonly stop?: () => boolean;
}

export interface ScoredMove {
  readonly move: number;
  /** For the side to move, within ±`CERTAIN_WIN`. */
  readonly score: number;
}

export interface Expectation {
  /** Every legal move, best first, as the deepest finished search scored it. */
  readonly moves: readonly ScoredMove[];
  readonly depth: number;
  readonly nodes: number;
}

/** Deepens until a limit is reached; the first depth always finishes. A player must be to move, in a live game. */
export function expectimax(board: Board, strategy: Strategy, limits: ExpectimaxLimits = {}): Expectation {
  const slices = expectimaxInSlices(board, strategy, limits);
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

/**
 * The same search, pausing often with the result so far. At each pause the board is back at the root, and it must hold
 * the root again when the search resumes.
 */
export function* expectimaxInSlices(
  board: Board,
  strategy: Strategy,
  limits: ExpectimaxLimits = {},
): Generator<Expectation, Expectation> {
  const search = new Search(board, strategy, limits);
  const roots = search.legalMoves();
  let moves = ranked(roots, (move) => (roots.length === 1 ? search.forced(move) : search.after(move, 0)));
  let depth = 1;
  const deepest = Math.min(limits.depth ?? MAX_EXPECTIMAX_DEPTH, MAX_EXPECTIMAX_DEPTH);
  const result = (): Expectation => ({ moves, depth, nodes: search.nodes });

  while (depth < deepest && roots.length > 1 && !search.endsGame(moves[0].move, moves[0].score)) {
    const scores = new Map<number, number>();
    for (const move of roots) {
      let sum = 0;
      for (const { line, share } of search.throwsAfter(move)) {
        yield result();
        sum += share * search.along(line, depth);
        if (search.stopped) return result();
      }
      scores.set(move, sum);
    }
    moves = ranked(roots, (move) => scores.get(move) as number);
    depth++;
  }
  return result();
}

function ranked(moves: readonly number[], scoreOf: (move: number) => number): ScoredMove[] {
  const scored = moves.map((move) => ({ move, score: scoreOf(move) })).sort((a, b) => b.score - a.score);
  return scored.map(({ move, score }) => ({ move, score: Math.round(score) || 0 }));
}

/** Values are for the player who moves at the root, against all others. */
class Search {
  nodes = 0;
  stopped = false;
  readonly #board: Board;
  readonly #strategy: Strategy;
  readonly #limits: ExpectimaxLimits;
  readonly #player: number;
  readonly #list: Int32Array;
  readonly #staticScores: Float64Array;
  /** The node count at which the limits are next looked at. They do not bind the first depth. */
  #nextPoll = Number.POSITIVE_INFINITY;

  constructor(board: Board, strategy: Strategy, limits: ExpectimaxLimits) {
    this.#board = board;
    this.#strategy = strategy;
    this.#limits = limits;
    this.#player = board.turn();
    this.#list = new Int32Array(board.maxMoves * 2 * MAX_EXPECTIMAX_DEPTH);
    this.#staticScores = new Float64Array(this.#list.length);
  }

  legalMoves(): number[] {
    return [...this.#list.subarray(0, this.#board.generate(this.#list, 0)).sort()];
  }

  /** With nothing to choose, the family's own estimate serves, and it alone is right for more than two players. */
  forced(move: number): number {
    const value = this.after(move, 0);
    return this.endsGame(move, value) ? value : this.#strategy.evaluate();
  }

  endsGame(move: number, score: number): boolean {
    this.#board.make(move);
    const over = this.#board.ending() !== undefined;
    this.#board.unmake();
    return over && Math.abs(score) === CERTAIN_WIN;
  }

  /** The ways on from a root move, each with its probability. */
  throwsAfter(move: number): { line: number[]; share: number }[] {
    const board = this.#board;
    board.make(move);
    const throws = board.turn() === CHANCE && !board.ending() ? this.legalMoves() : [];
    const weights = throws.map((thrown) => board.weight?.(thrown) ?? 1);
    board.unmake();
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    if (throws.length === 0) return [{ line: [move], share: 1 }];
    return throws.map((thrown, index) => ({ line: [move, thrown], share: weights[index] / total }));
  }

  along(line: readonly number[], depth: number): number {
    this.#poll();
    for (const move of line.slice(0, -1)) this.#board.make(move);
    const value = this.after(line[line.length - 1], depth);
    for (let made = 1; made < line.length; made++) this.#board.unmake();
    return value;
  }

  after(move: number, depth: number, at = 0): number {
    if (this.nodes >= this.#nextPoll) this.#poll();
    if (this.stopped) return 0;
    this.nodes++;
    this.#board.make(move);
    const value = this.#value(depth, at);
    this.#board.unmake();
    return value;
  }

  #poll(): void {
    const { nodes = Number.POSITIVE_INFINITY, stop } = this.#limits;
    this.stopped ||= this.nodes >= nodes || stop?.() === true;
    this.#nextPoll = Math.min(nodes, this.nodes + NODES_BETWEEN_POLLS);
  }

  #value(depth: number, at: number): number {
    const board = this.#board;
    const ending = board.ending();
    if (ending) return (2 * ending.scores[this.#player] - 1) * CERTAIN_WIN;
    const turn = board.turn();
    const sign = (turn === CHANCE ? 0 : turn) === this.#player ? 1 : -1;
    if (depth === 0) return sign * this.#strategy.evaluate();
    const end = board.generate(this.#list, at);
    if (end === at) return (2 * board.stalemate().scores[this.#player] - 1) * CERTAIN_WIN;
    return turn === CHANCE ? this.#mean(depth, at, end) : sign * this.#best(sign, depth, at, end);
  }

  #mean(depth: number, at: number, end: number): number {
    let sum = 0;
    let total = 0;
    for (let index = at; index < end; index++) {
      const weight = this.#board.weight?.(this.#list[index]) ?? 1;
      sum += weight * this.after(this.#list[index], depth, end);
      total += weight;
    }
    return sum / total;
  }

  /** The best value for the side to move, whose view `sign` gives. */
  #best(sign: number, depth: number, at: number, end: number): number {
    const staticScores = this.#staticScores;
    for (let index = at; index < end; index++) staticScores[index] = sign * this.after(this.#list[index], 0, end);
    let best = -CERTAIN_WIN;
    for (let tried = 0; tried < WIDTH && tried < end - at; tried++) {
      let top = at;
      for (let index = at + 1; index < end; index++) if (staticScores[index] > staticScores[top]) top = index;
      if (depth === 1) return staticScores[top];
      staticScores[top] = Number.NEGATIVE_INFINITY;
      best = Math.max(best, sign * this.after(this.#list[top], depth - 1, end));
    }
    return best;
  }
}

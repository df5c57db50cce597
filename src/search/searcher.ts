// Iterative deepening over the root's moves, on one thread.

import type { Mechanics } from "../game/family.js";
import { seededRandom } from "../game/random.js";
import type { Strategy } from "../game/strategy.js";
import { MAX_PLY } from "../game/tactics.js";
import type { Control } from "./control.js";
import { Frame } from "./frame.js";
import { createJudge } from "./judge.js";
import { createLineEnds } from "./line-ends.js";
import { createMoveOrder } from "./move-order.js";
import { plainTactics } from "./plain-tactics.js";
import { createQuiescence } from "./quiescence.js";
import { createRepeats } from "./repeats.js";
import type { Root } from "./root.js";
import { INFINITE, isDecided, WIN } from "./scores.js";
import { createShortWins } from "./short-wins.js";
import { createTable } from "./table.js";
import { createTree } from "./tree.js";

export const MAX_DEPTH = MAX_PLY - 30;

/** Wins in three are looked for before this depth, once the shallower ones have found a fair move to fall back on. */
const PROOF_DEPTH = 3;

export interface RootMove {
  readonly move: number;
  /** With `bias`; -INFINITE if it is only known not to be among the best. */
  score: number;
  /** What a weak level misjudges it by. */
  readonly bias: number;
  replies: readonly number[];
}

/** The state of a search, which it keeps current. */
export interface Findings {
  /** Best first. */
  readonly moves: RootMove[];
  /** The last depth finished. */
  depth: number;
  /** Whether the best move changed, or its score fell, in the last depth. */
  unsettled: boolean;
}

export interface Task {
  readonly root: Root;
  readonly depth: number;
  readonly lines: number;
  /** The most that a move may be misjudged by. */
  readonly noise: number;
  readonly seed: number;
  /** How many moves may be tried in proving a win in three. */
  readonly proofTries: number;
  /** Counts searches, so that the table can tell stale entries. */
  readonly age: number;
  /** How much of the table to use: a power of two. */
  readonly tableBytes: number;
  /** Helper threads start deeper, so that they do not all do the same work. */
  readonly firstDepth: number;
}

export interface Searcher {
  readonly control: Control;
  /** Searches from a board that has just loaded the root. Yields true after each depth, and false to pause. */
  search(task: Task, findings: Findings): Generator<boolean, void>;
  /** Call before going on, if the board has been used meanwhile and then reloaded with the root. */
  retrace(): void;
  clear(): void;
}

export function createSearcher(
  { board, repetition }: Mechanics,
  strategy: Strategy,
  memory: ArrayBufferLike,
): Searcher {
  const tactics = strategy.tactics ?? plainTactics(board, strategy);
  const table = createTable(memory, board.hash);
  const order = createMoveOrder(tactics, board.maxMoves);
  const repeats = createRepeats(repetition, board.hash);
  const control: Control = { nodes: 0, nextPoll: 0, stopped: false, wantsPause: false, poll() {} };
  const frames = Array.from({ length: MAX_PLY + 1 }, (_, ply) => new Frame(ply, MAX_PLY));
  const judge = createJudge(strategy, frames);
  const parts = {
    board,
    evaluate: strategy.evaluate.bind(strategy),
    judge,
    tactics,
    table,
    order,
    repeats,
    control,
    frames,
  };
  const ends = createLineEnds(parts);
  const tree = createTree({ ...parts, ends, quiesce: createQuiescence({ ...parts, ends }) });
  const { finishing } = strategy;
  const shortWins = finishing && createShortWins(board, finishing, control);
  /** The root's moves that are proved to win, each with the rest of its line. */
  const proved = new Map<number, readonly number[]>();

  function* proveShortWins({ root, lines, proofTries }: Task, moves: readonly RootMove[]): Generator<boolean, void> {
    if (!finishing || !shortWins) return;
    shortWins.reset(repetition.kind === "draw" ? root.keys : []);
    const enough = finishing.tries() + proofTries;
    for (const { move } of moves) {
      if (proved.size >= lines || finishing.tries() > enough) return;
      const line = root.verdicts.has(move) || proved.has(move) ? undefined : shortWins.linePast(move);
      if (line) proved.set(move, line);
      control.poll();
      if (control.stopped) return;
      if (control.wantsPause) yield false;
    }
  }

  /** The tree stops at a mate, though where check binds nobody the game goes on until the royal is taken. */
  function repliesTo({ move, score }: RootMove): readonly number[] {
    const line = [move, ...tree.replies()];
    if (!shortWins || WIN - Math.abs(score) !== line.length + tactics.pliesPastMate) return line.slice(1);
    for (const step of line.slice(0, -1)) board.make(step);
    shortWins.reset([]);
    const rest = tactics.pliesPastMate > 0 ? shortWins.linePast(line[line.length - 1]) : [];
    for (let left = line.length - 1; left > 0; left--) board.unmake();
    return [...line.slice(1), ...(rest ?? [])];
  }

  function* scoreMove(
    { root }: Task,
    { move, bias }: RootMove,
    depth: number,
    alpha: number,
    beta: number,
  ): Generator<boolean, number> {
    const verdict = root.verdicts.get(move);
    if (verdict !== undefined) return verdict || 0 - tactics.contempt();
    const proof = proved.get(move);
    if (proof) return WIN - 1 - proof.length;
    const unbiased = (bound: number): number => (isDecided(bound) ? bound : bound - bias);
    const slices = tree.searchMove(move, depth, unbiased(alpha), Math.max(unbiased(beta), unbiased(alpha) + 1));
    for (let slice = slices.next(); ; slice = slices.next()) {
      if (slice.done) return isDecided(slice.value) || isDecided(slice.value + bias) ? slice.value : slice.value + bias;
      yield false;
    }
  }

  /** Brings the best of the moves from `first` on to that place, and returns its score or the bound that it broke. */
  function* findBest(
    task: Task,
    moves: RootMove[],
    first: number,
    depth: number,
    floor: number,
    beta: number,
  ): Generator<boolean, number> {
    let alpha = floor;
    for (let index = first; index < moves.length && alpha < beta; index++) {
      const candidate = moves[index];
      const late = tactics.margin > 0 && depth >= 3 && index > first + 2 && tactics.gain(candidate.move) <= 0;
      const reduction = late ? Math.min(depth - 2, Math.floor((Math.log(depth) * Math.log(index)) / 2.6)) : 0;
      let score = INFINITE;
      if (reduction > 0) score = yield* scoreMove(task, candidate, depth - reduction, alpha, alpha + 1);
      if (score > alpha && index > first && !control.stopped)
        score = yield* scoreMove(task, candidate, depth, alpha, alpha + 1);
      if (score > alpha && !control.stopped) score = yield* scoreMove(task, candidate, depth, alpha, beta);
      if (control.stopped) break;
      if (score <= alpha) continue;
      alpha = candidate.score = score;
      candidate.replies = task.root.verdicts.has(candidate.move)
        ? []
        : (proved.get(candidate.move) ?? repliesTo(candidate));
      moves.splice(first, 0, ...moves.splice(index, 1));
    }
    return alpha;
  }

  /** Tries a narrow window round the last score first. */
  function* findLine(task: Task, moves: RootMove[], line: number, depth: number): Generator<boolean, void> {
    const expected = moves[line].score;
    let width = depth >= 4 && tactics.margin > 0 && !isDecided(expected) ? tactics.margin >> 1 : 2 * INFINITE;
    let alpha = Math.max(expected - width, -INFINITE);
    let beta = Math.min(expected + width, INFINITE);
    while (!control.stopped) {
      const score = yield* findBest(task, moves, line, depth, alpha, beta);
      width *= 3;
      if (score >= beta) beta = Math.min(score + width, INFINITE);
      else if (score <= alpha && alpha > -INFINITE) alpha = Math.max(alpha - width, -INFINITE);
      else return;
    }
  }

  /** Even a search that is stopped at once then plays a proved win. */
  function promoteProved(moves: RootMove[]): void {
    for (const candidate of moves) {
      const proof = proved.get(candidate.move);
      if (proof) [candidate.score, candidate.replies] = [WIN - 1 - proof.length, proof];
    }
    if (proved.size > 0)
      moves.sort((a, b) => Number(proved.has(b.move)) * b.score - Number(proved.has(a.move)) * a.score);
  }

  function* search(task: Task, findings: Findings): Generator<boolean, void> {
    const { moves } = findings;
    const random = seededRandom(task.seed ^ board.hash[0]);
    tactics.reset();
    repeats.reset(task.root);
    table.open(task.tableBytes, task.age);
    const staticEval = judge.evaluateRoot();
    for (const move of order.atRoot(task.root.moves))
      moves.push({ move, score: staticEval, bias: Math.round((random() - 0.5) * task.noise) | 0, replies: [] });
    const lines = Math.min(task.lines, moves.length);
    proved.clear();
    for (const { move } of moves) if (!task.root.verdicts.has(move) && finishing?.wins(move)) proved.set(move, []);

    for (let depth = task.firstDepth; depth <= task.depth; depth++) {
      const { move, score } = moves[0];
      if (depth === PROOF_DEPTH) yield* proveShortWins(task, moves);
      promoteProved(moves);
      for (let line = 0; line < lines; line++) yield* findLine(task, moves, line, depth);
      if (control.stopped) return;
      moves.splice(0, lines, ...moves.slice(0, lines).sort((a, b) => b.score - a.score));
      findings.depth = depth;
      findings.unsettled = moves[0].move !== move || moves[0].score < score - tactics.margin / 2;
      yield true;
      if (proved.size >= lines) return;
      // Reductions can hide a shorter win or a longer defence, so look a little past the end before trusting it.
      if (moves.slice(0, lines).every((best) => 2 * (WIN - Math.abs(best.score)) + 1 < depth)) return;
    }
  }

  return { control, search, retrace: tree.retrace, clear: order.clear };
}

// Principal variation search below the root. It keeps its own stack of frames, so that it can pause anywhere and go
// on exactly where it was. Each step gives its node's score, or `OPEN` once it has set up a child to be searched first.
// Scores are negated as `0 - x`, because `-x` can give minus zero, which would turn the arithmetic to floating point.
import * as strategy from "../game/strategy.js";
import type { Tactics } from "../game/tactics.js";
import type { Control } from "./control.js";
import type { Frame } from "./frame.js";
import type { Judge } from "./judge.js";
import type { LineEnds } from "./line-ends.js";
import * as merits from "./move-order.js";
import type { Quiesce } from "./quiescence.js";
import type { Repeats } from "./repeats.js";
import * as scores from "./scores.js";
import * as bounds from "./table.js";
import * as constants from "./tuning.js";

const { MAX_EVALUATION } = strategy;
const { MAX_MERIT } = merits;
const { INFINITE, isDecided, OPEN, WIN } = scores;
const { EXACT, LOWER, UPPER } = bounds;
const { tuning } = constants;

export interface Tree {
  /** The score of a root move, searched so deep within the window. Meaningless once the search has been stopped. */
  searchMove(move: number, depth: number, alpha: number, beta: number): Generator<void, number>;
  /** The expected replies to the move last searched. */
  replies(): number[];
  /** Brings a board that has been reloaded with the root back to where the search paused. */
  retrace(): void;
}

interface Parts {
  readonly judge: Judge;
  readonly tactics: Tactics;
  readonly table: bounds.Table;
  readonly order: merits.MoveOrder;
  readonly repeats: Repeats;
  readonly ends: LineEnds;
  readonly quiesce: Quiesce;
  readonly control: Control;
  readonly frames: readonly Frame[];
}

const REDUCTIONS = Float32Array.from(
  { length: 64 * 64 },
  (_, index) => 0.6 + (Math.log(index >> 6 || 1) * Math.log(index & 63 || 1)) / 2.1,
);

export function createTree({ judge, tactics, table, order, repeats, ends, quiesce, control, frames }: Parts): Tree {
  const { margin, make, unmake, inCheck, gain, seeAtLeast, extraKey, isForcing } = tactics;
  const { evaluate, skip } = judge;
  const { found, probe, settles, store } = table;
  const { arrive, withoutMoves } = ends;
  const selective = margin > 0;
  const margins = (hundredths: number): number => ((margin * hundredths) / 100) | 0;
  /** The most that a quiet move is expected to gain, with so many plies left after it. */
  const hope = (plies: number): number => margins(tuning.futility + tuning.futilityGrowth * plies);
  const run = { pausedAt: 0, depth: 0 };

  function descend({ ply }: Frame, depth: number, floor: number, beta: number): number {
    const child = frames[ply + 1];
    child.depth = depth;
    child.floor = 0 - beta;
    child.beta = 0 - floor;
    return OPEN;
  }

  /** A node's score if it can be had without listing its moves, else `OPEN`. */
  function enterNode(node: Frame): number {
    const { depth, floor, beta, ply } = node;
    if (depth <= 0) return quiesce(0, floor, beta, ply);
    if (floor >= WIN - ply - 1) return floor;
    const principal = beta - floor > 1;
    probe(extraKey(), ply);
    if (!principal && found.depth >= depth && settles(floor, beta)) return found.score;
    node.hashMove = found.move;
    if (!selective || inCheck()) {
      node.staticEval = node.estimate = -INFINITE;
      skip(ply);
      return OPEN;
    }
    const cutOff = principal || depth > 7 ? INFINITE : beta + margins(tuning.reverseFutility * depth);
    const staticEval = evaluate(ply, -INFINITE, cutOff);
    const estimate = settles(staticEval - 1, staticEval) && !isDecided(found.score) ? found.score : staticEval;
    node.staticEval = staticEval;
    node.estimate = estimate;
    if (principal || isDecided(beta)) return OPEN;
    if (estimate >= cutOff) return estimate;
    if (depth <= 2 && estimate + margins(tuning.razoring * depth) <= floor) {
      const score = quiesce(0, floor, beta, ply);
      if (score <= floor) return score;
    }
    return OPEN;
  }

  /** Where even skipping the turn may be good enough, that is tried first. */
  function expand(node: Frame): number {
    const { depth, floor, beta, estimate, ply } = node;
    const promising = beta - floor === 1 && depth >= 2 && estimate >= beta && !isDecided(beta);
    if (!promising || frames[ply - 1].move === 0 || !tactics.skipTurn()) return begin(node);
    node.move = 0;
    order.beginEmpty(ply);
    order.playing(ply, 0);
    repeats.sever(ply + 1);
    control.nodes++;
    const reduced = depth - tuning.nullReduction - (depth >> 2) - Math.min(2, ((estimate - beta) / (2 * margin)) | 0);
    return descend(node, reduced, floor, beta);
  }

  function begin(node: Frame): number {
    const { staticEval, floor, ply } = node;
    // Without a move from the table the order is poor, and a shallower search will supply one.
    if (selective && node.depth >= 4 && node.hashMove === 0) node.depth--;
    // Where no quiet move could reach alpha, they are not even listed.
    const hopeless = staticEval !== -INFINITE && node.depth <= 3 && staticEval + hope(node.depth - 1) <= floor;
    node.improving = ply < 3 || staticEval > frames[ply - 2].staticEval;
    node.alpha = floor;
    node.best = hopeless ? staticEval : -INFINITE;
    node.bestMove = node.count = 0;
    node.refused = false;
    node.skipsQuiets = hopeless;
    order.begin(ply, node.hashMove);
    return advance(node);
  }

  /** Steps into the next move that is worth searching. */
  function advance(node: Frame): number {
    const { depth, ply } = node;
    const enough =
      (tuning.lateMoves + tuning.lateMovesGrowth * depth * depth) *
      (node.improving ? 2 : 1) *
      (node.beta - node.floor > 1 ? 2 : 1);
    for (let move = order.next(ply, node.skipsQuiets); move !== 0; move = order.next(ply, node.skipsQuiets)) {
      const { count } = node;
      const quiet = gain(move) <= 0;
      const usual = count === 0 || depth < 2 ? 0 : REDUCTIONS[(Math.min(depth, 63) << 6) | Math.min(count + 1, 63)];
      const late = (usual * tuning.reduction) / 100;
      if (selective && node.best > -MAX_EVALUATION) {
        if (quiet && !isForcing(move)) {
          if (count >= enough) break;
          if (isFutile(node, move, Math.max(0, depth - 1 - (late | 0)))) {
            node.count++;
            continue;
          }
        } else if (depth < 7 && !order.isSound(ply) && !seeAtLeast(move, -2 * margin * depth)) {
          continue;
        }
      }
      node.move = move;
      node.quiet = quiet;
      const score = enter(node, (late * 256) | 0);
      if (score === OPEN) return OPEN;
      if (score === INFINITE) node.refused = true;
      else if (record(node, 0 - score)) break;
    }
    return conclude(node);
  }

  /** Whether a quiet move is too slow or too costly to matter in a search so shallow. */
  function isFutile(node: Frame, move: number, shallow: number): boolean {
    const { staticEval } = node;
    node.skipsQuiets ||= staticEval !== -INFINITE && shallow < 6 && staticEval + hope(shallow) <= node.alpha;
    return node.skipsQuiets || !seeAtLeast(move, 0 - margins(tuning.quietLoss * shallow * shallow));
  }

  /** Makes the node's move, with a reduction in 256ths of a ply, and answers as `arrive` does; `INFINITE` if refused. */
  function enter(node: Frame, late: number): number {
    const { move, quiet, depth, alpha, ply } = node;
    const merit = quiet ? order.merit(ply, move) : 0;
    const sound = !quiet || depth <= 2 || seeAtLeast(move, 0);
    order.playing(ply, move);
    if (!make(move, false)) return INFINITE;
    const count = ++node.count;
    const checks = inCheck();
    const full = checks && sound && ply < 2 * run.depth && (count <= 2 || !selective) ? depth : depth - 1;
    let reduction = late / 256;
    if (!quiet) reduction = selective ? reduction / 2 - 0.5 : 0;
    else if (selective)
      reduction += (node.improving ? 0 : 0.6) + (sound ? 0 : 1) - (checks ? 1 : 0) - merit / (0.6 * MAX_MERIT);
    else reduction = count > 4 ? reduction / 2 : 0;
    if (node.beta - node.floor > 1) reduction -= 1;

    node.fullDepth = full;
    frames[ply + 1].lineLength = 0;
    // A late move gets a short, narrow look first, and a full one only if that surprises.
    if (count === 1) descend(node, full, alpha, node.beta);
    else descend(node, Math.min(full, Math.max(1, full - Math.max(0, reduction | 0))), alpha, alpha + 1);
    node.childDepth = frames[ply + 1].depth;
    return arrive(ply + 1);
  }

  /** Takes in a child's score. */
  function resume(node: Frame, score: number): number {
    const { alpha, beta } = node;
    if (node.move === 0) {
      tactics.unskipTurn();
      if (control.stopped) return 0;
      return score < beta ? begin(node) : Math.abs(score) >= MAX_EVALUATION ? beta : score;
    }
    if (score > alpha && !control.stopped) {
      const ceiling = 0 - frames[node.ply + 1].floor;
      const reduced = node.childDepth < node.fullDepth;
      node.childDepth = node.fullDepth;
      if (reduced) return descend(node, node.childDepth, alpha, ceiling);
      if (ceiling < beta && score < beta) return descend(node, node.childDepth, alpha, beta);
    }
    return record(node, score) ? conclude(node) : advance(node);
  }

  /** Takes back the node's move, notes its score, and says whether the node is finished. */
  function record(node: Frame, score: number): boolean {
    const { move, ply } = node;
    unmake();
    if (control.stopped) return true;
    if (score > node.best) node.best = score;
    if (score > node.alpha) {
      node.alpha = score;
      node.bestMove = move;
      if (node.beta - node.floor > 1) node.keepLine(frames[ply + 1]);
    }
    if (node.quiet && score >= node.beta) order.succeeded(ply, move, node.depth);
    else if (node.quiet) order.failed(ply, move);
    return score >= node.beta;
  }

  function conclude({ best, bestMove, beta, depth, ply, refused }: Frame): number {
    if (control.stopped) return 0;
    if (best === -INFINITE) return withoutMoves(ply, refused);
    store(extraKey(), ply, bestMove, best, depth, best >= beta ? LOWER : bestMove !== 0 ? EXACT : UPPER);
    return best;
  }

  /** Searches on from a node that has been set up. Gives the score at ply 1, or `OPEN` to pause. */
  function walk(from: number): number {
    for (let ply = from; ; ply++) {
      if (control.wantsPause) {
        run.pausedAt = ply;
        return OPEN;
      }
      let score = enterNode(frames[ply]);
      if (score === OPEN) score = expand(frames[ply]);
      for (; score !== OPEN; score = resume(frames[ply], 0 - score)) if (--ply === 0) return score;
    }
  }

  return {
    *searchMove(move, depth, alpha, beta) {
      const [root, first] = frames;
      run.depth = depth;
      root.move = move;
      first.lineLength = 0;
      order.beginEmpty(0);
      order.playing(0, move);
      make(move, true);
      descend(root, depth - 1, alpha, beta);
      let score = arrive(1);
      if (score === OPEN) score = walk(1);
      for (; score === OPEN; score = walk(run.pausedAt)) yield;
      unmake();
      run.pausedAt = 0;
      return 0 - score;
    },
    replies: () => [...frames[1].line.subarray(0, frames[1].lineLength)],
    retrace() {
      tactics.reset();
      for (const { move } of frames.slice(0, run.pausedAt)) {
        if (move === 0) tactics.skipTurn();
        else make(move, true);
      }
    },
  };
}

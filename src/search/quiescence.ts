// Plays out the captures at the horizon, so that only quiet positions are evaluated.

import type { Tactics } from "../game/tactics.js";
import type { Control } from "./control.js";
import type { Frame } from "./frame.js";
import type { Judge } from "./judge.js";
import type { LineEnds } from "./line-ends.js";
import type { MoveOrder } from "./move-order.js";
import * as scores from "./scores.js";
import * as bounds from "./table.js";
import * as constants from "./tuning.js";

const { INFINITE, isDecided, OPEN } = scores;
const { LOWER, UPPER } = bounds;
const { tuning } = constants;

/** Up to `MOST_TRIED` sound captures are tried this deep, then only the best one, and none at `DEEPEST`. */
const WIDE = 4;
const MOST_TRIED = 4;
const DEEPEST = 12;

/** `below` counts the plies past the horizon. */
export type Quiesce = (below: number, alpha: number, beta: number, ply: number) => number;

interface Parts {
  readonly judge: Judge;
  readonly tactics: Tactics;
  readonly table: bounds.Table;
  readonly order: MoveOrder;
  readonly ends: LineEnds;
  readonly control: Control;
  readonly frames: readonly Frame[];
}

export function createQuiescence({ judge, tactics, table, order, ends, control, frames }: Parts): Quiesce {
  const { margin, make, unmake, inCheck, gain, seeAtLeast, extraKey } = tactics;
  const { evaluate, skip } = judge;
  const { found, probe, settles, store } = table;
  const { arrive, withoutMoves } = ends;
  const { next, playing } = order;
  const selective = margin > 0;

  /** Captures too small to reach alpha were left out, so the true score may be somewhat above the best found. */
  function hedged(best: number, staticEval: number, alpha: number): number {
    return best < alpha ? Math.min(alpha, Math.max(best, staticEval + margin)) : best;
  }

  function quiesce(below: number, alpha: number, beta: number, ply: number): number {
    if (below >= DEEPEST) return evaluate(ply, alpha, beta);
    const checked = inCheck();
    if (checked) skip(ply);
    const staticEval = checked ? -INFINITE : evaluate(ply, alpha, beta);
    if (staticEval >= beta) return staticEval;
    const least = selective ? Math.max(1, alpha - staticEval - (((margin * tuning.delta) / 100) | 0)) : 1;
    const calm = staticEval !== -INFINITE && order.beginHorizon(ply, least, below === 0) === 0;
    // Most nodes have nothing to try, and are not worth a visit to the table.
    if (calm && selective) return hedged(staticEval, staticEval, alpha);
    probe(extraKey(), ply);
    // A mate must come with its line, which the table does not hold.
    if (settles(alpha, beta) && !(beta - alpha > 1 && isDecided(found.score))) return found.score;
    if (staticEval === -INFINITE) order.begin(ply, found.move);
    return playOut(below, staticEval, alpha, beta, ply);
  }

  function playOut(below: number, staticEval: number, floor: number, beta: number, ply: number): number {
    const checked = staticEval === -INFINITE;
    let alpha = Math.max(floor, staticEval);
    let best = staticEval;
    let bestMove = 0;
    let tried = 0;
    let refused = false;
    for (let move = next(ply, false); move !== 0; move = next(ply, !isDecided(best))) {
      if (checked ? selective && !isDecided(best) && gain(move) <= 0 : !seeAtLeast(move, 0)) continue;
      playing(ply, move);
      if (!make(move, false)) {
        refused = true;
        continue;
      }
      frames[ply + 1].lineLength = 0;
      let score = arrive(ply + 1);
      if (score === OPEN) score = quiesce(below + 1, 0 - beta, 0 - alpha, ply + 1);
      unmake();
      if (control.stopped) return 0;
      best = Math.max(best, 0 - score);
      if (best > alpha) {
        alpha = best;
        bestMove = frames[ply].move = move;
        if (beta - floor > 1) frames[ply].keepLine(frames[ply + 1]);
        if (best >= beta) break;
      }
      if (!checked && ++tried >= (below >= WIDE ? 1 : MOST_TRIED)) break;
    }
    if (best === -INFINITE) return withoutMoves(ply, refused);
    if (selective && !checked) best = hedged(best, staticEval, floor);
    store(extraKey(), ply, bestMove, best, 0, best >= beta ? LOWER : UPPER);
    return best;
  }

  return quiesce;
}

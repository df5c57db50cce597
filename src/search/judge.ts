// A node's static evaluation. A network's correction changes little with one move, so where the score is far outside the
// window, the last node's stands in for it.
import * as limits from "../game/strategy.js";
import type { Frame } from "./frame.js";
import * as constants from "./tuning.js";

const { MAX_EVALUATION } = limits;
const { tuning } = constants;

export interface Judge {
  /** Exact if it is between the bounds or near them. */
  evaluate(ply: number, alpha: number, beta: number): number;
  /** For a node that is not evaluated. */
  skip(ply: number): void;
}

export function createJudge(strategy: limits.Strategy, frames: readonly Frame[]): Judge {
  const exactly = strategy.evaluate.bind(strategy);
  const { learner } = strategy;
  if (!learner) return { evaluate: exactly, skip() {} };
  const { isInUse, guess, swing } = learner;

  function evaluate(ply: number, alpha: number, beta: number): number {
    if (!isInUse()) return exactly();
    const node = frames[ply];
    const guessed = guess();
    if (ply > 0) {
      const doubt = ((swing * tuning.doubt) / 100) | 0;
      node.correction = 0 - frames[ply - 1].correction;
      const rough = guessed + node.correction;
      if (rough - doubt >= beta || rough + doubt <= alpha)
        return Math.max(1 - MAX_EVALUATION, Math.min(MAX_EVALUATION - 1, rough));
    }
    const exact = exactly();
    node.correction = exact - guessed;
    return exact;
  }

  return {
    evaluate,
    skip(ply) {
      frames[ply].correction = 0 - frames[ply - 1].correction;
    },
  };
}

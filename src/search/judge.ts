// A node's static evaluation. A network's correction changes little with one move, so where the score is far outside the
// window, the last node's stands in for it. How far is far depends on the network and the position, and is measured on the way.
import * as limits from "../game/strategy.js";
import type { Frame } from "./frame.js";
import * as constants from "./tuning.js";

const { MAX_EVALUATION } = limits;
const { tuning } = constants;

export interface Judge {
  /** Exact. It begins a search, and forgets what the last one measured. */
  evaluateRoot(): number;
  /** Exact if it is between the bounds or near them. */
  evaluate(ply: number, alpha: number, beta: number): number;
  /** For a node that is not evaluated. */
  skip(ply: number): void;
}

/** A running mean is kept times 2 to this power, which is also about how many nodes it remembers. */
const SPAN = 6;
/** Wide, so that a search trusts no stand-in until it has seen some. */
const FIRST_SWING = 200;

export function createJudge(strategy: limits.Strategy, frames: readonly Frame[]): Judge {
  const exactly = strategy.evaluate.bind(strategy);
  const { learner } = strategy;
  if (!learner) return { evaluateRoot: exactly, evaluate: exactly, skip() {} };
  const { isInUse, guess } = learner;
  /** What the network gives for having the move, and the stand-in's error apart from that. */
  const means = { tempo: 0, swing: 0 };

  const standIn = (ply: number): number => (means.tempo >> SPAN) - frames[ply - 1].correction;

  function evaluate(ply: number, alpha: number, beta: number): number {
    if (!isInUse()) return exactly();
    const node = frames[ply];
    const guessed = guess();
    node.correction = standIn(ply);
    const rough = guessed + node.correction;
    const doubt = (((means.swing >> SPAN) * tuning.doubt) / 100) | 0;
    if (rough - doubt >= beta || rough + doubt <= alpha)
      return Math.max(1 - MAX_EVALUATION, Math.min(MAX_EVALUATION - 1, rough));
    const exact = exactly();
    node.correction = exact - guessed;
    means.tempo += exact - rough;
    means.swing += Math.abs(exact - rough) - (means.swing >> SPAN);
    return exact;
  }

  return {
    evaluateRoot() {
      const exact = exactly();
      frames[0].correction = isInUse() ? exact - guess() : 0;
      means.tempo = 0;
      means.swing = FIRST_SWING << SPAN;
      return exact;
    },
    evaluate,
    skip(ply) {
      frames[ply].correction = standIn(ply);
    },
  };
}

// Wald's sequential test, on pairs of games from one opening, by the normal approximation to their scores.

/** The challenger's true score is taken to be one or the other. */
export interface Hypotheses {
  readonly low: number;
  readonly high: number;
}

/** Either mistake is made about once in twenty times. */
const BOUND = Math.log(19);
/** Fewer say too little of the spread. */
const FEWEST_PAIRS = 16;
/** Keeps a run of equal results from looking certain. */
const LEAST_VARIANCE = 0.01;

/** The log of how much likelier the pairs' mean scores are under `high` than under `low`. */
export function evidenceOf(pairs: readonly number[], { low, high }: Hypotheses): number {
  const mean = pairs.reduce((sum, score) => sum + score, 0) / pairs.length;
  const variance = pairs.reduce((sum, score) => sum + (score - mean) ** 2, 0) / pairs.length;
  return (pairs.length * (high - low) * (2 * mean - low - high)) / (2 * Math.max(variance, LEAST_VARIANCE));
}

export function isSettled(pairs: readonly number[], hypotheses: Hypotheses): boolean {
  return pairs.length >= FEWEST_PAIRS && Math.abs(evidenceOf(pairs, hypotheses)) >= BOUND;
}

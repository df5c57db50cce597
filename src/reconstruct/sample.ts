import type { Candidate } from "./candidates.js";
import { Span } from "./span.js";

/** How much less a pair of answers matters to balance than a single one. */
const PAIR_WEIGHT = 0.25;

/**
 * Up to `most` candidates that `accept` lets in, the first first, chosen so that the answers to each question, and as
 * far as may be each pair of answers, are given equally often. Where answers depend on each other, balance
 * alone may leave two effects confounded, and then gives way.
 */
export async function balancedSample(
  candidates: readonly Candidate[],
  most: number,
  accept: (candidate: Candidate) => Promise<boolean>,
): Promise<Candidate[]> {
  const left = new Set(candidates);
  /** What each candidate would add to the imbalance: a sum over those chosen of the answers, and pairs, that it shares. */
  const costs = new Map(candidates.map((candidate) => [candidate, 0]));
  const questions = Object.keys(candidates[0]?.answers ?? {});
  const chosen: Candidate[] = [];
  while (chosen.length < most && left.size > 0) {
    const next = [...left].reduce((best, other) =>
      (costs.get(other) as number) < (costs.get(best) as number) ? other : best,
    );
    left.delete(next);
    if (!(await accept(next))) continue;
    chosen.push(next);
    for (const other of left) {
      const shared = questions.filter((id) => other.answers[id] === next.answers[id]).length;
      costs.set(other, (costs.get(other) as number) + shared + (PAIR_WEIGHT * shared * (shared - 1)) / 2);
    }
  }

  const rowOf = rowsOf(candidates);
  const told = new Span();
  const spare = chosen.filter((candidate) => !told.add(rowOf(candidate)));
  for (const other of [...left].sort((a, b) => (costs.get(a) as number) - (costs.get(b) as number))) {
    if (spare.length === 0) break;
    if (!told.residue(rowOf(other)) || !(await accept(other))) continue;
    told.add(rowOf(other));
    chosen[chosen.indexOf(spare.pop() as Candidate)] = other;
  }
  return chosen.sort((a, b) => a.number - b.number);
}

/** A candidate as a 1 for each answer that it gives, and a 0 for each that only others give. */
function rowsOf(candidates: readonly Candidate[]): (candidate: Candidate) => number[] {
  const pairs = Object.keys(candidates[0]?.answers ?? {}).flatMap((question) =>
    [...new Set(candidates.map(({ answers }) => answers[question]))].map((answer) => [question, answer]),
  );
  return ({ answers }) => pairs.map(([question, answer]) => Number(answers[question] === answer));
}

// What each answer does to play, with the other questions held level: a least-squares fit of the candidates' figures.
import type { Question } from "../catalogue/questions/inquiry.js";
import type { Answers } from "../catalogue/questions/question.js";
import type { Figures } from "../study/figures.js";
import type { Estimate } from "../trials/intervals.js";
import { dot, Span } from "./span.js";

export const EFFECT_METRICS = ["completion", "length", "advantage"] as const;
export type EffectMetric = (typeof EFFECT_METRICS)[number];

/** A metric is null where the candidates played cannot tell this answer's part from another's. */
export type Effect = {
  readonly question: string;
  readonly answer: string;
  /** The answer that it is compared with: the first that was played. */
  readonly against: string;
} & Readonly<Record<EffectMetric, Estimate | null>>;

export interface Played {
  readonly answers: Answers;
  readonly figures: Pick<Figures, "metrics">;
}

export function effectsOf(questions: readonly Question[], played: readonly Played[]): Effect[] {
  const terms = questions.flatMap(({ id: question, answers }) => {
    const [against, ...others] = answers
      .map(({ id }) => id)
      .filter((id) => played.some((one) => one.answers[question] === id));
    return others.map((answer) => ({ question, answer, against }));
  });
  const measure = (metric: EffectMetric, term: number): Estimate | null => {
    const rows = played.filter(({ figures }) => Number.isFinite(figures.metrics[metric]?.high));
    const design = rows.map(({ answers }) => [
      1,
      ...terms.map(({ question, answer }) => Number(answers[question] === answer)),
    ]);
    const weights = weightsOf(design, term + 1);
    return (
      weights &&
      combine(
        weights,
        rows.map(({ figures }) => figures.metrics[metric] as Estimate),
      )
    );
  };
  return terms.map((term, index) => ({
    ...term,
    completion: measure("completion", index),
    length: measure("length", index),
    advantage: measure("advantage", index),
  }));
}

/** Whether an effect's interval leaves out zero. */
export function isClear(effect: Estimate | null): boolean {
  return effect !== null && (effect.low > 0 || effect.high < 0);
}

/** A weighted sum with its interval, from each part's own (Newcombe's method), so that 100% of few games is no certainty. */
function combine(weights: readonly number[], parts: readonly Estimate[]): Estimate {
  const value = parts.reduce((sum, part, index) => sum + weights[index] * part.value, 0);
  const reach = (upward: boolean): number =>
    Math.hypot(
      ...parts.map(
        ({ value, low, high }, index) => weights[index] * (weights[index] > 0 === upward ? high - value : value - low),
      ),
    );
  const [middle, low, high] = [value, value - reach(false), value + reach(true)].map(
    (figure) => Math.round(figure * 1e6) / 1e6 + 0,
  );
  return { value: middle, low, high };
}

/** What each row's figure counts for in a column's coefficient; null if the other columns could stand in for it. */
function weightsOf(design: readonly (readonly number[])[], column: number): number[] | null {
  const columnOf = (index: number): number[] => design.map((row) => row[index]);
  // The coefficient is that of the part of the column which the others leave unexplained (Frisch and Waugh).
  const others = new Span();
  for (const index of design[0]?.keys() ?? []) if (index !== column) others.add(columnOf(index));
  const own = others.residue(columnOf(column));
  if (!own) return null;
  const size = dot(own, own);
  return own.map((entry) => entry / size);
}

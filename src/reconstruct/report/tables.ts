// A reconstruction's tables, and the forms in which a paper takes them.
import { stringify } from "csv-stringify/sync";
import { inEnglish } from "../../messages/phrase.js";
import type { Tally } from "../../rules/rule.js";
import { formatMetric, METRICS } from "../../study/figures.js";
import type { Estimate } from "../../trials/intervals.js";
import type { Candidate } from "../candidates.js";
import { EFFECT_METRICS, type EffectMetric } from "../effects.js";
import { labelOf, type PlayedCandidate, type Reconstruction, type Survey } from "../reconstruction.js";

/** The first row is the heading. */
export type Table = readonly (readonly string[])[];

export function questionsTable({ questions }: Survey): Table {
  const rows = questions.flatMap(({ id, answers }) =>
    answers.map((answer) => [
      id,
      answer.id,
      inEnglish(answer.title),
      inEnglish(answer.proposer ?? ""),
      answer.basis?.kind ?? "",
    ]),
  );
  return [["Question", "Answer", "Meaning", "Proposed by", "Basis"], ...rows];
}

/** Fidelity and play stand side by side, and are never added up. */
export function playedTable(found: Reconstruction): Table {
  const rows = found.played.map((candidate) => [
    labelOf(candidate, found),
    ...describeFidelity(candidate.fidelity),
    ...EFFECT_METRICS.map((metric) => formatMetric(metric, candidate.figures)),
  ]);
  return [
    ["Candidate", "Emended", "Supplied", "Guessed", ...EFFECT_METRICS.map((metric) => METRICS[metric].title)],
    ...rows,
  ];
}

export function effectsTable({ effects }: Reconstruction): Table {
  const rows = effects.map((effect) => [
    effect.question,
    effect.answer,
    effect.against,
    ...EFFECT_METRICS.map((metric) => formatEffect(metric, effect[metric])),
  ]);
  const titles = EFFECT_METRICS.map(
    (metric) => `${METRICS[metric].title}, ${METRICS[metric].isShare ? "points" : "plies"}`,
  );
  return [["Question", "Answer", "Against", ...titles], ...rows];
}

/** Candidates that fall for one reason share a row. */
export function ruledOutTable(found: Survey): Table {
  const byReason = new Map<string, Candidate[]>();
  for (const candidate of found.candidates) {
    if (candidate.reason !== null)
      (byReason.get(candidate.reason) ?? byReason.set(candidate.reason, []).get(candidate.reason))?.push(candidate);
  }
  const rows = [...byReason].map(([reason, all]) => [
    all[0].status,
    String(all.length),
    labelOf(all[0], found),
    reason,
  ]);
  return [["Status", "Candidates", "Such as", "Reason"], ...rows];
}

/** "+12 (+3 to +21)", in points for a share and in plies for a length. */
export function formatEffect(metric: EffectMetric, effect: Estimate | null): string {
  if (!effect) return "–";
  const signed = (figure: number): string => {
    const whole = Math.round(METRICS[metric].isShare ? 100 * figure : figure);
    return whole === 0 ? "0" : `${whole > 0 ? "+" : "−"}${Math.abs(whole)}`;
  };
  return `${signed(effect.value)} (${signed(effect.low)} to ${signed(effect.high)})`;
}

export function toMarkdown([heading, ...rows]: Table): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replace(/[\\`*_[\]<>|&]/g, "\\$&").replace(/\s+/g, " ")).join(" | ")} |\n`;
  return [heading, heading.map(() => "---"), ...rows].map(line).join("");
}

/** No cell can be taken for a formula. */
export function toCsv(rows: readonly (readonly (string | number | undefined)[])[]): string {
  return stringify(rows as unknown[][], { escape_formulas: true });
}

/** Every candidate, with its figures as numbers. */
export function candidatesCsv(
  { questions, candidates }: Reconstruction,
  fileOf: (candidate: Candidate) => string | null,
): string {
  const kinds = ["attested", "emended", "supplied", "conjecture"] as const;
  const rows = candidates.map((candidate) => {
    const { figures } = candidate as Partial<PlayedCandidate>;
    return [
      ...[
        candidate.number,
        ...questions.map(({ id }) => candidate.answers[id]),
        candidate.status,
        candidate.reason ?? "",
      ],
      ...kinds.map((kind) => candidate.fidelity[kind]),
      figures?.games,
      ...EFFECT_METRICS.flatMap((metric) => numbersOf(figures?.metrics[metric])),
      fileOf(candidate) ?? "",
    ];
  });
  return toCsv([
    ["candidate", ...questions.map(({ id }) => id), "status", "reason", ...kinds, "games", ...METRIC_COLUMNS, "file"],
    ...rows,
  ]);
}

export function effectsCsv({ effects }: Reconstruction): string {
  const rows = effects.map((effect) => [
    effect.question,
    effect.answer,
    effect.against,
    ...EFFECT_METRICS.flatMap((metric) => numbersOf(effect[metric])),
  ]);
  return toCsv([["question", "answer", "against", ...METRIC_COLUMNS], ...rows]);
}

const METRIC_COLUMNS = EFFECT_METRICS.flatMap((metric) => [metric, `${metric}_low`, `${metric}_high`]);

function numbersOf(estimate: Estimate | null | undefined): (number | undefined)[] {
  return [estimate?.value, estimate?.low, estimate?.high].map((part) =>
    Number.isFinite(part) ? Number(part?.toFixed(6)) : undefined,
  );
}

function describeFidelity({ emended, supplied, conjecture, total }: Tally): string[] {
  return [emended, supplied, conjecture].map((count) => `${count} of ${total}`);
}

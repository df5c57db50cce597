import { join } from "node:path";
import { inEnglish } from "../evidence/index.js";
import { openGame, openInquiry } from "../node/open-game.js";
import { stillOpen } from "../reconstruct/candidates.js";
import { labelOf, questionsToJson, summaryOf } from "../reconstruct/reconstruction.js";
import { describeCounts, describeEffects, describeSample } from "../reconstruct/report/page.js";
import { effectsTable, playedTable, ruledOutTable, type Table } from "../reconstruct/report/tables.js";
import { reconstruct, type Survey, survey } from "../research/index.js";
import { paragraph, print, printable, report, table } from "./output.js";
import type { StudyFlags } from "./study.js";

export interface ReconstructOptions extends Omit<StudyFlags, "out" | "vary"> {
  readonly out?: string;
  readonly candidates: number;
}

/** More than this are only counted on the screen. */
const MOST_SHOWN = 40;

export async function listCandidates(name: string, options: ReconstructOptions): Promise<void> {
  const found = await survey(await openInquiry(name, options), options.answer);
  const { questions, combinations, candidates } = found;
  print(options, { ruleset: name, questions: questionsToJson(questions), combinations, candidates }, () => {
    const open = stillOpen(found);
    const shown = open
      .slice(0, MOST_SHOWN)
      .flatMap((candidate) =>
        paragraph(`${labelOf(candidate, found)}${candidate.screened ? " [screened]" : ""}`, 2, 2),
      );
    const rest = open.length > MOST_SHOWN ? [`  and ${open.length - MOST_SHOWN} more, which --json lists`] : [];
    const untested =
      open.length > 0
        ? [
            [
              "Untested, those nearest the defaults first; --out DIR screens them and plays them",
              ...shown,
              ...rest,
            ].join("\n"),
          ]
        : [];
    return [
      ...describeQuestions(found),
      ...describeRuledOut(found),
      ...untested,
      paragraph(describeCounts(found)).join("\n"),
    ].join("\n\n");
  });
}

export async function playCandidates(name: string, out: string, options: ReconstructOptions): Promise<void> {
  const { withProgress } = await import("./study.js");
  const inquiry = await openInquiry(name, options);
  const games = options.weights === undefined ? [] : [await openGame(name, options)];
  const found = await withProgress({ ...options, out }, games, (given) =>
    reconstruct(inquiry, { ...given, answers: options.answer, candidates: options.candidates, title: name }),
  );
  const aligned = (rows: Table): string => table(rows.map((row) => row.map(printable)));
  print(options, summaryOf(name, found), () =>
    [
      ...describeRuledOut(found),
      ...(found.played.length > 0
        ? [aligned(playedTable(found).map(([label, ...figures]) => [...figures, label]))]
        : []),
      ...(found.effects.length > 0
        ? [aligned(effectsTable(found)), `Brackets hold 95% intervals. ${printable(describeEffects(found))}`]
        : []),
      paragraph(`${describeCounts(found)} ${found.sampled ? describeSample(found) : ""}`).join("\n"),
    ].join("\n\n"),
  );
  report(`The report is ${join(out, "report.html")}.`);
}

function describeQuestions({ questions }: Survey): string[] {
  if (questions.length === 0) return ["This ruleset asks no questions. A ruleset file can ask its own."];
  return questions.map(({ id, title, answers }) => {
    const lines = answers.flatMap((answer) => {
      const source = [answer.basis?.kind, inEnglish(answer.proposer ?? "")].filter(Boolean).join(": ");
      return paragraph(`${answer.id}: ${inEnglish(answer.title)}${source && ` [${source}]`}`, 2, 2);
    });
    return [...paragraph(`${id}: ${inEnglish(title)}`), ...lines].join("\n");
  });
}

function describeRuledOut(found: Survey): string[] {
  const [, ...rows] = ruledOutTable(found);
  const lines = rows
    .slice(0, MOST_SHOWN)
    .flatMap(([status, count, example, reason]) =>
      paragraph(`${count} ${status}, such as ${example}. ${reason}`, 2, 2),
    );
  const rest = rows.length > MOST_SHOWN ? [`  and more for ${rows.length - MOST_SHOWN} other reasons`] : [];
  return rows.length > 0 ? [["Ruled out", ...lines, ...rest].join("\n")] : [];
}

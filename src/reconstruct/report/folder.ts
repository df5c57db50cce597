// Everything that a paper takes from a reconstruction, as files.

import { mkdirSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { evidenceBibtex } from "../../catalogue/evidence/formats.js";
import { EVIDENCE, formatCitation, formatYears } from "../../catalogue/evidence/index.js";
import type { Inquiry } from "../../catalogue/questions/inquiry.js";
import { terminalCommands as words } from "../../messages/en/terminal-commands.js";
import { fileError, writeAtomically } from "../../node/files.js";
import { citationsOf, suppliersOf } from "../../rulebook/bases.js";
import { ZushikiError } from "../../rules/errors.js";
import { RULESET_FORMAT } from "../../rules/ruleset-file.js";
import type { Candidate } from "../candidates.js";
import { EFFECT_METRICS } from "../effects.js";
import { labelOf, type Reconstruction, summaryOf } from "../reconstruction.js";
import { toLatex } from "./latex.js";
import { reportOf } from "./page.js";
import { candidatePlot, effectPlot } from "./plots.js";
import {
  candidatesCsv,
  effectsCsv,
  effectsTable,
  playedTable,
  questionsTable,
  ruledOutTable,
  toCsv,
  toMarkdown,
} from "./tables.js";

export const STUDY_FOLDER = "study";
const SUMMARY = "reconstruction.json";
const CAUTION =
  "Zushiki's rules and its accounts of the evidence are model-compiled, and no manuscript was seen. Check a work before you cite it as your own reading.";

/** Refuses, before any game is played, a folder whose own files the reports would replace. */
export function checkFolder(out: string): void {
  let names: string[];
  try {
    mkdirSync(out, { recursive: true });
    names = readdirSync(out);
  } catch (error) {
    throw fileError("use the folder", out, error);
  }
  const inTheWay = names.find((name) => /^(report\.html|citations\.\w+|candidates|tables|plots)$/.test(name));
  if (inTheWay && !names.includes(SUMMARY)) {
    throw new ZushikiError("bad-input", words.notReconstruction(out, inTheWay));
  }
}

/** Writes the reports, and tells each candidate its file. */
export function writeReconstruction(out: string, name: string, inquiry: Inquiry, found: Reconstruction): void {
  const files = new Map<string, string>();
  const { effects, results } = found;
  for (const candidate of found.candidates) candidate.file = addRuleset(candidate);

  function addRuleset(candidate: Candidate): string | null {
    try {
      const ruleset = inquiry.rulesetOf(candidate.answers);
      const rules =
        typeof ruleset === "string" ? { format: RULESET_FORMAT, version: 1, base: ruleset, rules: {} } : ruleset;
      const file = `candidates/${String(candidate.number).padStart(4, "0")}.json`;
      files.set(
        file,
        `${JSON.stringify({ ...rules, description: `Candidate ${labelOf(candidate, found)}` }, null, 2)}\n`,
      );
      return file;
    } catch (error) {
      if (error instanceof ZushikiError) return null;
      throw error;
    }
  }

  const tables = {
    questions: questionsTable(found),
    "ruled-out": ruledOutTable(found),
    candidates: playedTable(found),
    effects: effectsTable(found),
  };
  for (const [table, rows] of Object.entries(tables)) {
    files
      .set(`tables/${table}.csv`, toCsv(rows))
      .set(`tables/${table}.md`, toMarkdown(rows))
      .set(`tables/${table}.tex`, toLatex(rows));
  }
  files.set(
    "tables/candidates.csv",
    candidatesCsv(found, (candidate) => candidate.file ?? null),
  );
  files.set("tables/effects.csv", effectsCsv(found));
  if (results) files.set("plots/candidates.svg", candidatePlot(found));
  for (const metric of effects.length > 0 ? EFFECT_METRICS : [])
    files.set(`plots/${metric}.svg`, effectPlot(found, metric));
  const { items, lines } = sourcesOf(inquiry, found);
  files.set("citations.bib", evidenceBibtex(items)).set("citations.txt", `${lines.join("\n\n")}\n`);
  files.set(
    "report.html",
    reportOf(
      name,
      found,
      lines,
      [SUMMARY, ...files.keys()].filter((file) => !file.startsWith("candidates/")),
    ),
  );

  // The summary comes first, since it marks the folder as a reconstruction's.
  writeAtomically(
    join(out, SUMMARY),
    `${JSON.stringify({ format: "zushiki-reconstruction", version: 1, ...summaryOf(name, found) }, null, 2)}\n`,
  );
  for (const [file, content] of files) {
    mkdirSync(dirname(join(out, file)), { recursive: true });
    writeAtomically(join(out, file), content);
  }
}

/** What the defaults, the answers and the exclusions rest on. */
function sourcesOf(
  inquiry: Inquiry,
  { questions, candidates }: Reconstruction,
): { items: typeof EVIDENCE; lines: string[] } {
  const all = [
    inquiry.judge(candidates[0].answers).rules,
    ...questions.flatMap(({ answers }) => answers.map(({ rules }) => rules)),
  ];
  const cited = new Set([
    ...all.flatMap((rules) => [...citationsOf(rules).keys()]),
    ...candidates.map(({ evidence }) => evidence),
  ]);
  const items = EVIDENCE.filter(({ id }) => cited.has(id));
  const lines = [
    ...items.map(
      (item) => `${item.id}: ${item.title} (${formatYears(item)}). ${item.citations.map(formatCitation).join(" ")}`,
    ),
    ...new Set(all.flatMap((rules) => [...suppliersOf(rules).keys()])),
    CAUTION,
  ];
  return { items, lines };
}

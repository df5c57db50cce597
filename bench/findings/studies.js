// The studies of docs/findings.md, and the table that each gives.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { formatMetric, METRICS } from "../../dist/study/figures.js";
import { formatShare, share } from "../../dist/trials/intervals.js";

const metric = (name) => [METRICS[name].title, (figures) => formatMetric(name, figures)];
const ending = (title, pattern) => [
  title,
  ({ endings, games }) => {
    const ended = endings.filter(({ rule }) => pattern.test(rule)).reduce((sum, one) => sum + one.games, 0);
    return formatShare(share(ended, games));
  },
];
/** Games of one number have the same dice, so they differ only if a rule has changed a move or the end. */
const changed = [
  "Games changed by the rule",
  (_, games, first) =>
    formatShare(share(games.filter(({ digest }, game) => digest !== first[game].digest).length, first.length)),
];

const ENDS = ["completion", "drawishness", "timeouts"].map(metric);
const SKILL = [metric("rivalScore"), metric("length")];
const LIMIT = ["--max-plies", "400"];

export const STUDIES = {
  manuscript: {
    games: 40,
    nodes: 500,
    args: ["maka", "maka/dlp", "tai", "tai/dlp", "--max-plies", "3000"],
    columns: ["completion", "advantage", "length", "branching", "coverage"].map(metric),
  },
  hasami: {
    games: 100,
    nodes: 500,
    args: ["hasami", "--vary", "capture.corners=true,false", "--vary", "win.captures=5,8,9", ...LIMIT],
    columns: [...ENDS, metric("length")],
  },
  tobi: {
    games: 100,
    nodes: 300,
    args: ["hasami/murray", "tobi", "tobi/single", "--max-plies", "2000"],
    columns: [ending("All men taken", /^all-captured$/), ...ENDS],
  },
  "sugoroku-random": {
    games: 200,
    nodes: 1,
    args: ["ban-sugoroku", "--vary", "doubles=twice,four", "--vary", "bearing-off=false,true", "--rival-nodes", "0"],
    columns: SKILL,
  },
  "sugoroku-plain": {
    games: 300,
    nodes: 8000,
    args: ["ban-sugoroku", "--vary", "doubles=twice,four", "--vary", "bearing-off=false,true", "--rival-nodes", "1"],
    columns: SKILL,
  },
  "sugoroku-prime": {
    games: 1000,
    nodes: 1,
    args: ["ban-sugoroku", "--vary", "prime=allowed,forbidden,wins"],
    columns: [changed, ending("Won by six points", /prime|six/), metric("advantage"), metric("length")],
  },
};

export function tabulateStudy({ columns, nodes }, found, folder) {
  const journal = readFileSync(join(folder, "games.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  journal.sort((a, b) => a.file.localeCompare(b.file));
  const gamesOf = (subject) => journal.filter(({ file }) => file.startsWith(`games/${subject + 1}-`));
  const rows = found.map((figures, subject) => [
    figures.ruleset,
    ...columns.map(([, cell]) => cell(figures, gamesOf(subject), gamesOf(0))),
  ]);
  const { playedBy } = JSON.parse(readFileSync(join(folder, "study.json"), "utf8"));
  return {
    table: [["Ruleset", ...columns.map(([title]) => title)], ...rows],
    caption: `${found[0].games} games a row at ${nodes} ${nodes === 1 ? "node" : "nodes"} a move, engine version ${playedBy.engine}.`,
  };
}

// What is released must keep working. Adding to these lists is a promise; taking from them breaks someone.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { createProgram } from "../../dist/cli/program.js";
import { VERSION } from "../../dist/rules/version.js";
import { api } from "../../dist/server/api.js";
import { PAGES } from "../../web/shell/pages.js";

const ROOT = new URL("../../", import.meta.url);
const read = (path: string) => readFileSync(new URL(path, ROOT), "utf8");
const words = (text: string) => text.split(/\s+/).filter(Boolean).sort();
const { exports: entries } = JSON.parse(read("package.json"));
const manual = readdirSync(new URL("docs", ROOT))
  .filter((name) => name.endsWith(".md"))
  .map((name) => read(`docs/${name}`).replace(/^```[\s\S]*?^```/gm, ""))
  .join("\n");
const undocumented = (names: string[]) => names.filter((name) => !new RegExp(`\`${name}[\`( ]`).test(manual));

const EXPORTS = {
  ".": {
    values: "listGames loadGame ZushikiError",
    types: `Basis ErrorCode Game GameSummary LoadOptions Outcome Piece PiecesInHand Position Rule Rules RuleValue
      Ruleset RulesetFile Throw`,
  },
  "./engine": {
    values: "analyse createEngine findMate hasMate MAX_LEVEL",
    types: "AnalyseOptions Analysis Clock Engine EngineOptions Line MateOptions MateSearch OtherMate SearchLimits",
  },
  "./records": {
    values: `formatMove formatsFor parseMove positionSvg readRecord readRecords RecordError recordOf replayRecord
      writeRecord`,
    types: `DiagramOptions GameRecord GameResult Notation ReadOptions RecordDetails RecordedMove RecordFormat Variation
      WrittenRecord`,
  },
  "./board": { values: "openBoard", types: "Board Playout" },
  "./view": {
    values: `attackersOf Entry findKind handPick inCheck lastMoveDetail moveDetail moveDetails movementSvg pieceAt pieceSvg
      positionSvg sceneOf setupText targetsOf viewOf`,
    types: "Arrow DiagramOptions GameView Highlight Layout MoveDetail PieceKind PieceOptions Scene Setup Site",
  },
  "./evidence": {
    values: `citationOf diffGames evidenceBibtex evidenceCsv filterEvidence findEvidence formatCitation inEnglish inquiryOf
      rulebookHtml rulebookOf`,
    types: "Answer Citation Clause Difference Evidence EvidenceFilter Inquiry Judgement Question Rulebook Text",
  },
  "./study": {
    values: "reconstruct solve study survey",
    types: "Candidate Effect Estimate Figures Reconstruction ReconstructOptions Solution StudyOptions Survey",
  },
};

const POSITION = "--set --answer --position --moves";
const COMMANDS = {
  games: "--json",
  show: `<ruleset> ${POSITION} --json`,
  moves: `<ruleset> ${POSITION} --json`,
  perft: `<ruleset> <depth> ${POSITION} --json --divide --no-bulk`,
  play: `<source> ${POSITION} --side --level --time --seed --no-resign --weights --ruleset --save`,
  "analyse analyze": `<source> ${POSITION} --json --time --depth --nodes --threads --hash --weights --lines --level --ruleset
    --ply --searchmoves --blunders --out`,
  replay: "<file> --list --json --answer --ruleset --game --ply",
  convert: "<in> <out> --to --json --answer --ruleset --game --ply",
  evidence: "[id] --json --game --type --from --to --text --unplayable --full --csv --bibtex",
  serve: "--port --host --data --trust-proxy --front-page",
  backup: "<file> --data",
  rules: "<ruleset> --set --answer --json --html --piece",
  diff: "<a> [b] --set --answer --json",
  cite: "<ruleset> --set --answer --json --bibtex",
  diagram: `<ruleset> ${POSITION} --piece --style --flip --no-coordinates --no-last-move --out`,
  engine: "[ruleset] --set --answer --weights",
  match: `<ruleset> <engine1> <engine2> ${POSITION} --json --games --time --depth --nodes --clock --increment
    --opening-plies --max-plies --seed --hash --patience --out --option1 --option2 --variant1 --variant2`,
  mate: `<source> [files] ${POSITION} --json --time --nodes --hash --quick --others --ruleset`,
  solve: `<ruleset> ${POSITION} --json`,
  study: `<rulesets> --set --answer --json --out --games --nodes --seed --vary --level --weights --rival-nodes --rival-level
    --opening-plies --max-plies --workers --redis`,
  reconstruct: `<ruleset> --set --answer --json --list --out --candidates --games --nodes --seed --level --weights --rival-nodes
    --rival-level --opening-plies --max-plies --workers --redis`,
  train: "<ruleset> --set --answer --json --out --rounds --games --nodes --seed --weights --workers --redis",
  worker: "--redis --workers",
};

test("the entry points", () => {
  expect(Object.keys(entries)).toEqual([...Object.keys(EXPORTS), "./ruleset.schema.json", "./package.json"]);
});

test.each(Object.entries(EXPORTS))("the exports of %s, each in the manual", async (entry, { values, types }) => {
  const module = await import(new URL(entries[entry].default, ROOT).href);
  expect(Object.keys(module).sort()).toEqual(words(values));
  // What is left of the declarations is their names; `export *` would be left too, and fail.
  const declared = words(read(entries[entry].types).replace(/\b(export|type)\b|from "[^"]*";|[{},]/g, " "));
  expect(declared).toEqual(words(`${values} ${types}`));
  expect(undocumented(declared)).toEqual([]);
});

test("the version is the package's", () => {
  expect(VERSION).toBe(JSON.parse(read("package.json")).version);
});

test("the app and the command line take a public function from its entry point", () => {
  const sources = ["web", "src/cli"].flatMap((folder) =>
    readdirSync(new URL(folder, ROOT), { recursive: true }).flatMap((name) =>
      /\.tsx?$/.test(name) ? `${folder}/${name}` : [],
    ),
  );
  const names = words(
    Object.values(EXPORTS)
      .map(({ values }) => values)
      .join(" "),
  );
  const doors = Object.values(entries).map((entry) => entry.default?.replace("./dist", "src"));
  const strays = sources.flatMap((file) =>
    [...read(file).matchAll(/import \{([^}]*)\} from "(\.[^"]+)"/g)].flatMap(([, imported, path]) => {
      const from = posix.join(posix.dirname(file), path);
      const isStray = from.startsWith("src/") && !from.startsWith("src/cli/") && !doors.includes(from);
      return imported
        .split(/[\s,]+/)
        .flatMap((name) => (isStray && names.includes(name) && name !== "inEnglish" ? `${file}: ${name}` : []));
    }),
  );
  expect(strays).toEqual([]);
});

test("the commands, with their arguments and flags", () => {
  const found = createProgram().commands.map((command) => [
    [command.name(), ...command.aliases()].join(" "),
    [
      ...command.registeredArguments.map((given) => (given.required ? `<${given.name()}>` : `[${given.name()}]`)),
      ...command.options.flatMap(({ short, long }) => (short ? [short, long] : [long])),
    ].sort(),
  ]);
  const pinned = Object.entries(COMMANDS).map(([name, flags]) => [name, words(flags)]);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(pinned));
});

test("every command is in the manual, and its help has an example", () => {
  for (const command of createProgram().commands) {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(new RegExp(`^Examples?:\n  zushiki ${command.name()}\\b`, "m"));
    expect(read("docs/command-line.md")).toContain(`\`${command.name()}\``);
  }
});

test("the server's routes", () => {
  const { routes } = api(undefined, { limits: {} }, undefined);
  expect(routes.filter(({ method }) => method !== "ALL").map(({ method, path }) => `${method} ${path}`)).toEqual([
    "GET /",
    "GET /front-page",
    "POST /games",
    "GET /games",
    "GET /games/:id",
    "GET /games/:id/record",
    "GET /games/:id/feed/:key",
    "GET /games/:id/messages",
    "POST /games/:id/messages",
    "POST /games/:id/claim",
    "POST /games/:id/seat",
    "POST /games/:id/moves",
    "POST /games/:id/resign",
    "POST /games/:id/declare",
    ...["", "/accept", "/decline"].map(
      (answer) => `POST /games/:id/offers/:kind{(?:draw|take-back|impasse|rematch)}${answer}`,
    ),
  ]);
});

test("the web app's pages", () => {
  expect(Object.keys(PAGES).sort()).toEqual([
    "",
    ...words("play learn problems games game position analysis history rules compare workshop findings online invite"),
  ]);
});

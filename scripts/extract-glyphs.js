// Rewrites src/diagrams/glyphs/ with the outline of every kanji that a built-in piece or die uses.
// Needs a build and Debian's fonts-noto-cjk. Usage: node scripts/extract-glyphs.js [FONT.ttc]
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { openSync } from "fontkit";
import { GLYPH_UNITS } from "../dist/diagrams/glyphs.js";
import { mechanicsOf } from "../dist/game/inside.js";
import { listGames, loadGame } from "../dist/index.js";

const FOLDER = fileURLToPath(new URL("../src/diagrams/glyphs/", import.meta.url));
const NOTICE = "Noto Serif CJK JP Bold, © 2017-2022 Adobe, SIL Open Font License 1.1: licenses/noto-serif-cjk.txt";
const GENERATED = "// Written by scripts/extract-glyphs.js.";
/** The ideographic square's centre lies this far above the baseline, in ems. */
const MIDDLE = 0.38;
/** A game with fewer new kanji than this shares the next game's file, to spare a request. */
const FEWEST = 8;

const font = openSync(process.argv[2] ?? "/usr/share/fonts/opentype/noto/NotoSerifCJK-Bold.ttc", "NotoSerifCJKjp-Bold");

/** Relative commands on a coarse grid, centred on the origin, with y down. */
function outline(character) {
  if (!font.hasGlyphForCodePoint(character.codePointAt(0))) throw new Error(`The font lacks ${character}.`);
  const snap = (value, centre) => Math.round((value / font.unitsPerEm - centre) * GLYPH_UNITS);
  let [path, pen, start, last] = ["", [0, 0], [0, 0], ""];
  for (const { command, args } of font.glyphForCodePoint(character.codePointAt(0)).path.commands) {
    if (command === "closePath") {
      [path, pen, last] = [`${path}z`, start, "z"];
      continue;
    }
    const points = args.map((value, index) => (index % 2 ? -snap(value, MIDDLE) : snap(value, 0.5)));
    let offsets = points.map((value, index) => value - pen[index % 2]);
    let letter = { moveTo: "m", lineTo: "l", quadraticCurveTo: "q", bezierCurveTo: "c" }[command];
    if (letter !== "m" && offsets.every((offset) => offset === 0)) continue;
    if (letter === "l" && offsets[1] === 0) [letter, offsets] = ["h", [offsets[0]]];
    if (letter === "l" && offsets[0] === 0) [letter, offsets] = ["v", [offsets[1]]];
    path += (letter === last && letter !== "m" ? " " : letter) + offsets.join(" ");
    [pen, last] = [points.slice(-2), letter];
    if (letter === "m") start = pen;
  }
  return path.replaceAll(" -", "-");
}

async function kanjiOf({ id, rulesets }) {
  const games = await Promise.all(rulesets.map((ruleset) => loadGame(ruleset)));
  const pieces = games.flatMap((game) => mechanicsOf(game).pieces);
  return { id, kanji: new Set(pieces.map((piece) => piece.kanji ?? "").join("")) };
}

// The small games come first, so that each game loads its own file and some of those before it.
// Tori and wa name their pieces after birds and beasts, which chu should not have to fetch for a kanji or two.
const games = await Promise.all(listGames().map(kanjiOf));
const chu = games.find(({ id }) => id === "chu").kanji.size;
const rankOf = ({ id, kanji }) => (["tori", "wa"].includes(id) ? chu + kanji.size / 1000 : kanji.size);
games.sort((a, b) => rankOf(a) - rankOf(b));
const files = new Map([["dice", [..."南無分身諸仏"]]]);
const seen = new Set(["王", ...files.get("dice")]);
let waiting = ["王"];
for (const game of games) {
  for (const character of game.kanji) if (!seen.has(character)) waiting.push(character);
  for (const character of waiting) seen.add(character);
  if (waiting.length < (game === games.at(-1) ? 1 : FEWEST)) continue;
  files.set(game.id, waiting.sort());
  waiting = [];
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const [name, kanji] of files) {
  const entries = kanji.map((character) => `"${character}": "${outline(character)}",`).join("\n");
  const source = `/*! ${NOTICE} */\n${GENERATED}\nexport const OUTLINES: Readonly<Record<string, string>> = {\n${entries}\n};\n`;
  writeFileSync(`${FOLDER}${name}.ts`, source);
}
const index = [...files].map(([name, kanji]) => `["${kanji.join("")}", () => import("./${name}.js")],`).join("\n");
writeFileSync(
  `${FOLDER}index.ts`,
  `${GENERATED}
type GlyphFile = readonly [kanji: string, load: () => Promise<{ OUTLINES: Readonly<Record<string, string>> }>];

export const GLYPH_FILES: readonly GlyphFile[] = [\n${index}\n];\n`,
);
execFileSync("npx", ["biome", "format", "--write", FOLDER]);
console.log(`${seen.size} glyphs in ${files.size} files`);

// A signature pins what the engine plays: the nodes, move and score of fixed searches, in every family. Studies trust
// ENGINE_VERSION when they resume, so `npm run signatures` writes only for a version that has none yet.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { analyse } from "../dist/engine/index.js";
import { randomMove } from "../dist/game/inside.js";
import { seededRandom } from "../dist/game/random.js";
import { loadGame } from "../dist/index.js";
import { ENGINE_VERSION } from "../dist/search/version.js";

const FILE = new URL("../test/data/signatures.json", import.meta.url);
const NODES = 20_000;

/** Each ruleset with the random plies played before the search. The shogis between them use every power. */
export const SIGNED = {
  "shogi@1": 30,
  "chu@1": 60,
  "tenjiku@1": 20,
  "maka@1": 60,
  "taikyoku@1": 40,
  "hasami@1": 12,
  "tobi@1": 8,
  "gomoku/renju@1": 8,
  "san-noku-narabe@1": 2,
  "juroku-musashi@1": 4,
  "ban-sugoroku@1": 9,
  "jodo-sugoroku@1": 5,
};

/** By engine version, then by ruleset. */
export const storedSignatures = () => (existsSync(FILE) ? JSON.parse(readFileSync(FILE, "utf8")) : {});

/** A search at full strength and one at a weak level. */
export async function signatureOf(ruleset) {
  const random = seededRandom(1);
  let position = (await loadGame(ruleset)).start();
  while (position.ply < SIGNED[ruleset] || position.turn === "chance") {
    position = position.play(randomMove(position, random));
  }
  const searches = [];
  for (const level of [10, 3]) {
    const { nodes, move, score } = await analyse(position, { nodes: NODES, level, seed: level < 10 ? 1 : undefined });
    searches.push(`level ${level}: ${move} scores ${score} in ${nodes} nodes`);
  }
  return searches.join("; ");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const stored = storedSignatures();
  stored[ENGINE_VERSION] ??= {};
  for (const ruleset of Object.keys(SIGNED)) stored[ENGINE_VERSION][ruleset] ??= await signatureOf(ruleset);
  writeFileSync(FILE, `${JSON.stringify(stored, null, 2)}\n`);
}

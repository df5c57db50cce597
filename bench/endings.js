// Exact endings of Heian sho shogi: each one's value, CPU time and memory.  npm run bench:endings [-- NAME…]
// Each is solved in a fresh process.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { loadGame } from "../dist/index.js";
import { solve } from "../dist/solve/solve.js";

const MATE_ONLY = { "end.bareKing": "none" };
/** Files, ranks, Black's and White's pieces on their back ranks from the middle leftward, and the rules that differ. */
const ENDINGS = {
  "10x10-gold": [10, 10, "K G", "K", MATE_ONLY],
  "11x11-gold": [11, 11, "K G", "K", MATE_ONLY],
  "8x8-golds": [8, 8, "K G", "K G", MATE_ONLY],
  "9x8-golds": [9, 8, "K G", "K G", MATE_ONLY],
  "9x9-golds": [9, 9, "K G", "K G", MATE_ONLY],
  "8x8-golds-bare": [8, 8, "K G", "K G", {}],
  "9x8-gold-pawn-bare": [9, 8, "K G", "K P", {}],
  "9x9-silver-lance": [9, 9, "K S", "K L", MATE_ONLY],
};

async function measure([files, ranks, black, white, rules]) {
  const row = (codes) => [Math.ceil(files / 2) - codes.length, ...codes.toReversed(), files >> 1];
  const [bottom, top] = [black, white.toLowerCase()].map((codes) => row(codes.split(" ")));
  const text = `${[top.toReversed(), ...Array(ranks - 2).fill(files), bottom].join("/")} b - 1`;
  const size = { "board.files": files, "board.ranks": ranks };
  const game = await loadGame({
    base: "heian-sho",
    setup: [`K${" .".repeat(files - 1)}`],
    rules: { ...size, ...rules },
  });
  const { value, plies, states, counts } = await solve(game.start(text));
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const cost = `${((userCPUTime + systemCPUTime) / 1e6).toFixed(0)} s of CPU, ${(maxRSS / 1024).toFixed(0)} MB`;
  return `${text}: a ${value}${plies ? ` in ${plies} plies` : ""}; ${states} states, ${JSON.stringify(counts)}; ${cost}`;
}

const names = process.argv.slice(2);
if (names[0] === "--measure") {
  console.log(`${names[1]}, ${await measure(ENDINGS[names[1]])}`);
} else if (names.every((name) => Object.hasOwn(ENDINGS, name))) {
  for (const name of names.length > 0 ? names : Object.keys(ENDINGS))
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), "--measure", name], { stdio: "inherit" });
} else {
  console.error(`Usage: endings.js [${Object.keys(ENDINGS).join("|")}]…`);
  process.exit(2);
}

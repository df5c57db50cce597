// Perft through `zushiki/board` and `Position`, beside shogiops and Fairy-Stockfish, memory, and start-up time.  npm run bench
// Rates are by CPU time, the median of several warm runs, each ruleset in a process of its own.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { MIDDLE_GAMES } from "./rules/positions.js";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const MAIN = path("../dist/bin/main.js");
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const millions = (rate) => `${(rate / 1e6).toFixed(2)}M/s`;
const verdict = (met) => (met ? "met" : "MISSED");

function measure(program, ruleset, place, mode) {
  const position = place === "start" ? "" : MIDDLE_GAMES[ruleset];
  return JSON.parse(
    execFileSync(process.execPath, [path("rules/perft-rate.js"), program, ruleset, position, mode], {
      encoding: "utf8",
    }),
  );
}

function compare(title, ours, theirs, peer, target) {
  const ratio = ours / theirs;
  console.log(
    `${title}: ${millions(ours)}, ${peer} ${millions(theirs)}; ratio ${ratio.toFixed(2)}, target ${target}: ${verdict(ratio >= target)}`,
  );
}

/** Linux counts a process's CPU time in hundredths of a second. */
async function fairyRate(program, position, depth) {
  const engine = spawn(program, { stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  const ask = async (commands, answer) => {
    engine.stdin.write(`${commands}\n`);
    for (;;) {
      const match = answer.exec((await lines.next()).value);
      if (match) return match;
    }
  };
  const seconds = () => {
    const fields = readFileSync(`/proc/${engine.pid}/stat`, "utf8").split(") ")[1].split(" ");
    return (Number(fields[11]) + Number(fields[12])) / 100;
  };
  await ask(`usi\nposition ${position ? `sfen ${position}` : "startpos"}\nisready`, /^readyok/);
  const rates = [];
  for (let run = 0; run < 3; run++) {
    const before = seconds();
    const [, nodes] = await ask(`go perft ${depth}`, /^Nodes searched: (\d+)/);
    rates.push(nodes / (seconds() - before));
  }
  engine.stdin.end("quit\n");
  return median(rates);
}

for (const ruleset of ["shogi", "chu"]) {
  for (const place of ["start", "middle"]) {
    const rateOf = (program) => measure(program, ruleset, place, "full").rate;
    const theirs = rateOf("shogiops");
    compare(`${ruleset} ${place}, every move played, Board`, rateOf("board"), theirs, "shogiops", 40);
    compare(`${ruleset} ${place}, every move played, Position`, rateOf("position"), theirs, "shogiops", 8);
  }
}

const fairy = [...process.env.PATH.split(":"), "/usr/games"]
  .map((folder) => `${folder}/fairy-stockfish`)
  .find(existsSync);
if (!fairy) console.log("shogi, bulk: skipped, since fairy-stockfish is not installed.");
for (const [place, depth] of fairy
  ? [
      ["start", 5],
      ["middle", 3],
    ]
  : []) {
  const theirs = await fairyRate(fairy, place === "middle" && MIDDLE_GAMES.shogi, depth);
  compare(`shogi ${place}, bulk`, measure("board", "shogi", place, "bulk").rate, theirs, "Fairy-Stockfish", 2);
}

const bulk = Object.fromEntries(
  "shogi sho heian-sho heian-dai wa chu dai tenjiku dai-dai maka tai taikyoku"
    .split(" ")
    .map((id) => [id, measure("board", id, "start", "bulk")]),
);
compare("taikyoku start, bulk", bulk.taikyoku.rate, bulk.chu.rate, "our chu", 0.4);
console.log(
  `Bulk from the start: ${Object.entries(bulk)
    .map(([id, { rate }]) => `${id} ${millions(rate)}`)
    .join(", ")}`,
);
const peak = Math.max(...Object.values(bulk).map(({ megabytes }) => megabytes));
console.log(`Most memory in any perft: ${peak.toFixed(0)} MB, target under 150: ${verdict(peak < 150)}`);

const timeOf = (args) => {
  const began = performance.now();
  spawnSync(process.execPath, args);
  return performance.now() - began;
};
const pairs = Array.from({ length: 15 }, () => [timeOf(["-e", "0"]), timeOf([MAIN, "moves", "taikyoku"])]);
const [bare, ours] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
console.log(
  `moves taikyoku: ${ours.toFixed(0)} ms, node -e 0 ${bare.toFixed(0)} ms; ratio ${(ours / bare).toFixed(1)}, target at most 6: ${verdict(ours <= 6 * bare)}`,
);

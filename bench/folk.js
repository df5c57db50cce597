// Hasami, tobi, gomoku, san-noku-narabe and musashi: deep move counts, the speed of random play, and strength.
// Usage: node bench/folk.js [perft] [speed] [strength] [--only RULESET]... [--games N] [--time MS | --nodes N]
//   [--against random|two-ply]
// The targets are for 100 ms a move on a quiet machine. A limit of nodes gives the same games under any load.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { openBoard } from "../dist/board/index.js";
import { borrowBoard, randomMove } from "../dist/game/inside.js";
import { perft } from "../dist/game/perft.js";
import { seededRandom } from "../dist/game/random.js";
import { loadGame } from "../dist/index.js";

/** `ludii` is Ludii 1.0.8's random plies a second, a fixed figure from another run. */
const RULESETS = {
  hasami: { ludii: 290_000, targets: [95, 70] },
  "hasami/murray": { ludii: 290_000 },
  tobi: { targets: [95, 70] },
  "tobi/single": {},
  gomoku: { ludii: 1_600_000, targets: [95, 70] },
  "gomoku/15x15": { ludii: 1_600_000 },
  "gomoku/renju": { targets: [95, 70] },
  "san-noku-narabe": { unbeaten: true },
  "juroku-musashi": { ludii: 770_000, targets: [95, 70] },
  "juroku-musashi/between": { ludii: 770_000 },
  "yasasukari-musashi": {},
};

/** Counts that would mean playing more moves than this are left out. */
const MOST_PLAYED = 50_000_000;
const LONGEST_PLAYOUT = 2000;
/** A match game that reaches this counts as a draw. */
const LONGEST_GAME = 2000;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", multiple: true },
    games: { type: "string", default: "40" },
    time: { type: "string", default: "100" },
    nodes: { type: "string" },
    against: { type: "string", default: "" },
  },
});
const limit = options.nodes ? { nodes: Number(options.nodes) } : { time: Number(options.time) };
const parts = positionals.length > 0 ? positionals : ["perft", "speed", "strength"];

function report(label, figure, target = "", met = true) {
  console.log(`${label.padEnd(48)} ${figure.padEnd(44)} ${target}${met ? "" : "  MISSED"}`.trimEnd());
}

const number = (value) => Math.round(value).toLocaleString("en");

async function checkCounts(id) {
  const { counts } = JSON.parse(readFileSync(new URL("../test/data/folk-perft.json", import.meta.url), "utf8"));
  for (const { set, position, perft: all } of counts.filter(({ ruleset }) => ruleset === id)) {
    if (set || position) continue;
    const depth = all.findLastIndex((_, index) => all[index - 1] <= MOST_PLAYED) + 1;
    const nodes = perft(borrowBoard((await loadGame(id)).start()), depth);
    report(`${id}: perft ${depth}`, number(nodes), `known ${number(all[depth - 1])}`, nodes === all[depth - 1]);
    if (nodes !== all[depth - 1]) process.exitCode = 1;
  }
}

/** Plays whole random games for half a second of CPU time, and returns the plies a second. */
function rateOf(playOut) {
  const began = process.cpuUsage();
  let [plies, seconds] = [0, 0];
  while (seconds < 0.5) {
    for (let round = 0; round < 10; round++) plies += playOut();
    const { user, system } = process.cpuUsage(began);
    seconds = (user + system) / 1e6;
  }
  return plies / seconds;
}

async function measureSpeed(id, { ludii = 0 }) {
  const start = (await loadGame(id)).start();
  const [board, random] = [await openBoard(start), seededRandom(1)];
  let seed = 0;
  const ways = {
    Board: () => board.playout(seed++, LONGEST_PLAYOUT).moves.length,
    Position() {
      let position = start;
      for (let moves = start.moves(); moves.length > 0 && position.ply < LONGEST_PLAYOUT; moves = position.moves())
        position = position.play(moves[Math.floor(random() * moves.length)]);
      return position.ply;
    },
  };
  for (const [name, playOut] of Object.entries(ways)) {
    const [, ...warm] = Array.from({ length: 4 }, () => rateOf(playOut));
    const median = warm.sort((one, other) => one - other)[1];
    report(`${id}: random plies a second, ${name}`, number(median), ludii ? `Ludii ${number(ludii)}` : "");
  }
}

/** Two random plies, so that the games differ. Each opening is played from both sides where the seats alternate. */
function opening(game, seed) {
  const random = seededRandom(seed);
  const first = game.start();
  const second = first.play(randomMove(first, random));
  return second.play(randomMove(second, random));
}

async function measureStrength(id, { targets, unbeaten }) {
  if (!targets && !unbeaten && !options.only) return;
  const { createEngine } = await import("../dist/engine/index.js");
  const game = await loadGame(id);
  const [engine, shallow] = [await createEngine(game), await createEngine(game)];
  const random = seededRandom(2);
  const opponents = {
    "random play": (position) => randomMove(position, random),
    "a two-ply search": async (position) => (await shallow.analyse(position, { depth: 2 })).move,
  };
  // The computer takes the soldiers in musashi, and each side in turn elsewhere.
  const fixedSeat = game.players.indexOf("Soldiers");
  for (const [index, [name, opponent]] of Object.entries(opponents).entries()) {
    if (!name.includes(options.against)) continue;
    const tally = { 1: 0, 0.5: 0, 0: 0 };
    let [nodes, searches] = [0, 0];
    for (let round = 0; round < Number(options.games); round++) {
      const player = fixedSeat < 0 ? round % 2 : fixedSeat;
      // A random opening could lose san-noku-narabe before the computer has moved.
      let position = unbeaten ? game.start() : opening(game, fixedSeat < 0 ? round >> 1 : round);
      await Promise.all([engine.clear(), shallow.clear()]);
      while (!position.outcome && position.ply < LONGEST_GAME) {
        const own = position.turn === player && (await engine.analyse(position, limit));
        if (own) [nodes, searches] = [nodes + own.nodes, searches + 1];
        position = position.play(own ? own.move : await opponent(position));
      }
      tally[position.outcome?.scores[player] ?? 0.5]++;
    }
    const score = (100 * (tally[1] + tally[0.5] / 2)) / Number(options.games);
    const figure = `${score.toFixed(1)}%: +${tally[1]} =${tally[0.5]} -${tally[0]}, ${number(nodes / searches)} nodes a move`;
    if (unbeaten) report(`${id}: against ${name}`, figure, "never loses", tally[0] === 0);
    else
      report(`${id}: against ${name}`, figure, targets && `at least ${targets[index]}%`, !(score < targets?.[index]));
  }
  await Promise.all([engine.close(), shallow.close()]);
}

if (process.env.ZUSHIKI_BENCH_RULESET) {
  const id = process.env.ZUSHIKI_BENCH_RULESET;
  if (parts.includes("speed")) await measureSpeed(id, RULESETS[id] ?? {});
  if (parts.includes("perft")) await checkCounts(id);
  if (parts.includes("strength")) await measureStrength(id, RULESETS[id] ?? {});
} else {
  // Each ruleset has a process of its own, because V8 slows down code that has served several.
  for (const id of options.only ?? Object.keys(RULESETS)) {
    const env = { ...process.env, ZUSHIKI_BENCH_RULESET: id };
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), ...process.argv.slice(2)], {
      env,
      stdio: "inherit",
    });
  }
}

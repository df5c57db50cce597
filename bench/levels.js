// The ladder of levels: each level against the one below, and levels 1 and 5 against a careful beginner.
// Usage: node bench/levels.js [RULESET...] [--games N] [--nodes N | --time MS | --time app] [--growth FACTOR]
//   [--match A:B]... [--out FOLDER]
// A player is a level, `beginner`, or `plain`, which is level 10 without a seed. With --growth, the first player of a
// match has that many times the limit. Finished games are kept in the folder, so a run goes on where it was stopped;
// empty the folder when the engine changes.
import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { analyse, MAX_LEVEL } from "../dist/engine/index.js";
import { loadGame } from "../dist/index.js";
import { THINKING_TIMES } from "../dist/play/computer.js";
import { winByDeclaration } from "../dist/play/index.js";
import { formatShare, share } from "../dist/trials/intervals.js";
import { hasArmy, randomMove, seededRandom } from "../dist/view/inside.js";
import { carefulBeginner } from "./strength/beginner.js";

const STEPS = Array.from({ length: MAX_LEVEL - 1 }, (_, index) => `${index + 2}:${index + 1}`);

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "40" },
    nodes: { type: "string", default: "1000" },
    time: { type: "string" },
    growth: { type: "string", default: "1" },
    match: { type: "string", multiple: true, default: ["beginner:1", "5:beginner", ...STEPS] },
    out: { type: "string", default: "levels-bench" },
  },
});

/** From this level up, a shogi is given to a side that both players have seen far ahead for so many plies. */
const STEADY_LEVEL = 6;
const CLEAR_PLIES = 6;

function limitOf(level, growth) {
  if (options.time === "app") return { time: THINKING_TIMES[level - 1] };
  return options.time ? { time: options.time * growth } : { nodes: Math.round(options.nodes * growth) };
}

async function playerOf(game, name, growth) {
  if (name === "beginner") return carefulBeginner(game);
  const level = name === "plain" ? MAX_LEVEL : Number(name);
  return (position, random) => {
    const seed = name === "plain" ? undefined : Math.floor(random() * 2 ** 31);
    return analyse(position, { ...limitOf(level, growth), level, seed });
  };
}

/** Plays from the usual start, since the levels vary their own openings. A game that outlasts its plies is a draw. */
async function playGame(game, seats, random, adjudicates) {
  let position = game.start();
  const pieces = position.pieces().length;
  const [longest, clear] = [Math.max(400, 8 * pieces), 1500 + 25 * pieces];
  let run = 0;
  for (; position.ply < longest; ) {
    const outcome = position.outcome ?? winByDeclaration(position);
    if (outcome) return { black: outcome.scores[0], plies: position.ply, end: outcome.rule };
    if (position.turn === "chance") {
      position = position.play(randomMove(position, random));
      continue;
    }
    const { move, score } = await seats[position.turn](position, random);
    const leader = Math.abs(score) >= clear ? Math.sign(score) * (1 - 2 * position.turn) : 0;
    run = leader === Math.sign(run) ? run + leader : leader;
    if (adjudicates && Math.abs(run) >= CLEAR_PLIES)
      return { black: run > 0 ? 1 : 0, plies: position.ply, end: "adjudicated" };
    position = position.play(move);
  }
  return { black: 0.5, plies: position.ply, end: "unfinished" };
}

async function playMatch(game, id, match) {
  const names = match.split(":");
  const limit = `${options.time ? `time-${options.time}` : `nodes-${options.nodes}`}-x${options.growth}`;
  const file = join(options.out, `${[id.replace(/\W/g, "-"), ...names, limit].join("_")}.jsonl`);
  const results = existsSync(file) ? readFileSync(file, "utf8").trim().split("\n").map(JSON.parse) : [];
  const players = [await playerOf(game, names[0], Number(options.growth)), await playerOf(game, names[1], 1)];
  const adjudicates = hasArmy(game) && names.every((name) => name === "plain" || Number(name) >= STEADY_LEVEL);
  while (results.length < Number(options.games)) {
    // The two games of a pair have the same seeds and dice, with the seats changed.
    const [pair, seat] = [results.length >> 1, results.length & 1];
    const began = process.cpuUsage();
    const random = seededRandom(1000 * pair + (Number.parseInt(names.join(""), 36) % 1000));
    const { black, ...rest } = await playGame(game, seat ? players.toReversed() : players, random, adjudicates);
    const { user, system } = process.cpuUsage(began);
    results.push({ score: seat ? 1 - black : black, ...rest, seconds: (user + system) / 1e6 });
    appendFileSync(file, `${JSON.stringify(results.at(-1))}\n`);
  }
  report(id, names, results);
}

function report(id, names, results) {
  const sum = (value) => results.reduce((total, result) => total + value(result), 0);
  const [won, drawn, lost] = [1, 0.5, 0].map((points) => sum(({ score }) => score === points));
  const columns = [
    id.padEnd(18),
    names.join(" v ").padEnd(13),
    formatShare(share(won + drawn / 2, results.length)).padEnd(14),
    `+${won} =${drawn} -${lost}`.padEnd(13),
    `${sum(({ end }) => end === "unfinished")} unfinished,`,
    `${sum(({ end }) => end === "adjudicated")} adjudicated,`,
    `${Math.round(sum(({ plies }) => plies) / results.length)} plies a game,`,
    `${Math.round(sum(({ seconds }) => seconds))} CPU s`,
  ];
  console.log(columns.join(" "));
}

const id = process.env.ZUSHIKI_BENCH_RULESET;
if (id) {
  mkdirSync(options.out, { recursive: true });
  const game = await loadGame(id);
  for (const match of options.match) await playMatch(game, id, match);
} else {
  // Each ruleset has a process of its own, because V8 slows down code that has served several.
  for (const ruleset of positionals.length > 0 ? positionals : ["chu", "shogi", "tenjiku", "gomoku", "hasami"]) {
    const env = { ...process.env, ZUSHIKI_BENCH_RULESET: ruleset };
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), ...process.argv.slice(2)], {
      env,
      stdio: "inherit",
    });
  }
}

// Zushiki against its peers, on one thread and at equal CPU time, and against a material search where it has none.
//   npm run bench:strength -- [NAME…] [--games N] [--out DIR] [--seed N] [--time MS] [--weights FILE] [--release DIR | --untrained]
// In place of the peers, --release plays the built checkout of another version, and --untrained this one without weights;
// each NAME is then any ruleset.
// With --out the records are kept and a run resumes. Use a new folder whenever the engine has changed.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { onInterrupt } from "../dist/cli/interrupt.js";
import { loadGame } from "../dist/index.js";
import { playMatch } from "../dist/protocols/match/index.js";
import { describeGame, describeStanding, standingOf } from "../dist/protocols/match/standing.js";
import { equalTime } from "./strength/equal-time.js";
import { materialPlayer } from "./strength/material-player.js";
import { CRAZYWA, FAIRY, GPS, HACHU, ourPlayer, peerPlayer, SJAAK } from "./strength/peers.js";

const PAIRINGS = {
  chu: { ruleset: "chu", peer: HACHU, games: 100, target: 0.8, speed: 2 },
  dai: { ruleset: "dai", peer: HACHU, games: 40, target: 0.75 },
  "wa-nodrops": { ruleset: "wa/nodrops", peer: HACHU, games: 40, target: 0.75 },
  sho: { ruleset: "sho", peer: SJAAK, games: 40, target: 0.75 },
  wa: { ruleset: "wa", peer: SJAAK, games: 40, target: 0.75 },
  shogi: { ruleset: "shogi", peer: CRAZYWA, games: 40, target: 0.5 },
  "shogi-fairy": { ruleset: "shogi", peer: FAIRY, games: 40 },
  "shogi-gps": { ruleset: "shogi", peer: GPS, games: 60, target: 0.7 },
  ...Object.fromEntries(
    ["tenjiku", "dai-dai", "maka", "tai", "taikyoku"].map((ruleset) => [ruleset, { ruleset, games: 10, target: 0.9 }]),
  ),
};
/** Against Zushiki itself both resign at this deficit, which saves about a third of the time. */
const ITSELF = { maxPlies: 1500, resign: 4000 };
const AGAINST_MATERIAL = { time: 50, maxPlies: 6000 };

/** A peer's crash says nothing of strength, so it is void here. Zushiki's own is a loss. */
function strict(game) {
  return game.rule === "forfeit" && game.score === 1 ? { ...game, score: null } : game;
}

function itself({ release, untrained }) {
  if (release) return { ...ITSELF, program: "release", checkout: release };
  return untrained && { ...ITSELF, program: "untrained", weights: "none" };
}

async function run(name, options) {
  const rival = itself(options);
  const pairing = rival ? { ruleset: name, peer: rival, games: 200 } : PAIRINGS[name];
  const { ruleset, peer, target, speed } = pairing;
  const wanted = Number(options.games ?? pairing.games);
  const theirs = rival ? ourPlayer(ruleset, rival) : peer && peerPlayer(peer);
  if (peer && !theirs) return [`${name}: skipped, since ${peer.program} is not installed.`];
  const ours = ourPlayer(ruleset, { resign: peer?.resign, weights: options.weights });
  const floor = Number(options.time);
  const timed = peer && equalTime(ours, theirs, peer.base ?? floor, floor);
  const games = await playMatch({
    start: (await loadGame(ruleset)).start(),
    players: timed?.players ?? [ours, materialPlayer()],
    engines: ["zushiki", peer?.program ?? "material"],
    conditions: peer ? { maxPlies: peer.maxPlies } : AGAINST_MATERIAL,
    openingPlies: 4,
    seed: Number(options.seed),
    out: options.out && join(options.out, name),
    // Void games are made up for, within reason.
    wantsMore: (played) => standingOf(played.map(strict)).games < wanted && played.length < 3 * wanted,
    onGame(game, resumed) {
      if (resumed) timed?.resume(game);
      else console.error(`${name}: ${describeGame(strict(game))}`);
    },
  });

  const standing = standingOf(games.map(strict));
  const [we, they] = standing.engines;
  const check = (what, figure, goal, met) => `${what} ${figure}, target ${goal}: ${met ? "met" : "MISSED"}`;
  const percent = (value) => `${(100 * value).toFixed(1)}%`;
  const score = peer ? (standing.score?.value ?? 0) : standing.wins / standing.games;
  const ratio = we.nodesPerSecond / they.nodesPerSecond;
  const cpu = we.cpuPerMove / they.cpuPerMove;
  return [
    `${name}: ${describeStanding(standing)}`,
    target && check(peer ? "Score" : "Games really won", percent(score), `${percent(target)} or more`, score >= target),
    peer && check("CPU a move", `${cpu.toFixed(2)} of the peer's`, "1.00 or less", cpu < 1.005),
    speed && check("Nodes a second", `${ratio.toFixed(1)} times the peer's`, `${speed} or more`, ratio >= speed),
    target && standing.games < pairing.games && `The targets are for ${pairing.games} games.`,
  ].filter(Boolean);
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string" },
    out: { type: "string" },
    seed: { type: "string", default: "1" },
    time: { type: "string", default: "56" },
    weights: { type: "string" },
    release: { type: "string" },
    untrained: { type: "boolean" },
  },
});
const names = itself(values) ? positionals : positionals.map((name) => name.replace("/", "-"));
const isCount = (text) => text === undefined || /^[1-9]\d*$/.test(text);
if (
  names.some((name) => !itself(values) && !Object.hasOwn(PAIRINGS, name)) ||
  !isCount(values.games) ||
  !isCount(values.time) ||
  !isCount(values.seed)
) {
  console.error(
    `Usage: strength.js [${Object.keys(PAIRINGS).join("|")}]… [--games N] [--out DIR] [--seed N] [--time MS] [--weights FILE] [--release DIR | --untrained]`,
  );
  process.exit(2);
}
onInterrupt();
for (const name of names.length > 0 ? names : Object.keys(PAIRINGS)) {
  console.log(`${(await run(name, values)).join("\n  ").replace(/\n(?! )/g, "\n  ")}\n`);
}

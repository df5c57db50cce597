// Nodes a CPU second beside another version's, on the same positions. Each version has its own process, and they take
// turns, so that a busy machine slows both alike.
import { fork } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const SELF = fileURLToPath(import.meta.url);
const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const POSITIONS = 6;
const ROUNDS = 3;

/** What a version's process can be asked. */
async function tasksOf(checkout, id) {
  const from = (path) => import(pathToFileURL(join(resolve(checkout), "dist", path)));
  const game = await (await from("index.js")).loadGame(id);
  const engine = await (await from("engine/index.js")).createEngine(game, { hash: 64 });
  const pieces = game.start().pieces().length;
  return {
    /** The start, and middle games at even steps of quick self-play. If a game ends first, another opening is tried. */
    async positions() {
      const every = Math.ceil(Math.min(pieces, 300) / (POSITIONS - 1) / 2);
      const found = [{ ply: 0, text: String(game.start()) }];
      for (const opening of game.start().moves().toSorted()) {
        for (let position = game.start().play(opening); !position.outcome; ) {
          const { move, mate } = await engine.analyse(position, { nodes: 3000 });
          if (mate) break;
          if (position.ply === every * found.length) found.push({ ply: position.ply, text: String(position) });
          if (found.length === POSITIONS) return found;
          position = position.play(move);
        }
      }
      return found;
    },
    async search(text, limits = { nodes: Math.round(2e7 / Math.max(pieces, 150)) }) {
      const position = game.start(text);
      engine.clear();
      const before = process.cpuUsage();
      const { nodes, depth } = await engine.analyse(position, limits);
      const { user, system } = process.cpuUsage(before);
      return { nodes, depth, cpu: (user + system) / 1000 };
    },
  };
}

function start(checkout, id) {
  const child = fork(SELF, [checkout, id]);
  const ready = once(child, "message");
  return {
    async ask(...request) {
      await ready;
      child.send(request);
      return (await once(child, "message"))[0];
    },
    close: () => child.kill(),
  };
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function besideRelease(id, release) {
  const versions = [ROOT, release].map((checkout) => start(checkout, id));
  const positions = await versions[1].ask("positions");
  // The first searches also compile the code.
  for (const version of versions) for (const { text } of positions) await version.ask("search", text);
  // The positions take turns too, since evaluations are remembered from one search to the next.
  const measured = positions.map((position) => ({ ...position, runs: [[], []] }));
  for (let round = 0; round < ROUNDS; round++)
    for (const { text, runs } of measured)
      for (const side of [0, 1]) runs[side].push(await versions[side].ask("search", text));
  const ratios = [];
  for (const { ply, text, runs } of measured) {
    const [ours, theirs] = runs.map((own) => median(own.map(({ nodes, cpu }) => nodes / cpu)));
    const first = await versions[0].ask("search", text, { depth: 1 });
    ratios.push(ours / theirs);
    console.log(
      `${id}, ply ${ply}: ${ours.toFixed(0)}k nodes a second to the release's ${theirs.toFixed(0)}k, ` +
        `${(ours / theirs).toFixed(2)} times; depth ${runs[0][0].depth} to ${runs[1][0].depth} at the same nodes; ` +
        `depth 1 in ${first.cpu.toFixed(0)} ms`,
    );
  }
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  console.log(`${id}: geometric mean ${mean.toFixed(2)} times`);
  for (const version of versions) version.close();
}

if (process.argv[1] === SELF) {
  const tasks = await tasksOf(process.argv[2], process.argv[3]);
  process.on("message", async ([task, ...args]) => process.send(await tasks[task](...args)));
  process.send("ready");
}

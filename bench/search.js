// Depth in a second, keeping to time, scaling with threads, and memory.  npm run bench:search [RULESET…] [--release DIR]
// Each ruleset runs in a fresh process, from a middle game reached by quick self-play.
// --release measures instead the nodes a CPU second beside the built checkout of another version.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createEngine } from "../dist/engine/index.js";
import { lineTo } from "../dist/game/inside.js";
import { loadGame } from "../dist/index.js";
import { besideRelease } from "./search/beside-release.js";

const HASH = 64;
/** Milliseconds for the node rate. Over two seconds, the gain of a second thread was mostly noise. */
const SAMPLE = 8000;
const SHOGIS = "shogi sho heian-sho heian-dai tori wa chu dai tenjiku dai-dai maka tai taikyoku".split(" ");
const verdict = (met) => (met ? "met" : "MISSED");

async function middleGame(id) {
  const game = await loadGame(id);
  const engine = await createEngine(game, { hash: 1 });
  let position = game.start();
  const plies = Math.min(position.pieces().length, 200);
  while (position.ply < plies) {
    const { move, score } = await engine.analyse(position, { nodes: 3000 });
    // Where one side is about to win, the search would stop early and show nothing.
    if (Math.abs(score) > 20_000) return String(lineTo(position, 12)[0]);
    position = position.play(move);
  }
  return String(position);
}

async function measure(id, text, threads) {
  const position = (await loadGame(id)).start(text);
  const engine = await createEngine(position.game, { hash: HASH, threads });
  const timed = async (time) => {
    engine.clear();
    const began = performance.now();
    const analysis = await engine.analyse(position, { time });
    return { ...analysis, time, over: performance.now() - began - time };
  };
  const runs = [];
  for (const time of [1000, 1000, 1000, SAMPLE, 10, 50, 50, 200]) runs.push(await timed(time));
  await engine.close();
  return {
    coldDepth: runs[0].depth,
    depth: runs[2].depth,
    rate: runs[3].nodes / runs[3].seconds,
    over: Math.max(...runs.map(({ over }) => over)),
    late: runs.some(({ over, time }) => over > 20 && over > time / 10),
    megabytes: process.resourceUsage().maxRSS / 1024,
  };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { release: { type: "string" }, measure: { type: "boolean" } },
});
const ids = positionals.length > 0 ? positionals : SHOGIS;
if (values.measure) {
  const [id, text, threads] = positionals;
  console.log(JSON.stringify(await measure(id, text, Number(threads))));
} else if (values.release) {
  for (const id of ids) await besideRelease(id, values.release);
} else {
  for (const id of ids) {
    const text = await middleGame(id);
    const run = (threads) =>
      JSON.parse(execFileSync(process.execPath, [fileURLToPath(import.meta.url), "--measure", id, text, threads]));
    const one = run("1");
    const facts = [
      `depth ${one.coldDepth} in the first second and ${one.depth} warm (target 3: ${verdict(one.coldDepth >= 3)})`,
      `${(one.rate / 1000).toFixed(0)}k nodes/s`,
      `worst overrun ${one.over.toFixed(0)} ms (${verdict(!one.late)})`,
      `${one.megabytes.toFixed(0)} MB (target ${HASH + 200}: ${verdict(one.megabytes <= HASH + 200)})`,
    ];
    if (["shogi", "chu", "taikyoku"].includes(id)) {
      const two = run("2");
      const gain = two.rate / one.rate;
      facts.push(
        `two threads ${gain.toFixed(2)} times the nodes (target 1.7: ${verdict(gain >= 1.7)}) in ${two.megabytes.toFixed(0)} MB`,
      );
    }
    console.log(`${id}: ${facts.join("; ")}`);
  }
}

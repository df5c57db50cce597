// Tests changes to the search's constants (src/search/tuning.ts) against the present ones, by a sequential test on the
// study runner. Each argument is one change, which may set several constants. A stopped run resumes.
//   npm run bench:tuning -- RULESET razoring=200 futility=100,delta=150 --out DIR [--nodes N] [--pairs N] [--redis URL]
// The change "borrow" tests whether a reading gains by its base's weights.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { onInterrupt } from "../dist/cli/interrupt.js";
import { Progress } from "../dist/cli/progress.js";
import { shippedWeights } from "../dist/engine/weights.js";
import { Ring } from "../dist/learn/ring.js";
import { UNTRAINED_NODES } from "../dist/learn/training.js";
import { openGame } from "../dist/node/open-game.js";
import { openWeights } from "../dist/protocols/weights.js";
import { retune } from "../dist/search/tuning.js";
import { digestOf } from "../dist/study/job.js";
import { runnerOf } from "../dist/study/runner.js";
import { formatShare } from "../dist/trials/intervals.js";

/** No gain, against one of about 20 Elo. */
const TEST = { low: 0.5, high: 0.53 };

const text = (fallback) => ({ type: "string", default: fallback });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: text(), nodes: text("4000"), pairs: text("600"), workers: text(), redis: text(), weights: text() },
});
const [ruleset, ...changes] = positionals;
if (changes.length === 0 || !values.out) {
  console.error("Usage: tuning.js RULESET CHANGE… --out DIR [--nodes N] [--pairs N] [--workers N] [--redis URL]");
  process.exit(2);
}
const [nodes, pairs, workers] = [values.nodes, values.pairs, values.workers].map((value) => value && Number(value));
const game = await openGame(ruleset);
const file = (await openWeights(values.weights, game)) ?? (await shippedWeights(game));
const present = { nodes, weights: file ? JSON.stringify(file) : undefined };

async function rivalsOver(change) {
  if (change === "borrow") {
    const weights = JSON.stringify(await shippedWeights(await openGame(game.id.split("/")[0])));
    return [{ nodes, weights }, { nodes: Math.round(nodes * UNTRAINED_NODES) }];
  }
  const tuning = Object.fromEntries(change.split(",").map((pair) => [pair.split("=")[0], Number(pair.split("=")[1])]));
  retune(tuning);
  return [{ ...present, tuning }, present];
}

onInterrupt();
for (const change of changes) {
  const rivals = await rivalsOver(change);
  const progress = new Progress(2 * pairs, 0);
  const runner = await runnerOf({ workers, redis: values.redis, onWarning: console.error });
  const ring = new Ring(game, 1, join(values.out, change), { rivals: digestOf(rivals) }, runner, progress);
  const { wins, isSettled, score, games } = await ring.match(0, rivals, pairs, TEST);
  ring.folder.close();
  progress.stop();
  const verdict = isSettled ? (wins ? "accepted" : "rejected") : "undecided";
  console.log(`${change}: ${formatShare(score)} of ${games.length} games, ${verdict}`);
}

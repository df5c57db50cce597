// What each thread of the pool runs for a study.
import { createEngine, type Engine } from "../engine/index.js";
import type { Game } from "../game/game.js";
import { MEGABYTE } from "../node/files.js";
import { digestOf, type Files, guarded, type Job, jobSchema, openRules, type PlayedGame } from "./job.js";
import { selfPlay } from "./self-play.js";

const HASH_BYTES_A_NODE = 32;
const MOST_HASH = 64;

let ready: { readonly key: string; readonly game: Game; readonly engine: Engine } | undefined;

export const playJob = guarded(jobSchema, async (job: Job, files: Files): Promise<PlayedGame> => {
  const { ruleset, fingerprint, method, index } = job;
  const nodes = Math.max(method.nodes, method.rival?.nodes ?? 0, 1);
  const hash = Math.min(MOST_HASH, Math.ceil((nodes * HASH_BYTES_A_NODE) / MEGABYTE));
  const key = digestOf([ruleset, fingerprint, hash, method.weights]);
  if (ready?.key !== key) {
    const game = await openRules(job);
    const weights = method.weights === "none" ? false : method.weights && files[method.weights];
    await ready?.engine.close();
    ready = { key, game, engine: await createEngine(game, { hash, weights }) };
  }
  return selfPlay(ready.game, ready.engine, method, index);
});

import { networkFor } from "../engine/weights.js";
import { readWeights } from "../engine/weights-file.js";
import { digestOf, type Method } from "../study/job.js";
import type { Results, Subject } from "../study/results.js";
import { runnerOf } from "../study/runner.js";
import { SETTINGS } from "../study/settings.js";
import { Study } from "../study/study.js";
import type { StudyOptions } from "./options.js";

/** Plays what the folder lacks, here or through Redis. */
export async function playStudy(subjects: readonly Subject[], options: StudyOptions): Promise<Results> {
  const { out, games = SETTINGS.games.usual, weights, signal, onProgress } = options;
  const text = weights === undefined || weights === false ? undefined : JSON.stringify(readWeights(weights));
  if (text) for (const { game } of subjects) await networkFor(game, text);
  const method = {
    ...methodOf(options, subjects),
    weights: text ? digestOf(text) : weights === false ? "none" : undefined,
  };
  const runner = await runnerOf(options);
  const plan = new Study(subjects, method, games, out, text ? { [digestOf(text)]: text } : {});
  return plan.run(runner, () => onProgress?.(plan.done, plan.total), signal);
}

function methodOf(options: StudyOptions, subjects: readonly Subject[]): Method {
  const { nodes = SETTINGS.nodes.usual, level = SETTINGS.level.usual, rivalNodes, rivalLevel } = options;
  const { seed = SETTINGS.seed.usual, openingPlies = SETTINGS.openingPlies.usual } = options;
  const rival =
    (rivalNodes ?? rivalLevel) === undefined ? undefined : { nodes: rivalNodes ?? nodes, level: rivalLevel ?? level };
  const maxPlies = options.maxPlies ?? Math.max(1000, ...subjects.map(({ game }) => 10 * game.start().pieces().length));
  return { nodes, level, rival, seed, openingPlies, maxPlies };
}

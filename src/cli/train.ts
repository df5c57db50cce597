import { learnerOf, shippedWeights } from "../engine/weights.js";
import type { Game } from "../index.js";
import { mostGames, type Plan, type Round, train } from "../learn/training.js";
import { terminalStudies as words } from "../messages/en/terminal-studies.js";
import { writeAtomically } from "../node/files.js";
import { openGame } from "../node/open-game.js";
import { oneLine } from "../protocols/lines.js";
import { checkReplaceable, openWeights } from "../protocols/weights.js";
import { runnerOf } from "../study/runner.js";
import { formatShare } from "../trials/intervals.js";
import { onInterrupt } from "./interrupt.js";
import type { JsonOption, RulesetOptions } from "./options.js";
import { print } from "./output.js";
import { Progress } from "./progress.js";
import type { WorkerOptions } from "./study.js";

export interface TrainOptions extends RulesetOptions, JsonOption, Partial<WorkerOptions> {
  readonly out: string;
  readonly seed: number;
  readonly rounds: number;
  readonly nodes: number;
  readonly games?: number;
  readonly weights?: string;
}

/** Games grow longer with the army, so the first round has this many divided by the number of pieces. */
const ROUND_SIZE = 16_000;

export async function runTraining(ruleset: string, options: TrainOptions): Promise<void> {
  const { out, seed, rounds, nodes } = options;
  const game = await openGame(ruleset, options);
  await learnerOf(game);
  await checkReplaceable(out, game);
  const games = options.games ?? Math.min(1000, Math.ceil(ROUND_SIZE / game.start().pieces().length));
  const weights = await firstWeights(game, options.weights);
  const named = typeof game.ruleset === "string" ? game.ruleset : "RULESET";
  const from = options.weights === undefined ? "" : ` --weights ${options.weights === "none" ? "none" : "FILE"}`;
  const command = (done: number): string =>
    `zushiki train ${named}${from} --seed ${seed} --games ${games} --nodes ${nodes} --rounds ${done} --out FILE`;
  const plan: Plan = { seed, rounds, games, nodes, weights, command };
  const progress = new Progress(mostGames(plan), 0);
  onInterrupt(() => {
    progress.stop();
    console.error("Stopped. The games so far are saved: run the same command to resume.");
  });

  const history: Omit<Round, "weights">[] = [];
  try {
    const runner = await runnerOf({ ...options, onWarning: (message) => progress.say(oneLine(message)) });
    for await (const { weights: candidate, ...round } of train(game, plan, `${out}.training`, runner, progress)) {
      if (round.wins) writeAtomically(out, candidate);
      history.push(round);
      progress.say(describe(round));
    }
  } finally {
    progress.stop();
  }
  const kept = history.findLast(({ wins }) => wins);
  const summary = kept ? words.trained(out, kept.round) : words.untrained(out);
  print(options, { file: kept ? out : null, rounds: history }, () => summary.english);
}

async function firstWeights(game: Game, path: string | undefined): Promise<string | undefined> {
  const file = path === undefined ? await shippedWeights(game) : await openWeights(path, game);
  return file ? JSON.stringify(file) : undefined;
}

function describe({ round, games, matchGames, score, wins }: Omit<Round, "weights">): string {
  const match = `scored ${formatShare(score)} in ${matchGames} games against the best so far`;
  return `Round ${round}, after ${games} games: the new weights ${match}, and are ${wins ? "kept" : "dropped"}.`;
}

import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { usefulThreads } from "../engine/helpers.js";
import { terminalCommands as words } from "../messages/en/terminal-commands.js";
import { openGame } from "../node/open-game.js";
import { oneLine } from "../protocols/lines.js";
import { openWeights } from "../protocols/weights.js";
import { formatSetting } from "../rules/describe-ruleset.js";
import { quote, ZushikiError } from "../rules/errors.js";
import type { RuleValue } from "../rules/rule.js";
import { type Figures, figureRows } from "../study/figures.js";
import { digestOf, type Method, type Runner } from "../study/job.js";
import { localRunner } from "../study/pool.js";
import type { Results, Subject } from "../study/results.js";
import { Study } from "../study/study.js";
import { onInterrupt } from "./interrupt.js";
import type { JsonOption, RulesetOptions, WeightsOption } from "./options.js";
import { print, report, table, warn } from "./output.js";
import { Progress } from "./progress.js";

export interface WorkerOptions {
  readonly redis: string;
  readonly workers?: number;
}

export interface StudyOptions extends RulesetOptions, JsonOption, WeightsOption, Partial<WorkerOptions> {
  readonly out: string;
  readonly games: number;
  readonly nodes: number;
  readonly level: number;
  readonly seed: number;
  readonly openingPlies: number;
  readonly maxPlies?: number;
  readonly rivalNodes?: number;
  readonly rivalLevel?: number;
  readonly vary?: Record<string, RuleValue[]>;
}

const MOST_RULESETS = 100;
const SIDE_BY_SIDE = 3;

export async function study(rulesets: readonly string[], options: StudyOptions): Promise<void> {
  const { figures } = await runStudy(await openSubjects(rulesets, options), options);
  print(options, figures, () => describe(figures));
  report(`The report is ${join(options.out, "report.html")}.`);
}

/** Plays what the folder lacks, with progress, here or through Redis. */
export async function runStudy(subjects: readonly Subject[], options: StudyOptions): Promise<Results> {
  const { out, games } = options;
  const [file] = await Promise.all(subjects.map(({ game }) => openWeights(options.weights, game)));
  const text = file ? JSON.stringify(file) : undefined;
  const method = { ...methodOf(options, subjects), weights: text ? digestOf(text) : options.weights };
  const plan = new Study(subjects, method, games, out, text ? { [digestOf(text)]: text } : {});
  const progress = new Progress(plan.total, plan.done);
  onInterrupt(() => {
    progress.stop();
    console.error(`Stopped with ${plan.done} of ${plan.total} games saved. Run the same command to resume.`);
  });
  return plan.run(await runnerOf(options, progress), () => progress.advance()).finally(() => progress.stop());
}

export async function runnerOf(options: Partial<WorkerOptions>, progress: Progress): Promise<Runner> {
  if (options.redis === undefined) return localRunner(workersOf(options));
  const { redisRunner } = await import("../study/redis/runner.js");
  return redisRunner(options.redis, (message) => progress.say(oneLine(message)));
}

export async function work(options: WorkerOptions): Promise<void> {
  const { startWorker } = await import("../study/redis/worker.js");
  const worker = await startWorker(options.redis, workersOf(options), (message) => report(oneLine(message)));
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => Promise.race([worker.stop(), sleep(1000)]).finally(() => process.exit(0)));
  }
  await worker.failure.catch(({ message }) => {
    report(`error: ${oneLine(message)}`);
    // The queue would go on trying for ever.
    process.exit(1);
  });
}

function workersOf({ workers = availableParallelism() }: Partial<WorkerOptions>): number {
  const most = usefulThreads();
  if (workers > most) warn(`Using ${most} workers, which is twice this machine's cores.`);
  return Math.min(workers, most);
}

/** Each ruleset, with each combination of the varied rules. */
async function openSubjects(rulesets: readonly string[], { set, answer, vary = {} }: StudyOptions): Promise<Subject[]> {
  const count = Object.values(vary).reduce((product, values) => product * values.length, rulesets.length);
  if (count > MOST_RULESETS) {
    throw new ZushikiError("limit", words.tooManyRulesets(count, MOST_RULESETS));
  }
  const combinations = Object.entries(vary).reduce<Record<string, RuleValue>[]>(
    (earlier, [key, values]) => earlier.flatMap((changes) => values.map((value) => ({ ...changes, [key]: value }))),
    [{}],
  );
  const subjects: Subject[] = [];
  for (const ruleset of rulesets) {
    for (const changes of combinations) {
      const rules = Object.entries(changes).map(([key, value]) => formatSetting(key, value));
      const label = oneLine([ruleset, ...rules].join(" "));
      if (subjects.some((subject) => subject.label === label))
        throw new ZushikiError("bad-input", words.namedTwice(quote(label)));
      subjects.push({ label, game: await openGame(ruleset, { set: { ...set, ...changes }, answer }) });
    }
  }
  return subjects;
}

function methodOf(options: StudyOptions, subjects: readonly Subject[]): Method {
  const { nodes, level, rivalNodes, rivalLevel, seed, openingPlies } = options;
  const rival =
    (rivalNodes ?? rivalLevel) === undefined ? undefined : { nodes: rivalNodes ?? nodes, level: rivalLevel ?? level };
  const maxPlies = options.maxPlies ?? Math.max(1000, ...subjects.map(({ game }) => 10 * game.start().pieces().length));
  return { nodes, level, rival, seed, openingPlies, maxPlies };
}

function describe(figures: readonly Figures[]): string {
  const tables: string[] = [];
  for (let first = 0; first < figures.length; first += SIDE_BY_SIDE) {
    const some = figures.slice(first, first + SIDE_BY_SIDE);
    tables.push(table([["", ...some.map(({ ruleset }) => ruleset)], ...figureRows(some)]));
  }
  return [...tables, "Brackets hold 95% intervals."].join("\n\n");
}

import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Game, RuleValue } from "../index.js";
import { ZushikiError } from "../index.js";
import { terminalCommands as words } from "../messages/en/terminal-commands.js";
import { openGame } from "../node/open-game.js";
import { oneLine } from "../protocols/lines.js";
import { openWeights } from "../protocols/weights.js";
import { type Figures, type StudyOptions, study } from "../research/index.js";
import { formatSetting } from "../rules/describe-ruleset.js";
import { quote } from "../rules/errors.js";
import { figureRows } from "../study/figures.js";
import type { Subject } from "../study/results.js";
import { workersOf } from "../study/runner.js";
import { MOST_RULESETS } from "../study/settings.js";
import { onInterrupt } from "./interrupt.js";
import type { JsonOption, RulesetOptions, WeightsOption } from "./options.js";
import { print, report, table, warn } from "./output.js";
import { Progress } from "./progress.js";

export interface WorkerOptions {
  readonly redis: string;
  readonly workers?: number;
}

export interface StudyFlags extends RulesetOptions, JsonOption, WeightsOption, Omit<StudyOptions, "weights"> {
  readonly vary?: Record<string, RuleValue[]>;
}

const SIDE_BY_SIDE = 3;

export async function runStudy(rulesets: readonly string[], flags: StudyFlags): Promise<void> {
  const subjects = await openSubjects(rulesets, flags);
  const games = subjects.map(({ game }) => game);
  const figures = await withProgress(flags, games, (options) => study(subjects, options));
  print(flags, figures, () => describe(figures));
  report(`The report is ${join(flags.out, "report.html")}.`);
}

/** Turns the flags into the library's options, with a bar of progress. Any weights must fit each of the games. */
export async function withProgress<T>(
  flags: StudyFlags,
  games: readonly Game[],
  run: (options: StudyOptions) => Promise<T>,
): Promise<T> {
  const [weights] = await Promise.all(games.map((game) => openWeights(flags.weights, game)));
  let progress: Progress | undefined;
  let saved = "";
  const onProgress = (done: number, total: number): void => {
    saved = `${done} of ${total}`;
    if (progress) {
      progress.advance();
      return;
    }
    progress = new Progress(total, done);
    onInterrupt(() => {
      progress?.stop();
      console.error(`Stopped with ${saved} games saved. Run the same command to resume.`);
    });
  };
  const onWarning = (message: string): void => (progress ? progress.say(oneLine(message)) : warn(message));
  return run({ ...flags, weights, onProgress, onWarning }).finally(() => progress?.stop());
}

export async function work(options: WorkerOptions): Promise<void> {
  const { startWorker } = await import("../study/redis/worker.js");
  const worker = await startWorker(options.redis, workersOf({ ...options, onWarning: warn }), (message) =>
    report(oneLine(message)),
  );
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, () => Promise.race([worker.stop(), sleep(1000)]).finally(() => process.exit(0)));
  }
  await worker.failure.catch(({ message }) => {
    report(`error: ${oneLine(message)}`);
    // The queue would go on trying for ever.
    process.exit(1);
  });
}

/** Each ruleset, with each combination of the varied rules. */
async function openSubjects(rulesets: readonly string[], { set, answer, vary = {} }: StudyFlags): Promise<Subject[]> {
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

function describe(figures: readonly Figures[]): string {
  const tables: string[] = [];
  for (let first = 0; first < figures.length; first += SIDE_BY_SIDE) {
    const some = figures.slice(first, first + SIDE_BY_SIDE);
    tables.push(table([["", ...some.map(({ ruleset }) => ruleset)], ...figureRows(some)]));
  }
  return [...tables, "Brackets hold 95% intervals."].join("\n\n");
}

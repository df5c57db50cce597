import { type Command, InvalidArgumentError, Option } from "commander";
import type { RuleValue } from "../../index.js";
import { SETTINGS, type Setting } from "../../study/settings.js";
import { command, integer, RULESET_HELP, readRuleValue, WEIGHTS, withJson, withSet } from "../options.js";
import type { ReconstructOptions } from "../reconstruct.js";
import type { StudyFlags, WorkerOptions } from "../study.js";
import type { TrainOptions } from "../train.js";

/** An option's parser and its default. */
const setting = (name: Setting): [(text: string) => number, number | undefined] => [
  integer(SETTINGS[name].least, SETTINGS[name].most),
  SETTINGS[name].usual,
];

const WORKERS = [
  "--workers <n>",
  "games to play at once; by default, one for each core",
  ...setting("workers"),
] as const;
const REDIS = ["--redis <url>", 'hand the games to "zushiki worker" through this Redis'] as const;

export function addStudyCommands(program: Command): void {
  const examples = [
    "study hasami hasami/murray --games 100 --nodes 2000 --seed 1 --out hasami-study",
    "study ban-sugoroku --vary doubles=twice,four --rival-nodes 0 --out sugoroku-study",
  ];
  withMethod(command(program, "study", "compare rulesets by self-play", ...examples))
    .argument("<rulesets...>", RULESET_HELP)
    .requiredOption("--out <dir>", "the folder for the records and reports; a study in it is resumed")
    .option("--vary <key=a,b>", "study each of these values of a rule; may be repeated", addVariation)
    .action(async (rulesets: string[], options: StudyFlags) =>
      (await import("../study.js")).runStudy(rulesets, options),
    );

  const usage = ["reconstruct heian-sho --list", "reconstruct heian-sho --games 50 --out heian-sho-candidates"];
  const reconstruct = command(program, "reconstruct", "try every answer to a ruleset's open questions", ...usage);
  withMethod(reconstruct)
    .argument("<ruleset>", RULESET_HELP)
    .addOption(new Option("--list", "list the questions and candidates, and play nothing").conflicts("out"))
    .option("--out <dir>", "play the candidates, and write the reports here; resumed if it was stopped")
    .option("--candidates <n>", "the most to play; of more, a balanced sample is played", ...setting("candidates"))
    .action(async (ruleset: string, options: ReconstructOptions & { list?: boolean }) => {
      if (!options.list && options.out === undefined) reconstruct.error("error: give --list, or --out DIR to play.");
      const { listCandidates, playCandidates } = await import("../reconstruct.js");
      await (options.out === undefined
        ? listCandidates(ruleset, options)
        : playCandidates(ruleset, options.out, options));
    });

  const training = ["train heian-dai --out heian-dai.weights", "train my-rules.json --rounds 3 --out mine.weights"];
  withJson(withSet(command(program, "train", "teach the engine a shogi by self-play", ...training)))
    .argument("<ruleset>", RULESET_HELP)
    .requiredOption("--out <file>", "where to write the best weights; FILE.training holds the games, and is resumed")
    .option("--rounds <n>", "rounds of playing, fitting and testing", integer(1, 20), 10)
    .option("--games <n>", "games of self-play in the first round; each has a quarter more", integer(8, 20_000))
    .option("--nodes <n>", "nodes to search a move", integer(1), 400)
    .option("--seed <n>", "decides the openings and so every result", integer(0), 1)
    .option("--weights <file>", 'begin with these weights, or "none", in place of any that come with the rules')
    .option(...WORKERS)
    .option(...REDIS)
    .action(async (ruleset: string, options: TrainOptions) =>
      (await import("../train.js")).runTraining(ruleset, options),
    );

  command(
    program,
    "worker",
    "play the games of studies and trainings that use Redis",
    "worker --redis redis://localhost:6379",
  )
    .requiredOption("--redis <url>", "the Redis that the studies use")
    .option(...WORKERS)
    .action(async (options: WorkerOptions) => (await import("../study.js")).work(options));
}

/** The options that say how a study's games are played. */
function withMethod(target: Command): Command {
  return withJson(withSet(target))
    .option("--games <n>", "games of each ruleset", ...setting("games"))
    .option("--nodes <n>", "nodes to search a move", ...setting("nodes"))
    .option("--seed <n>", "decides the openings, the dice and so every result", ...setting("seed"))
    .option("--level <n>", "the players' level", ...setting("level"))
    .option(...WEIGHTS)
    .option(
      "--rival-nodes <n>",
      "give one seat in turn to a rival with these nodes; 0 moves at random",
      ...setting("rivalNodes"),
    )
    .option("--rival-level <n>", "or with this level", ...setting("rivalLevel"))
    .option("--opening-plies <n>", "random plies that begin a game without dice", ...setting("openingPlies"))
    .option(
      "--max-plies <n>",
      "leave a game unfinished at this length; by default 1000, or 10 a piece",
      ...setting("maxPlies"),
    )
    .option(...WORKERS)
    .option(...REDIS);
}

function addVariation(text: string, earlier: Record<string, RuleValue[]> = {}): Record<string, RuleValue[]> {
  const [, key, values] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError("Expected KEY=VALUE,VALUE, as in doubles=twice,four.");
  // A comma within brackets or quotes belongs to its value.
  const parts = values.match(/(?:"[^"]*"|\[[^\]]*\]|\{[^}]*\}|\([^)]*\)|[^,])+/g) ?? [values];
  return { ...earlier, [key.trim()]: parts.map(readRuleValue) };
}

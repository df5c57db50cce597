import { type Command, InvalidArgumentError, Option } from "commander";
import { openGame } from "../../node/open-game.js";
import type { MatchOptions } from "../match.js";
import {
  command,
  integer,
  RULESET_HELP,
  type RulesetOptions,
  WEIGHTS,
  type WeightsOption,
  withJson,
  withPosition,
  withSet,
} from "../options.js";

const ENGINE_HELP = '"zushiki", "usi:COMMAND" or "xboard:COMMAND"';
const DAY = 86_400_000;

export function addEngineCommands(program: Command): void {
  withSet(command(program, "engine", "speak USI or XBoard on the standard streams", "engine", "engine chu/renmei"))
    .argument("[ruleset]", `the game to play unless the host chooses another: ${RULESET_HELP}`, "shogi")
    .option(...WEIGHTS)
    .action(async (ruleset: string, options: RulesetOptions & WeightsOption) => {
      const { serveEngine } = await import("../../protocols/engine/index.js");
      const game = await openGame(ruleset, options);
      await serveEngine(game, ruleset, process.stdin, (text) => process.stdout.write(text), options.weights);
    });

  const examples = [
    'match chu zushiki xboard:hachu --option2 "Allow repeats=1" --games 20 --time 200 --out chu-match',
    "match shogi zushiki zushiki --option2 Level=3 --nodes 5000",
  ];
  const match = command(program, "match", "play two USI or XBoard engines against each other", ...examples)
    .argument("<ruleset>", RULESET_HELP)
    .argument("<engine1>", ENGINE_HELP)
    .argument("<engine2>", "the same")
    .option("--games <n>", "games to play; each opening is played from both sides", integer(1, 1_000_000), 10)
    .option("--time <ms>", "time a move; 100 if no other limit is given", integer(1, DAY))
    .option("--depth <n>", "depth a move", integer(1, 100))
    .option("--nodes <n>", "nodes a move", integer(1))
    .addOption(new Option("--clock <ms>", "time for the whole game").argParser(integer(1, DAY)).conflicts("time"))
    .option("--increment <ms>", "time added to the clock each move", integer(0, DAY))
    .option("--opening-plies <n>", "random plies that begin each pair of games", integer(0, 100), 4)
    .option("--max-plies <n>", "call a game drawn at this length", integer(1, 100_000), 2000)
    .option("--seed <n>", "chooses the openings", integer(0), 1)
    .option("--hash <mb>", "each engine's hash table", integer(1, 65_536), 64)
    .option("--patience <seconds>", "how long past its time an engine may be silent", integer(1, 86_400), 60)
    .option("--out <dir>", "save the records here, and resume from them");
  for (const engine of [1, 2]) {
    match.option(`--option${engine} <name=value>`, `set an option of engine ${engine}; may be repeated`, addOption);
    match.option(`--variant${engine} <name>`, `engine ${engine}'s own name for the game`);
  }
  withJson(withPosition(match)).action(async (ruleset: string, one: string, two: string, options: MatchOptions) => {
    if (options.increment && !options.clock) match.error("error: --increment needs --clock.");
    await (await import("../match.js")).runMatch(ruleset, [one, two], options);
  });
}

function addOption(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (name === undefined) throw new InvalidArgumentError("Expected NAME=VALUE, as in Threads=2.");
  return { ...earlier, [name.trim()]: value.trim() };
}

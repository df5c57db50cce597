import { existsSync } from "node:fs";
import { basename, dirname, extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { ZushikiError } from "../index.js";
import { terminalCommands } from "../messages/en/terminal-commands.js";
import { createPlayer, playMatch } from "../protocols/match/index.js";
import type { EngineSpec } from "../protocols/match/player.js";
import type { Conditions } from "../protocols/match/referee.js";
import { describeGame, describeStanding, standingOf } from "../protocols/match/standing.js";
import { quote } from "../rules/errors.js";
import { onInterrupt } from "./interrupt.js";
import { type JsonOption, openPosition, type PositionOptions } from "./options.js";
import { print, report } from "./output.js";

export interface MatchOptions extends PositionOptions, JsonOption, Conditions {
  readonly games: number;
  readonly openingPlies: number;
  readonly seed: number;
  readonly hash: number;
  readonly patience: number;
  readonly out?: string;
  readonly option1?: Record<string, string>;
  readonly option2?: Record<string, string>;
  readonly variant1?: string;
  readonly variant2?: string;
}

const DEFAULT_TIME = 100;
const SCRIPT = /\.([cm]?[jt]s|py|rb|pl|sh|jar)$/i;

export async function runMatch(
  ruleset: string,
  names: readonly [string, string],
  options: MatchOptions,
): Promise<void> {
  const { depth, nodes, clock, increment, maxPlies, hash, openingPlies, seed, out } = options;
  const engines = [
    { engine: names[0], options: options.option1, variant: options.variant1, hash },
    { engine: names[1], options: options.option2, variant: options.variant2, hash },
  ];
  const [one, two] = engines.map(({ engine, variant, ...rest }) => {
    const program = readEngine(engine, ruleset, options);
    return createPlayer({
      ...program,
      ...rest,
      variant: variant ?? program.variant,
      patience: options.patience * 1000,
    });
  });
  onInterrupt();
  const time = options.time ?? (depth || nodes || clock ? undefined : DEFAULT_TIME);
  const games = await playMatch({
    start: await openPosition(ruleset, options),
    players: [one, two],
    engines,
    conditions: { time, depth, nodes, clock, increment, maxPlies },
    openingPlies,
    seed,
    out,
    wantsMore: ({ length }) => length < options.games,
    onGame: (game, resumed) => report(describeGame(game) + (resumed ? ", played earlier" : "")),
  });
  const standing = standingOf(games);
  print(options, standing, () => describeStanding(standing));
}

function readEngine(
  text: string,
  ruleset: string,
  { set = {}, answer = {} }: PositionOptions,
): Pick<EngineSpec, "protocol" | "command" | "folder" | "variant" | "movetime"> {
  const [, prefix = "usi", line] = /^(?:(usi|xboard):)?(.*)$/s.exec(text) as string[];
  const protocol = prefix as EngineSpec["protocol"];
  if (line === "zushiki") {
    const changes = Object.entries(set).flatMap(([key, value]) => ["--set", `${key}=${JSON.stringify(value)}`]);
    changes.push(...Object.entries(answer).flatMap((pair) => ["--answer", pair.join("=")]));
    const main = fileURLToPath(new URL("main.js", import.meta.url));
    const command = [process.execPath, main, "engine", ...changes, "--", ruleset];
    return { protocol, command, variant: protocol === "usi" ? ruleset : "fairy", movetime: true };
  }
  const words = [...line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map(
    ([word, double, single]) => double ?? single ?? word,
  );
  if (!words[0]) throw new ZushikiError("bad-input", terminalCommands.noProgram(quote(text)));
  return { protocol, ...inOwnFolder(existsSync(line) ? [line] : words) };
}

/** An engine looks for its book and weights beside itself, or beside its script. Paths given to it still hold there. */
function inOwnFolder(words: readonly string[]): Pick<EngineSpec, "command" | "folder"> {
  const script = words.slice(1).find((word) => SCRIPT.test(word) && existsSync(word));
  const own = script ?? (basename(words[0]) !== words[0] && existsSync(words[0]) ? words[0] : undefined);
  if (own === undefined) return { command: words };
  const isPath = (word: string, index: number): boolean =>
    (basename(word) !== word || (index > 0 && extname(word) !== "")) && existsSync(word);
  return {
    command: words.map((word, index) => (isPath(word, index) ? resolve(word) : word)),
    folder: dirname(resolve(own)),
  };
}

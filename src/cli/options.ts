// The arguments that commands share.

import { type Command, InvalidArgumentError } from "commander";
import type { Position, RuleValue } from "../index.js";
import { ZushikiError } from "../index.js";
import { terminalCommands as words } from "../messages/en/terminal-commands.js";
import { openGame } from "../node/open-game.js";

export interface RulesetOptions {
  readonly set?: Record<string, RuleValue>;
  readonly answer?: Record<string, string>;
}

export interface PositionOptions extends RulesetOptions {
  readonly position?: string;
  readonly moves?: string;
}

export interface JsonOption {
  readonly json?: boolean;
}

export interface WeightsOption {
  readonly weights?: string;
}

export const WEIGHTS = [
  "--weights <file>",
  'weights that "zushiki train" wrote, or "none" to play without any',
] as const;

export const RULESET_HELP = "a ruleset id such as chu or chu/dlp, or the path of a ruleset file";

/** Declares a command with the examples that end its help. */
export function command(program: Command, name: string, description: string, ...examples: string[]): Command {
  const lines = examples.map((example) => `  zushiki ${example}`).join("\n");
  return program
    .command(name)
    .description(description)
    .addHelpText("after", `\n${examples.length > 1 ? "Examples" : "Example"}:\n${lines}`);
}

export function withSet(target: Command): Command {
  return withAnswer(target.option("--set <key=value>", "change a rule; may be repeated", addSetting));
}

export function withAnswer(target: Command): Command {
  return target.option("--answer <question=answer>", "answer one of its open questions; may be repeated", addAnswer);
}

export function withPosition(target: Command): Command {
  return withSet(target)
    .option("--position <text>", "start from this position")
    .option("--moves <moves>", "then play these moves, parted by spaces");
}

export function withJson(target: Command): Command {
  return target.option("--json", "print JSON");
}

/** A parser for a whole number within bounds. */
export function integer(min: number, max: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const range = max === Number.MAX_SAFE_INTEGER ? `of at least ${min}` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Expected a whole number ${range}.`);
  };
}

export async function openPosition(ruleset: string, options: PositionOptions): Promise<Position> {
  const game = await openGame(ruleset, options);
  return playMoves(game.start(options.position), options.moves);
}

export async function playMoves(from: Position, moves: string | undefined): Promise<Position> {
  let position = from;
  for (const move of moves?.match(/\S+/g) ?? []) {
    try {
      position = await playTyped(position, move);
    } catch (error) {
      if (!(error instanceof ZushikiError)) throw error;
      throw new ZushikiError(error.code, words.inMoves(position.ply - from.ply + 1, error.phrase), error.rule);
    }
  }
  return position;
}

/** The other notations are loaded only for a move that is not plain. */
async function playTyped(position: Position, move: string): Promise<Position> {
  try {
    return position.play(move);
  } catch (error) {
    if (!(error instanceof ZushikiError && error.code === "bad-move")) throw error;
    return position.play((await import("../records/notation/index.js")).parseMove(position, move));
  }
}

function addSetting(text: string, earlier: Record<string, RuleValue> = {}): Record<string, RuleValue> {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (key === undefined) throw new InvalidArgumentError("Expected KEY=VALUE, as in handicap=rook.");
  return { ...earlier, [key.trim()]: readRuleValue(value) };
}

function addAnswer(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, question, answer] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (question === undefined) throw new InvalidArgumentError("Expected QUESTION=ANSWER, as in board=8x8.");
  return { ...earlier, [question.trim()]: answer.trim() };
}

export function readRuleValue(text: string): RuleValue {
  try {
    return JSON.parse(text);
  } catch {
    // A bare word is a text.
    return text.trim();
  }
}

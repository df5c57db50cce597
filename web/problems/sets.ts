// The generated problems: a file for each shogi, which `npm run problems` writes and a page fetches when it is opened.
import { type Game, type Position, ZushikiError } from "../../src/index.js";
import { solveMate } from "../engine/client.js";

export interface Problem {
  /** Its place in its set or file, from 1. */
  readonly number: number;
  readonly position: string;
  /** The solution against the best defence. A person's own problem is solved when it is opened. */
  readonly line?: readonly string[];
  readonly title?: string;
}

/** Problem set 1. */
interface SetFile {
  readonly format: "zushiki-problems";
  readonly version: 1;
  /** With its revision. */
  readonly ruleset: string;
  readonly origin: "generated";
  /** From the shortest. The moves of a line are parted by spaces. */
  readonly problems: readonly { readonly position: string; readonly line: string }[];
}

export interface Generated {
  readonly problems: readonly Problem[];
  /** If they were made for other rules than the game's: how many were made. */
  readonly outOf?: number;
}

const FILES = import.meta.glob<SetFile>("./sets/*.json", { import: "default" });
const RECHECK = { nodes: 20_000, time: 500 };

/** The game that a ruleset's id is a reading of. */
export function gameIdOf(id: string): string {
  return id.split("/")[0];
}

export function hasGenerated(id: string): boolean {
  return Object.hasOwn(FILES, `./sets/${gameIdOf(id)}.json`);
}

const rechecked = new Map<string, Generated>();

/** A reading, a later revision and a user's own rules get those of the game's problems that their solver confirms. */
export async function generatedFor(game: Game, signal: AbortSignal): Promise<Generated> {
  if (!hasGenerated(game.id)) return { problems: [] };
  const set = await FILES[`./sets/${gameIdOf(game.id)}.json`]();
  const all = set.problems.map(({ position, line }, index) => ({ number: index + 1, position, line: line.split(" ") }));
  if (set.ruleset === game.ruleset) return { problems: all };
  const key = JSON.stringify(game.ruleset);
  const known = rechecked.get(key);
  if (known) return known;
  const problems: Problem[] = [];
  for (const problem of all) {
    const start = startIfPlayable(game, problem.position);
    const search = start && (await solveMate(start, { ...RECHECK, signal }));
    signal.throwIfAborted();
    if (search?.plies === problem.line.length && search.line[0] === problem.line[0])
      problems.push({ ...problem, line: search.line });
  }
  const generated = { problems, outOf: all.length };
  rechecked.set(key, generated);
  return generated;
}

function startIfPlayable(game: Game, text: string): Position | undefined {
  try {
    const start = game.start(text);
    return start.outcome ? undefined : start;
  } catch (error) {
    if (error instanceof ZushikiError) return undefined;
    throw error;
  }
}

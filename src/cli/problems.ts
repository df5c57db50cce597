import { basename } from "node:path";
import type { Game, Position } from "../index.js";
import { ZushikiError } from "../index.js";
import { readLimited } from "../node/files.js";
import { RECORD_MEGABYTES } from "../records/limits.js";
import { eachProblem } from "../records/problems.js";
import { warn } from "./output.js";

/** The problems of a file, each with an id. They are read by the rules of `game`, if that is given. */
export async function* readProblems(
  path: string,
  game: Game | undefined,
): AsyncGenerator<{ id: string | number; open(): Position }> {
  const bytes = readLimited(path, RECORD_MEGABYTES, "a file of problems");
  try {
    for await (const { id, number, open } of eachProblem(path, bytes, { ruleset: game?.ruleset, onWarning: warn }))
      yield { id: id ?? `${basename(path)}:${number}`, open };
  } catch (error) {
    if (error instanceof ZushikiError && path !== "-") error.message = `${path}: ${error.message}`;
    throw error;
  }
}

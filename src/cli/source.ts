import { extname } from "node:path";
import type { Position } from "../index.js";
import { ZushikiError } from "../index.js";
import { terminalCommands as words } from "../messages/en/terminal-commands.js";
import { readLimited } from "../node/files.js";
import { isFile } from "../node/open-game.js";
import { RECORD_FORMATS } from "../records/format-list.js";
import type { GameRecord } from "../records/index.js";
import { RECORD_MEGABYTES } from "../records/limits.js";
import { decodeText } from "../rules/encoding.js";
import { openPosition, type PositionOptions, playMoves } from "./options.js";
import { warn } from "./output.js";

export interface Source {
  readonly position: Position;
  /** The record that it was read from. */
  readonly record?: GameRecord;
}

/** The position that a command's argument names: a ruleset's, or the end of a record. */
export async function openSource(
  name: string,
  options: PositionOptions & { readonly ruleset?: string },
): Promise<Source> {
  if (!(await isRecord(name))) return { position: await openPosition(name, options) };
  if (options.position !== undefined || options.set || options.answer) {
    throw new ZushikiError("bad-input", words.recordHasRules(name));
  }
  const [{ readRecordFile }, { replayRecord }] = await Promise.all([
    import("../node/record-files.js"),
    import("../records/replay.js"),
  ]);
  const record = await readRecordFile(name, { ruleset: options.ruleset, onWarning: warn });
  return { position: await playMoves(await replayRecord(record), options.moves), record };
}

export async function isRecord(name: string): Promise<boolean> {
  const extension = extname(name).slice(1).toLowerCase();
  if (extension !== "json")
    return extension === "" ? name === "-" : isFile(name) || Object.hasOwn(RECORD_FORMATS, extension);
  // Records and ruleset files are both JSON, but only a record has moves.
  const { text } = await decodeText(readLimited(name, RECORD_MEGABYTES, "a record file"));
  return /"moves"\s*:\s*\[/.test(text);
}

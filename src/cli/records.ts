// The work of `replay` and `convert`.

import type { Command } from "commander";
import { lineTo } from "../game/inside.js";
import { describeOutcome } from "../game/outcome.js";
import type { Position } from "../index.js";
import { ZushikiError } from "../index.js";
import { terminalCommands as words } from "../messages/en/terminal-commands.js";
import {
  checkMayOverwrite,
  isSameFile,
  type RecordFileOptions,
  readRecordFile,
  readRecordsFile,
  writeRecordFile,
} from "../node/record-files.js";
import { RECORD_FORMATS } from "../records/format-list.js";
import { type GameRecord, type Notation, type RecordFormat, replayRecord, writeRecord } from "../records/index.js";
import { formatLastMove } from "../records/notation/index.js";
import { outcomeOf } from "../records/record.js";
import { formatNamed } from "../records/write.js";
import type { JsonOption } from "./options.js";
import { escapeControls, print, printable, table, warn } from "./output.js";
import { drawPosition } from "./terminal-board.js";

interface Options extends JsonOption, RecordFileOptions {
  readonly ply?: number;
}

export async function replay(file: string, options: Options & { list?: Notation }): Promise<void> {
  const record = cut(await readRecordFile(file, { ...options, onWarning: warn }), options.ply);
  const end = await replayRecord(record);
  const { list } = options;
  const moves = list && lineTo(end).flatMap((position) => (position.previous ? [formatLastMove(position, list)] : []));
  print(options, { ...summary(record, end), players: record.players, headers: record.headers, moves }, () => {
    const { players, name } = end.game;
    const outcome = outcomeOf(record, end);
    const facts = [
      ["Game", name],
      ...record.players.flatMap((player, index) => (player ? [[players[index] ?? "Player", player]] : [])),
      ...Object.entries(record.headers),
      ["Plies", `${end.ply}${record.variations.length > 0 ? `; variations: ${record.variations.length}` : ""}`],
      ["Result", outcome ? describeOutcome(outcome, players) : (record.result?.rule ?? "unfinished")],
    ];
    const listed = moves?.map((move, index) => `${String(index + 1).padStart(4)} ${move}`).join("\n");
    return [table(facts.map((row) => row.map(printable))), listed, `${drawPosition(end)}\n${end}`]
      .filter(Boolean)
      .join("\n\n");
  });
}

export async function convert(
  from: string,
  to: string,
  options: Options & { to?: RecordFormat },
  self: Command,
): Promise<void> {
  if (to === "-" && (!options.to || options.json))
    self.error("error: writing to standard output needs --to, and excludes --json");
  const format = options.to ?? formatNamed(to);
  const records = (await readRecordsFile(from, { ...options, onWarning: warn })).map((record) =>
    cut(record, options.ply),
  );
  if (to === "-") {
    const { bytes, text, losses } = await writeRecord(records, format);
    process.stdout.write(process.stdout.isTTY ? escapeControls(text) : bytes);
    losses.forEach(warn);
    return;
  }
  const keepsAll = !options.game && options.ply === undefined && RECORD_FORMATS[format].between !== undefined;
  if (isSameFile(from, to) && !keepsAll) await checkMayOverwrite(to, records[0]);
  const losses = await writeRecordFile(to, records, format);
  losses.forEach(warn);
  if (options.json) print(options, { ...summary(records[0], await replayRecord(records[0])), losses }, () => "");
}

function summary(record: GameRecord, end: Position): object {
  return { ruleset: end.game.id, plies: end.ply, position: String(end), outcome: outcomeOf(record, end) ?? null };
}

/** The main line's first moves, without what follows or branches from them. */
function cut(record: GameRecord, plies: number | undefined): GameRecord {
  if (plies === undefined || plies === record.moves.length) return record;
  if (plies < record.moves.length)
    return { ...record, moves: record.moves.slice(0, plies), result: undefined, variations: [] };
  throw new ZushikiError("bad-input", words.plyPastEnd(plies, record.moves.length));
}

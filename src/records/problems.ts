// Files of mate problems: JSON lines with `id` and `position`, or records of any format.

import type { Game, Position } from "../game/game.js";
import { mechanicsOf } from "../game/inside.js";
import { outcomePhrase } from "../game/outcome.js";
import { mate } from "../messages/en/mate.js";
import { problemFiles as words } from "../messages/en/problem-files.js";
import type { Text } from "../messages/phrase.js";
import { decodeText } from "../rules/encoding.js";
import { ZushikiError } from "../rules/errors.js";
import { checkGames, checkSize } from "./limits.js";
import { eachRecord } from "./read.js";
import { Reading, type ReadOptions } from "./reading.js";
import type { GameRecord } from "./record.js";
import { RecordError } from "./record-error.js";
import { replayIn } from "./replay.js";

export interface Problem {
  /** Its `id`, or its record's title. */
  readonly id: string | number | undefined;
  /** Counted from 1: its line among JSON lines, or else its place among the records. */
  readonly number: number;
  /** Throws a `ZushikiError` with its place for a problem that cannot be set up, which need not stop the rest. */
  open(): Position;
}

/** JSON lines do not name their game. It is told from so many of them, since one may be mistyped. */
const TELLING_LINES = 5;

/** A record that cannot be read throws, and ends the file. */
export async function* eachProblem(name: string, bytes: Uint8Array, options: ReadOptions): AsyncGenerator<Problem> {
  checkSize(bytes.length);
  const { text } = await decodeText(bytes);
  const reading = new Reading(options);
  if (/\.(jsonl|ndjson)$/i.test(name) || /^\s*\{.*"position"\s*:\s*"/.test(text.slice(0, 100_000))) {
    yield* eachLine(text, reading, options);
    return;
  }
  let records = 0;
  const problemOf = async (record: GameRecord): Promise<Problem> => {
    const game = await reading.load(record.ruleset);
    // A composed problem's moves are its solution. A game is asked about where it stops.
    const start = (): Position => (record.start === undefined ? replayIn(game, record) : game.start(record.start));
    const number = ++records;
    const open = (): Position => setUp(start, (problem) => words.atRecord(number, problem));
    return { id: record.headers.Title || undefined, number, open };
  };
  try {
    for await (const record of eachRecord(bytes, options)) yield await problemOf(record);
  } catch (error) {
    // A slip in the written solution leaves the problem itself sound, if some of that was read.
    const partial = error instanceof RecordError ? error.partial : undefined;
    if (partial?.start !== undefined && partial.moves.length > 0) yield await problemOf(partial);
    throw error;
  }
}

async function* eachLine(text: string, reading: Reading, { likely = "shogi" }: ReadOptions): AsyncGenerator<Problem> {
  const lines = text.split(/\r\n|\r|\n/).flatMap((line, index) => (line.trim() ? [{ line, number: index + 1 }] : []));
  if (lines.length === 0) throw new ZushikiError("bad-input", words.noProblem);
  checkGames(lines.length);
  const first = lines.slice(0, TELLING_LINES).map(({ line }) => parseLine(line).position);
  const positions = first.filter((position) => typeof position === "string");
  const game = (await reading.named()) ?? (await gameOf(positions, await reading.load(likely), reading));
  for (const { line, number } of lines) {
    const { id, position } = parseLine(line);
    const open = (): Position => {
      if (typeof position !== "string") throw new ZushikiError("bad-input", words.badLine(number));
      return setUp(
        () => game.start(position),
        (problem) => words.atLine(number, problem),
      );
    };
    yield { id: typeof id === "string" || typeof id === "number" ? id : undefined, number, open };
  }
}

function setUp(start: () => Position, placed: (problem: Text) => Text): Position {
  try {
    const position = start();
    const { game, outcome } = position;
    if (!mechanicsOf(game).loadMating) throw new ZushikiError("bad-input", mate.noMate);
    if (outcome) throw new ZushikiError("game-over", mate.over(outcomePhrase(outcome, game.players)));
    return position;
  } catch (error) {
    throw error instanceof ZushikiError ? new ZushikiError(error.code, placed(error.phrase), error.rule) : error;
  }
}

async function gameOf(positions: readonly string[], likely: Game, reading: Reading): Promise<Game> {
  const ranks = (text: string): number => text.split("/").length;
  if (positions.some((text) => ranks(text) === ranks(String(likely.start())))) return likely;
  for (const text of positions) {
    const game = await reading.gameOfPosition(text).catch(() => undefined);
    if (game) return game;
  }
  return likely;
}

function parseLine(line: string): { id?: unknown; position?: unknown } {
  try {
    // Files that were joined keep their byte-order marks, which `trim` drops.
    return JSON.parse(line.trim()) ?? {};
  } catch {
    return {};
  }
}

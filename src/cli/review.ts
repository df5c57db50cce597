// `analyse --blunders`: a game's mistakes, for the terminal, as JSON, and written into its record.

import type { Analysis, Line, SearchLimits } from "../engine/index.js";
import { createEngine, type EngineOptions } from "../engine/index.js";
import {
  explain,
  MARKS,
  playLine,
  type Remark,
  remarkOn,
  reviewPlan,
  summarise,
  type Verdict,
} from "../engine/review.js";
import { inEnglish } from "../evidence/index.js";
import { lineTo } from "../game/inside.js";
import type { Position } from "../index.js";
import { checkMayOverwrite, isSameFile, writeRecordFile } from "../node/record-files.js";
import { type GameRecord, type Notation, recordOf } from "../records/index.js";
import { formatLastMove } from "../records/notation/index.js";
import { formatNamed } from "../records/write.js";
import type { JsonOption, PositionOptions } from "./options.js";
import { print, showStatus, table, warn } from "./output.js";
import { scoreText } from "./score-text.js";
import type { Source } from "./source.js";

export interface ReviewOptions extends PositionOptions, JsonOption, Omit<SearchLimits, "searchmoves">, EngineOptions {
  readonly out?: string;
}

/** Plies of a better line that are printed or written. */
const LONGEST_LINE = 8;

interface Mistake extends Remark {
  readonly verdict: Verdict;
  readonly why: string;
  /** The moves that were better, best first: as many as `--lines` asks for. */
  readonly lines: readonly Line[];
}

export async function review(name: string, { position, record }: Source, options: ReviewOptions): Promise<void> {
  const { out } = options;
  const line = lineTo(position);
  const marked = out ? recordToMark(line, record) : undefined;
  // A wrong extension or a file in the way should not cost the whole review.
  if (out) {
    formatNamed(out);
    if (isSameFile(name, out)) await checkMayOverwrite(out, marked);
  }
  if (options.level !== undefined) warn("--level does not apply to a review, which is made at full strength.");
  const searches = await search(line, options);
  const remarks = line.flatMap((next) => remarkOn(next, searches.get(next.previous), searches.get(next)) ?? []);
  const mistakes: Mistake[] = [];
  for (const remark of remarks) {
    const { ply, verdict, after } = remark;
    if (!verdict) continue;
    const { lines } = searches.get(line[ply - 1]) as Analysis;
    const better = lines.filter(({ score, pv }) => score > after.score && pv[0] !== remark.move);
    const why = inEnglish(await explain(line[ply], remark));
    mistakes.push({ ...remark, verdict, why, lines: better.slice(0, options.lines ?? 1) });
  }
  if (out && marked) {
    for (const mistake of mistakes) mark(marked, line, mistake, notationOf(out));
    (await writeRecordFile(out, marked)).forEach(warn);
  }

  const { players } = position.game;
  const summaries = summarise(players.length, remarks);
  const moves = remarks.map(({ ply, player, move, after, best, cost, verdict }) => {
    return { ply, player, move, ...after, best: best.pv[0], cost, verdict };
  });
  print(options, { plies: position.ply, remarks: mistakes, moves, players: summaries }, () => {
    const notation = record ? notationOf(name) : "plain";
    const rows = mistakes.flatMap((mistake) => {
      const { ply, player, verdict, why, lines } = mistake;
      const move = formatLastMove(line[ply], notation) + MARKS[verdict];
      const better = lines.map(
        (each) => `better: ${spell(line[ply - 1], each, notation).join(" ")} (${scoreText(each)})`,
      );
      const more = [`It ${why}.`, ...better].map((text) => ["", "", "", text]);
      return [[`${ply}.`, players[player], move, advice(line, mistake, notation)], ...more];
    });
    const totals = summaries.map(({ player, blunder, mistake, inaccuracy, meanCost }) =>
      [players[player], blunder, mistake, inaccuracy, `${(100 * meanCost).toFixed(1)}%`].map(String),
    );
    const heads = ["", "blunders", "mistakes", "inaccuracies", "chances lost a move"];
    const found = table(rows) || `No blunders found in ${position.ply} plies.`;
    return remarks.length > 0 ? `${found}\n\n${table([heads, ...totals])}` : found;
  });
}

async function search(line: readonly Position[], options: ReviewOptions): Promise<Map<Position | undefined, Analysis>> {
  const { time, depth, nodes, threads, hash, weights, lines: wanted = 1 } = options;
  const engine = await createEngine(line[0].game, { threads, hash, weights });
  const plan = reviewPlan(line);
  const searches = new Map<Position | undefined, Analysis>();
  try {
    for (const { position, lines } of plan) {
      searches.set(position, await engine.analyse(position, { time, depth, nodes, lines: Math.max(lines, wanted) }));
      showStatus(`position ${searches.size} of ${plan.length}`);
    }
  } finally {
    showStatus("");
    await engine.close();
  }
  return searches;
}

/** The record with all that it holds, wherever `--ply` and `--moves` leave its main line whole. */
function recordToMark(line: readonly Position[], record: GameRecord | undefined): GameRecord {
  const played = recordOf(line[line.length - 1]);
  if (!record || record.moves.some(({ move }, ply) => move !== (played.moves[ply]?.move ?? move))) return played;
  if (played.moves.length <= record.moves.length) return record;
  return { ...record, moves: [...record.moves, ...played.moves.slice(record.moves.length)], result: played.result };
}

/** Adds a comment, and each better line as a variation, unless the record has it already. */
function mark(record: GameRecord, line: readonly Position[], mistake: Mistake, notation: Notation): void {
  const [noted, ply] = [record.moves[mistake.ply - 1], mistake.ply - 1];
  const comment = `${advice(line, mistake, notation)}\nIt ${mistake.why}.`;
  if (!noted.comment?.includes(comment)) noted.comment = [noted.comment, comment].filter(Boolean).join("\n");
  for (const better of mistake.lines) {
    const moves = spell(line[ply], better, "plain").map((move) => ({ move }));
    const others = record.variations.filter((other) => other.parent === undefined && other.ply === ply);
    if (!others.some((other) => other.moves[0]?.move === moves[0].move)) record.variations.push({ ply, moves });
  }
}

function advice(line: readonly Position[], { ply, best, verdict, after }: Mistake, notation: Notation): string {
  return `${verdict}: ${scoreText(after)}, but ${spell(line[ply - 1], best, notation)[0]} gave ${scoreText(best)}`;
}

function spell(from: Position, { pv }: Line, notation: Notation): string[] {
  return playLine(from, pv.slice(0, LONGEST_LINE)).map((position) => formatLastMove(position, notation));
}

function notationOf(path: string): Notation {
  return /\.(kifu?|ki2u?|jkf)$/i.test(path) ? "japanese" : /\.psn$/i.test(path) ? "western" : "plain";
}

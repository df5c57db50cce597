// Writes KIF and KI2: as Kakinoki's programs do on a small board, and as lishogi does for chu on a large one.

import { loadGame } from "../../catalogue/load.js";
import { findGame } from "../../catalogue/names.js";
import type { Position } from "../../game/game.js";
import { isHandicap } from "../../game/handicap.js";
import { unwritten } from "../../messages/en/record-writing.js";
import { hasArmy, setupText } from "../../view/scene.js";
import { armyOf, gameIdOf, isSmall, setupOf } from "../army.js";
import { endingFor, resultOf } from "../endings.js";
import { HANDICAPS, handicapOf } from "../handicaps.js";
import { headerLines, JAPANESE_HEADERS, POSITION_HEADER, RULESET_HEADER } from "../headers.js";
import { nameInMove, originText, writeJapanese } from "../notation/japanese.js";
import { japaneseSquare, kanjiNumber } from "../notation/kanji.js";
import { lastSquare, type MoveParts, partsOf } from "../notation/parts.js";
import type { GameRecord, GameResult, Notes } from "../record.js";
import { clockParts, markLines, twoDigits } from "../text.js";
import { type PlayedBranch, playedLines } from "../tree.js";
import type { Writing } from "../writing.js";
import { writeDiagram } from "./kif-diagram.js";
import { readSummary, writeSummary } from "./kif-summary.js";

interface Sheet {
  readonly writing: Writing;
  readonly lines: string[];
  /** 先手 and 後手, or with a handicap 下手 and 上手. */
  readonly sides: readonly string[];
}

/** The words of ending that lishogi knows. It refuses a file with any other. */
const LISHOGI_ENDS = ["投了", "中断", "持将棋", "千日手", "引き分け", "詰み", "切れ負け", "反則勝ち", "入玉勝ち"];

export async function writeKif(record: GameRecord, writing: Writing): Promise<string> {
  const sheet = await writeHead(record, writing, record.moves.length > 0);
  sheet.lines.push("手数----指手---------消費時間--");
  /** Each side's time so far, before each position that a variation may leave. */
  const totals = new WeakMap<Position, readonly number[]>();
  for (const branch of playedLines(writing.game, record)) {
    const { line, positions, forks } = branch;
    let total = totals.get(positions[0]) ?? [0, 0];
    const add = (ply: number, texts: string[], { time, ...notes }: Notes, turn: number): void => {
      total = total.with(turn, total[turn] + (time ?? 0));
      const label = String(ply + 1).padStart(4);
      const last = `${label}${texts.pop()}${time === undefined ? "" : `   ${clocks(time, total[turn], writing)}`}`;
      // lishogi takes the sign of a variation only after a clock.
      const hasNext = time !== undefined && (forks.has(ply) || (ply === branch.ply && branch.hasSibling));
      sheet.lines.push(...texts.map((text) => label + text), hasNext ? `${last}+` : last);
      writeNotes(sheet, notes);
    };
    openLine(sheet, branch, record);
    for (const [index, position] of positions.entries()) {
      if (forks.has(position.ply)) totals.set(position, total);
      if (index === line.moves.length) break;
      const parts = partsOf(position, positions[index + 1].lastMove as string) as MoveParts;
      add(position.ply, moveTexts(position, parts, writing), line.moves[index], position.turn as number);
    }
    const end = positions.at(-1) as Position;
    const result = resultToWrite(branch);
    if (!result) continue;
    const foul = result.foul === undefined ? undefined : partsOf(end, result.foul);
    const ending = LISHOGI_ENDS.find((word) => word === endingFor(result, end)?.kif[0]);
    // Another end is left to the summary, and stands as 中断 if a time or a variation needs a numbered line.
    const word = ending ?? (result.time !== undefined || forks.has(end.ply) ? "中断" : undefined);
    if (foul) add(end.ply, moveTexts(end, foul, writing), result, end.turn as number);
    else if (result.foul) writing.lose(unwritten.foul);
    if (foul) add(end.ply + 1, [" 反則勝ち"], {}, 0);
    else if (word) add(end.ply, [` ${word}`], result, end.turn as number);
    if (foul && line !== record) continue;
    if (line === record || !ending)
      summarise(sheet, { ...result, foul: foul && result.foul }, end, Boolean(foul || ending), Boolean(word));
  }
  return `${sheet.lines.join("\n")}\n`;
}

export async function writeKi2(record: GameRecord, writing: Writing): Promise<string> {
  const sheet = await writeHead(record, writing, false);
  writing.loseAny(record, "times");
  for (const branch of playedLines(writing.game, record)) {
    const { line, positions } = branch;
    openLine(sheet, branch, record);
    let row: string[] = [];
    for (const [index, notes] of line.moves.entries()) {
      const parts = partsOf(positions[index], positions[index + 1].lastMove as string) as MoveParts;
      row.push(writeJapanese(positions[index], parts, writing.canWrite));
      if (row.length < 6 && !notes.comment && !notes.bookmark && index < line.moves.length - 1) continue;
      const padded = row.map((move) => move + " ".repeat(Math.max(1, 12 - move.length * 2)));
      sheet.lines.push(padded.join("").trimEnd());
      writeNotes(sheet, notes);
      row = [];
    }
    const result = resultToWrite(branch);
    if (result?.foul) writing.lose(unwritten.foul);
    if (result) summarise(sheet, { ...result, foul: undefined, time: undefined }, positions.at(-1) as Position);
  }
  return `${sheet.lines.join("\n")}\n`;
}

/** The diagram alone, of the last position. */
export async function writeBod(record: GameRecord, writing: Writing): Promise<string> {
  const { game } = writing;
  if (!hasArmy(game)) throw writing.refuse(unwritten.shogis);
  writing.loseAny(record, "moves", "variations", "comments", "result");
  const end = writing.lastPosition(record);
  const headers = headerLines(record, JAPANESE_HEADERS, writing);
  const ruleset = await writing.rulesetHeader("shogi", "chu");
  const setup = setupOf(end);
  const played = (setup.number ?? 1) - 1;
  if (ruleset) headers.push([RULESET_HEADER, ruleset]);
  if (String(game.start(setupText(game, setup))) !== String(end) || played < 0 || played >= 1e9)
    headers.push([POSITION_HEADER, String(end)]);
  const parts = end.previous && partsOf(end.previous, end.lastMove as string);
  const last = parts ? `  ${writeJapanese(end.previous, parts, writing.canWrite)}  まで` : "";
  const lines = [
    ...headers.map(([key, value]) => `${key}：${value}`),
    ...writeDiagram(
      end,
      JAPANESE_HEADERS.players.map((names) => names[isHandicap(game) ? 1 : 0]),
      writing.canWrite,
    ),
    ...(played > 0 ? [`手数＝${played}${last}`] : []),
  ];
  return `${lines.join("\n")}\n`;
}

/** `showsGame` is whether the moves' shape will tell lishogi that a game is chu, whose even start it leaves unnamed. */
async function writeHead(record: GameRecord, writing: Writing, showsGame: boolean): Promise<Sheet> {
  const { game } = writing;
  if (!hasArmy(game)) throw writing.refuse(unwritten.shogis);
  const ruleset = await writing.rulesetHeader("shogi", "chu");
  const usual = ruleset ? game : await loadGame(game.id);
  const start = game.start(record.start);
  const handicap = handicapOf(usual, start);
  const sides = JAPANESE_HEADERS.players.map((names) => names[handicap || isHandicap(game) ? 1 : 0]);
  const players = JAPANESE_HEADERS.players.map((names, player) => [sides[player], ...names]);
  const headers = headerLines(record, { ...JAPANESE_HEADERS, players }, writing);
  const needsDiagram = String(start) !== String(usual.start()) && !(handicap && HANDICAPS.includes(handicap));
  const isModern = gameIdOf(game) === "shogi";
  const name = handicap?.kif ?? (isModern ? "平手" : findGame(gameIdOf(game)).kanji);
  const isNamed = isModern ? handicap || !needsDiagram : ruleset || !(showsGame || needsDiagram);
  if (isNamed) headers.push(["手合割", name]);
  if (ruleset) headers.push([RULESET_HEADER, ruleset]);
  const shown = String(game.start(setupText(game, { ...setupOf(start), number: 1 })));
  if (shown !== String(start)) headers.push([POSITION_HEADER, String(start)]);
  const diagram = needsDiagram ? writeDiagram(start, sides, writing.canWrite) : [];
  return { writing, sides, lines: [...headers.map(([key, value]) => `${key}：${value}`), ...diagram] };
}

function openLine(sheet: Sheet, { line, ply }: PlayedBranch, record: GameRecord): void {
  if (line !== record) sheet.lines.push("", `変化：${ply + 1}手`);
  writeNotes(sheet, { comment: line.comment });
}

/** A variation can only replace something, so a line that one continues is given an end. */
function resultToWrite({ line, forks, ply, positions }: PlayedBranch): GameResult | undefined {
  const end = positions.at(-1) as Position;
  return line.result ?? (forks.has(ply + line.moves.length) ? resultOf({ rule: "suspended" }, end) : undefined);
}

/** A numbered line may already have given the result, or its notes. */
function summarise(sheet: Sheet, result: GameResult, end: Position, isStated = false, isNoted = false): void {
  const summary = writeSummary(result, end, sheet.sides);
  sheet.lines.push(`まで${end.ply + (result.foul ? 1 : 0)}手で${summary}`);
  if (isStated) return;
  sheet.writing.checkResult(result, readSummary(summary, end, []), end);
  if (!isNoted) writeNotes(sheet, result);
}

function writeNotes({ lines, writing }: Sheet, { comment, bookmark }: Notes): void {
  if (comment) lines.push(markLines("*", comment));
  if (bookmark) lines.push(`&${writing.oneLine(bookmark)}`);
}

/** What follows the number, on one line for each step. */
function moveTexts(position: Position, { piece, from, path, promotes, still }: MoveParts, writing: Writing): string[] {
  const { game } = position;
  const small = isSmall(armyOf(game));
  // lishogi knows the elephant only by its older kanji.
  const name = nameInMove(game, piece, writing.canWrite).replace("酔象", "醉象");
  return path.map((square, step) => {
    const isLast = step === path.length - 1;
    const origin = path[step - 1] ?? from;
    // In a later step, lishogi takes 仝 for the square of the step before.
    const to =
      path.length === 1 && square === lastSquare(position) ? (small ? "同　" : "仝") : japaneseSquare(game, square);
    const label = path.length > 1 ? `手目${kanjiNumber(step + 1)}歩目 ` : small ? " " : "手目   ";
    if (origin === undefined) return `${label}${to}${name}打`;
    const suffix = !isLast ? "" : promotes ? "成" : still === "igui" ? "（居食い）" : "";
    return `${label}${to}${name}${suffix}${small ? `(${originText(game, origin)})` : ` （←${originText(game, origin)}）`}`;
  });
}

function clocks(time: number, total: number, writing: Writing): string {
  const [hours, minutes, seconds] = clockParts(time);
  writing.checkTime(time);
  return `(${String(hours * 60 + minutes).padStart(2)}:${twoDigits(seconds)}/${clockParts(total).map(twoDigits).join(":")})`;
}

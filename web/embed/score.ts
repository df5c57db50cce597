// The game that a board's attributes give.
import { type Game, loadGame, type Position } from "../../src/index.js";
import type { GameRecord } from "../../src/records/index.js";
import { replay } from "../table/replay.js";
import { BadAttribute, fetchFile, readAttribute, readGame, wordsOf } from "./attributes.js";
import { t } from "./strings.js";

export interface Score {
  readonly end: Position;
  /** With `src`: the players, comments and result. */
  readonly record?: GameRecord;
}

export async function readScore(element: Element, signal: AbortSignal): Promise<Score> {
  const game = await readGame(element, signal);
  const recorded = await readAttribute(element, "src", (address) => fetchScore(address, game, signal));
  if (recorded) {
    const clash = ["position", "moves"].find((name) => element.getAttribute(name)?.trim());
    if (clash) throw new BadAttribute(clash, new Error(t.notWithSrc));
    return recorded;
  }
  if (!game) throw new BadAttribute("ruleset", new Error(t.noRuleset));
  const start = (await readAttribute(element, "position", (text) => game.start(text))) ?? game.start();
  const end = await readAttribute(element, "moves", async (text) => {
    const { parseMove } = await import("./notation.js");
    return replay(start, 0, wordsOf(text), (position, move) => position.play(parseMove(position, move)));
  });
  return { end: end ?? start };
}

async function fetchScore(address: string, game: Game | undefined, signal: AbortSignal): Promise<Score> {
  const [{ readRecord }, bytes] = await Promise.all([import("./files.js"), fetchFile(address, signal)]);
  const record = await readRecord(bytes, { ruleset: game?.ruleset });
  const start = (await loadGame(record.ruleset)).start(record.start);
  const moves = record.moves.map(({ move }) => move);
  return { record, end: await replay(start, 0, moves, (position, move) => position.play(move)) };
}

// A user's program. It is compiled against the installed package, with no types for Node, and then run.
import { loadGame, type Position, ZushikiError } from "zushiki";
import { type Board, openBoard } from "zushiki/board";
import { type Analysis, analyse } from "zushiki/engine";
import { citationOf } from "zushiki/evidence";
import { type GameRecord, readRecord, recordOf, writeRecord } from "zushiki/records";
import { inCheck, positionSvg } from "zushiki/view";

const start: Position = (await loadGame("chu", { set: { "piece.S.moves": "K" } })).start();
const { move }: Analysis = await analyse(start, { depth: 2, threads: 2 });
const record: GameRecord = await readRecord((await writeRecord(recordOf(start.play(move)), "json")).bytes);
const refusal = await loadGame("chess").catch((error: unknown) => error instanceof ZushikiError && error.code);
const drawn = (await positionSvg(start)).includes("<svg");
const board: Board = await openBoard(start);
const facts = [
  board.moves().length === start.moves().length,
  !inCheck(start),
  citationOf(start.game).text.includes("chu@1"),
];
// @ts-expect-error The types are real, not `any`.
start.fly;

console.log(JSON.stringify({ sameMove: record.moves[0].move === move, refusal, drawn, facts }));

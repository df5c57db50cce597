// The tables against the plain solver, which stores every move, on boards small enough for both.
import { expect, test } from "vitest";
import { borrowBoard, mechanicsOf, randomMove } from "../../dist/game/inside.js";
import { seededRandom } from "../../dist/game/random.js";
import { loadGame } from "../../dist/index.js";
import { judge } from "../../dist/solve/best-line.js";
import { solveStates } from "../../dist/solve/solve.js";

const SMALL = { "board.files": 3, "board.ranks": 4, "promotion.zone": 1 };

test.each([
  ["k,1,s/3/3/K,G,1 b - 1", {}],
  ["k,1,p/3/3/K,1,L b - 1", { "end.bareKing": "none" }],
  ["k,2/3/3/K,G,G w - 1", { "end.bareKing": "none", check: "binding", "end.noMove": "draws" }],
  ["k,2/3/2,P/K,1,N b - 1", { "end.bareKing": "none", "promotion.choice": "compulsory" }],
])("%s under %j", async (text, set) => {
  const game = await loadGame({ base: "heian-sho", setup: ["K . ."], rules: { ...SMALL, ...set } });
  const start = game.start(text);
  const plain = await solveStates(start);
  const solveEnding = await mechanicsOf(game).loadTablebase();
  borrowBoard(start);
  const tables = solveEnding();
  expect(String(start)).toBe(mechanicsOf(game).board.text());
  const random = seededRandom(5);
  const values = new Set();
  for (let step = 0, position = start; step < 1500; step++) {
    const verdict = judge(borrowBoard(position), plain);
    expect(judge(borrowBoard(position), tables), String(position)).toEqual(verdict);
    values.add(`${verdict.value} ${verdict.plies}`);
    position = position.outcome ? start : position.play(randomMove(position, random));
  }
  expect(values.size).toBeGreaterThan(5);
});

// The plain solver gives the same values, in several times as long.
test.each([
  [10, "5,k,4/10/10/10/10/10/10/10/10/3,G,K,5 b - 1", { value: "win", plies: 87 }],
  [11, "5,k,5/11/11/11/11/11/11/11/11/11/4,G,K,5 b - 1", { value: "draw", plies: 0 }],
])("king and gold against king on %i squares a side", async (side, text, verdict) => {
  const rules = { "board.files": side, "board.ranks": side, "end.bareKing": "none" };
  const game = await loadGame({ base: "heian-sho", setup: [`K${" .".repeat(side - 1)}`], rules });
  const solveEnding = await mechanicsOf(game).loadTablebase();
  const board = borrowBoard(game.start(text));
  expect(judge(board, solveEnding())).toEqual(verdict);
});

test("four pieces on Heian dai's board are refused, with the tables' limit", async () => {
  const position = (await loadGame("heian-dai")).start(`6,k,g,5/${"13/".repeat(11)}5,G,K,6 b - 1`);
  await expect(solveStates(position)).rejects.toThrow(/Heian dai.* 1,600,000,000 states.* or 500,000,000 /);
});

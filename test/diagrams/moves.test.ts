import { expect, test } from "vitest";
import { moveChart, squaresOf } from "../../dist/diagrams/move-chart.js";
import { moveDiagramSvg } from "../../dist/diagrams/move-diagram.js";
import { moveDiagramText } from "../../dist/diagrams/move-text.js";
import { describeMovement } from "../../dist/diagrams/move-words.js";
import { CompiledGame } from "../../dist/game/compiled-game.js";
import { squareName } from "../../dist/game/grid.js";
import { familyOf } from "../../dist/game/inside.js";
import { listGames, loadGame } from "../../dist/index.js";
import moves from "../../dist/messages/ja/moves.js";
import { translate } from "../../dist/messages/phrase.js";
import { parseMovement } from "../../dist/movement/movement.js";
import { based, conjecture } from "../../dist/rules/rule.js";
import { moveDetails } from "../../dist/view/scene.js";

const inJapanese = (movement) => translate(describeMovement(movement), { moves });

const games = await Promise.all(listGames().flatMap(({ rulesets }) => rulesets.map((id) => loadGame(id))));
const rules = games.flatMap((game) => Object.entries(game.rules));
const MOVES = [...new Set(rules.filter(([key]) => key.endsWith(".moves")).map(([, { value }]) => value as string))];

/** Where the engine lets a lone piece go from the middle of a board. */
function reached(moves: string, radius: number) {
  const side = 2 * radius + 1;
  const grid = { files: side, ranks: side };
  const home = squareName(grid, radius, radius);
  const values = { "board.files": side, "board.ranks": side, repetition: "none", "promotion.when": "never" };
  const lone = based(conjecture("A test."), { ...values, "piece.X.moves": moves, "piece.X.start": [] });
  const game = new CompiledGame(familyOf(games[0]), { id: "", name: "", ruleset: "", rules: lone });
  const empty = new Array(radius).fill(side);
  const start = game.start(`${[...empty, `${radius},X,${radius}`, ...empty].join("/")} b - 1`);
  const ends = moveDetails(start).map(({ path }) => path.at(-1));
  return {
    ends: new Set(ends.filter((end) => end !== home)),
    name: ([x, y]) => squareName(grid, radius + x, radius - y),
  };
}

test("every built-in move's diagram marks the squares that the engine reaches", () => {
  expect(MOVES.length).toBeGreaterThan(150);
  for (const moves of MOVES) {
    const { radius, rays, spots } = moveChart(parseMovement(moves));
    const { ends, name } = reached(moves, radius);
    const stops = spots.filter(({ kind }) => kind !== "igui" && kind !== "burn").map(({ at }) => at);
    const marked = new Set([...stops, ...rays.flatMap((ray) => squaresOf(ray, radius))].map(name));
    // A hook's diagram shows one turn on each line.
    const expected = moves.includes("hook") ? [...ends].filter((end) => marked.has(end)) : [...ends];
    expect([...marked].sort(), moves).toEqual(expected.sort());
  }
});

test("every built-in move is drawn and described in both languages", () => {
  for (const movement of MOVES.map(parseMovement)) {
    const svg = moveDiagramSvg({ code: "X", english: "x", shape: "wedge" }, movement, new Map());
    expect(svg + inJapanese(movement)).not.toMatch(/undefined|NaN|Infinity/);
    expect(inJapanese(movement)).not.toMatch(/[a-z]/);
  }
});

test("a diagram in text", () => {
  expect(moveDiagramText(parseMovement("fRlW2brFffN"))).toEqual([
    ". . . | . . .",
    ". . * | * . .",
    ". . . | . . .",
    ". o o @ . . .",
    ". . . . o . .",
    ". . . . . . .",
    ". . . . . . .",
  ]);
  expect(moveDiagramText(parseMovement("fW7")).slice(0, 2)).toEqual([". . 7 . .", ". . o . ."]);
});

test.each([
  ["WfF", "Steps one square orthogonally or diagonally forward.", "縦横・斜め前に1マス進む。"],
  ["ffN", "Jumps 2 forward and 1 to either side.", "前に2、左右に1のマスに跳ぶ。"],
  ["FfsW", "Steps one square in any direction but backward.", "後ろ以外の7方向に1マス進む。"],
  [
    "flBrW2",
    "Slides any distance forward-left; slides up to 2 squares right.",
    "左斜め前に何マスでも走る。右に2マスまで走る。",
  ],
  ["", "Cannot move.", "動けない。"],
])("%s in words", (moves, english, japanese) => {
  expect(describeMovement(parseMovement(moves)).english).toBe(english);
  expect(inJapanese(parseMovement(moves))).toBe(japanese);
});

test("different moves are never described alike", () => {
  const meanings = new Map(
    MOVES.map(parseMovement).map((movement) => [moveDiagramText(movement).join(), describeMovement(movement).english]),
  );
  expect(new Set(meanings.values()).size).toBe(meanings.size);
});

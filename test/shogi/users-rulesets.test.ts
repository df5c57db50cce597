import { describe, expect, test } from "vitest";
import { borrowBoard, played, randomMove } from "../../dist/game/inside.js";
import { seededRandom } from "../../dist/game/random.js";
import { loadGame } from "../../dist/index.js";
import { moveDetails } from "../../dist/view/scene.js";
import { randomGame } from "../support/random-rulesets.ts";
import { compose } from "./support.ts";

/** Set SEEDS to try more. */
const SEEDS = Number(process.env.SEEDS ?? 40);

/** What is wrong with a position's moves and texts, in words. */
function faultsOf(position) {
  const faults = [];
  const moves = played(position).legalMoves();
  const details = moveDetails(position);
  if (new Set(details.map(({ picks, becomes }) => `${picks} ${becomes}`)).size < moves.length)
    faults.push("two moves have the same picks");
  const board = borrowBoard(position);
  const state = () => `${board.text()} ${board.hash}`;
  const before = state();
  if (before !== `${position} ${played(position).board().hash}`) faults.push("the text does not read back");
  for (const move of moves) {
    const text = board.moveText(move);
    try {
      if (board.parseMove(text) !== move) faults.push(`${text} reads as another move`);
    } catch (error) {
      faults.push(error.message);
    }
    board.make(move);
    board.unmake();
  }
  if (state() !== before) faults.push("taking moves back changes the position");
  return faults;
}

test("in users' rulesets that mix the powers, every listed move plays and every position reads back", async () => {
  const faults = [];
  let positions = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const game = await randomGame(seed);
    const random = seededRandom(seed);
    for (let at = game.start(); !at.outcome && at.ply < 40; at = at.play(randomMove(at, random)), positions++) {
      const again = game.start(String(at));
      const found = again.hash === at.hash ? faultsOf(again) : ["the text has another hash"];
      if (found.length === 0) continue;
      faults.push(`seed ${seed}, ${at}: ${found[0]}`);
      break;
    }
  }
  expect(faults).toEqual([]);
  expect(positions).toBeGreaterThan(15 * SEEDS);
});

test("a double step may return, whatever its directions", async () => {
  const start = await compose("sho", "k5a p4d p1a S5e K5i", "b - 1", { "piece.S.moves": "double-step(fF)" });
  expect(start.moves()).toEqual(expect.arrayContaining(["5e4d5e", "5e6d5e"]));
  expect(String(start.play("5e4d5e"))).toBe(String(await compose("sho", "k5a p1a S5e K5i", "w - 2")));
  expect(start.play("5e6d5e").pieces()).toEqual(start.pieces());
});

test("a drop that mates round a corner is not listed", async () => {
  const game = await loadGame({ base: "shogi", rules: { "piece.R.moves": "hook(W)", "drops.noMate": ["P", "R"] } });
  const start = game.start("8k/6ppp/9/9/9/9/9/9/K8 b R 1");
  expect(() => start.play("R*5e")).toThrow(/may not be dropped to give mate/);
  expect(start.moves()).not.toContain("R*5e");
  expect(start.moves().map((move) => start.play(move).lastMove)).toEqual(start.moves());
});

test.each([
  ["shogi", "k/1/p/1/P/1/K b - 1"],
  ["sho", "k/1/p/1/P/1/K b - 1"],
])("a board of one file in %s has a text that reads back", async (base, text) => {
  const game = await loadGame({ base, setup: ["K", ".", "P"], rules: { "board.files": 1, "board.ranks": 7 } });
  const end = game.start().play("1e1d").play("1c1d");
  expect(String(game.start())).toBe(text);
  expect(game.start(String(end)).pieces()).toEqual(end.pieces());
});

test("a file may hold as many of a dropped piece as its limit", async () => {
  const set = { "drops.onePerFile": [], "drops.perFile": { P: 2 } };
  const start = await compose("shogi", "k5a K5i P1g P2g P2f P3g +P3c p3e", "b P 1", set);
  expect(["1", "2", "3"].map((file) => start.moves().includes(`P*${file}d`))).toEqual([true, false, true]);
  expect(() => start.play("P*2d")).toThrow("Black already has 2 unpromoted pawns on that file");
  await expect(loadGame("shogi", { set: { "drops.perFile": { P: 0 } } })).rejects.toThrow(/from 1 to 36 for P/);
});

describe("the cost of a position", () => {
  const crowded = (moves, rules) => ({
    base: "sho",
    remove: ["piece"],
    setup: Array.from({ length: 9 }, (_, row) => `${row === 0 ? "K" : "A"}${" A".repeat(35)}`),
    rules: {
      "board.files": 36,
      "board.ranks": 36,
      "piece.K.moves": "K",
      "piece.K.royal": true,
      "piece.A.moves": moves,
      ...rules,
    },
  });
  const LIMIT = { code: "limit", message: expect.stringMatching(/the limit is \d+/) };

  test.each([
    ["hook(K)", { check: "binding" }],
    ["emperor", {}],
    ["Q burn", { check: "binding" }],
    ["W", { "piece.A.promotes": "+A", "piece.+A.moves": "hook(K)" }],
  ])("is refused for an army of %s with %o", async (moves, rules) => {
    await expect(loadGame(crowded(moves, rules))).rejects.toMatchObject(LIMIT);
  });

  test("is refused for a composed position too, and the game plays on", async () => {
    const game = await loadGame("taikyoku");
    const start = game.start();
    const hooks = String(start).replace(/[A-Z]+/g, "HM");
    expect(() => game.start(hooks)).toThrow(expect.objectContaining(LIMIT));
    expect(start.moves()).toHaveLength(296);
  });

  test.each([
    ["taikyoku", { check: "binding" }],
    ["taikyoku", { drops: true }],
    ["tenjiku", { drops: true, check: "binding", "drops.noMate": ["P"] }],
  ])("leaves room for %s with %o", async (id, set) => {
    expect((await loadGame(id, { set })).start().outcome).toBeUndefined();
  });

  test("leaves room for a crowded board of ordinary pieces", async () => {
    expect((await loadGame(crowded("Q", { check: "binding" }))).start().moves().length).toBeGreaterThan(1000);
  });
});

import { describe, expect, test } from "vitest";
import { borrowBoard, mechanicsOf, played, randomMove } from "../../dist/game/inside.js";
import { perft } from "../../dist/game/perft.js";
import { seededRandom } from "../../dist/game/random.js";
import { loadGame } from "../../dist/index.js";
import { moveDetails, sceneOf } from "../../dist/view/scene.js";
import { zushiki } from "../support/cli.js";
import { plainTurns } from "./plain-tables.js";

const at = async (position, set = {}) => (await loadGame("ban-sugoroku", { set })).start(position);
const menOf = (position) => String(position).split(" ")[0];
const OPENING = "24:2,13:5,8:3,6:5/24:2,13:5,8:3,6:5";

describe("the opening", () => {
  test("has 21 weighted throws that lead to 246 positions, or 447 with four-move doubles", async () => {
    const start = await at(undefined);
    expect([String(start), start.turn, start.moves().length]).toEqual([`${OPENING} b - 1`, "chance", 21]);
    const replies = (thrown) => start.play(thrown).moves().length;
    expect(["2-1", "6-5", "1-1", "2-2", "3-3", "4-4", "5-5", "6-6"].map(replies)).toEqual([15, 7, 9, 13, 13, 12, 3, 6]);
    const board = borrowBoard(start);
    expect([board.weight(board.parseMove("3-3")), board.weight(board.parseMove("3-4"))]).toEqual([1, 2]);
    expect(perft(board, 2)).toBe(246);
    expect(perft(borrowBoard(await at(undefined, { doubles: "four" })), 2)).toBe(447);
  });

  test("claims nothing for 754, and says so", async () => {
    const game = await loadGame("Sugoroku");
    expect(Object.values(game.rules).filter(({ basis }) => basis.kind === "attested")).toEqual([]);
    expect(mechanicsOf(game).layout.notice?.english).toMatch(/754/);
  });
});

test.each([
  {},
  { prime: "forbidden", unplayable: "either", setup: { 24: 2, 10: 3, 9: 2, 8: 2, 7: 2, 6: 2, 5: 2 } },
  { prime: "wins", setup: { 24: 2, 10: 3, 9: 2, 8: 2, 7: 2, 6: 2, 5: 2 } },
  { doubles: "four", "bearing-off": true, setup: { bar: 1, 13: 2, 8: 2, 6: 2 } },
  { doubles: "four", setup: { 20: 1, 9: 2, 7: 2 } },
])("moves, spellings and picks agree with a plain generator under %j", async (set) => {
  const game = await loadGame("ban-sugoroku", { set });
  const random = seededRandom(1);
  let position = game.start();
  for (let ply = 0; ply < 500; ply++) {
    if (position.turn !== "chance") {
      const plain = plainTurns(String(position), set);
      const reached = position.moves().map((move) => menOf(position.play(move)));
      expect(reached.toSorted(), String(position)).toEqual([...new Set(plain.map(({ men }) => men))].sort());

      const ways = moveDetails(position).flatMap(({ picks, alternatives = [] }, index) =>
        [picks, ...alternatives].map((way) => [String(way), reached[index]]),
      );
      const entered = new Map(ways);
      expect(entered.size).toBe(ways.length);
      const colour = position.turn ? "white" : "black";
      const site = (point) =>
        ({ 25: `${colour}-bar`, 0: `${colour}-off` })[point] ?? (position.turn ? 25 - point : point);
      const spelt = plain.map(({ steps }) => menOf(position.play(steps.map((s) => s.join("/")).join(" ") || "pass")));
      const picked = plain.map(({ steps }) => entered.get(String(steps.flat().map(site)) || "pass"));
      expect([spelt, picked]).toEqual([plain.map(({ men }) => men), plain.map(({ men }) => men)]);
    }
    position = position.play(randomMove(position, random));
    if (position.outcome) position = game.start();
  }
});

test.each([
  [`${OPENING} b - 1`, "56", "6-5"],
  [`${OPENING} b 6-5 1`, "24/18/13", "24/13"],
  [`${OPENING} w 6-5 1`, "13-8, 24-18", "24/18,13/8"],
  [`${OPENING} b 3-3 1`, "13/10(2)", "13/10,13/10"],
  ["13:2/18:1,6:2 b 6-1 1", "13/6", "13/6"],
  ["13:2/18:1,6:2 b 6-1 1", "13/7/6", "13/7*/6"],
  ["13:2/18:1,13:2 b 6-1 1", "13/6", "13/7*/6"],
  ["bar:1,13:1/13:2 b 3-2 1", "13/11,Bar/22", "bar/22,13/11"],
])("in %s, %s is %s", async (position, spelling, listed) => {
  expect((await at(position)).play(spelling).lastMove).toBe(listed);
});

test.each([
  [`${OPENING} b 6-5 1`, "24/19/13", {}, /point 19 is closed/, "move"],
  [`${OPENING} b 6-5 1`, "24/20,13/8", {}, /24\/20 does not match/, "move"],
  [`${OPENING} b 6-5 1`, "23/17,13/8", {}, /no man on its point 23/, "move"],
  [`${OPENING} b 6-5 1`, "24/18", {}, /as many dice/, "unplayable"],
  [`${OPENING} b 6-5 1`, "pass", {}, /as many dice/, "unplayable"],
  [`${OPENING} b 2-2 1`, "13/11(4)", {}, /as 2 moves/, "doubles"],
  [`${OPENING} b 6-5 1`, "13/8,6/off", {}, /not borne off/, "bearing-off"],
  ["bar:1,13:2/13:2 b 3-2 1", "13/10,13/11", {}, /must enter/, "hitting"],
  ["24:1/12:2 b 6-5 1", "24/19", {}, /the larger/, "unplayable"],
  ["13:2,9:1,8:2,7:2,6:2,5:2,4:2/24:2 b 4-1 1", "13/9,13/12", { prime: "forbidden" }, /six closed/, "prime"],
  ["5:1,3:1/13:2 b 6-6 1", "3/off,3/off", { "bearing-off": true }, /rearmost/, "bearing-off"],
])("in %s, %s is refused with its rule", async (position, move, set, message, rule) => {
  const start = await at(position, set);
  expect(() => start.play(move)).toThrow(expect.objectContaining({ rule, message: expect.stringMatching(message) }));
});

test("a run that could hit either of two men must say which", async () => {
  const position = await at("13:2/18:1,13:1 b 6-1 1");
  expect(() => position.play("13/6")).toThrow(/could mean/);
});

test("the game ends by coming home, bearing off, six points or deadlock", async () => {
  expect((await at("7:1,6:14/13:2 b 2-1 1")).play("7/6").outcome).toEqual({ scores: [1, 0], rule: "all-home" });
  const off = (await at("13:2/2:1 w 6-5 1", { "bearing-off": true })).play("2/off");
  expect(off.outcome).toEqual({ scores: [0, 1], rule: "borne-off" });
  expect(sceneOf(off).pieces.filter(({ site }) => site === "white-off")).toHaveLength(15);
  const six = "13:1,9:1,8:2,7:2,6:2,5:2,4:2/bar:1 b 4-1 1";
  expect((await at(six, { prime: "wins" })).play("13/9").outcome).toEqual({ scores: [1, 0], rule: "six-points" });
  expect((await at(six)).play("13/9,5/4").outcome).toBeUndefined();
  const shut = "bar:1,6:2,5:2,4:2,3:2,2:2,1:2";
  expect((await at(`${shut}/${shut} b - 1`)).outcome).toEqual({ scores: [0.5, 0.5], rule: "deadlock" });
});

test.each([
  ["24:2 b - 1", /Black's men, "\/"/],
  ["24:2/1:2,13:1 b - 1", /both sides hold/],
  ["26:1/13:1 b - 1", /"26:1"/],
  ["13:500/13:1 b - 1", /limit is 99/],
  ["13:1/13:1 b 7-1 1", /"7-1"/],
  ["-/13:1 b - 1", /Black has no men/],
])("the position %s is refused", async (text, message) => {
  await expect(at(text)).rejects.toThrow(message);
});

test.each([[{ 12: 1, 13: 1 }], [{ 6: 15 }], [{ x: 1 }], [{ 13: 1.5 }], [{}]])(
  "the setup %j is refused",
  async (setup) => {
    await expect(at(undefined, { setup })).rejects.toMatchObject({ code: "bad-ruleset", rule: "setup" });
  },
);

test("the move list has room for a man on every point", async () => {
  const everywhere = Array.from({ length: 24 }, (_, index) => `${index + 1}:4`).join(",");
  const position = await at(`${everywhere}/bar:1 b 1-1 1`, { doubles: "four" });
  // Four of the 23 points that can play a 1, with repeats.
  expect(perft(borrowBoard(position), 1)).toBe((26 * 25 * 24 * 23) / 24);
});

test("the terminal numbers the points for the side to move", () => {
  const top = (moves) => zushiki(["show", "ban-sugoroku", "--moves", moves]).stdout.split("\n").slice(1, 3);
  expect(top("6-5")).toEqual([
    " 13 14 15 16 17 18 |bar | 19 20 21 22 23 24",
    "  X  .  .  .  O  . |    |  O  .  .  .  .  X",
  ]);
  expect(top("6-5 24/13")[0]).toBe(" 12 11 10  9  8  7 |bar |  6  5  4  3  2  1");
});

test.each([
  ["bar:1,13:2/24:2 b 6-5 1", "13/7,13/8", /on the bar must enter .* on point 19 or 20/],
  ["13:2/24:2 b 6-5 1", "13/7,13/7", /only the 5 is left to play/],
  ["13:2/24:2 b 6-5 1", "13/7", /the 5 can still be, as 13\/8/],
])("in %s, %s is refused with its reason", async (text, move, reason) => {
  const position = (await loadGame("ban-sugoroku")).start(text);
  expect(() => position.play(move)).toThrow(reason);
});

test("a turn half entered has a spelling, and dice still to play", async () => {
  const game = await loadGame("ban-sugoroku", { set: { doubles: "four" } });
  const partial = (text, ...picks) => played(game.start(text)).board().partial(picks);
  expect(partial("13:2/24:2 b 6-5 1")).toEqual({ text: "", dice: ["6", "5"] });
  expect(partial("13:2/24:2 w 6-5 1", "1", "6")).toEqual({ text: "24/19", dice: ["6"] });
  expect(partial("13:2/24:2 b 2-2 1", "13", "9", "13", "11")).toEqual({ text: "13/9,13/11", dice: ["2"] });
});

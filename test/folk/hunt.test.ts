import { describe, expect, test } from "vitest";
import { HUNT_BOARDS } from "../../dist/families/hunt/boards.js";
import { mechanicsOf } from "../../dist/game/inside.js";
import { seededRandom } from "../../dist/game/random.js";
import { loadGame } from "../../dist/index.js";
import { solve } from "../../dist/solve/solve.js";
import { moveDetails, sceneOf } from "../../dist/view/scene.js";
import { attackersOf } from "../../dist/view/squares.js";
import { compose, playAll, position, refusal, scatter, sitesOf } from "./support.js";
import { leapPaths } from "./twins.js";

const MURRAY = "juroku-musashi";
const BETWEEN = "juroku-musashi/between";

test.each([
  ["Y25", 25, 56],
  ["P31", 31, 66],
  ["C31", 31, 68],
  ["J33", 33, 72],
])("board %s has %i points and %i edges", async (board, points, edges) => {
  const { layout, board: played } = mechanicsOf(await loadGame(MURRAY, { set: { board } }));
  expect(layout.sites).toHaveLength(points);
  expect(played.field.next.filter(Boolean)).toHaveLength(edges * 2);
});

test("player 0 is whoever starts, and a text means the same in every reading", async () => {
  const [murray, between] = [await loadGame(MURRAY), await loadGame(BETWEEN)];
  expect([murray.players, murray.start().turn]).toEqual([["Soldiers", "General"], 0]);
  expect([between.players, between.start().turn]).toEqual([["General", "Soldiers"], 0]);
  expect(String(murray.start())).toBe("5/5/SSSSS/S3S/S1g1S/S3S/SSSSS b - 1");
  expect(sitesOf(between.start(), 0)).toBe("c3");
  expect(between.start(String(murray.start())).turn).toBe(1);
});

describe("capture", () => {
  test("a leap takes one soldier, and is optional", async () => {
    const at = await position(MURRAY, "c4 c6 a1", "c3", "w");
    expect(sitesOf(at.play("c3c5"), 0)).toBe("a1 c6");
    expect(at.moves()).toContain("c3c2");
    expect(refusal(at, "c3c5c7").rule).toBe("capture.chain");
    expect([attackersOf(at, "c4"), attackersOf(at, "a1"), attackersOf(at, "c3")]).toEqual([["c3"], [], []]);
  });

  test("stepping between takes both soldiers on every line", async () => {
    const at = await position(BETWEEN, "b3 d3 b2 d4 b4 a1 e1", "c2", "w");
    expect(sitesOf(at.play("c2c3"), 1)).toBe("a1 b4 e1");
    expect([attackersOf(at, "d4"), attackersOf(at, "b4")]).toEqual([["c2"], []]);
    const forced = await position(BETWEEN, "b3 d3 a1 e1", "c2", "w", { "capture.forced": true });
    expect(forced.moves()).toEqual(["c2c3"]);
  });

  test("soldiers who close in on the general are safe", async () => {
    expect(sitesOf((await position(BETWEEN, "b3 e3 a1", "c3")).play("e3d3"), 1)).toBe("a1 b3 d3");
  });

  test("a chain may come back to its start, and either way round is one move", async () => {
    const at = await position(MURRAY, "b1 c2 b2 e5", "a1", "w", { "capture.chain": true, "capture.forced": true });
    const ring = at.play("a1c1c3a1");
    expect([sitesOf(ring, 0), sitesOf(ring, 1)]).toEqual(["e5", "a1"]);
    expect(at.play("a1c3c1a1").lastMove).toBe(ring.lastMove);
    expect(refusal(at, "a1c1").message).toMatch(/must go on leaping from c1/);
    expect(refusal(at, "a1a2").rule).toBe("capture.forced");
    expect(moveDetails(at).find(({ move }) => move === ring.lastMove).picks).toHaveLength(4);
  });

  test.each(Object.keys(HUNT_BOARDS))("leaps on %s agree with a plain reading", async (board) => {
    const triples = HUNT_BOARDS[board]
      .flatMap((line) => [line, line.toReversed()])
      .flatMap((line) => line.slice(2).map((_, index) => line.slice(index, index + 3)));
    const random = seededRandom(7);
    let longest = 0;
    for (const forced of [false, true]) {
      const game = await loadGame(MURRAY, { set: { board, "capture.chain": true, "capture.forced": forced } });
      for (let round = 0; round < 100; round++) {
        const all = scatter(game, random, [0.45, 0])[0].split(" ");
        const [general] = all.splice(Math.floor(random() * all.length), 1);
        const at = compose(game, all.join(" "), general, "w");
        if (at.outcome) continue;
        const paths = leapPaths(triples, general, [], all, { forced, chain: true });
        const leaps = moveDetails(at).filter(({ removes }) => removes.length > 0);
        const spelled = new Set(paths.map((path) => at.play(path.join("")).lastMove));
        expect(leaps.map(({ move }) => move).sort()).toEqual([...spelled].sort());
        expect(new Set(leaps.map(({ move }) => String(at.play(move)))).size).toBe(leaps.length);
        longest = Math.max(longest, ...leaps.map(({ removes }) => removes.length));
      }
    }
    expect(longest).toBeGreaterThan(3);
  });

  test("the position with the most chains fits the list of moves", async () => {
    const game = await loadGame("juroku-musashi/culin", { set: { board: "J33", "capture.chain": true } });
    const { layout, board } = mechanicsOf(game);
    const between = layout.sites.filter(({ x, y }) => x % 2 > 1 || y % 2 > 1).map(({ name }) => name);
    compose(game, between.join(" "), "c3", "w").board();
    const count = board.generate(new Int32Array(board.maxMoves), 0);
    expect(count).toBeGreaterThan(10_000);
    expect(count).toBeLessThan(board.maxMoves);
  });
});

describe("endings", () => {
  test("the general is trapped only when he cannot leap either", async () => {
    const at = await position(MURRAY, "a2 a3 b2 c3 b1 d1", "a1");
    expect(at.play("d1c1").outcome).toEqual({ scores: [1, 0], rule: "immobility" });
    expect(at.play("d1e1").outcome).toBeUndefined();
    const three = await position(BETWEEN, "a2 b2 c1", "a1");
    expect(three.play("c1b1").outcome).toEqual({ scores: [0, 1], rule: "immobility" });
  });

  test("confinement needs the apex and every point behind it", async () => {
    const stand = ["c5 b4 c4 e4", "a7"] as const;
    const at = await position(MURRAY, ...stand);
    expect(at.play("e4d4").outcome).toEqual({ scores: [1, 0], rule: "confinement" });
    expect(at.play("e4e5").outcome).toBeUndefined();
    expect((await position(MURRAY, ...stand, "b", { confinement: false })).play("e4d4").outcome).toBeUndefined();
    expect((await position(MURRAY, "c5 b4 c4 d4", "a1", "w")).outcome).toBeUndefined();
    expect((await position(BETWEEN, "c5 a1 b1", "a7", "w")).outcome).toBeUndefined();
    expect((await position(BETWEEN, "c5 a1 b1", "a7", "w", { confinement: true })).outcome.rule).toBe("confinement");
  });

  test("the general wins by taking all, or all but two", async () => {
    const last = (await position(MURRAY, "c4", "c3", "w")).play("c3c5");
    expect(last.outcome).toEqual({ scores: [0, 1], rule: "all-captured" });
    const few = (await position(BETWEEN, "b3 d3 a1 e1", "c2", "w")).play("c2c3");
    expect(few.outcome).toEqual({ scores: [1, 0], rule: "too-few-soldiers" });
  });

  test("blocked soldiers lose", async () => {
    expect((await position(MURRAY, "a7", "c3")).outcome).toEqual({ scores: [0, 1], rule: "no-legal-move" });
  });

  test("a third occurrence draws", async () => {
    const round = "a1b2 c3d3 b2a1 d3c3";
    expect(playAll((await loadGame(MURRAY)).start(), `${round} ${round}`).outcome.rule).toBe("repetition");
  });
});

test.each([
  [MURRAY, "b", "c5c6", "triangle", /may not enter the triangle/],
  [MURRAY, "b", "b1c2", "move", /not the next point along a line/],
  [MURRAY, "b", "c4c2", "capture", /soldiers neither leap nor capture/],
  [MURRAY, "b", "c3c2", undefined, /the opponent's/],
  [MURRAY, "w", "c3c5", "capture", /c5 is occupied/],
  [MURRAY, "w", "c3c1", "move", /not the next point/],
  [BETWEEN, "w", "c3e3", "capture", /stepping between/],
])("%s refuses %s %s", async (ruleset, side, move, rule, words) => {
  const refused = refusal(await position(ruleset, "b1 c4 c5 d3", "c3", side), move);
  expect(refused).toEqual({ code: "illegal-move", rule, message: expect.stringMatching(words) });
});

test("bad positions and setups are refused", async () => {
  const game = await loadGame(MURRAY);
  expect(() => game.start("5/5/5/5/S4/5/5 b - 1")).toThrow(/one general/);
  expect(() => game.start("1g3/5/5/5/S4/5/5 b - 1")).toThrow(/rank 7 stands where the board has no point/);
  await expect(loadGame(MURRAY, { set: { "setup.soldiers": ["a1", "c3"] } })).rejects.toThrow(/two pieces start on c3/);
  await expect(loadGame(MURRAY, { set: { "setup.soldiers": ["c6"] } })).rejects.toThrow(/barred/);
  await expect(loadGame(BETWEEN, { set: { "capture.chain": true } })).rejects.toThrow(/chains need/);
});

test("the scene says that the last soldier cannot be caught just where the solver finds a draw", async () => {
  const game = await loadGame("yasasukari-musashi");
  const found = new Set();
  for (const soldier of ["a1", "b1", "b2", "c2", "e4"]) {
    for (const side of ["b", "w"]) {
      const at = compose(game, soldier, "c3", side);
      const isDrawn = (await solve(at)).value === "draw";
      expect(sceneOf(at).deadlock !== undefined, String(at)).toBe(isDrawn);
      found.add(isDrawn);
    }
  }
  expect(found.size).toBe(2);
  expect(sceneOf(compose(game, "a1 e1", "c3")).deadlock).toBeUndefined();
  const between = await position("yasasukari-musashi", "b2", "c3", "w", { capture: "between", "capture.chain": false });
  expect(sceneOf(between).deadlock.english).toMatch(/^The last soldier can never be caught/);
});

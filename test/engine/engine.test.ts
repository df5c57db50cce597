import { describe, expect, test, vi } from "vitest";
import { openBoard } from "../../dist/board/index.js";
import { startHelpers } from "../../dist/engine/helpers.js";
import { analyse, createEngine, findMate, MAX_LEVEL } from "../../dist/engine/index.js";
import { borrowBoard, mechanicsOf, played, randomMove } from "../../dist/game/inside.js";
import { seededRandom } from "../../dist/game/random.js";
import { listGames, loadGame } from "../../dist/index.js";
import { positionSvg } from "../../dist/records/index.js";
import { allowance } from "../../dist/search/analysis.js";
import { rootOf } from "../../dist/search/root.js";
import { createTable } from "../../dist/search/table.js";
import { solve } from "../../dist/solve/solve.js";
import { compose, playOut } from "../shogi/support.ts";

const steady = ({ seconds: _, ...rest }) => rest;

test.each(listGames().flatMap((game) => game.rulesets))("gives a legal line in %s", async (id) => {
  const random = seededRandom(3);
  let position = (await loadGame(id)).start();
  while (position.ply < 4 || position.turn === "chance") position = position.play(randomMove(position, random));
  const { move, pv } = await analyse(position, { nodes: 600, hash: 1 });
  expect(position.moves()).toContain(move);
  expect(pv.reduce((at, next) => at.play(next), position).ply).toBe(position.ply + pv.length);
});

describe("tactics", () => {
  test.each([
    ["a mate in three", "shogi", "s4a k5a s6a +P5c +B8e", "b S2rb4gs4n4l17p 1", 3],
    ["a king taken by a lion's second step", "chu", "k6a g6b p1a N6c K6l", "b - 1", 1],
    ["a king burnt", "tenjiku", "k8a p1a FD8e K8p", "b - 1", 1],
    ["a king taken by a hook", "maka", "k9a p1b HM4j K1s", "b - 1", 1],
    ["baring the king", "sho", "k5a p1e R1i K5i", "b - 1", 1],
  ])("finds %s", async (_, id, pieces, rest, plies) => {
    const position = await compose(id, pieces, rest);
    const { mate, pv } = await analyse(position, { depth: 8 });
    expect(mate).toBe(plies);
    expect(playOut(position, pv.join(" ")).outcome.scores).toEqual([1, 0]);
  });

  test("sees that a lion eats the piece that attacks it, however well that is guarded", async () => {
    const position = await compose("chu", "k1a g2a n9g K1l H8f R8l", "w - 1");
    const { tactics } = await mechanicsOf(position.game).loadStrategy();
    const igui = borrowBoard(position).parseMove("9g8f9g");
    tactics.reset();
    expect([0, 1].map((more) => tactics.seeAtLeast(igui, tactics.gain(igui) + more))).toEqual([true, false]);
  });

  test("does not mate by a pawn drop", async () => {
    const position = (await loadGame("shogi")).start("k8/2S6/1G7/9/9/9/9/9/4K4 b P 1");
    expect((await analyse(position, { depth: 4 })).pv[0]).not.toBe("P*9b");
  });

  test("breaks off a perpetual check before it loses by it", async () => {
    const cycle = "2e1e 1a2a 1e2e 2a1a ";
    const position = playOut(
      await compose("shogi", "k1a R1e K9i g9a g8a g7a", "w - 1"),
      `1a2a 1e2e 2a1a ${cycle.repeat(2)}`,
    );
    expect(position.play("2e1e").outcome.rule).toBe("perpetual-check");
    expect((await analyse(position, { depth: 3 })).move).not.toBe("2e1e");
  });

  test("finishes a won ending", async () => {
    let position = await compose("dai", "k8d K8o Q1n R2o");
    const engine = await createEngine(position.game);
    while (!position.outcome && position.ply < 120)
      position = position.play((await engine.analyse(position, { nodes: 3000 })).move);
    expect(position.outcome?.scores).toEqual([1, 0]);
  });
});

describe("control", () => {
  test("a node limit is exact and repeatable, whatever else uses the game meanwhile", async () => {
    const game = await loadGame("chu");
    const position = playOut(game.start(), "7j7h 6c6e");
    const first = await analyse(position, { nodes: 20_000 });
    const meddler = setInterval(() => playOut(game.start(), "1i1h 1d1e").moves(), 1);
    const [second, third] = await Promise.all(
      [1, 2].map(() => analyse(position, { nodes: 20_000, onProgress: () => game.start().moves() })),
    );
    clearInterval(meddler);
    expect([steady(second), steady(third)]).toEqual([steady(first), steady(first)]);
    expect(first.nodes).toBeLessThanOrEqual(20_001);
  });

  test("stops on its signal with the best move so far", async () => {
    const start = (await loadGame("shogi")).start();
    const stop = new AbortController();
    const depths = [];
    const onProgress = ({ depth }) => depths.push(depth) === 3 && setTimeout(() => stop.abort());
    expect(start.moves()).toContain((await analyse(start, { signal: stop.signal, onProgress })).move);
    expect(depths.slice(0, 3)).toEqual([1, 2, 3]);
    expect(start.moves()).toContain((await analyse(start, { signal: AbortSignal.abort() })).move);
  });

  test("gives several lines, best first", async () => {
    const { lines, move } = await analyse((await loadGame("sho")).start(), { depth: 4, lines: 3 });
    expect(new Set(lines.map(({ pv }) => pv[0])).size).toBe(3);
    expect(lines.map(({ score }) => score)).toEqual(lines.map(({ score }) => score).sort((a, b) => b - a));
    expect(lines[0].pv[0]).toBe(move);
  });

  test("a helper thread searches a user's ruleset, and leaves what it finds in the shared table", async () => {
    // Only these rules have such a position, and only in them can the pawn step back to take the rook.
    const game = await loadGame("shogi", { set: { "piece.P.moves": "vW", "board.ranks": 10 } });
    const [position, move] = [game.start("k8/9/9/8R/4p4/9/9/9/9/K8 b - 1"), "1d5d"];
    const after = played(position.play(move));
    const memory = new SharedArrayBuffer(2 ** 20);
    const helpers = await startHelpers({ ruleset: game.ruleset }, memory, 1);
    const root = rootOf(position, Int32Array.of(after.move));
    helpers.start({
      root,
      depth: 60,
      lines: 1,
      noise: 0,
      seed: 0,
      proofTries: -1,
      age: 1,
      tableBytes: 2 ** 20,
      firstDepth: 1,
    });
    await vi.waitUntil(() => helpers.nodes() > 2000, { timeout: 60_000 });
    helpers.stop();
    await helpers.close();
    const table = createTable(memory, after.board().hash);
    table.open(2 ** 20, 1);
    table.probe(0, 1);
    expect(after.board().moveText(table.found.move)).toBe("5e5d");

    const engine = await createEngine(game, { threads: 2 });
    expect((await engine.analyse(after, { depth: 6 })).move).toBe("5e5d");
    await engine.close();
  });

  test.each([
    ["shogi", "9g9f"],
    ["gomoku", "a1"],
    ["ban-sugoroku", "24/18,24/23"],
  ])("searchmoves leaves %s only %s", async (id, move) => {
    const start = (await loadGame(id)).start();
    const position = start.turn === "chance" ? start.play("6-1") : start;
    const { lines } = await analyse(position, { depth: 2, lines: 3, searchmoves: [move] });
    expect(lines.map(({ pv }) => pv[0])).toEqual([position.play(move).lastMove]);
    await expect(analyse(position, { searchmoves: [] })).rejects.toThrow("one or more moves");
  });

  test("an unknown option is pointed out", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    await analyse((await loadGame("hasami")).start(), { depth: 1, tme: 5 });
    expect(warn.mock.calls).toEqual([['The engine has no option "tme", so it was ignored. Did you mean "time"?']]);
    warn.mockRestore();
  });

  test("a weak level varies with its seed and loses to a stronger one", async () => {
    const game = await loadGame("heian-sho");
    const engine = await createEngine(game);
    const openings = new Set();
    for (let seed = 0; seed < 8; seed++) openings.add((await engine.analyse(game.start(), { level: 1, seed })).move);
    expect(openings.size).toBeGreaterThan(3);
    let position = game.start();
    while (!position.outcome && position.ply < 600) {
      position = position.play(
        (await engine.analyse(position, { level: position.turn === 0 ? 1 : 6, nodes: 3000 })).move,
      );
    }
    expect(position.outcome?.scores).toEqual([0, 1]);
  });

  test("a clock is never overdrawn, and byoyomi is used", () => {
    for (const clock of [
      { remaining: 40 },
      { remaining: 100, increment: 5000 },
      { remaining: 60_000, movesToGo: 1 },
      { remaining: 0, byoyomi: 1000 },
    ]) {
      const { target, most } = allowance({ clock }, 40);
      expect(target).toBeLessThanOrEqual(most);
      expect(most).toBeLessThan(clock.remaining + (clock.byoyomi ?? 0));
    }
    expect(allowance({ clock: { remaining: 0, byoyomi: 1000 } }, 40).target).toBeGreaterThan(900);
  });

  test("refuses what cannot be searched", async () => {
    const start = (await loadGame("shogi")).start();
    await expect(analyse(start, { level: MAX_LEVEL + 1 })).rejects.toThrow(/level should be a number from 1 to 10/);
    await expect(analyse(start, { time: Number.NaN })).rejects.toThrow(/time should be a number/);
    for (const part of [{ byoyomi: "1000" }, { increment: Number.NaN }, { movesToGo: {} }])
      await expect(analyse(start, { clock: { remaining: 1000, ...part } })).rejects.toThrow(/clock\.\w+ should be a/);
    await expect(analyse((await compose("chu", "K12l G2a k1a p5c")).play("2a1a"))).rejects.toThrow(/the game is over/);
    await expect(analyse((await loadGame("ban-sugoroku")).start())).rejects.toThrow(/dice/);
  });
});

test("a part of the engine that failed to load is asked for again", async () => {
  const game = await loadGame("sho", { set: { "promotion.zone": 2 } });
  for (const loader of ["loadStrategy", "loadMating"])
    vi.spyOn(mechanicsOf(game), loader).mockRejectedValueOnce(new Error("offline"));
  for (const search of [analyse, findMate]) {
    await expect(search(game.start(), { nodes: 100 })).rejects.toThrow("offline");
    await expect(search(game.start(), { nodes: 100 })).resolves.toHaveProperty("nodes");
  }
});

test("a caller without types is told what is wrong", async () => {
  const game = await loadGame("sho");
  await expect(analyse(game)).rejects.toThrow(/where a game or a position belongs/);
  await expect((await createEngine(game)).analyse()).rejects.toThrow(/where a game or a position belongs/);
  await expect(analyse(await openBoard(game.start()))).rejects.toThrow(/where a game or a position belongs/);
  await expect(loadGame(game)).rejects.toThrow(/give an id, or game.ruleset/);
  await expect(solve(game)).rejects.toThrow(/where a game or a position belongs/);
  await expect(loadGame("./mine.json")).rejects.toThrow(/looks like a file/);
  await expect(loadGame("sho", { set: "drops=true" })).rejects.toThrow(/should map keys to values/);
  await expect(positionSvg(game.start(), { style: "latin" })).rejects.toThrow(/kanji or mnemonic, not "latin"/);
  expect(await loadGame("sho", null)).toBe(game);
});

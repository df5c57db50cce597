import { describe, expect, test } from "vitest";
import { findMate, hasMate } from "../../dist/engine/index.js";
import { loadGame } from "../../dist/index.js";
import { compose, playOut } from "../shogi/support.ts";

const shogi = await loadGame("shogi");
/** The checks go on for ever, and very many positions would have to be seen to prove it. */
const ENDLESS = "9/9/9/9/4k4/9/9/9/9 b 2RB2Gb2g4s4n4l18p 1";
const solve = async (position, options = {}) => findMate(await position, { nodes: 50_000, ...options });

describe("the line", () => {
  test("is the shortest, and ends the game", async () => {
    const position = shogi.start("3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1");
    const search = await solve(position, { others: true });
    expect(search).toMatchObject({
      plies: 3,
      shortest: true,
      futile: [],
      leftover: [],
      others: [],
      othersComplete: true,
    });
    expect(playOut(position, search.line.join(" ")).outcome.rule).toBe("checkmate");
  });

  test("plays out futile interpositions, and does not count them as left in hand", async () => {
    const search = await solve(compose("shogi", "k1a p1b p2b R5i", "b 2p 1"));
    expect(search).toMatchObject({ plies: 5, futile: [1, 3], leftover: [] });
  });

  test("comes with what is left in hand, and what else mates", async () => {
    const search = await solve(compose("shogi", "k1a G2c n2a", "b GL 1"), { others: true });
    expect(search.leftover).toHaveLength(1);
    const mates = [search, ...search.others].filter(({ line }) => line.length === 1).map(({ line }) => line[0]);
    expect(mates).toEqual(expect.arrayContaining(["G*1b", "G*2b", "L*1b"]));
  });

  test("is the capture, if the last royal stands to be taken", async () => {
    expect(await solve(compose("chu", "k1a R1h"))).toMatchObject({ result: "mate", line: ["1h1a"] });
  });
});

describe("a first move that is given", () => {
  const position = shogi.start("3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1");

  test("mates against the longest defence, or meets one that escapes, or is no check", async () => {
    expect(await solve(position, { first: "1f5b+" })).toMatchObject({ plies: 3, shortest: true });
    expect(await solve(position, { first: "S*5b" })).toMatchObject({
      result: "no-mate",
      line: [],
      escape: expect.stringMatching(/^[46]a5b$/),
    });
    const quiet = await solve(position, { first: "1f2g" });
    expect([quiet.result, quiet.escape]).toEqual(["no-mate", undefined]);
    await expect(solve(position, { first: "1f1e" })).rejects.toMatchObject({ code: "illegal-move" });
  });

  test("may take the royal, or pass that by", async () => {
    const open = await compose("chu", "k1a R1h P9h");
    expect((await solve(open, { first: "1h1a" })).line).toEqual(["1h1a"]);
    expect(await solve(open, { first: "9h9g" })).toMatchObject({ result: "no-mate", escape: expect.any(String) });
  });
});

describe("the rules", () => {
  test("on drop mate", async () => {
    const problem = (set) => compose("shogi", "k1a G2c n2a", "b P 1", set);
    expect((await solve(problem())).result).toBe("no-mate");
    expect((await solve(problem({ "drops.noMate": [] }))).line).toEqual(["P*1b"]);
  });

  test("a second royal must fall too", async () => {
    expect((await solve(compose("chu", "k1a g2a N4d G1c"))).plies).toBe(1);
    expect((await solve(compose("chu", "k1a +e2a N4d G1c"))).plies).toBe(3);
  });

  test("perpetual check is no mate", async () => {
    expect((await solve(compose("shogi", "k5e +R9i"))).result).toBe("no-mate");
  });

  test("unless the defender may not repeat", async () => {
    const problem = (set) => compose("dai", "k1a p1c R5b L2d", "b - 1", set);
    expect(await solve(problem())).toMatchObject({ result: "mate", plies: 3, shortest: true });
    expect((await solve(problem({ repetition: "draw" }))).result).toBe("no-mate");
  });

  test("the moves before the problem count toward repetition", async () => {
    const position = playOut(await compose("dai", "k1a p1c R5b L2d"), "5b5a 1a1b");
    expect((await solve(position)).line).toEqual(["5a5b"]);
    expect((await solve(position.game.start(String(position)))).plies).toBe(3);
  });
});

describe("limits", () => {
  test("a node limit gives one result, whatever else uses the board and however small the table", async () => {
    const position = await compose("shogi", "k1a", "b 2RB2Gb2g4s4n4l18p 1");
    const limits = { nodes: 30_000, hash: 1 };
    const alone = await findMate(position, limits);
    const meddler = setInterval(() => position.game.start().play("7g7f").moves(), 1);
    const [first, second] = await Promise.all([findMate(position, limits), findMate(position, limits)]);
    clearInterval(meddler);
    expect(alone).toMatchObject({ result: "mate", nodes: 30_000 });
    for (const again of [first, second]) expect({ ...again, seconds: 0 }).toEqual({ ...alone, seconds: 0 });
    expect(playOut(position, alone.line.join(" ")).outcome.rule).toBe("checkmate");
  });

  test("it reports progress, and stops when told", async () => {
    const stop = new AbortController();
    const search = await findMate(shogi.start(ENDLESS), { signal: stop.signal, onProgress: () => stop.abort() });
    expect(search).toMatchObject({ result: "unknown", plies: null, line: [] });
  });

  test("refusals", async () => {
    const hasami = await loadGame("hasami");
    expect([hasMate(shogi), hasMate(hasami)]).toEqual([true, false]);
    await expect(findMate(hasami.start())).rejects.toMatchObject({ code: "bad-input", phrase: { id: "mate.noMate" } });
    const mated = shogi.start("4k4/9/4P4/9/9/9/9/9/9 b G 1").play("G*5b");
    await expect(findMate(mated)).rejects.toMatchObject({ code: "game-over" });
    for (const limits of [{ time: -1 }, { nodes: "9" }, { hash: 1e6 }])
      await expect(findMate(shogi.start(), limits)).rejects.toMatchObject({ code: "bad-input" });
  });
});

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { borrowBoard, mechanicsOf } from "../../dist/game/inside.js";
import { seededRandom } from "../../dist/game/random.js";
import { loadGame } from "../../dist/index.js";
import { moveDetails } from "../../dist/view/scene.js";

const factsOf = (game) =>
  Object.fromEntries(mechanicsOf(game).facts.map(({ label, figure }) => [label.english, figure.english ?? figure]));
const playAll = (position, moves) => moves.split(" ").reduce((at, move) => at.play(move), position);
const own = (rules) => loadGame({ base: "e-sugoroku", remove: ["square"], rules });
const TINY = { "board.squares": 3, "square.1.role": "start", "square.3.role": "goal" };

describe("the Tōkaidō track", () => {
  test.each([
    ["back", "20.190476", "53/52"],
    ["stay", "20.190476", "pass"],
    ["arrive", "15.904762", "53/55"],
  ])("with overshoot %s takes %s throws", async (overshoot, throws, move) => {
    const game = await loadGame("e-sugoroku/tokaido", { set: { overshoot } });
    expect(factsOf(game)["Expected throws for one marker to arrive"]).toBe(throws);
    expect(game.start("53/1 1 5 9").moves()).toEqual([move]);
  });

  test("can be won in nine throws", async () => {
    let position = (await loadGame("e-sugoroku/tokaido")).start();
    while (!position.outcome) position = position.play(position.turn === "chance" ? "6" : position.moves()[0]);
    expect([String(position), position.outcome]).toEqual(["55/49 1 - 18", { scores: [1, 0], rule: "arrived" }]);
  });

  test("winds to its middle through neighbouring squares", async () => {
    const { sites } = mechanicsOf(await loadGame("e-sugoroku/tokaido")).layout;
    const gap = (a, b) =>
      Math.max(Math.abs(a.x - b.x) - (a.width + b.width) / 2, Math.abs(a.y - b.y) - (a.height + b.height) / 2);
    expect(sites.slice(1).map((site, index) => gap(site, sites[index]))).toEqual(new Array(54).fill(0));
  });
});

describe("jōdo sugoroku", () => {
  test("keeps the attested facts: 91 squares, and one that leads to a hell at the bottom", async () => {
    const { sites, height } = mechanicsOf(await loadGame("jodo-sugoroku")).layout;
    const [hell, ...others] = sites.filter(({ role }) => role === "trap");
    expect([sites.length, others, hell.y]).toEqual([91, [], height - 0.5]);
    expect(sites.filter(({ leadsTo }) => leadsTo?.some(({ site }) => site === hell.name))).toHaveLength(1);
    expect(sites.find(({ role }) => role === "goal").y).toBe(0.5);
  });

  test("a trapped player throws no more, the survivor must arrive, and all may lose", async () => {
    const game = await loadGame("jodo-sugoroku", { set: { players: 3 } });
    expect(game.start().moves()).toEqual(["na", "mu", "bun", "shin", "sho", "butsu"]);
    const alone = playAll(game.start("2/2/2 1 - 1"), "南 2/1 bun pass mu 2/1");
    expect([String(alone), alone.outcome]).toEqual(["1/2/1 2 - 4", undefined]);
    expect(playAll(alone, "na 2/1").outcome).toEqual({ scores: [0, 0, 0], rule: "all-trapped" });
    expect(() => playAll(alone, "na 2/3")).toThrow(/the move is 2\/1/);
  });
});

test("invented boards say so, and others do not", async () => {
  const notice = async (game) => mechanicsOf(await game).layout.notice?.english;
  expect(await notice(loadGame("jodo-sugoroku"))).toMatch(/invented/);
  expect(await notice(loadGame("e-sugoroku", { set: { players: 6 } }))).toMatch(/invented/);
  expect(await notice(loadGame("e-sugoroku/tokaido"))).toBeUndefined();
  expect(await notice(own({ ...TINY, move: "track" }))).toBeUndefined();
});

test("the odds of a coin-toss board are those of its geometric series", async () => {
  const facts = factsOf(
    await own({ ...TINY, "board.squares": 3, "square.2.role": "trap", "square.1.leads": { 1: 2, 2: 3, 3: 3 } }),
  );
  // Black arrives first with chance (1/3) / (1 - 1/4), and White is trapped first and Black arrives later with 2/27.
  expect(facts["Chance that Black wins"]).toBe(`${(100 * (4 / 9 + 2 / 27)).toFixed(4)}%`);
  expect(facts["Chance that all lose"]).toBe("11.1111%");
  expect(facts["Expected throws for one marker to arrive or be trapped"]).toBe("2.000000");
});

test.each([
  ["jodo-sugoroku", { players: 3 }],
  ["e-sugoroku", { players: 6 }],
  ["e-sugoroku/tokaido", { "square.4.rests": 2, "square.7.rests": 1, "square.30.sends": 4, "square.54.rests": 3 }],
])("the odds of %s with %j match its play", async (id, set) => {
  const game = await loadGame(id, { set });
  const [facts, random, list, games] = [factsOf(game), seededRandom(5), new Int32Array(6), 20_000];
  const wins = game.players.map(() => 0);
  let throws = 0;
  for (let played = 0; played < games; played++) {
    const board = borrowBoard(game.start());
    for (; !board.ending(); board.settle(), throws += 0.5)
      board.make(list[Math.floor(random() * board.generate(list, 0))]);
    for (const [player, score] of board.ending().scores.entries()) wins[player] += score;
  }
  for (const [player, name] of game.players.entries()) {
    expect(Math.abs((100 * wins[player]) / games - Number.parseFloat(facts[`Chance that ${name} wins`]))).toBeLessThan(
      1.2,
    );
  }
  expect(throws / games / Number(facts[`Expected throws in a game of ${wins.length} players`])).toBeCloseTo(1, 1.7);
});

test("a board whose games are astronomically long still gets an answer", async () => {
  const back = Array.from({ length: 39 }, (_, at) => [
    `square.${at + 1}.leads`,
    { 1: at + 2, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1 },
  ]);
  const game = await own({
    "board.squares": 40,
    "square.1.role": "start",
    "square.40.role": "goal",
    ...Object.fromEntries(back),
  });
  expect(Object.values(factsOf(game))).toEqual([((6 ** 40 - 6) / 5).toExponential(6), "too many to work out"]);
});

test.each([
  [{ "square.1.leads": { 1: 3 } }, /square 2 unreachable/],
  [{ "square.1.leads": { 1: 2 }, "square.2.leads": { 1: 1 } }, /no way to finish/],
  [{ "square.1.leads": { 1: 2, 2: 3 } }, /no way to finish from square 2/],
  [{ "square.1.leads": { 1: 4 } }, /no square 4/],
  [{ "square.1.leads": { 7: 2 } }, /no face "7"/],
  [{ "square.3.leads": { 1: 2 } }, /nobody throws from a goal/],
  [{ "square.3.role": null }, /no square is the "goal"/],
  [{ "square.2.role": "start" }, /exactly one/],
  [{ "square.2.sends": 2 }, /for ever/],
  [{ "square.4.names": ["Beyond"] }, /from 1 to 3/],
  [{ "square.2.names": ["\u001b[2J"] }, /one line/],
  [{ "die.faces": ["a", "A"] }, /twice/],
  [{ "die.faces": ["a b", "c"] }, /cannot name a face/],
  [{ players: 7 }, /limit of 6/],
  [{ "board.squares": 1297 }, /limit of 1296/],
])("a board with %j is refused", async (rules, message) => {
  await expect(own({ ...TINY, ...rules })).rejects.toThrow(message);
});

test.each(["15 1 - 1", "15/92 1 - 1", "15/15 3 - 1", "15/15 1 7 1", "1/15 1 - 1", "91/91 1 - 1"])(
  "the position %s is refused",
  async (text) => {
    const game = await loadGame("jodo-sugoroku");
    expect(() => game.start(text)).toThrow(expect.objectContaining({ code: "bad-position" }));
  },
);

test("the example board has its exact odds", async () => {
  const game = await loadGame(
    JSON.parse(readFileSync(new URL("../../examples/six-realms.json", import.meta.url), "utf8")),
  );
  const figures = mechanicsOf(game).facts.map(({ figure }) => figure);
  expect(figures).toEqual(["10.800000", "80.0000%", "14.270023", "49.5783%", "46.4217%", "4.0000%"]);
});

test("a move says why its marker stays, bounces, is sent on, rests or is out", async () => {
  const rules = {
    "board.squares": 8,
    "square.1.role": "start",
    "square.3.sends": 6,
    "square.4.rests": 2,
    "square.5.role": "trap",
    "square.8.role": "goal",
    move: "track",
    overshoot: "back",
  };
  const why = async (text, changes) => {
    const game = await loadGame({ base: "e-sugoroku", remove: ["square"], rules: { ...rules, ...changes } });
    return moveDetails(game.start(text))[0].why?.english;
  };
  expect(await why("1/1 1 1")).toBeUndefined();
  expect(await why("1/1 1 2")).toBe("Square 3 sends the marker on to square 6.");
  expect(await why("1/1 1 3")).toBe("Landing here costs 2 turns.");
  expect(await why("7/1 1 4")).toMatch(/counts 3 back from it. This square has no way out, so Black has lost/);
  expect(await why("7/1 1 4", { overshoot: "stay" })).toMatch(/exact throw, so the marker stays/);
});

import { describe, expect, test } from "vitest";
import { seededRandom } from "../../dist/game/random.js";
import { loadGame } from "../../dist/index.js";
import { moveDetails } from "../../dist/view/scene.js";
import { attackersOf } from "../../dist/view/squares.js";
import { compose, playAll, position, refusal, scatter, sitesOf } from "./support.js";
import { leapPaths } from "./twins.js";

describe("hasami", () => {
  /** What a move takes, in a game that is played to the last man. */
  async function taken(ruleset, black, white, move, set = {}) {
    const at = await position(ruleset, black, white, "b", { "win.captures": 9, ...set });
    const removed = moveDetails(at).find((detail) => detail.move === move).removes;
    expect(at.play(move).pieces()).toHaveLength(at.pieces().length - removed.length);
    return removed.map(({ site }) => site).sort();
  }

  test.each([
    ["one man", "6e 4i", "5e", "4i4e", ["5e"], ["5e"]],
    ["a row", "7e 4i", "5e 6e", "4i4e", ["5e", "6e"], []],
    ["three ways at once", "6e 2e 4c 4i", "5e 3e 4d", "4i4e", ["3e", "4d", "5e"], ["3e", "4d", "5e"]],
    ["a corner", "2a 1i", "1a", "1i1b", ["1a"], []],
    ["nothing on a diagonal", "6c 4i", "5d", "4i4e", [], []],
    ["nothing against the edge", "2i", "1e", "2i2e", [], []],
    ["nothing by entering", "5i", "4e 6e", "5i5e", [], []],
  ])("takes %s", async (_, black, white, move, modern, murray) => {
    expect(await taken("hasami", black, white, move)).toEqual(modern);
    expect(await taken("hasami/murray", black, white, move)).toEqual(murray);
  });

  test("a group shut in on the edge falls only by option", async () => {
    const edges = { "capture.edges": true };
    expect(await taken("hasami", "1c 1f 2d 2i", "1d 1e", "2i2e")).toEqual([]);
    expect(await taken("hasami", "1c 1f 2d 2i", "1d 1e", "2i2e", edges)).toEqual(["1d", "1e"]);
    expect(await taken("hasami", "1c 1f 2d", "1d 1e", "2d2e", edges)).toEqual([]);
  });

  test("five captures win the modern game, and nine Murray's", async () => {
    const stand = ["6e 4i 1i 2i 3i", "5e 1a 2a 3a 4a"] as const;
    expect((await position("hasami", ...stand)).play("4i4e").outcome).toEqual({ scores: [1, 0], rule: "captures" });
    expect((await position("hasami", ...stand, "b", { "win.captures": 8 })).play("4i4e").outcome).toBeUndefined();
    const last = (await position("hasami/murray", "6e 4i", "5e")).play("4i4e");
    expect(last.outcome).toEqual({ scores: [1, 0], rule: "all-captured" });
  });

  test("a lead of three wins only after the reply", async () => {
    const ahead = (await position("hasami/murray", "6e 4i 1i 2i", "5e 1a", "b", { "win.lead": true })).play("4i4e");
    expect(ahead.outcome).toBeUndefined();
    expect(ahead.play("1a2a").outcome).toEqual({ scores: [1, 0], rule: "lead-of-three" });
  });

  test("a blocked side loses, and a third occurrence draws", async () => {
    const blocked = (await position("hasami/murray", "2a 1i", "1a")).play("1i1b");
    expect(blocked.outcome).toEqual({ scores: [1, 0], rule: "no-legal-move" });
    const round = "1i1h 9a9b 1h1i 9b9a";
    expect(playAll((await loadGame("hasami")).start(), `${round} ${round}`).outcome.rule).toBe("repetition");
  });

  test("refusals and attackers", async () => {
    const at = await position("hasami/murray", "6e 4i 5i", "5e");
    expect(refusal(at, "5i5a").message).toBe("5i5a is illegal: the man on 5e is in the way.");
    expect(refusal(at, "5i4h").rule).toBe("move");
    expect(refusal(at, "9i9h").message).toMatch(/no piece on 9i/);
    expect(attackersOf(at, "5e")).toEqual(["4i"]);
    await expect(loadGame("hasami", { set: { "win.captures": 10 } })).rejects.toThrow(/at most the 9 men/);
  });
});

describe("tobi", () => {
  const CHAIN = ["5h 1i", "5g 4f 9a"] as const;

  test("draughts captures are compulsory and must be finished", async () => {
    const at = await position("tobi", ...CHAIN);
    expect(moveDetails(at).map(({ picks }) => picks)).toEqual([["5h", "5f", "3f"]]);
    expect(sitesOf(at.play("5h5f3f"), 1)).toBe("9a");
    expect(refusal(at, "1i1h")).toMatchObject({ rule: "capture.forced", message: expect.stringMatching(/on 5h/) });
    expect(refusal(at, "5h5f").rule).toBe("capture.chain");
    expect(refusal(at, "5h5f5d").message).toMatch(/no leap leads from 5f to 5d/);
  });

  test("single leaps are optional and never chained", async () => {
    const at = await position("tobi/single", ...CHAIN);
    expect(at.moves()).toEqual(expect.arrayContaining(["5h5f", "1i1h"]));
    expect(refusal(at, "5h5f3f").rule).toBe("capture.chain");
  });

  test("men neither step nor leap backward, nor leap their own", async () => {
    const at = await position("tobi", "5e 4e", "5f 9a");
    expect(refusal(at, "4e4f").rule).toBe("move");
    expect(refusal(at, "5e5g").rule).toBe("capture.directions");
    expect(refusal(at, "5e3e").message).toMatch(/only over an enemy/);
  });

  test("chains agree with a plain reading", async () => {
    const name = (file, rank) => `${file}${"?abcdefghi"[rank]}`;
    const range = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    const triples = range.flatMap((file) =>
      range.flatMap((rank) =>
        [-1, 0, 1]
          .filter((way) => range.includes(file + 2 * way) && (way !== 0 || rank > 2))
          .map((way) => [0, 1, 2].map((far) => name(file + far * way, way === 0 ? rank - far : rank))),
      ),
    );
    const random = seededRandom(9);
    for (const forced of [false, true]) {
      const game = await loadGame("tobi", { set: { "capture.forced": forced } });
      for (let round = 0; round < 100; round++) {
        const sides = scatter(game, random, [0.15, 0.4]);
        const [black, white] = sides.map((sites) => sites.split(" "));
        const paths = black.flatMap((from) => {
          const friends = black.filter((site) => site !== from);
          return leapPaths(triples, from, friends, white, { forced, chain: true });
        });
        const leaps = moveDetails(compose(game, ...sides)).filter(({ removes }) => removes.length > 0);
        expect(leaps.map(({ move }) => move).sort()).toEqual(paths.map((path) => path.join("")).sort());
      }
    }
  });

  test("the game ends when all are taken, a side is blocked, or the armies have passed", async () => {
    expect((await position("tobi", "5h", "5g")).play("5h5f").outcome).toEqual({ scores: [1, 0], rule: "all-captured" });
    expect((await position("tobi", "2a 3a 1b", "4a 5a 1a 1c", "w")).outcome).toBeUndefined();
    const blocked = await position("tobi", "1a", "2a 3a");
    expect(blocked.outcome).toEqual({ scores: [0, 1], rule: "no-legal-move" });
    expect((await position("tobi", "1e 2d", "9e")).play("1e1d").outcome).toEqual({
      scores: [1, 0],
      rule: "armies-passed",
    });
    expect((await position("tobi", "1e", "9e")).play("1e1d").outcome.scores).toEqual([0.5, 0.5]);
  });

  test("the men are counted after a hundred sideways steps", async () => {
    const rounds = new Array(24).fill("1i2i 9a8a 2i1i 8a9a").join(" ");
    const late = playAll(await position("tobi", "1i", "9a 1a"), `${rounds} 1i2i 9a8a 2i1i`);
    expect(String(late)).toMatch(/ w 99 100$/);
    expect(late.play("8a8b").outcome).toBeUndefined();
    expect(late.game.start(String(late)).play("8a9a").outcome).toEqual({ scores: [0, 1], rule: "no-progress" });
  });
});

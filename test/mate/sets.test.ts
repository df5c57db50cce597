import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { SHOGIS } from "../../dist/catalogue/shogis.js";
import { seededRandom } from "../../dist/game/random.js";
import { loadGame } from "../../dist/index.js";
import { areAlike, likenessOf, pliesOf } from "../../scripts/problems/choose.js";
import { isQuiet, positionsOf, proveOnlySolution } from "../../scripts/problems/proof.js";
import { compose } from "../shogi/support.ts";
import { createExhaustive } from "./exhaustive.js";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const SETS = inProject("web/problems/sets");

test("every shogi has a set, and nothing else has", () => {
  expect(readdirSync(SETS).sort()).toEqual(SHOGIS.map(({ id }) => `${id}.json`).sort());
});

describe.each(SHOGIS.map(({ id }) => id))("the problems of %s", async (id) => {
  const { problems, ...head } = read(join(SETS, `${id}.json`));
  const game = await loadGame(head.ruleset);

  test("name their revision, are graded, and are not alike", () => {
    const ruleset = expect.stringMatching(`^${id}@\\d+$`);
    expect(head).toEqual({ format: "zushiki-problems", version: 1, ruleset, origin: "generated" });
    expect(problems.length).toBeGreaterThanOrEqual(["chu", "shogi"].includes(id) ? 100 : 30);
    const lengths = problems.map(pliesOf);
    expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
    expect([...new Set(lengths)].slice(0, 3)).toEqual([1, 3, 5]);
    const looks = problems.map((problem) => likenessOf(game, problem));
    const twins = problems.filter((_, at) => looks.slice(0, at).some((other) => areAlike(looks[at], other)));
    expect(twins).toEqual([]);
  });

  test("replay to mate, by the slow twin's judgement", () => {
    const twin = createExhaustive(game);
    for (const { position, line } of problems) {
      const moves = line.split(" ");
      const [start] = positionsOf(game.start(position), moves);
      expect(isQuiet(start) && !twin.isCheck(position, []), position).toBe(true);
      for (let plies = 1; plies <= moves.length; plies += 2)
        expect(twin.isCheck(position, moves.slice(0, plies)), position).toBe(true);
      expect(twin.isMated(position, moves, 0), position).toBe(true);
    }
  });

  test("have one solution, in a seeded sample", async () => {
    const random = seededRandom(problems.length);
    for (let count = Math.ceil(problems.length / 50); count > 0; count--) {
      const { position, line } = problems[Math.floor(random() * problems.length)];
      expect(await proveOnlySolution(game.start(position), line.split(" ")), position).toBeGreaterThan(0);
    }
  });
});

test("a second solution, a slower one, a weak defence and a royal that can be taken are all refused", async () => {
  const prove = async (position, line) => proveOnlySolution(await position, line.split(" "));
  const shogi = await loadGame("shogi");
  // The wrong checks are four other drops, and the pawn's push with and without promotion.
  expect(await prove(shogi.start("4k4/9/4P4/9/9/9/9/9/9 b G 1"), "G*5b")).toBe(6);
  expect(await prove(compose("shogi", "k1a G2c n2a", "b G 1"), "G*1b")).toBeUndefined();
  expect(await prove(shogi.start("4k4/9/4S4/9/9/9/9/9/9 b 2G 1"), "G*5b")).toBeUndefined();
  expect(await prove(shogi.start("4k4/9/4S4/9/9/9/9/9/9 b 2G 1"), "G*6b 5a4a G*4b")).toBeUndefined();
  expect(await prove(compose("chu", "k1a R1h"), "1h1a")).toBeUndefined();
});

test("the miner goes on where it stopped, and finds what one run finds", () => {
  const folder = mkdtempSync(join(tmpdir(), "zushiki-problems-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const mine = (name, games) => {
    const [work, out] = [join(folder, name, "work"), join(folder, name)];
    const flags = ["--seed", "3", "--games", `${games}`, "--work", work, "--out", out];
    execFileSync(process.execPath, [inProject("scripts/mine-problems.js"), "heian-sho", ...flags]);
    return read(join(out, "heian-sho.json")).problems;
  };
  const first = mine("resumed", 80);
  const resumed = mine("resumed", 240);
  expect(resumed.length).toBeGreaterThan(first.length);
  expect(resumed).toEqual(mine("whole", 240));
});

import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { seededRandom } from "../../dist/game/random.js";
import { targetsOf } from "../../dist/learn/samples.js";
import { evidenceOf, isSettled } from "../../dist/learn/sequential-test.js";
import { contentsOf, journalOf, scratch, start, until } from "../study/support.js";
import { zushiki } from "../support/cli.js";
import { TRAINING } from "./support.js";

test("a training learns, and neither a kill nor the number of workers changes what it writes", async () => {
  const [whole, broken] = ["whole", "broken"].map((name) => join(scratch, name));
  const { rounds, file } = JSON.parse(zushiki([...TRAINING, "--out", whole, "--workers", "1", "--json"]).stdout);
  expect([file, rounds[0].wins]).toEqual([whole, true]);
  expect(rounds[0].score.low).toBeGreaterThan(0.5);

  const first = start(...TRAINING, "--out", broken, "--workers", "2");
  await until(() => journalOf(`${broken}.training`).length > 20);
  await first.kill();
  expect(existsSync(broken)).toBe(false);
  expect(zushiki([...TRAINING, "--out", broken, "--workers", "2"]).stdout).toMatch(/holds the weights of round 1/);
  expect(readFileSync(broken, "utf8")).toBe(readFileSync(whole, "utf8"));

  const before = contentsOf(`${whole}.training`);
  expect(zushiki([...TRAINING, "--out", whole]).status).toBe(0);
  expect(contentsOf(`${whole}.training`)).toEqual(before);
  expect(zushiki([...TRAINING, "--out", whole, "--seed", "2"]).stderr).toMatch(/different training: "seed" is 1/);
});

test("a training folder of format 1 is resumed with its games", () => {
  const out = join(scratch, "stored");
  cpSync("test/data/training-1", `${out}.training`, { recursive: true });
  const { status, stderr } = zushiki([...TRAINING, "--games", "8", "--workers", "1", "--out", out]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("Resuming with 4 games played.")]);
  const journal = journalOf(`${out}.training`);
  expect(journal.slice(0, 4)).toEqual(journalOf("test/data/training-1"));
  expect(new Set(journal.map((line) => JSON.parse(line).file)).size).toBe(journal.length);
});

test("a training that another engine version began goes on, and says so", () => {
  const out = join(scratch, "older");
  cpSync("test/data/training-1", `${out}.training`, { recursive: true });
  const settings = `${out}.training/training.json`;
  writeFileSync(settings, readFileSync(settings, "utf8").replace('"engine": 3', '"engine": 2'));
  const { status, stderr } = zushiki([...TRAINING, "--games", "8", "--workers", "1", "--out", out]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("Another engine version began this run")]);
});

test("a training writes over nothing but its own game's weights", () => {
  const out = join(scratch, "thesis.txt");
  writeFileSync(out, "Chapter 1");
  const { status, stderr } = zushiki([...TRAINING, "--out", out]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/would overwrite.*thesis\.txt/)]);
  expect([readFileSync(out, "utf8"), existsSync(`${out}.training`)]).toEqual(["Chapter 1", false]);
});

test("only a shogi can be trained", () => {
  const { status, stderr } = zushiki(["train", "hasami", "--out", join(scratch, "hasami")]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: Hasami shogi has no learned evaluation/)]);
});

test("a target looks ahead to the result, but not across a random move", () => {
  const game = { scores: [0, 0, Number.NaN, 0, 0], plies: [0, 1, 3, 4], movers: [0, 1, 0, 1, 0], result: 1 };
  expect([...targetsOf(game, 500, 0.5)]).toEqual([0.5, 0.5, 0.375, 0.75]);
});

test.each([
  [0.5, 0, 0.1],
  [0.55, 0.9, 1],
])("the sequential test seldom errs about a true score of %d", (truth, least, most) => {
  const random = seededRandom(1);
  const hypotheses = { low: 0.5, high: 0.55 };
  const verdicts = Array.from({ length: 200 }, () => {
    const pairs = [];
    while (!isSettled(pairs, hypotheses)) pairs.push((Number(random() < truth) + Number(random() < truth)) / 2);
    return evidenceOf(pairs, hypotheses) > 0;
  });
  const accepted = verdicts.filter(Boolean).length / verdicts.length;
  expect(accepted).toBeGreaterThanOrEqual(least);
  expect(accepted).toBeLessThanOrEqual(most);
});

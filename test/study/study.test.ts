import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { listGames, loadGame } from "../../dist/index.js";
import { ENGINE_VERSION } from "../../dist/search/version.js";
import { figuresOf } from "../../dist/study/figures.js";
import { fingerprintOf, STUDY_VERSION } from "../../dist/study/job.js";
import { Study } from "../../dist/study/study.js";
import { tensionOf } from "../../dist/study/tension.js";
import { playJob } from "../../dist/study/thread.js";
import { mean, share } from "../../dist/trials/intervals.js";
import { openingMove, randomFor } from "../../dist/trials/opening.js";
import { zushiki, zushikiJson } from "../support/cli.js";
import { contentsOf, journalOf, scratch, start, until } from "./support.js";

const METHOD = { nodes: 30, level: 10, seed: 1, openingPlies: 2, maxPlies: 8 };
const jobFor = (game, changes = {}) => ({
  study: STUDY_VERSION,
  engine: ENGINE_VERSION,
  ruleset: game.ruleset,
  fingerprint: fingerprintOf(game),
  method: METHOD,
  index: 0,
  ...changes,
});

async function inProcess(tasks, _, onGame) {
  for (const task of tasks) onGame(task, await playJob(task));
}

describe("a study", () => {
  const args = [
    "study",
    "heian-sho",
    "juroku-musashi",
    "ban-sugoroku",
    "--games",
    "8",
    "--nodes",
    "100",
    "--max-plies",
    "90",
  ];

  test("gives the same files on any number of workers, and through a kill and an interrupt", async () => {
    const [whole, broken] = ["whole", "broken"].map((name) => join(scratch, name));
    const figures = zushikiJson(...args, "--workers", "1", "--out", whole);
    for (const { games, wins, draws, unfinished } of figures)
      expect([games, wins[0] + wins[1] + draws + unfinished]).toEqual([8, 8]);

    for (const signal of ["SIGKILL", "SIGINT"]) {
      const before = journalOf(broken).length;
      const run = start(...args, "--workers", "2", "--out", broken);
      await until(() => journalOf(broken).length > before || before === 24);
      await run.kill(signal);
    }
    expect(zushikiJson(...args, "--workers", "3", "--out", broken)).toEqual(figures);
    expect(contentsOf(broken)).toEqual(contentsOf(whole));
  }, 200_000);

  test("writes records that replay to its figures, and never calls a stopped game a draw", async () => {
    const out = join(scratch, "records");
    const game = await loadGame("hasami");
    const { figures, games } = await new Study([{ label: "hasami", game }], METHOD, 3, out).run(inProcess);
    expect(figures[0]).toMatchObject({
      games: 3,
      wins: [0, 0],
      draws: 0,
      unfinished: 3,
      meanPlies: 8,
      distinctGames: 3,
    });
    expect(figures[0].metrics.advantage).toBeNull();

    const record = JSON.parse(readFileSync(join(out, games[0][0].file), "utf8"));
    const line = [game.start()];
    for (const move of record.moves) line.push(line.at(-1).play(move));
    const sites = new Set(line.flatMap((position) => position.pieces().map(({ site }) => site)));
    const choices = line.slice(0, -1).reduce((sum, position) => sum + position.moves().length, 0);
    expect(record.result.scores).toEqual([]);
    expect(games[0][0].coverage).toBeCloseTo(sites.size / 81);
    expect(games[0][0].branching).toBeCloseTo(choices / 8);
  });

  test("grows to more games, and refuses fewer, other settings or another's files", async () => {
    const out = join(scratch, "grown");
    const subjects = [{ label: "three", game: await loadGame("san-noku-narabe") }];
    await new Study(subjects, METHOD, 2, out).run(inProcess);
    const longer = new Study(subjects, METHOD, 3, out);
    expect([longer.done, longer.total]).toEqual([2, 3]);
    expect(() => new Study(subjects, METHOD, 3, out)).toThrow(/in use by another study/);
    await longer.run(inProcess);
    expect(() => new Study(subjects, METHOD, 1, out)).toThrow(/different study, of more than 1 games/);
    expect(() => new Study(subjects, { ...METHOD, nodes: 31 }, 2, out)).toThrow(/"nodes" is 30 there and 31 here/);
    const changed = [{ label: "three", game: await loadGame("gomoku") }];
    expect(() => new Study(changed, METHOD, 2, out)).toThrow(/different study: "rulesets"/);
    writeFileSync(join(scratch, "report.html"), "mine");
    expect(() => new Study(subjects, METHOD, 2, scratch)).toThrow(/report.html would be overwritten/);
  });

  test("reads the first format of its folder, and refuses a newer", async () => {
    const out = join(scratch, "fixture");
    cpSync(new URL("../data/study-1", import.meta.url), out, { recursive: true });
    const subjects = [{ label: "three", game: await loadGame("san-noku-narabe@1") }];
    const { figures } = await new Study(subjects, METHOD, 3, out).run(() => Promise.reject(new Error("played again")));
    expect(figures[0]).toMatchObject({ games: 3, distinctGames: 3 });
    const manifest = JSON.parse(readFileSync(join(out, "study.json"), "utf8"));
    writeFileSync(
      join(out, "study.json"),
      JSON.stringify({ ...manifest, playedBy: { ...manifest.playedBy, engine: 0 } }),
    );
    expect(() => new Study(subjects, METHOD, 4, out)).toThrow(/another version of Zushiki began it/);
    writeFileSync(join(out, "study.json"), '{"format":"zushiki-study","version":2}');
    expect(() => new Study(subjects, METHOD, 3, out)).toThrow(/version 2.*Upgrade/);
  });

  test("takes a user's ruleset of four players and varied rules, and keeps their text as text", () => {
    const [file, out] = ["=<b>.json", "own"].map((name) => join(scratch, name));
    writeFileSync(file, JSON.stringify({ base: "e-sugoroku", name: "<script>x</script>", rules: { players: 4 } }));
    const options = ["--vary", "players=3,4", "--games", "5", "--workers", "1", "--out", out, "--json"];
    const figures = JSON.parse(zushiki(["study", "=<b>.json", ...options], { cwd: scratch }).stdout);
    expect(figures.map(({ ruleset, wins }) => [ruleset, wins.length, wins.reduce((a, b) => a + b)])).toEqual([
      ["=<b>.json players=3", 3, 5],
      ["=<b>.json players=4", 4, 5],
    ]);
    const files = contentsOf(out);
    expect(files["report.html"]).toContain("<svg");
    for (const name of ["report.html", "results.csv"]) expect(files[name]).toContain("e-sugoroku@1 with players=3");
    expect(files["report.html"]).not.toMatch(/<script|<b>\.json|https?:|NaN|undefined/);
    expect(files["results.csv"] + files["games.csv"]).not.toMatch(/^=/m);
  });

  test("seats a rival on each side in turn", async () => {
    const method = { ...METHOD, nodes: 300, rival: { nodes: 0, level: 10 }, maxPlies: 200 };
    const subjects = [{ label: "gomoku", game: await loadGame("gomoku/15x15") }];
    const { figures } = await new Study(subjects, method, 4, join(scratch, "rival")).run(inProcess);
    expect(figures[0]).toMatchObject({ wins: [2, 2], metrics: { rivalScore: { value: 0 } } });
  });
});

describe("a job", () => {
  test.each(listGames().map(({ id }) => id))("of %s is played", async (id) => {
    const { summary, moves } = await playJob({
      job: jobFor(await loadGame(id), { method: { ...METHOD, maxPlies: 4 } }),
    });
    expect(moves).toHaveLength(4);
    expect(summary.coverage).toBeGreaterThan(0);
  });

  test("is refused by another engine version, revision or reading of the rules", async () => {
    const game = await loadGame("tobi");
    const refusal = async (changes) => (await playJob({ job: jobFor(game, changes) })).refusal;
    expect(await refusal({ engine: ENGINE_VERSION + 1 })).toMatch(/needs engine version/);
    expect(await refusal({ ruleset: "tobi@99" })).toMatch(/no revision/);
    expect(await refusal({ fingerprint: "other" })).toMatch(/rules for .* are not the job's/);
    expect(await refusal({ method: "quick" })).toMatch(/not one of Zushiki's/);
  });
});

describe("the figures", () => {
  const rounded = (estimate) => Object.values(estimate).map((part: number) => Number(part.toFixed(3)));

  test("have Wilson's and Student's intervals", () => {
    expect(rounded(share(0, 20))).toEqual([0, 0, 0.161]);
    expect(rounded(share(81, 263))).toEqual([0.308, 0.255, 0.366]);
    expect(rounded(mean([10, 12, 14, 16, 18]))).toEqual([14, 10.074, 17.926]);
    expect(mean(Array.from({ length: 21 }, (_, index) => index)).high).toBeCloseTo(
      10 + 2.086 * Math.sqrt(38.5 / 21),
      2,
    );
  });

  test("credit the first mover, whichever side that is, in finished games only", () => {
    const outcomes = [[0, 1], [0, 1], [0.5, 0.5], undefined].map((scores) => (scores ? { scores, rule: "x" } : null));
    const games = outcomes.map((outcome) => ({ outcome, first: 1, rivalSeat: null, plies: 10 }));
    const { metrics } = figuresOf({ ruleset: "r", name: "R", players: ["A", "B"] }, games);
    const values = ["advantage", "completion", "drawishness", "timeouts", "balance"].map((name) => metrics[name].value);
    expect(values).toEqual([2.5 / 3, 0.5, 0.25, 0.25, 0.5]);
  });

  test("follow the lead through a game", () => {
    expect(tensionOf([0.2, -0.05, 0.4, -0.3, -0.8], { scores: [0, 1], rule: "x" })).toEqual({
      leadChanges: 1,
      drama: 0.12,
      decisivenessThreshold: 0.4,
      decisivenessMoves: 0.2,
      stability: 0.1744,
    });
  });
});

test("a random opening of tai leaves both emperors at home", async () => {
  const game = await loadGame("tai");
  for (let index = 0; index < 5; index++) {
    const random = randomFor(1, index);
    let position = game.start();
    while (position.ply < 4) position = position.play(openingMove(position, random));
    const homes = ({ site }) => site === "13a" || site === "13y";
    expect(position.pieces().filter(homes)).toEqual(game.start().pieces().filter(homes));
  }
});

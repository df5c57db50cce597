import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inquiryOf } from "../../dist/evidence/index.js";
import { loadGame } from "../../dist/index.js";
import { reconstruct, study, survey } from "../../dist/research/index.js";
import { zushikiJson } from "../support/cli.js";
import { journalOf, scratch } from "./support.js";

const game = await loadGame("san-noku-narabe");
const method = { games: 6, nodes: 30, workers: 1 };

test("a study that is stopped goes on to the command's figures", async () => {
  const [out, stopper, seen] = [join(scratch, "from-code"), new AbortController(), []];
  const rulesets = [{ label: game.id, game }];
  const onProgress = (done) => done > 0 && stopper.abort();
  await expect(study(rulesets, { ...method, out, onProgress, signal: stopper.signal })).rejects.toHaveProperty(
    "name",
    "AbortError",
  );
  const saved = journalOf(out).length;
  expect(saved).toBeLessThan(6);
  const figures = await study(rulesets, { ...method, out, onProgress: (...counts) => seen.push(counts) });
  expect([seen[0], seen.at(-1)]).toEqual([
    [saved, 6],
    [6, 6],
  ]);
  const flags = ["--games", "6", "--nodes", "30", "--workers", "1", "--out", join(scratch, "from-command")];
  expect(JSON.parse(JSON.stringify(figures))).toEqual(zushikiJson("study", game.id, ...flags));
});

test("a ruleset plays with its weights only where all those beside it have some", async () => {
  const shogis = [await loadGame("shogi"), await loadGame("shogi", { set: { "end.noMove": "draws" } })];
  const [plain, changed] = shogis.map((shogi, at) => ({ label: `shogi ${at}`, game: shogi }));
  const firstGame = async (name, rulesets, weights) => {
    await study(rulesets, { games: 1, nodes: 100, maxPlies: 30, workers: 1, weights, out: join(scratch, name) });
    return JSON.parse(journalOf(join(scratch, name))[0]).digest;
  };
  const unweighted = await firstGame("unweighted", [plain], false);
  expect(await firstGame("alone", [plain])).not.toBe(unweighted);
  expect(await firstGame("beside", [plain, changed])).toBe(unweighted);
});

test.each([
  [[game], { games: 0 }, /games must be a whole number from 1/],
  [[game], { level: "3" }, /level must be/],
  [[game], { out: undefined }, /must name a folder/],
  [[game], { weights: "{}" }, /not Zushiki's weights/],
  [[game, game], {}, /Two rulesets are called/],
  [["hasami"], {}, /loadGame/],
  [game, {}, /a list/],
])("bad study %# is refused before its folder is made", async (rulesets, options, message) => {
  const out = join(scratch, "refused");
  await expect(study(rulesets, { out, ...options })).rejects.toThrow(message);
  expect(existsSync(out)).toBe(false);
});

test("candidates are listed, played and filed from code", async () => {
  const answers = { slides: {}, jumps: { rules: { "piece.FD.moves": "A" } } };
  const inquiry = await inquiryOf({ base: "heian-dai", questions: { dragon: { answers } } });
  expect((await survey(inquiry)).candidates.map(({ answers }) => answers.dragon)).toEqual(["slides", "jumps"]);
  const out = join(scratch, "candidates");
  const { played, effects } = await reconstruct(inquiry, { ...method, games: 2, maxPlies: 20, out });
  expect(played.map(({ figures, file }) => [figures.games, existsSync(join(out, file))])).toEqual([
    [2, true],
    [2, true],
  ]);
  expect(effects).toMatchObject([{ question: "dragon", answer: "jumps", against: "slides" }]);
  await expect(survey("tori")).rejects.toThrow(/inquiryOf/);
});

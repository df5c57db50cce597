import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadGame } from "../../dist/index.js";
import { describeRuleset } from "../../dist/rules/describe-ruleset.js";
import { VERSION } from "../../dist/rules/version.js";
import { zushiki, zushikiJson } from "../support/cli.js";

const folder = mkdtempSync(join(tmpdir(), "zushiki-"));
afterAll(() => rmSync(folder, { recursive: true }));

const mine = join(folder, "mine.json");
const basis = { kind: "attested", evidence: "A notebook", locator: "f. 3", voice: "quotation" };
const rules = { "piece.S.moves": { value: "vWF", basis } };
writeFileSync(mine, JSON.stringify({ name: "100% {mine\\", base: "chu", rules }));

test("a ruleset is described by its revision and its changes, or their number if they are long", async () => {
  const described = async (file) => describeRuleset((await loadGame(file)).ruleset);
  expect(await described("chu/dlp")).toBe("chu/dlp@1");
  expect(await described({ base: "sho", rules, remove: ["piece.DE"] })).toBe(
    "sho@1 with piece.S.moves=vWF, no piece.DE",
  );
  expect(await described({ base: "sho", rules: (await loadGame("sho")).rules })).toMatch(/^sho@1 with \d+ changes$/);
});

test("cite names the version, the revision, the changes and every source", () => {
  const { text, version, ruleset, evidence, supplied } = zushikiJson("cite", mine);
  expect([version, ruleset.base]).toEqual([VERSION, "chu@1"]);
  expect(text).toContain("ruleset chu@1 with piece.S.moves=vWF.");
  expect(evidence).toMatchObject([
    { id: "DLP.Game.Chu-Shogi", works: [expect.stringContaining("Masukawa")] },
    { id: "A notebook", rules: 1, title: null },
  ]);
  expect(supplied[0].source).toContain("lishogi");
});

test("a source that the catalogue lacks is never passed off as its own", () => {
  for (const command of ["cite", "rules"])
    expect(zushiki([command, mine]).stdout).toContain("A notebook: not in Zushiki's catalogue");
  expect(zushiki(["rules", mine, "--html"]).stdout).toContain("<b>A notebook</b>: not in Zushiki's catalogue");
});

test("cite --bibtex keeps a user's name from breaking the entry", () => {
  const { stdout } = zushiki(["cite", mine, "--bibtex"]);
  expect(stdout.match(/(?<=^@\w+\{).*(?=,)/gm)).toEqual([
    "Zushiki.chu.1.changed",
    "DLP.Game.Chu-Shogi",
    "masukawa2004shogi",
  ]);
  expect(stdout).toContain("note = {100\\% {\\textbraceleft}mine{\\textbackslash}, ruleset");
});

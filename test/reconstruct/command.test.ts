import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadGame } from "../../dist/index.js";
import { scratch } from "../study/support.js";
import { zushiki, zushikiJson } from "../support/cli.js";

function ruleset(name, content) {
  writeFileSync(join(scratch, name), JSON.stringify(content));
  return join(scratch, name);
}
const ask = (key, values) => ({
  answers: Object.fromEntries(Object.entries(values).map(([id, value]) => [id, { rules: { [key]: value } }])),
});

test("the list has every combination, and names the item that excludes one", () => {
  const { questions, candidates } = zushikiJson("reconstruct", "heian-dai", "--list");
  expect(candidates).toHaveLength(questions.reduce((product, { answers }) => product * answers.length, 1));
  expect(Object.values(candidates[0].answers)).toEqual(questions.map(({ answers }) => answers[0]));
  expect(candidates.filter(({ status }) => status === "playable")).toEqual([]);
  const file = ruleset("wide.json", {
    base: "heian-dai",
    questions: { width: ask("board.ranks", { told: 13, deeper: 14 }) },
  });
  const [told, deeper] = zushikiJson("reconstruct", file, "--list").candidates;
  expect([told.status, told.screened, deeper.status]).toEqual(["untested", true, "excluded"]);
  expect(deeper.reason).toContain(deeper.evidence);
});

test("tenjiku as its source gives it is a forced win, and the line is shown", async () => {
  const [{ status, reason, forcedWin }] = zushikiJson("reconstruct", "tenjiku/dlp", "--list").candidates;
  expect([status, reason]).toEqual(["broken", expect.stringMatching(/^Black can force a win in 3 plies: /)]);
  const end = forcedWin.line.reduce((position, move) => position.play(move), (await loadGame("tenjiku/dlp")).start());
  expect(end.outcome.scores).toEqual([1, 0]);
});

test("a listing says which candidates it has not screened", () => {
  const { candidates } = zushikiJson("reconstruct", "heian-sho", "--list");
  const { length } = candidates.filter(({ status, screened }) => status === "untested" && !screened);
  const { stdout } = zushiki(["reconstruct", "heian-sho", "--list"]);
  expect(stdout).toContain("1: the defaults [screened]");
  expect(stdout.replaceAll("\n", " ")).toContain(`Of the untested, ${length} have not been set up`);
});

test("too many combinations are sampled", () => {
  const questions = Object.fromEntries(
    Array.from({ length: 14 }, (_, index) => [`q${index}`, { answers: { a: {}, b: {} } }]),
  );
  const { combinations, candidates } = zushikiJson(
    "reconstruct",
    ruleset("many.json", { base: "hasami", questions }),
    "--list",
  );
  expect([combinations, new Set(candidates.map(({ answers }) => JSON.stringify(answers))).size]).toEqual([
    2 ** 14,
    1000,
  ]);
});

test("candidates are screened, played, compared and written out, and a second run plays nothing", async () => {
  const questions = {
    goal: ask("win.captures", { two: 2, five: 5, impossible: 30 }),
    corners: ask("capture.corners", { yes: true, no: false }),
  };
  const out = join(scratch, "hasami");
  const args = [
    "reconstruct",
    ruleset("hasami.json", { base: "hasami", questions }),
    "--out",
    out,
    "--games",
    "8",
    "--nodes",
    "30",
    "--level",
    "1",
    "--max-plies",
    "400",
    "--workers",
    "1",
  ];
  const found = zushikiJson(...args);
  expect(found.candidates.map(({ status }) => status)).toEqual([...Array(4).fill("playable"), "broken", "broken"]);
  expect(found.candidates[4].reason).toMatch(/cannot be set up.*win\.captures/);
  const length = (index) => found.candidates[index].figures.metrics.length.value;
  expect(found.effects[0]).toMatchObject({ question: "goal", answer: "five", against: "two" });
  expect(found.effects[0].length.value).toBeCloseTo((length(2) + length(3) - length(0) - length(1)) / 2, 4);
  const { rules } = await loadGame(JSON.parse(readFileSync(join(out, found.candidates[3].file), "utf8")));
  expect([rules["win.captures"].value, rules["capture.corners"].value]).toEqual([5, false]);
  const written = [
    "report.html",
    "citations.bib",
    "plots/length.svg",
    "plots/candidates.svg",
    ...["csv", "md", "tex"].map((form) => `tables/effects.${form}`),
  ];
  expect(written.filter((file) => !existsSync(join(out, file)))).toEqual([]);

  const again = zushiki([...args, "--json"]);
  expect([again.stderr, JSON.parse(again.stdout)]).toEqual([expect.stringContaining("32 of 32 games"), found]);
  const fewer = zushikiJson(...args.with(3, join(scratch, "fewer")), "--candidates", "2", "--games", "2");
  expect([fewer.sampled, fewer.candidates.filter(({ figures }) => figures).length]).toEqual([true, 2]);
  const tooFew = [...args.with(3, join(scratch, "fewer")), "--games", "2", "--candidates"];
  expect(zushiki([...tooFew, "2"]).stdout).toMatch(/too few to tell the effect/);
  expect(zushiki([...tooFew, "3"]).stderr).toMatch(/other candidates.*--candidates/);
});

test("it asks for --list or --out, and spares a folder's own files", () => {
  expect(zushiki(["reconstruct", "chu"])).toMatchObject({ status: 2, stderr: expect.stringContaining("--list") });
  writeFileSync(join(scratch, "report.html"), "mine");
  expect(zushiki(["reconstruct", "chu", "--out", scratch])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("would be overwritten"),
  });
});

import { expect, test, vi } from "vitest";
import { suggestLevel } from "../../web/play/next-level.js";
import { browserTest, PATIENT, PHONE, plies, press, storeGame, typeMove, useBrowser } from "./browser.js";

// The real one opens the browser's storage.
vi.mock("../../web/play/saved-game.js", () => ({ PERSON: 0 }));

const { open } = useBrowser();

function played(level, score, more = {}) {
  const about = { id: "gomoku", name: "Gomoku", players: ["Black", "White"] };
  const result = { scores: [score, 1 - score], rule: "resignation" };
  const times = { times: [0], spent: 0, created: 1, updated: 1 };
  return {
    id: "a",
    revision: 0,
    ruleset: "gomoku@1",
    about,
    moves: ["j10"],
    levels: [0, level],
    result,
    ...times,
    ...more,
  };
}

test("the suggested level rises after a win and falls after two losses", () => {
  const after = (...games) => {
    const dated = games.map((game, updated) => ({ ...game, updated }));
    const { level, why } = suggestLevel(dated, "gomoku/renju");
    return `${level} ${why}`;
  };
  expect(after()).toBe("1 new");
  expect(after(played(3, 1))).toBe("4 won");
  expect(after(played(10, 1))).toBe("10 top");
  expect(after(played(3, 1), played(4, 0))).toBe("4 close");
  expect(after(played(4, 0), played(4, 0.5))).toBe("4 close");
  expect(after(played(4, 0), played(4, 0))).toBe("3 lost");
  expect(after(played(1, 0), played(1, 0))).toBe("1 stuck");
  const untelling = [
    { start: "composed" },
    { levels: [0, 0] },
    { result: undefined },
    { about: { id: "chu" } },
    { ruleset: { rules: { handicap: { value: "rook" } } } },
  ];
  for (const more of untelling) expect(after(played(9, 1, more))).toBe("1 new");
});

browserTest("a win leads to the next level", async () => {
  const page = await open("#/games", PHONE);
  const moves = "j10 a1 k10 a3 l10 a5 m10 a7".split(" ");
  await storeGame(page, { version: 1, value: played(2, 1, { moves, times: moves.map(() => 0), result: undefined }) });
  await page.evaluate(() => (location.hash = "#/game/a"));
  await typeMove(page, "n10");
  await page.getByText("You beat level 2.").waitFor();
  await page.getByRole("button", { name: "Try level 3" }).tap();
  await page.getByText("Computer, level 3").waitFor();
  await plies(page, 0);
});

browserTest("the computer resigns a hopeless game, and plays on for good if asked", async () => {
  const position = "4k4/9/9/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";
  const page = await open(`#/play/shogi?${new URLSearchParams({ position, level: "4" })}`);
  for (const [turn, move] of ["1g1f", "9g9f", "1f1e"].entries()) {
    await plies(page, 2 * turn);
    await typeMove(page, move);
  }
  await page.getByText("The computer resigns.").waitFor();
  await press(page, "Play on");
  await plies(page, 6);
  await page.reload();
  await typeMove(page, "9f9e");
  expect(await plies(page, 8)).toHaveLength(8);
});

browserTest("chu's handicap is labelled as ours, and lasts into the next game", async () => {
  const page = await open();
  await press(page, "Chu shogi");
  await page.getByLabel("Handicap").selectOption("strongest-2");
  await page.getByText(/Left off: lion, .*no source/).waitFor();
  await press(page, "Choose 1");
  await press(page, "Start");
  await plies(page, 1);
  const first = page.url();
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await press(page, "Play again");
  await expect.poll(() => page.url(), PATIENT).not.toBe(first);
  await page.getByRole("heading", { name: "Chu shogi (strongest-2 handicap)" }).waitFor();
  await page.getByText("Computer, level 1").waitFor();
});

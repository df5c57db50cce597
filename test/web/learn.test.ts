import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { loadGame } from "../../dist/index.js";
import { courseOf } from "../../dist/lessons/index.js";
import {
  accessibilityFaults,
  browserTest,
  PATIENT,
  plies,
  pointOf,
  press,
  storeGame,
  twoPeople,
  typeMove,
  useBrowser,
} from "./browser.js";

const { open } = useBrowser();

const SMALL_PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };
const PROGRESS = JSON.parse(readFileSync(new URL("../data/web/lessons-1.json", import.meta.url), "utf8"));

const link = (page, name) => page.getByRole("link", { name, exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const told = (page, text) => page.locator(".board-message").getByText(text).waitFor();
const go = (page, address) => page.evaluate((hash) => (location.hash = hash), address);

async function begin(ruleset, id) {
  const lessons = courseOf(await loadGame(ruleset)).flatMap((chapter) => chapter.lessons);
  return lessons.find((lesson) => lesson.id === id).begin();
}

async function tapSites(page, { position }, ...sites) {
  for (const site of sites) await page.touchscreen.tap(...(await pointOf(page, position.game, site)));
}

browserTest("a first visitor finds a course, solves its lessons by touch, and is remembered", async () => {
  const page = await open("#/", SMALL_PHONE);
  await link(page, "New to these games? Learn one").tap();
  await page.getByRole("link", { name: /^Chu shogi/ }).click();
  await link(page, "Start").click();
  const aim = await begin("chu", "aim");
  await tapSites(page, aim, ...aim.hint().picks);
  await told(page, "Well done.");
  const { y, height } = await button(page, "Next").boundingBox();
  expect(y + height).toBeLessThanOrEqual(SMALL_PHONE.viewport.height);
  await button(page, "Next").tap();
  await page.getByRole("heading", { name: "Pawn" }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await go(page, "#/learn/chu?lesson=lion-trading");
  await page.getByRole("heading", { name: "Lion against lion" }).waitFor();
  const trade = await begin("chu", "lion-trading");
  await tapSites(page, trade, "4e", "6c");
  await told(page, "a lion may not take a protected lion");
  await tapSites(page, trade, "4e", "4g");
  await told(page, "Jump onto the one that has no friend near it.");
  await button(page, "Try again").tap();
  await press(page, "Hint");
  await told(page, /4e.*2d/);
  await tapSites(page, trade, "4e", "2d");
  await told(page, "Well done.");

  await link(page, "All lessons").click();
  await page.getByText("2 of 44 done").waitFor();
  await page.reload();
  await page.getByText("2 of 44 done").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
});

browserTest("stored progress shortens a larger shogi, and a backup adds to it", async () => {
  const page = await open("#/games");
  await storeGame(page, PROGRESS, "lessons");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download everything")]);

  const other = await open("#/games");
  await storeGame(other, { ...PROGRESS, value: { ...PROGRESS.value, learnt: ["igui"] } }, "lessons");
  const [chooser] = await Promise.all([other.waitForEvent("filechooser"), press(other, "Load a backup")]);
  await chooser.setFiles(await download.path());
  await other.locator(".toast").waitFor();
  await go(other, "#/learn/chu");
  await other.getByText("7 of 44 done").waitFor();
  await go(other, "#/learn/dai");
  await other.getByText("You already know 5 more from Chu shogi").waitFor();
  const pawn = other.getByRole("link", { name: /^Pawn/ });
  expect(await pawn.count()).toBe(0);
  await press(other, "Show the rest");
  await pawn.waitFor();
});

browserTest("offline and in Japanese, the last lesson is won against the computer", async () => {
  const page = await open("#/", { ...SMALL_PHONE, locale: "ja", serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await page.reload();
  await go(page, "#/learn/tobi?lesson=finish");
  await page.getByRole("heading", { name: "勝ち切る 推測" }).waitFor();
  const first = await begin("tobi", "finish");
  const box = page.getByRole("textbox", { name: "指し手" });
  const { step } = first.play(first.hint().move);
  await box.fill(first.hint().move);
  await box.press("Enter");
  await told(page, "この1手で勝てます。");
  // Whichever reply it chose, one of these is the answer.
  for (const reply of step.position.moves()) {
    await box.fill(step.play(reply).step.hint().move);
    await box.press("Enter");
  }
  await told(page, "先手の勝ち");
  expect(await page.locator("main").innerText()).not.toMatch(/[a-z]+ [a-z]+ [a-z]+/);
});

browserTest(
  "the aids mark a piece in danger, and question a move that gives the king away; the review explains it",
  async () => {
    const page = await open(twoPeople("sho", "4,k,4/9/4,r,4/9/9/9/9/G,8/4,K,4 b - 1"), SMALL_PHONE);
    await press(page, "Help");
    await page.getByLabel("Mark my pieces that can be taken").check();
    await page.getByLabel("Warn me before a move that loses at once").check();
    await press(page, "Close");
    await page.getByText("Can be taken: 5i king.").waitFor({ state: "attached" });
    const warning = page.getByRole("alert").filter({ hasText: "The rook on 5c would win at once" });
    await typeMove(page, "9h9g");
    await warning.waitFor();
    await press(page, "Choose another");
    await expect.poll(() => warning.count(), PATIENT).toBe(0);
    await plies(page, 0);
    await typeMove(page, "9h8h");
    await press(page, "Play it anyway");
    expect(await plies(page, 1)).toEqual(["9h8h"]);

    await typeMove(page, "5c5i");
    await press(page, "Review");
    await press(page, "Go through them");
    await page.getByText("9h8h loses the king to the rook on 5c").waitFor();
  },
);

import { expect } from "vitest";
import { accessibilityFaults, browserTest, PATIENT, PHONE, plies, press, typeMove, useBrowser } from "./browser.js";

const { open } = useBrowser();

const answer = (page, name: string) => page.getByRole("radio", { name });

browserTest("a game's questions are answered, weighed, passed on by a link and played", async () => {
  const page = await open("#/rules/heian-sho", { ...PHONE, viewport: { width: 375, height: 553 } });
  await page.locator(".gloss", { hasText: "桂馬前角超一目" }).getByText("Seen at second hand.").first().waitFor();
  await page.getByRole("link", { name: /open questions/ }).tap();
  await page.getByText("Nothing rules it out.").waitFor();
  const board = () => page.locator(".candidate svg").first().getAttribute("viewBox");
  const before = await board();

  await answer(page, "The pawn alone promotes").tap();
  await page.getByText("It is ruled out.").waitFor();
  await page.locator("#weighing .fails", { hasText: "皆成金" }).first().waitFor();
  await answer(page, "Always, on entering the zone").tap();
  await answer(page, "Nine files by nine ranks").tap();
  await page.getByText("Nothing rules it out.").waitFor();
  await expect.poll(board, PATIENT).not.toBe(before);
  expect(new URL(page.url()).hash).toBe("#/workshop/heian-sho?answers=board/9x9,promotion/automatic");
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);

  const friend = await open(`${page.url()},board/7x7`);
  await friend.getByText("board/7x7 is not known here").waitFor();
  expect(await answer(friend, "Nine files by nine ranks").isChecked()).toBe(true);
  await press(friend, "Play");
  await typeMove(friend, "5i5h");
  await plies(friend, 2);
  await friend.getByRole("link", { name: "Rules and evidence" }).click();
  await friend.getByRole("heading", { name: "Heian sho shogi (board=9x9, promotion=automatic)" }).waitFor();
  await friend.locator(".changes").getByText("The board has 9 ranks.").waitFor();
});

browserTest("a file's own questions open in the workshop, which says why an answer cannot be set up", async () => {
  const page = await open("#/workshop");
  const answers = { usual: {}, narrow: { rules: { "board.files": 5 } } };
  const file = { base: "sho", questions: { width: { answers } } };
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a ruleset file")]);
  await chooser.setFiles({
    name: "mine.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(file)),
  });
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  await answer(page, "narrow").check();
  await page
    .locator(".candidate")
    .getByText(/piece\..*start/)
    .waitFor();
  expect(await page.getByRole("button", { name: "Play", exact: true }).count()).toBe(0);
});

browserTest("a forced win is shown with its line, and goes with the answer that makes it", async () => {
  const page = await open("#/workshop/tenjiku/dlp", { ...PHONE, viewport: { width: 375, height: 553 } });
  await page.getByText("Black wins by force in 3 plies.").waitFor();
  await answer(page, "Lower ranks only, and only to capture").tap();
  await page.getByText("Nothing rules it out.").waitFor();
  await answer(page, "Anything, to any square").tap();
  await page.getByText("Black wins by force in 3 plies.").waitFor();
  await page.getByTitle("Replay this line").tap();
  await page.waitForURL(/#\/analysis/);
});

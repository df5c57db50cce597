import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { EVIDENCE, filterEvidence } from "../../dist/catalogue/evidence/index.js";
import { seededRandom } from "../../dist/game/random.js";
import { loadGame } from "../../dist/index.js";
import { rulebookOf } from "../../dist/rulebook/rulebook.js";
import { trialOf } from "../../dist/rulebook/trial.js";
import { accessibilityFaults, browserTest, clickSites, PHONE, plies, useBrowser } from "./browser.js";
import { storeGame } from "./host.js";

const { open } = useBrowser();

const button = (page, name: string) => page.getByRole("button", { name, exact: true });
const link = (page, name: string | RegExp) => page.getByRole("link", { name, exact: true });
const count = (locator, wanted: number) => expect.poll(() => locator.count(), { timeout: 30_000 }).toBe(wanted);

async function expectSound(page) {
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

async function openFile(page, content: string) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a ruleset file").click()]);
  await chooser.setFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(content) });
}

browserTest("the timeline is filtered, and leads to the rules that rest on an item and back", async () => {
  const page = await open("#/history");
  const items = page.getByRole("article");
  await count(items, EVIDENCE.length);
  await page.getByLabel("To year").fill("1300");
  await count(items, filterEvidence({ to: 1300 }).length);
  await link(page, "Show all").click();
  await page.getByLabel("Search").fill("murray");
  await page.getByRole("combobox", { name: "Game" }).selectOption("hasami");
  await count(items, 1);
  await page.reload();
  const { evidence } = rulebookOf(await loadGame("hasami/murray"));
  await link(page, `Hasami shogi (Murray 1951) ${evidence[0].cited}`).waitFor();
  await expectSound(page);

  await link(page, /Murray 1951/).click();
  await count(page.locator(".clause"), evidence[0].cited);
  await link(page, "DLP.Evidence.798").first().click();
  await expect
    .poll(() => page.locator(".chosen").evaluate((item) => item.getBoundingClientRect().top), { timeout: 30_000 })
    .toBeLessThan(400);
  await page.locator(".chosen").getByRole("link", { name: "Play Hasami shogi" }).click();
  await page.getByRole("textbox", { name: "Move", exact: true }).waitFor();
});

browserTest("a move is changed by clicks and by notation, kept, exported and played", async () => {
  const page = await open("#/rules/shogi?piece=P");
  await button(page, "Change: Move, pawn").click();
  await button(page, "2 forward").click();
  await page.getByRole("radio", { name: "Jump here" }).check();
  await button(page, "2 forward, 2 right").click();
  const notation = page.getByLabel("Notation");
  expect(await notation.inputValue()).toBe("fW2frA");
  await notation.fill("fW2 lyon");
  await button(page, "Apply").click();
  expect(await page.getByRole("alert").textContent()).toContain('Did you mean "lion"?');
  await notation.fill("fW2fA");
  expect(await button(page, "2 forward, 2 left").getAttribute("aria-pressed")).toBe("true");
  await page.getByLabel("Your reason").fill("A bolder pawn.");
  await expectSound(page);
  await button(page, "Apply").click();
  await link(page, "1 change").waitFor();

  await page.reload();
  await page.locator(".changes .clauses.conjecture", { hasText: "A bolder pawn." }).waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  const exported = await loadGame(JSON.parse(readFileSync(await download.path(), "utf8")));
  expect(exported.start().moves()).toContain("7g7e");
  await button(page, "Play it").click();
  await clickSites(page, "shogi", "7g", "7e");
  expect((await plies(page, 2))[0]).toMatch(/7e|75/);
});

browserTest("an option is changed side by side, and changed back", async () => {
  const page = await open("#/compare/hasami?with=hasami/murray");
  await page.getByRole("combobox", { name: "Second ruleset" }).selectOption("chu/dlp");
  await page.getByRole("combobox", { name: "First ruleset" }).selectOption("chu");
  await page.getByText("They differ on 7 rules, including how 6 pieces move.").waitFor();
  await count(page.locator(".diagram svg"), 12);
  await expectSound(page);
  await button(page, "Change: Check, Chu shogi (DLP text)").click();
  await page.getByRole("radio", { name: "Check binds nobody" }).check();
  await button(page, "Apply").click();
  await page.getByText("They differ on 6 rules").waitFor();

  await link(page, "1 change").click();
  await button(page, "Change: Check, Chu shogi (DLP text, your version)").click();
  await page.getByRole("radio", { name: "may not itself move into attack" }).check();
  await button(page, "Apply").click();
  await link(page, "0 changes").waitFor();
  await page.getByText("They do not differ in play.").waitFor();
});

browserTest("a file is opened with its text kept as text, and what it replaces is offered back", async () => {
  const page = await open("#/rules");
  await storeGame(
    page,
    JSON.parse(readFileSync(new URL("../data/web/ruleset-draft-1.json", import.meta.url), "utf8")),
    "rulesets",
  );
  await page.reload();
  await link(page, "Chu shogi (your version)").waitFor();
  await openFile(page, '{ "base": "chu", "rules": { "piece.S.move": "K" } }');
  await page.getByText('Did you mean "piece.S.moves"?').waitFor();

  const markup = "<img src=x onerror=alert(1)>";
  const rules = { "piece.P.names": { english: markup, kanji: "<b>", letter: "P" } };
  await openFile(page, `\ufeff${JSON.stringify({ base: "chu", name: markup, description: markup, rules })}`);
  await page.getByRole("heading", { level: 1, name: markup }).waitFor();
  await page.locator(".figure svg").first().waitFor();
  expect(await page.locator("main img, svg b").count()).toBe(0);
  await button(page, "Undo").click();
  await page.getByText("A hunch.").first().waitFor();
  await button(page, "Discard").click();
  await page.getByRole("heading", { level: 1, name: "Chu shogi", exact: true }).waitFor();
});

browserTest("a lion's trial is cleared by clicks", async () => {
  const page = await open("#/rules/chu?piece=Ln");
  await button(page, "Try it: lion").click();
  const { start, solution } = trialOf(await loadGame("chu"), "Ln", seededRandom(1));
  await button(page, "Show me").click();
  await expectSound(page);
  for (const [index, { picks, removes }] of solution.entries()) {
    await clickSites(page, start.game, ...picks);
    // The board asks first if the lion takes two, or could go on to.
    const prompt = page.getByRole("dialog").getByRole("button", { name: removes.length > 1 ? "Confirm" : "Stop here" });
    const played = page.getByText(new RegExp(`(after|in) ${index + 1} move`));
    await prompt.or(played).waitFor();
    if (await prompt.isVisible()) await prompt.click();
    await played.waitFor();
  }
  await page.getByText("All taken in 4 moves. Well played.").waitFor();
});

browserTest("the pages are sound in Japanese on a dark phone", async () => {
  const page = await open("#/history?text=賭博", { ...PHONE, locale: "ja", colorScheme: "dark" });
  await page.getByRole("heading", { name: "双六賭博の禁令" }).waitFor();
  await expectSound(page);
  await page.getByRole("article").getByRole("link", { name: "ルールブック" }).click();
  await page.getByText("ぞろ目もほかの目と同じく2回動かす。").waitFor();
  await page.getByRole("button", { name: /推測/ }).click();
  await count(page.locator(".clause"), rulebookOf(await loadGame("ban-sugoroku")).tally.conjecture);
  await expectSound(page);
  for (const [room, heading] of [
    ["ルールブック", "ルールブック"],
    ["研究", "研究"],
  ]) {
    await page.getByRole("navigation", { name: "歴史のページ" }).getByRole("link", { name: room }).click();
    await page.getByRole("heading", { level: 1, name: heading }).waitFor();
    await expectSound(page);
  }
});

browserTest("a rulebook leads to the finding about its game", async () => {
  const page = await open("#/rules/yasasukari-musashi");
  await page.getByRole("link", { name: "What play shows" }).click();
  const heading = page.getByRole("heading", { level: 2, name: "musashi" });
  await expect.poll(async () => (await heading.boundingBox()).y, { timeout: 30_000 }).toBeLessThan(700);
  // Three of the ten questions concern two games each.
  await count(page.getByRole("link", { name: ": rulebook" }), 13);
  await expectSound(page);
});

browserTest("each finding has a lasting address, and is offered by its own games' rulebooks", async () => {
  const page = await open("#/findings");
  await page.locator(".prose section").first().waitFor();
  expect(await page.locator(".prose section").evaluateAll((all) => all.map(({ id }) => id))).toEqual(
    "heian-sho heian-dai chu wa tenjiku manuscript musashi hasami-tobi sugoroku chu-problems".split(" "),
  );
  await page.locator("#heian-dai").getByRole("link").last().click();
  await link(page, /What play shows.*Heian dai/).click();
  expect(page.url()).toContain("#/findings?question=heian-dai");
});

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { loadGame } from "../../dist/index.js";
import { recordOf, writeRecord } from "../../dist/records/index.js";
import {
  accessibilityFaults,
  browserTest,
  PATIENT,
  PHONE,
  plies,
  pointOf,
  press,
  typeMove,
  useBrowser,
} from "./browser.js";

const { open } = useBrowser();
const SMALL = { ...PHONE, viewport: { width: 375, height: 553 } };
const setOf = (id) => JSON.parse(readFileSync(new URL(`../../web/problems/sets/${id}.json`, import.meta.url), "utf8"));
const says = (page, text) => expect.poll(() => page.locator(".board-message").textContent(), PATIENT).toMatch(text);
const link = (page, name) => page.getByRole("link", { name, exact: true });
const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

const IN_THREE = "3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1";
const TWO_GOLDS = "4k4/9/4S4/9/9/9/9/9/9 b 2G 1";

browserTest("a generated problem is found from the gallery, solved offline, and remembered", async () => {
  const page = await open("#/", { ...SMALL, serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await page.reload();
  await link(page, "Mate problems").tap();
  await page.getByRole("link", { name: /^Chu shogi/ }).tap();
  const { problems } = setOf("chu");
  const index = problems.findIndex(({ line }) => /^(\d+[a-l]){2}$/.test(line));
  await page.getByText("Generated", { exact: true }).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await link(page, `Problem ${index + 1}`).tap();
  await says(page, /mates in 1\./);
  for (const site of problems[index].line.match(/\d+[a-l]/g))
    await page.touchscreen.tap(...(await pointOf(page, "chu", site)));
  // The move may be one that could promote.
  const declined = page.locator(".prompt .button").nth(1);
  if (await declined.isVisible()) await declined.tap();
  await says(page, /Solved/);
  const next = await page.getByRole("button", { name: "Next problem" }).boundingBox();
  expect(next.y + next.height).toBeLessThan(SMALL.viewport.height);
  await press(page, "List");
  await page.reload();
  await link(page, `Problem ${index + 1}, Solved`).waitFor();
});

browserTest("a large board opens on its problem, and a reading gets those that hold", async () => {
  const page = await open("#/problems/taikyoku?n=1", SMALL);
  const [{ line }] = setOf("taikyoku").problems;
  const scale = () => page.locator(".surface > canvas").evaluate(({ dataset }) => Number(dataset.view.split(" ")[2]));
  await expect.poll(scale, PATIENT).toBeGreaterThanOrEqual(22);
  const box = await page.locator(".surface > canvas").boundingBox();
  for (const site of line.match(/\d+[a-z]+/g)) {
    const [x, y] = await pointOf(page, "taikyoku", site);
    expect(x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height, site).toBe(true);
  }
  await page.goto(new URL("#/problems/heian-dai/tsa", page.url()).href);
  await page.getByText(/They were made for other rules. Under these, \d+ of the \d+/).waitFor();
});

browserTest("own files: faults are placed, tries are judged, and any proved mate is accepted", async () => {
  const page = await open("#/problems/shogi");
  const input = page.locator("input[type=file]");
  await input.setInputFiles(file("notes.txt", "Buy milk."));
  await expect.poll(() => page.getByRole("alert").textContent(), PATIENT).toMatch(/No problem could be read.notes.txt/);

  const shogi = await loadGame("shogi");
  const { bytes } = await writeRecord(recordOf(shogi.start(IN_THREE), { headers: { Title: "古作物" } }), "kif");
  const lines = [
    { id: "<b>golds</b>", position: TWO_GOLDS },
    { position: "9/9 b - 1" },
    { position: "4k4/9/9/9/9/9/9/9/9 b G 1" },
  ];
  await input.setInputFiles([
    file("10.jsonl", `\ufeff${lines.map((line) => JSON.stringify(line)).join("\r\n")}`),
    file("9.kif", bytes),
  ]);
  await page.getByRole("heading", { name: "9.kif and 1 more" }).waitFor();
  expect(await page.getByRole("alert").textContent()).toMatch(/10.jsonl Line 2: /);
  await link(page, "Problem 1, 古作物").click();
  await says(page, /Problem 1: Black mates in 3/);
  expect(await accessibilityFaults(page)).toEqual([]);

  await typeMove(page, "1f2g");
  await says(page, /That is not check/);
  await press(page, "Try again");
  await typeMove(page, "S*5b");
  await says(page, /No mate follows this defence.*silver/);
  await plies(page, 2);
  await press(page, "Hint");
  await says(page, /Move the bishop on 1f/);
  await press(page, "Solution");
  await says(page, /That is the solution/);
  await plies(page, 3);
  await press(page, "Start again");
  await typeMove(page, "1f5b+");
  await says(page, /Right. Now mate in 1/);
  await typeMove(page, (await plies(page, 2))[1].includes("6a") ? "S*6b" : "S*4b");
  await press(page, "Next problem");

  await says(page, /Problem 2: Black mates in 1/);
  await typeMove(page, "G*6b");
  await says(page, /That works, but more slowly. Now mate in 1/);
  await typeMove(page, "G*4b");
  await press(page, "Next problem");
  await says(page, /has no solution/);
  await press(page, "All problems");
  await page.reload();
  await link(page, "Problem 1, 古作物, Solved with help").waitFor();
  await link(page, "Problem 2, <b>golds</b>, Solved").click();
  await press(page, "Analyse");
  await page.waitForURL(/#\/analysis/);
});

browserTest("stored problems and progress 1 open from a backup, in Japanese too", async () => {
  const page = await open("#/games", { locale: "ja" });
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: /読み込む/ }).click();
  await (await choosing).setFiles(fileURLToPath(new URL("../data/web/problems-1.json", import.meta.url)));
  await page.locator(".toast").waitFor();
  await page.goto(new URL("#/problems", page.url()).href);
  await page.getByRole("link", { name: /club.jsonl.*3問中2問正解/ }).click();
  await link(page, "第1問、head gold、正解").waitFor();
  await link(page, "第2問、ヒントつきで正解").waitFor();
  await link(page, "続きを解く").click();
  await says(page, /第3問：先手番、1手詰/);
  const box = page.locator(".move-box input");
  await box.fill("G*5b");
  await box.press("Enter");
  await says(page, /正解です/);
});

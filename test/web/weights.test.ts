import { expect } from "vitest";
import { browserTest, plies, typeMove, useBrowser } from "./browser.js";

const { open } = useBrowser();

async function playOnce(page, ruleset, move) {
  await page.evaluate((hash) => (location.hash = hash), `#/play/${ruleset}?level=1`);
  await plies(page, 0);
  await typeMove(page, move);
  await plies(page, 2);
}

const kept = (page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return all.flat().flatMap(({ url }) => /(\w+)\.weights-/.exec(url)?.[1] ?? []);
  });

browserTest("weights are fetched with their own engine and kept, and offline a game plays without any", async () => {
  const page = await open("#/", { serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.reload();
  expect(await kept(page)).toEqual([]);
  await playOnce(page, "shogi", "7g7f");
  await expect.poll(() => kept(page)).toEqual(["shogi"]);

  await page.context().route(/\.weights-/, (route) => route.abort());
  await page.context().setOffline(true);
  await playOnce(page, "chu", "7j7h");
  expect(await kept(page)).toEqual(["shogi"]);
});

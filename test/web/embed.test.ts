// The custom elements, on a page of another origin than the server that they come from.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished } from "vitest";
import { host } from "../server/support.js";
import {
  accessibilityFaults,
  browserTest,
  PATIENT,
  PHONE,
  pointOf,
  press,
  twoPeople,
  typeMove,
  useBrowser,
} from "./browser.js";
import { APP } from "./host.js";

const { open } = useBrowser();
const SMALL = { ...PHONE, viewport: { width: 375, height: 553 } };
const FILES = {
  "/game.kif": readFileSync(new URL("embed-game.kif", APP)),
  "/rules.json": '\ufeff{ "base": "hasami", "rules": { "board.files": 5 } }',
};

async function blog(body, { lang = "en", type = "module", ...visit } = {}) {
  const { url } = await host();
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Blog</title>
    <style>html { font-size: 8px } body { color: red; text-transform: uppercase } svg, canvas, button { display: none }</style>`;
  const html = `<!doctype html><html lang="${lang}">${head}<script type="${type}" src="${url}embed.js"></script><main>${body}</main>`;
  const server = createServer(({ url }, response) => {
    const content = url === "/" ? html : FILES[url];
    response.writeHead(content ? 200 : 404, { "content-type": url === "/" ? "text/html" : "text/plain" }).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return open(`http://127.0.0.1:${server.address().port}/`, { ...visit, hosts: [new URL(url).host] });
}

const plyOf = (page, id) => page.evaluate((id) => document.getElementById(id).position?.ply, id);
const reaches = (page, id, ply) => expect.poll(() => plyOf(page, id), PATIENT).toBe(ply);

browserTest("a chu diagram comes from a plain script tag, in under 100 KB", async () => {
  const page = await blog('<zushiki-board id="a" ruleset="chu"></zushiki-board>', { type: "text/javascript" });
  await page.getByRole("img", { name: "Chu shogi, a position" }).waitFor();
  const files = await page.evaluate(() =>
    performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname),
  );
  const sizes = files.flatMap((file) =>
    file.endsWith(".js") ? gzipSync(readFileSync(new URL(`.${file}`, APP))).length : [],
  );
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(100_000);

  const told = await page.evaluate(() => {
    const [board, heard] = [document.getElementById("a"), []];
    document.addEventListener("move", ({ detail }) => heard.push(detail.move, detail.position === board.position));
    board.play("7j7h");
    try {
      board.play("7j7h");
    } catch ({ code }) {
      heard.push(code);
    }
    return heard;
  });
  expect(told).toEqual(["7j7h", true, "illegal-move"]);
  await page.getByRole("img", { name: "Chu shogi, after 7j7h" }).waitFor();
  await page.evaluate(() => document.getElementById("a").setAttribute("ruleset", "rules.json"));
  await expect
    .poll(() => page.evaluate(() => document.getElementById("a").position?.pieces().length), PATIENT)
    .toBe(10);
});

browserTest("games are stepped through by tap and by key, each by itself, in the page's language", async () => {
  const page = await blog(
    '<zushiki-board id="a" src="game.kif" ply="6"></zushiki-board><zushiki-board id="b" ruleset="shogi" moves="P-7f 3c3d"></zushiki-board>',
    { ...SMALL, lang: "ja" },
  );
  await page.locator("#a").getByRole("button", { name: "一手進む" }).tap();
  await page.getByText("角交換。").waitFor();
  await reaches(page, "b", 2);
  await page.locator("#b figure").press("ArrowLeft");
  await page.locator("#b").getByText("▲７六歩").waitFor();
  await page.locator("#a figure").press("End");
  expect([await plyOf(page, "a"), await plyOf(page, "b")]).toEqual([9, 1]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

browserTest("two computers answer at once, and the page is left as it was", async () => {
  const page = await blog(
    `<zushiki-board id="a" ruleset="shogi" opponent="computer"></zushiki-board>
     <zushiki-board id="b" ruleset="gomoku" opponent="computer" side="White" level="3"></zushiki-board>`,
    SMALL,
  );
  await reaches(page, "a", 0);
  for (const site of ["7g", "7f"]) await page.touchscreen.tap(...(await pointOf(page, "shogi", site, "#a")));
  await reaches(page, "a", 2);
  await reaches(page, "b", 1);
  await page.locator("#a").getByRole("button", { name: "Undo" }).tap();
  await reaches(page, "a", 0);

  await page.locator("#a .surface > canvas").focus();
  for (const key of ["Enter", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await reaches(page, "a", 2);
  await page.keyboard.press("f");
  const flips = () => page.locator(".surface > canvas").evaluateAll((all) => all.map(({ dataset }) => dataset.flipped));
  await expect.poll(flips, PATIENT).toEqual(["true", "true"]);
  expect(await accessibilityFaults(page)).toEqual([]);

  const traces = await page.evaluate(async () => ({
    stored: [
      localStorage.length,
      sessionStorage.length,
      document.cookie,
      await indexedDB.databases(),
      await caches.keys(),
    ],
    sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
    root: document.documentElement.getAttributeNames(),
    isWide: document.documentElement.scrollWidth > innerWidth,
  }));
  expect(traces).toEqual({ stored: [0, 0, "", [], []], sheets: 1, root: ["lang"], isWide: false });
  const look = (button) => ["textTransform", "fontSize"].map((name) => getComputedStyle(button)[name]);
  expect(await page.getByRole("button", { name: "Start again" }).first().evaluate(look)).toEqual(["none", "14.88px"]);
});

browserTest("a picture sheet needs only throws", async () => {
  const page = await blog('<zushiki-board id="a" ruleset="e-sugoroku" opponent="computer"></zushiki-board>');
  await press(page, "Throw");
  await expect.poll(() => plyOf(page, "a"), PATIENT).toBeGreaterThan(2);
});

browserTest("a bad attribute is named in its place, as text", async () => {
  const cases = {
    'board ruleset="<img src=x>"': /board ruleset> There is no game called "<img src=x>"/,
    board: /board ruleset> Name a game/,
    'board ruleset="chu" position="9/9 b - 1"': /board position> .*12/,
    'board ruleset="shogi" moves="7g7f 7g7f"': /board moves> .*2.*7g/,
    'board ruleset="shogi" arrows="1a>0z"': /board arrows> .*"0z"/,
    'board ruleset="shogi" opponent="computer" level="11"': /board level> .*1 to 10/,
    'board ruleset="shogi" opponent="me"': /board opponent> Expected "computer"/,
    'board ruleset="shogi" class="a" tabindex="0" data-a="1" sfen="9/9"': /board sfen> There is no such attribute/,
    'board src="lost.kif"': /board src> lost.kif .*404/,
    'board src="game.kif" moves="7g7f"': /board moves> The record/,
    'piece ruleset="chu" piece="lionn"': /piece piece> .*Did you mean "lion"/,
  };
  const page = await blog(
    Object.keys(cases)
      .map((tag) => `<zushiki-${tag}></zushiki-${tag.split(" ")[0]}>`)
      .join(""),
  );
  const expected = Object.values(cases).map((message) => expect.stringMatching(message));
  await expect.poll(() => page.getByRole("alert").allTextContents(), PATIENT).toEqual(expected);
});

browserTest("Share's snippet shows the game, and the example page has one mistake", async () => {
  const app = await open(twoPeople("chu"));
  await typeMove(app, "7j7h");
  await press(app, "Share");
  await app.getByRole("combobox", { name: "For a web page" }).selectOption("steps");
  const [script, board] = (await app.getByRole("textbox", { name: "HTML" }).inputValue()).split("\n");
  expect(script).toBe(`<script type="module" src="${new URL("embed.js", app.url())}"></script>`);
  await (await blog(board)).getByRole("img", { name: "Chu shogi, after 7j7h" }).waitFor();

  await app.goto(new URL("embed.html", app.url()).href);
  await expect.poll(() => app.locator(".embedded").count(), PATIENT).toBe(10);
  expect(await app.getByRole("alert").count()).toBe(1);
});

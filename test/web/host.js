// Serves the built app and drives Chromium, for the browser tests and the benchmark.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { chromium } from "playwright-core";
import { loadGame } from "../../dist/catalogue/load.js";
import { mechanicsOf } from "../../dist/game/inside.js";

export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const APP = new URL("../../dist/web/", import.meta.url);
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** A plain static host, with the app in a sub-folder. `served` collects the files asked for. */
export async function serveApp() {
  const served = new Set();
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(FOLDER.length) || "index.html";
    const body = pathname.startsWith(FOLDER) && (await readFile(new URL(`./${name}`, APP)).catch(() => undefined));
    if (body) served.add(name);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}${FOLDER}`, served, close };
}

export function launch(executablePath) {
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", "--mute-audio"] });
}

/** Where on the screen a site of the page's first board is, or of an embedded `element`'s. `ruleset` may be a loaded game. */
export async function pointOf(page, ruleset, name, element) {
  const { sites, width, height } = mechanicsOf(ruleset.mechanics ? ruleset : await loadGame(ruleset)).layout;
  const site = sites.find((known) => known.name === name);
  const canvas = await page.waitForFunction((element) => {
    const found = (element ? document.querySelector(element).shadowRoot : document).querySelector(".surface > canvas");
    return found && found.dataset.view !== "0 0 1" && { ...found.dataset, ...found.getBoundingClientRect().toJSON() };
  }, element);
  const { view, flipped, left, top } = await canvas.jsonValue();
  const [x, y, scale] = view.split(" ").map(Number);
  const [u, v] = flipped === "true" ? [width - site.x, height - site.y] : [site.x, site.y];
  return [left + x + u * scale, top + y + v * scale];
}

export async function clickSites(page, ruleset, ...names) {
  for (const name of names) await page.mouse.click(...(await pointOf(page, ruleset, name)));
}

/** Puts a stored game, `{ version, value }`, into the page's IndexedDB as the app would. */
export function storeGame(page, stored, collection = "games") {
  return page.evaluate(
    ([stored, collection]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("zushiki", 1);
        opening.onupgradeneeded = () => opening.result.createObjectStore("items");
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("items", "readwrite");
          transaction.objectStore("items").put(stored, [collection, stored.value.id]);
          transaction.oncomplete = () => resolve(undefined);
        };
      }),
    [stored, collection],
  );
}

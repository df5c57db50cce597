// The web app's targets, in headless Chromium without a GPU. Run `npm run build` first.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { gzipSync } from "node:zlib";
import { seededRandom } from "../dist/game/random.js";
import { loadGame } from "../dist/index.js";
import { moveDetails } from "../dist/view/scene.js";
import { APP, DESKTOP, launch, serveApp, storeGame } from "../test/web/host.js";

const PLIES = 4000;
const FRAMES = 120;

const chromium = process.env.PATH.split(delimiter)
  .flatMap((folder) =>
    ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  )
  .find(existsSync);
if (!chromium) throw new Error("This benchmark needs Chromium on PATH.");
const [browser, server] = await Promise.all([launch(chromium), serveApp()]);

function report(name, figure, target, met) {
  console.log(`${name.padEnd(52)} ${figure.padStart(28)}   target ${target}${met ? "" : "   MISSED"}`);
}

async function visit(address, measure) {
  const context = await browser.newContext({ ...DESKTOP, serviceWorkers: "block" });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  await page.goto(server.url + address);
  try {
    return await measure(page);
  } finally {
    await context.close();
  }
}

const plies = (page, count) =>
  page.waitForFunction(
    (count) => document.querySelector(".move-list")?.querySelectorAll("li").length === count,
    count,
    {
      polling: 200,
    },
  );

async function type(page, move) {
  await page.locator(".move-box input").fill(move);
  await page.keyboard.press("Enter");
}

/** The gallery, a game, and the engine's first reply. */
async function download(id) {
  server.served.clear();
  await visit("#/", async (page) => {
    await page.waitForSelector(".game-card");
    await page.goto(`${server.url}#/play/${id}`);
    await type(page, (await loadGame(id)).start().moves()[0]);
    await plies(page, 2);
  });
  const sizeOf = (names) => names.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, APP))).length, 0);
  const weights = sizeOf([...server.served].filter((name) => name.includes(".weights-")));
  const bytes = sizeOf([...server.served]) - weights;
  if (weights > 0)
    report(`The weights of ${id}, gzipped`, `${(weights / 1000).toFixed(0)} KB`, "under 2 MB", weights < 2e6);
  report(`Gallery and ${id}, gzipped`, `${(bytes / 1000).toFixed(0)} KB`, "under 300 KB", bytes < 300_000);
}

/** The mean time of the app's frames while the pointer drags or the wheel turns, with the canvas forced to rasterise. */
function frameTimes(id) {
  return visit(`#/play/${id}?level=0`, async (page) => {
    await page.waitForSelector(".surface > canvas");
    await page.waitForTimeout(1500);
    await page.evaluate(() => {
      const request = requestAnimationFrame;
      const pen = document.querySelector(".surface > canvas").getContext("2d");
      window.frameTimes = [];
      // Other callbacks ask for frames too. Those that paint the board begin by resetting its transform.
      let painted = false;
      pen.resetTransform = () => {
        painted = true;
        pen.setTransform();
      };
      window.requestAnimationFrame = (draw) =>
        request((time) => {
          const began = performance.now();
          painted = false;
          draw(time);
          pen.getImageData(0, 0, 1, 1);
          if (painted) frameTimes.push(performance.now() - began);
        });
    });
    const timed = async (step) => {
      await page.evaluate(() => frameTimes.splice(0));
      for (let frame = 0; frame < FRAMES; frame++) await step(frame);
      const times = await page.evaluate(() => frameTimes);
      return times.reduce((sum, time) => sum + time) / times.length;
    };
    const { x, y, width, height } = await page.locator(".surface").boundingBox();
    const [left, top] = [x + width / 2, y + height * 0.8];
    await page.mouse.move(left, top);
    const zoom = await timed((frame) => page.mouse.wheel(0, frame % 40 < 20 ? -24 : 24));
    for (let notch = 0; notch < 3; notch++) await page.mouse.wheel(0, -100);
    await page.mouse.down({ button: "middle" });
    const pan = await timed((frame) =>
      page.mouse.move(left + 90 * Math.sin(frame / 6), top + 60 * Math.cos(frame / 9)),
    );
    return { zoom, pan };
  });
}

/** A seeded game that avoids mass captures and endings, so that the board stays crowded. */
async function longGame() {
  const game = await loadGame("taikyoku");
  const random = seededRandom(1);
  const moves = [];
  for (let position = game.start(); moves.length < PLIES; ) {
    const quiet = moveDetails(position).filter(({ removes }) => removes.length <= (random() < 0.1 ? 1 : 0));
    const next = position.play(quiet[Math.floor(random() * quiet.length)].move);
    if (next.outcome) continue;
    position = next;
    moves.push(next.lastMove);
  }
  const about = { id: game.id, name: game.name, players: game.players };
  const value = { id: "long", revision: 0, ruleset: game.ruleset, about, moves, times: moves.map(() => 0) };
  return { game, stored: { version: 1, value: { ...value, spent: 0, levels: [0, 10], created: 0, updated: 0 } } };
}

/** The browser reports only tasks of 50 ms or more. */
async function longestTask(page, name, action) {
  await page.evaluate(() => {
    window.tasks?.observer.disconnect();
    const observer = new PerformanceObserver((list) =>
      tasks.times.push(...list.getEntries().map(({ duration }) => duration)),
    );
    window.tasks = { observer, times: [] };
    observer.observe({ type: "longtask" });
  });
  await action();
  await page.waitForTimeout(500);
  const longest = Math.max(0, ...(await page.evaluate(() => tasks.times)));
  report(name, longest ? `${longest} ms` : "under 50 ms", "at most 100 ms", longest <= 100);
}

async function longTasks() {
  const { game, stored } = await longGame();
  await visit("#/games", async (page) => {
    await storeGame(page, stored);
    await page.goto(`${server.url}#/game/long`);
    await plies(page, PLIES);
    await page.waitForTimeout(1500);
    const reply = stored.value.moves.reduce((position, move) => position.play(move), game.start()).moves()[0];
    await longestTask(page, "Longest task: a move and the reply at ply 4,000", async () => {
      await type(page, reply);
      await plies(page, PLIES + 2);
    });
    await page.evaluate(() => document.activeElement.blur());
    await longestTask(page, "Longest task: stepping through 4,000 plies", async () => {
      await page.keyboard.press("Home");
      for (let ply = 0; ply < PLIES; ply++) await page.keyboard.press("ArrowRight");
      await page.waitForSelector(`.move-list [value="${PLIES}"][aria-current]`);
    });
    await page.getByRole("button", { name: "Analyse", exact: true }).click();
    await page.getByRole("checkbox", { name: "Engine" }).click();
    await page.waitForSelector(".engine-lines p");
    await longestTask(page, "Longest task: the same in Analysis, with the engine", async () => {
      await page.keyboard.press("Home");
      for (let ply = 0; ply < PLIES; ply++) await page.keyboard.press("ArrowRight");
      await page.waitForSelector(`.move-tree [data-ply="${PLIES}"][aria-current]`);
    });
  });
}

const PARTS = {
  async size() {
    for (const id of ["shogi", "taikyoku"]) await download(id);
  },
  async frames() {
    const [shogi, taikyoku] = [await frameTimes("shogi"), await frameTimes("taikyoku")];
    for (const kind of ["pan", "zoom"]) {
      const ratio = taikyoku[kind] / shogi[kind];
      const figure = `${taikyoku[kind].toFixed(1)} / ${shogi[kind].toFixed(1)} ms = ${ratio.toFixed(2)}`;
      report(`A ${kind} frame: taikyoku over shogi`, figure, "at most 3", ratio <= 3);
    }
  },
  tasks: longTasks,
};

try {
  const asked = process.argv.slice(2);
  for (const [name, part] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) await part();
} finally {
  await browser.close();
  server.close();
}

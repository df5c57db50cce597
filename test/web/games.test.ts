import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { randomMove } from "../../dist/game/inside.js";
import { describeOutcome } from "../../dist/game/outcome.js";
import { seededRandom } from "../../dist/game/random.js";
import { loadGame } from "../../dist/index.js";
import { readRecord, replayRecord } from "../../dist/records/index.js";
import { moveDetails } from "../../dist/view/scene.js";
import { host } from "../server/support.js";
import {
  browserTest,
  clickSites,
  moveItems,
  PATIENT,
  PHONE,
  plies,
  press,
  storeGame,
  twoPeople,
  typeMove,
  useBrowser,
} from "./browser.js";

const { open } = useBrowser();

const FIXTURE = JSON.parse(readFileSync(new URL("../data/web/saved-game-1.json", import.meta.url), "utf8"));
const go = (page, address) => page.goto(new URL(address, page.url()).href);

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path());
}

browserTest("a game against the computer takes its own address, and survives a reload and going offline", async () => {
  const page = await open("#/play/chu", { ...PHONE, serviceWorkers: "allow" });
  await plies(page, 0);
  expect(page.url()).toMatch(/#\/game\/\w+$/);
  await typeMove(page, "7j7h");
  const played = await plies(page, 2);
  await page.evaluate(() => navigator.serviceWorker.ready);

  await page.context().setOffline(true);
  await page.reload();
  expect(await plies(page, 2)).toEqual(played);
  await go(page, "#/play/gomoku");
  await plies(page, 0);
  await typeMove(page, "j10");
  await plies(page, 2);
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await page.getByRole("link", { name: "Chu shogi" }).click();
  expect(await plies(page, 2)).toEqual(played);
});

browserTest("under zushiki serve the computer thinks with several threads", async () => {
  const { url } = await host();
  const page = await open(`${url}#/play/shogi?level=6`, {}, () => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
  });
  await typeMove(page, "7g7f");
  await plies(page, 2);
  expect(page.workers()).toHaveLength(2);
});

browserTest("a whole game is two clicks from the gallery, and ends up among the finished", async () => {
  const page = await open();
  await page.getByRole("article").nth(20).waitFor();
  await press(page, "San-noku-narabe");
  await press(page, "Start");
  const game = await loadGame("san-noku-narabe");
  let position = game.start();
  while (!position.outcome) {
    await clickSites(page, game.id, ...moveDetails(position)[0].picks);
    const after = position.play(position.moves()[0]);
    const moves = await plies(page, after.ply + (after.outcome ? 0 : 1));
    position = moves.reduce((at, move) => at.play(move), game.start());
  }
  const result = describeOutcome(position.outcome, game.players);
  await page.getByText(result).waitFor();
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await page.getByRole("list", { name: "Finished" }).getByText(result).waitFor();
  await press(page, "Delete");
  await page.getByText("No games yet.").waitFor();
});

browserTest("a handicap, hint, undo, draw offer and resignation", async () => {
  const page = await open();
  await press(page, "Shogi");
  await page.getByLabel("Handicap").selectOption("rook");
  await page.getByText("The computer gives it").waitFor();
  await press(page, "Start");
  await page.getByRole("heading", { name: "Shogi (rook handicap)" }).waitFor();
  await plies(page, 1);
  await press(page, "Hint");
  const hint = await page.getByText(/^Try \S+\.$/).textContent();
  await typeMove(page, hint.slice(4, -1));
  await plies(page, 3);
  await press(page, "Undo");
  await plies(page, 1);
  // A rook down, the computer is glad of a draw.
  await press(page, "Draw");
  await page.getByText("Draw: agreement").waitFor();
  await press(page, "Undo");
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.getByText("White wins: resignation").waitFor();
  await page.reload();
  await page.getByText("White wins: resignation").waitFor();
});

browserTest("two tabs follow one game, and one that has missed a move cannot overwrite it", async () => {
  const first = await open(twoPeople("shogi"));
  await plies(first, 0);
  const [second, deaf] = [await first.context().newPage(), await first.context().newPage()];
  await deaf.addInitScript(() => Object.assign(BroadcastChannel.prototype, { addEventListener() {} }));
  for (const page of [second, deaf]) await page.goto(first.url()).then(() => plies(page, 0));
  await typeMove(first, "7g7f");
  await plies(second, 1);
  await typeMove(second, "3c3d");
  await plies(first, 2);
  await typeMove(deaf, "2g2f");
  expect(await plies(deaf, 2)).toEqual(["7g7f", "3c3d"]);
});

browserTest("a game stored in version 1 opens with its clocks, and a newer version is refused", async () => {
  const page = await open("#/games");
  await storeGame(page, FIXTURE);
  await storeGame(page, { version: 2, value: { id: "newer" } });
  await storeGame(page, { version: 1, value: { ...FIXTURE.value, id: "late", spent: 544_500 } });
  await go(page, "#/game/fixture");
  expect(await plies(page, 4)).toEqual(FIXTURE.value.moves);
  expect(await page.getByRole("timer", { name: "White's clock" }).textContent()).toBe("10:05");
  await moveItems(page).first().click();
  await page.keyboard.press("ArrowRight");
  await page.locator(".move-list [aria-current]").getByText("3c3d").waitFor();
  await go(page, "#/game/late");
  await page.getByText("White wins: time").waitFor();
  await go(page, "#/game/newer");
  await page.getByText("saved by a newer version").waitFor();
  await go(page, "#/play/gomokku");
  await page.getByText('Did you mean "gomoku"?').waitFor();
});

browserTest("a long game lists every ply, and steps to either end", async () => {
  const random = seededRandom(3);
  const moves = [];
  for (let position = (await loadGame("dai")).start(); moves.length < 450; moves.push(position.lastMove)) {
    position = position.play(randomMove(position, random));
  }
  const page = await open("#/games");
  const { clock: _none, ...stored } = FIXTURE.value;
  await storeGame(page, { version: 1, value: { ...stored, ruleset: "dai@1", moves, times: moves.map(() => 0) } });
  await go(page, "#/game/fixture");
  expect(await plies(page, 450)).toEqual(moves);
  const current = page.locator(".move-list [aria-current]");
  for (const key of ["Home", "ArrowRight"]) await page.keyboard.press(key);
  await expect.poll(() => current.getAttribute("value"), PATIENT).toBe("1");
  await page.keyboard.press("End");
  await expect.poll(() => current.getAttribute("value"), PATIENT).toBe("450");
  const [item, list] = [await current.boundingBox(), await page.getByRole("list", { name: "Moves" }).boundingBox()];
  expect(item.y + item.height).toBeLessThanOrEqual(list.y + list.height);
});

browserTest("when storage fails, play goes on, and the page says so and offers the file", async () => {
  const page = await open(twoPeople("shogi"), {}, () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The disk is full.", "QuotaExceededError");
    };
  });
  await typeMove(page, "7g7f");
  await plies(page, 1);
  await page.getByRole("alert").getByText("storage is full.").waitFor();
  expect(await readRecord(await downloaded(page, "Download the game"))).toMatchObject({
    ruleset: "shogi@1",
    moves: [{ move: "7g7f" }],
  });
});

browserTest("a game exports in every format, as diagrams and as a link", async () => {
  const page = await open(twoPeople("shogi"));
  await typeMove(page, "7g7f");
  await plies(page, 1);
  await press(page, "Share");
  const after = String((await loadGame("shogi")).start().play("7g7f"));
  const board = (position) => String(position).split(" ").slice(0, 3);
  const format = page.getByRole("combobox", { name: "Format" });
  await format.waitFor();
  const formats = await format.locator("option").evaluateAll((options) => options.map(({ value }) => value));
  expect(formats).toEqual(expect.arrayContaining(["json", "kif", "ki2", "csa", "jkf", "usi", "pgn", "sfen"]));
  for (const each of formats) {
    await format.selectOption(each);
    const record = await readRecord(await downloaded(page, "Download"));
    expect(board(await replayRecord(record)), each).toEqual(board(after));
    // Chromium drops a page's downloads after ten in a second.
    await page.waitForTimeout(120);
  }
  expect(String(await downloaded(page, "SVG"))).toContain("after 7g7f");
  expect(String((await downloaded(page, "PNG")).subarray(1, 4))).toBe("PNG");

  await page.goto(await page.getByRole("textbox", { name: "Link to this position" }).inputValue());
  await page.getByText("White to play").waitFor();
  await press(page, "Play from here");
  await typeMove(page, "3c3d");
  expect((await plies(page, 2))[0]).toBe("3c3d");
});

browserTest("records open by file, paste and drop, and their HTML stays text", async () => {
  const html = '<img src=x onerror="window.hacked=1">';
  const kif = `先手：${html}\n手合割：平手\n手数----指手---------消費時間--\n1 ７六歩(77)\n*<script>window.hacked=1</script>\n`;
  const send = (type, text) =>
    page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        if (type === "drop") data.items.add(new File([text], "dropped.json"));
        else data.setData("text/plain", text);
        const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
        document.body.dispatchEvent(type === "drop" ? new DragEvent(type, options) : new ClipboardEvent(type, options));
      },
      [type, text],
    );
  const page = await open("#/games");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a file")]);
  await chooser.setFiles({ name: "game.kifu", mimeType: "text/plain", buffer: Buffer.from(kif) });
  await page.waitForURL(/#\/analysis/);
  await page.getByText(html).first().waitFor();

  await go(page, "#/games");
  await send("paste", "position startpos moves 7g7f 3c3d 5g5e");
  await page.getByRole("alert").getByText("5g5e").first().waitFor();
  await press(page, "Open the 2 moves before the fault");
  await page.waitForURL(/#\/analysis/);

  await go(page, "#/games");
  await page.getByRole("heading", { name: "Your games" }).waitFor();
  await send("drop", JSON.stringify({ format: "zushiki-ruleset", version: 1, name: html, base: "sho", rules: {} }));
  await page.getByRole("heading", { name: html }).waitFor();
  await page.reload();
  await page.getByRole("heading", { name: html }).waitFor();
  expect(await page.evaluate("window.hacked")).toBeUndefined();
  expect(await page.locator('img[src="x"]').count()).toBe(0);
});

browserTest("a lone musashi soldier is said to be safe, and the draw is offered", async () => {
  const page = await open(`#/play/yasasukari-musashi?${new URLSearchParams({ position: "S4/5/2g2/5/5 b - 1" })}`);
  await page
    .locator(".board-message")
    .getByText(/soldier/)
    .waitFor();
  await press(page, "Agree a draw");
  await page.getByText("Draw: agreement").waitFor();
});

browserTest("a flag that falls while a draw is being agreed decides the game", async () => {
  const page = await open("#/games");
  await page.clock.install();
  await storeGame(page, { version: 1, value: { ...FIXTURE.value, levels: [0, 0] } });
  await go(page, "#/game/fixture");
  await press(page, "Draw");
  await page.getByRole("dialog").waitFor();
  await page.clock.fastForward("20:00");
  await page.getByText("White wins: time").waitFor();
  expect(await page.getByRole("dialog").count()).toBe(0);
});

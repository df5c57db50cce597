import { expect } from "vitest";
import { loadGame } from "../../dist/index.js";
import { moveDetails } from "../../dist/view/scene.js";
import {
  browserTest,
  clickSites,
  PATIENT,
  PHONE,
  plies,
  pointOf,
  press,
  twoPeople,
  typeMove,
  useBrowser,
} from "./browser.js";

const { open } = useBrowser();

const LION = "kg10/12/12/7p4/6p5/6N5/12/12/12/12/12/KG10 b - 1";
const viewOf = async (page) => (await page.getByRole("application").getAttribute("data-view")).split(" ").map(Number);
const message = (page, text) => page.locator(".board-message").getByText(text).waitFor();

browserTest("a lion takes twice, stops, takes without moving, or passes", async () => {
  const page = await open(twoPeople("chu", LION));
  const game = await loadGame("chu");
  const made = async (move) => {
    expect(await plies(page, 1)).toEqual([game.start(LION).play(move).lastMove]);
    await press(page, "Undo");
    await plies(page, 0);
  };
  await clickSites(page, "chu", "6f", "6e", "5d");
  await page.locator(".prompt").getByText("This removes 2 pieces").waitFor();
  await plies(page, 0);
  await press(page, "Confirm");
  await made("6f6e5d");
  await clickSites(page, "chu", "6f", "6e");
  await press(page, "Stop here");
  await made("6f6e");
  await clickSites(page, "chu", "6f", "6e");
  await press(page, "Take and stay (igui)");
  await made("6f6e6f");
  await press(page, "Pass");
  await made("6f6g6f");
});

browserTest("shogi by drag, click and keys, with promotion, drops and reasons", async () => {
  const page = await open(twoPeople("shogi"));
  const drag = async (from, site) => {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...(await pointOf(page, "shogi", site)), { steps: 4 });
    await page.mouse.up();
  };
  await drag(await pointOf(page, "shogi", "7g"), "7f");
  await plies(page, 1);
  await typeMove(page, "P-3d");
  await plies(page, 2);
  await clickSites(page, "shogi", "8h", "2b");
  await expect.poll(() => page.locator(".promotion .move-diagram").count(), PATIENT).toBe(2);
  await page.getByRole("button", { name: /^Promote/ }).click();
  await plies(page, 3);
  await page
    .locator("[data-announcer]")
    .getByText("Black: bishop 8h to 2b. Takes bishop. Becomes dragon horse.")
    .waitFor();
  await typeMove(page, "同銀");
  await plies(page, 4);

  await clickSites(page, "shogi", "5g", "5e");
  await message(page, "5g5e is illegal");
  await typeMove(page, "B*5g");
  await page.getByRole("alert").getByText("illegal").waitFor();
  await page.getByRole("group", { name: "Black: pieces in hand" }).getByRole("button").click();
  await clickSites(page, "shogi", "3c");
  await message(page, "White king on 5a is attacked");
  const stand = await page.getByRole("button", { name: "bishop ×1" }).boundingBox();
  await drag([stand.x + 20, stand.y + 20], "4b");
  await plies(page, 6);

  await page.getByRole("application").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+Tab");
  await page.locator("[data-announcer]").getByText("5g, Black pawn").waitFor();
  for (const key of ["ArrowRight", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  expect(await plies(page, 7)).toEqual(["7g7f", "3c3d", "8h2b+", "3a2b", "B*3c", "B*4b", "4g4f"]);
});

browserTest("taikyoku: a range capture shows its victims, and the board zooms, pans and finds", async () => {
  const page = await open(twoPeople("taikyoku"));
  const sweep = moveDetails((await loadGame("taikyoku")).start()).find(
    ({ removes, picks }) => picks.length === 2 && removes.length > 3 && removes.every(({ owner }) => owner === 0),
  );
  await clickSites(page, "taikyoku", ...sweep.picks);
  const count = sweep.removes.length;
  await page.locator(".prompt").getByText(`This removes ${count} pieces, ${count} of them yours`).waitFor();
  await press(page, "Confirm");
  expect(await plies(page, 1)).toEqual([sweep.move]);

  const whole = await viewOf(page);
  const point = await pointOf(page, "taikyoku", "10p");
  await page.mouse.move(...point);
  await page.mouse.wheel(0, -400);
  await page.locator(".minimap").waitFor();
  const zoomed = await viewOf(page);
  expect(zoomed[2]).toBeGreaterThan(whole[2] * 1.5);
  expect((await pointOf(page, "taikyoku", "10p"))[0]).toBeCloseTo(point[0], -0.5);
  await page.mouse.down();
  await page.mouse.move(point[0] + 50, point[1], { steps: 2 });
  await page.mouse.up();
  expect((await viewOf(page))[0]).toBeCloseTo(zoomed[0] + 50, 0);
  await page.keyboard.press("0");
  expect(await viewOf(page)).toEqual(whole);

  await page.keyboard.press("/");
  await page.getByRole("searchbox").fill("free eagle");
  await page.keyboard.press("Enter");
  await message(page, /^free eagle: \d+\w+, \d+\w+$/i);
  await page.getByRole("complementary").getByText("Free eagle", { exact: true }).waitFor();
  await press(page, "Show the whole board");
  await press(page, "Who attacks a square?");
  await clickSites(page, "taikyoku", "1y");
  await message(page, /^1y is reached by .*Black pawn/);
  await press(page, "Flip the board");
  await clickSites(page, "taikyoku", "36l");
  await message(page, /^36l is reached by .*White pawn/);
});

browserTest("a chain of leaps", async () => {
  const page = await open(twoPeople("tobi", "p,8/9/9/9/4,p,4/9/4,p,4/4,P,4/9 b - 1"));
  await clickSites(page, "tobi", "5h", "5f", "5d");
  await press(page, "Confirm");
  expect(await plies(page, 1)).toEqual(["5h5f5d"]);
});

browserTest("a throw of the dice and a turn of two men", async () => {
  const page = await open(twoPeople("ban-sugoroku"));
  await press(page, "Throw");
  const [thrown] = await plies(page, 1);
  const turn = moveDetails((await loadGame("ban-sugoroku")).start().play(thrown))[0];
  await page.getByRole("img", { name: /^Thrown: \d, \d$/ }).waitFor();
  await clickSites(page, "ban-sugoroku", ...turn.picks);
  expect(await plies(page, 2)).toEqual([thrown, turn.move]);
});

browserTest("on a picture sheet the marker follows the throw, and the board says that it is invented", async () => {
  const page = await open(twoPeople("e-sugoroku"));
  await page.getByText("This board is invented").waitFor();
  await press(page, "Throw");
  const [thrown, move] = await plies(page, 2);
  expect((await loadGame("e-sugoroku")).start().play(thrown).moves()).toEqual([move]);
});

browserTest("on a phone, a tapped piece tells its move, and no kanji is needed for a fire demon's burn", async () => {
  const position = "8,k,7/16/16/16/16/4,p,p,10/16/16/16/4,FD,11/16/16/16/16/16/7,K,8 b - 1";
  const page = await open(twoPeople("tenjiku", position), PHONE);
  const tap = async (site) => page.touchscreen.tap(...(await pointOf(page, "tenjiku", site)));
  await press(page, "Show moves instead of kanji");
  await tap("12j");
  await page.locator(".table-card p").getByText("burns the enemies").waitFor();
  expect(await page.locator(".prompt").count()).toBe(0);
  await tap("12g");
  await press(page, "Confirm");
  expect(await plies(page, 1)).toEqual(["12j12g"]);
  expect(await page.locator(".move-list li").evaluate((item) => getComputedStyle(item, "::after").content)).toBe(
    '"×2"',
  );
});

browserTest("on a phone, a tap zooms a crowded board and then moves, and two fingers pinch", async () => {
  const page = await open(twoPeople("taikyoku"), PHONE);
  await page.getByRole("button", { name: "Map of the board" }).tap();
  for (const site of ["20z", "20z", "20y"]) await page.touchscreen.tap(...(await pointOf(page, "taikyoku", site)));
  expect(await plies(page, 1)).toEqual(["20z20y"]);

  const [, , scale] = await viewOf(page);
  const touch = await page.context().newCDPSession(page);
  const fingers = (apart) => [-apart, apart].map((dx, id) => ({ id, x: 195 + dx, y: 250 }));
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(async () => (await viewOf(page))[2], PATIENT).toBeCloseTo(2 * scale, 0);
});

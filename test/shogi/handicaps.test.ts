import { expect, test } from "vitest";
import { listGames, loadGame } from "../../dist/index.js";
import { commonInJapanese, translate } from "../../dist/messages/index.js";
import refusals from "../../dist/messages/ja/refusals.js";
import moves from "../../dist/messages/ja/shogi-moves.js";
import { readRecord, recordOf, writeRecord } from "../../dist/records/index.js";
import { handicapsOf, hasArmy } from "../../dist/view/inside.js";

test("our handicaps never change, since stored games name them", async () => {
  const largest = {};
  for (const { id } of listGames()) {
    const game = await loadGame(id);
    if (hasArmy(game) && !game.rules["handicap.squares"])
      largest[id] = [...handicapsOf(game).values()].at(-1).join(" ");
  }
  await expect(`${JSON.stringify(largest, null, 2)}\n`).toMatchFileSnapshot("../data/our-handicaps.json");
});

test("a shogi that lists its handicaps has only those", async () => {
  await expect(loadGame("shogi", { set: { handicap: "strongest-1" } })).rejects.toThrow(/two-piece/);
});

test("a user's own piece is ranked by its move, and White gives it and moves first", async () => {
  const file = { base: "chu", rules: { "piece.Kr.moves": "Q lion" } };
  const [even, uneven] = [await loadGame(file), await loadGame(file, { set: { handicap: "strongest-2" } })];
  const left = uneven
    .start()
    .pieces()
    .map(({ site }) => site);
  const given = even
    .start()
    .pieces()
    .filter(({ site }) => !left.includes(site));
  expect(given.map(({ code, owner }) => `${owner}${code}`).sort()).toEqual(["1Kr", "1Ln"]);
  expect(uneven.start().turn).toBe(1);
});

test.each(["json", "kif", "pgn"])("a %s record keeps our handicap", async (format) => {
  const start = (await loadGame("chu", { set: { handicap: "strongest-4" } })).start();
  const { text } = await writeRecord(recordOf(start.play("6d6e")), format);
  const record = await readRecord(text);
  const game = await loadGame(record.ruleset);
  expect(game.rules.handicap.value).toBe("strongest-4");
  expect(String(game.start(record.start))).toBe(String(start));
  if (format === "kif") expect([text.includes("上手番"), /[先後]手/.test(text)]).toEqual([true, false]);
});

test("refusals in a handicap game say 下手 and 上手", async () => {
  const start = (await loadGame("shogi", { set: { handicap: "rook" } })).start();
  const sidesIn = (move) => {
    try {
      start.play(move);
    } catch ({ phrase }) {
      return translate(phrase, { common: commonInJapanese, "shogi-moves": moves, refusals }).match(/[先後上下]手/g);
    }
  };
  expect(sidesIn("7g7f").sort()).toEqual(["上手", "下手"]);
  expect(sidesIn("P*5e")).toEqual(["上手"]);
});

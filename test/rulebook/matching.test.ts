import { expect, test } from "vitest";
import { loadGame } from "../../dist/index.js";
import { isCalled, matcher, yearIn } from "../../dist/messages/matching.js";
import { viewOf } from "../../dist/view/index.js";

test.each([
  ["chu", "しし", ["+Kr", "Ln"]],
  ["chu", "ｼｼ", ["+Kr", "Ln"]],
  ["chu", "師子", ["+Kr", "Ln"]],
  ["shogi", "ぎん", ["+S", "S"]],
  ["shogi", "きん", ["+P", "G"]],
  ["shogi", "竜王", ["+R"]],
  ["shogi", "りゅうおう", ["+R"]],
  ["shogi", "王将", ["K"]],
  ["shogi", "きょうしゃ", ["L"]],
  ["shogi", "ふ", ["P"]],
  ["shogi", "Ｄｒａｇｏｎ　Ｋ", ["+R"]],
  ["shogi", "silvergeneral", ["S"]],
  ["shogi", "kyosha", ["L"]],
  ["shogi", "+p", ["+P"]],
  ["shogi", "(", []],
  ["shogi", "ー", []],
])("in %s, %s finds %j", async (id, query, codes) => {
  const found = viewOf(await loadGame(id)).pieces.filter((kind) => isCalled(kind, query));
  expect(found.map(({ code }) => code).sort()).toEqual(codes);
});

test.each([
  ["chu", "The Nichūreki", false],
  ["chu", "Chū shogi", true],
  ["にちゅうれき", "The Nichūreki", true],
  ["しょうぎ", "Chu shogi", true],
  ["諸象戲圖式", "『諸象戯図式』の写本", true],
  ["１６９４年", "A work of 1694", true],
  ["694", "A work of 1694", false],
  ["shogi diary", "A diary\non shogi", true],
  ["shogi ban", "A diary\non shogi", false],
  ["", "Anything", true],
])("%j in %j: %s", (query, text, found) => {
  expect(matcher(query)(text)).toBe(found);
});

test("a year is read as people type it", () => {
  expect(["1500", "１５００", "1500年", " 1500 年頃"].map(yearIn)).toEqual([1500, 1500, 1500, 1500]);
  expect(["", "Edo", "15oo"].map(yearIn)).toEqual([undefined, undefined, undefined]);
});

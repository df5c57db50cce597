import { XMLValidator } from "fast-xml-parser";
import { expect, test } from "vitest";
import { loadGame } from "../../dist/index.js";
import * as view from "../../dist/view/index.js";

const [shogi, chu] = await Promise.all(["shogi", "chu"].map((id) => loadGame(id)));
const refusal = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });
const opened = shogi.start().play("7g7f").play("3c3d");

test("a move's origin, path, victims and promotion", () => {
  expect(view.moveDetail(opened, "8h2b+")).toMatchObject({
    path: ["8h", "2b"],
    removes: [{ site: "2b", code: "B", owner: 1 }],
    piece: "B",
    becomes: "+B",
  });
  const lion = chu.start("k11/12/12/12/5g6/5p6/5N6/12/12/12/12/11K b - 1");
  expect(view.moveDetail(lion, "7g7f7e").removes.map(({ site }) => site)).toEqual(["7f", "7e"]);
  expect(() => view.moveDetail(opened, "8h1a")).toThrow(refusal("illegal-move", /8h/));
});

test("the piece on a site, its targets and its attackers", async () => {
  expect([view.pieceAt(opened, "7f"), view.pieceAt(opened, "7g")]).toEqual([
    { site: "7f", code: "P", owner: 0 },
    undefined,
  ]);
  expect(view.targetsOf(opened, "8h").sort()).toEqual(["2b", "3c", "4d", "5e", "6f", "7g"]);
  expect(view.targetsOf(opened, "2b")).toEqual([]);
  expect(view.attackersOf(opened, "2b").sort()).toEqual(["3a", "8b", "8h"]);
  expect(view.targetsOf(shogi.start("4k4/9/9/9/9/9/9/9/9 b N 1"), view.handPick("N"))).toHaveLength(63);
  const thrown = (await loadGame("ban-sugoroku")).start().play("6-5");
  expect(view.targetsOf(thrown, view.moveDetails(thrown)[0].picks[0])).toContain(view.moveDetails(thrown)[0].picks[1]);
  const stone = (await loadGame("gomoku")).start().play("k10");
  expect(view.pieceAt(stone, "k10")).toMatchObject({ owner: 0 });
  for (const ask of [view.pieceAt, view.targetsOf, view.attackersOf])
    expect(() => ask(opened, "e4")).toThrow(refusal("unknown-name", /no site "e4".*9a to 1i/));
});

test("check, whether or not it binds", () => {
  expect([opened, opened.play("8h3c+")].map(view.inCheck)).toEqual([false, true]);
  expect(
    ["b", "w"].map((side) => view.inCheck(chu.start(`k11/12/12/12/R11/12/12/12/12/12/12/11K ${side} - 1`))),
  ).toEqual([false, true]);
});

test("arrows and highlights stand on their squares, either way up", async () => {
  const marks = { arrows: ["8h2b+"], highlights: [{ site: "9a", colour: '"><b' }] };
  const [svg, turned] = await Promise.all(
    [false, true].map((flipped) => view.positionSvg(opened, { ...marks, flipped })),
  );
  expect(XMLValidator.validate(svg)).toBe(true);
  expect(svg).toMatch(/d="M0 0h100v100h-100Z" fill="&#34;&#62;&#60;b".*d="M150 750L7/);
  expect(turned).toMatch(/d="M800 800h100v100h-100Z" fill="&#34;.*d="M750 150L1/);
  await expect(view.positionSvg(opened, { arrows: [{ path: ["1a", "0z"] }] })).rejects.toEqual(
    refusal("unknown-name", /"0z"/),
  );
  await expect(view.positionSvg(opened, { highlights: "5e" })).rejects.toEqual(refusal("bad-input", /a list/));
});

test("a piece is found by any name, and drawn with its move", async () => {
  expect(["lion", "獅子", "しし", "LN"].map((name) => view.findKind(chu, name).english)).toEqual(Array(4).fill("lion"));
  expect(await view.pieceSvg(chu, "lion", { language: "ja" })).toContain("<title>獅子</title>");
  expect(await view.movementSvg(chu, "rook")).toMatch(/<title>.*any/);
  expect(() => view.findKind(chu, "lionn")).toThrow(refusal("unknown-name", /Did you mean "lion"/));
  const musashi = await loadGame("juroku-musashi");
  expect(XMLValidator.validate(await view.pieceSvg(musashi, "soldier"))).toBe(true);
  await expect(view.movementSvg(musashi, "soldier")).rejects.toEqual(refusal("bad-input", /no moves of their own/));
});

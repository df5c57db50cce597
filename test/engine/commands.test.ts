import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { zushiki, zushikiJson } from "../support/cli.ts";

const folder = mkdtempSync(join(tmpdir(), "zushiki-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("games, show, moves and perft", () => {
  expect(zushikiJson("games").find(({ id }) => id === "wa").rulesets).toContain("wa/nodrops");
  expect(zushikiJson("show", "shogi", "--moves", "7g7f")).toMatchObject({
    position: expect.stringMatching(/ w - 2$/),
    outcome: null,
  });
  expect(zushikiJson("moves", "Chu Shogi")).toHaveLength(36);
  expect(zushikiJson("perft", "shogi", "3", "--divide", "--no-bulk")).toMatchObject({
    nodes: 25470,
    divide: { "7g7f": 1110 },
  });
});

test("bad input exits with 1 and bad usage with 2", () => {
  expect(zushiki(["moves", "shogi", "--moves", "7g7f 7g7f"])).toEqual({
    status: 1,
    stdout: "",
    stderr: "error: Move 2 of --moves: 7g7f is illegal: there is no piece on 7g.\n",
  });
  expect(zushiki(["perft", "shogi", "deep"])).toMatchObject({ status: 2, stdout: "" });
});

test("analyse streams each depth, or prints one JSON value", () => {
  expect(zushiki(["analyse", "sho", "--depth", "3"]).stdout).toMatch(
    /^depth {2}1 .*\ndepth {2}2 .*\ndepth {2}3 .*\nbest move /,
  );
  expect(Object.keys(zushikiJson("analyse", "chu", "--nodes", "500"))).toEqual(
    expect.arrayContaining(["move", "score", "depth", "nodes", "seconds", "pv"]),
  );
});

test("play refuses a move with its reason, saves after each, and resumes", () => {
  const file = join(folder, "game.kifu");
  const first = zushiki(["play", "shogi", "--level", "2", "--save", file], { input: "7g7e\nP-7f\n2g2f\nundo\n" });
  expect(first).toMatchObject({ status: 0, stderr: expect.stringMatching(/7g7e is illegal: the pawn on 7g/) });
  expect(zushikiJson("replay", file).plies).toBe(2);
  expect(zushiki(["play", file, "--level", "2", "--save", file], { input: "9g9f\nresign\n" }).stdout).toMatch(
    /White wins: resignation/,
  );
  expect(zushikiJson("replay", file)).toMatchObject({ plies: 4, outcome: { scores: [0, 1] } });
});

test("play runs a dice game to its end by itself", () => {
  expect(zushiki(["play", "e-sugoroku/tokaido", "--side", "none", "--seed", "1"]).stdout).toMatch(/ wins: /);
});

test("analyse marks a record's blunder", () => {
  const [game, marked] = [join(folder, "blunder.json"), join(folder, "marked.kifu")];
  zushiki(["play", "shogi", "--side", "all", "--save", game], { input: "7g7f\n3c3d\n8h3c+\n2b3c\n" });
  const { remarks } = zushikiJson("analyse", game, "--blunders", "--depth", "4", "--out", marked);
  expect(remarks).toMatchObject([{ ply: 3, move: "8h3c+", verdict: "blunder" }]);
  expect(readFileSync(marked, "utf8")).toMatch(/^\*blunder/m);
});

test("play --save never writes over anything but its own game", () => {
  const cwd = mkdtempSync(join(tmpdir(), "zushiki-save-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const play = (source, file, input = "") => zushiki(["play", source, "--side", "all", "--save", file], { cwd, input });
  const files = { "two.csa": "PI\n+\n+7776FU\n/\nPI\n+\n+2726FU\n", "rules.json": '{ "base": "shogi" }' };
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(cwd, name), text);
    expect([play(name, name).status, readFileSync(join(cwd, name), "utf8")]).toEqual([1, text]);
  }
  expect(play("shogi", "game.kifu", "7g7f\n3c3d\nundo\n8c8d").status).toBe(0);
  expect(play("shogi", "game.kifu")).toMatchObject({ status: 1, stderr: expect.stringContaining("play game.kifu") });
  expect(play("game.kifu", "game.kifu", "2g2f").status).toBe(0);
  expect(readFileSync(join(cwd, "game.kifu"), "utf8")).toMatch(/７六歩.*８四歩.*２六歩/s);
});

test("--moves takes any notation", () => {
  expect(zushikiJson("show", "shogi", "--moves", "P-7f ３四歩")).toEqual(
    zushikiJson("show", "shogi", "--moves", "7g7f 3c3d"),
  );
});

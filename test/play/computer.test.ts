import { expect, test } from "vitest";
import { loadGame } from "../../dist/index.js";
import { resigns } from "../../dist/play/index.js";
import { zushiki } from "../support/cli.ts";

const LOST = { score: -5000 };
const BARE = "4k4/9/9/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w RB2G2S2N2L9P 1";

/** White's king walks about while Black pushes pawns, until White is to make its turn of that number. */
function atTurn(start, turn) {
  let position = start;
  while (position.ply < 2 * (turn - 1)) {
    const moves = position.moves();
    const pawn = moves.find((move) => /^\dg\df$/.test(move));
    position = position.play(position.turn === 0 ? pawn : moves.find((move) => /^\d[ab]\d[ab]$/.test(move)));
  }
  return position;
}

test("the computer resigns once a game has stayed hopeless, and later against a beginner", async () => {
  const start = (await loadGame("shogi")).start(BARE);
  const firstTurn = (analysis, level) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9].find((turn) => resigns(atTurn(start, turn), analysis, level));
  expect(firstTurn(LOST, 10)).toBe(3);
  expect(firstTurn(LOST, 1)).toBe(8);
  expect(firstTurn({ score: -1_000_990, mate: -10 }, 10)).toBe(9);
  expect(firstTurn({ score: -1000 }, 10)).toBeUndefined();
});

test("a bad score alone is not enough, so a handicap is played out", async () => {
  const start = (await loadGame("shogi", { set: { handicap: "ten-piece" } })).start();
  expect(resigns(atTurn(start, 9), LOST, 10)).toBe(false);
});

test("with dice, only the stronger levels resign, and nobody where there is no choice", async () => {
  const [race, picture] = [(await loadGame("ban-sugoroku")).start(), (await loadGame("e-sugoroku")).start()];
  expect([1, 10].map((level) => resigns(race, { score: -995 }, level))).toEqual([false, true]);
  expect(resigns(race, { score: -900 }, 10)).toBe(false);
  expect(resigns(picture, { score: -999 }, 10)).toBe(false);
});

test("`play` resigns by the rule, unless it is told not to", () => {
  const position = BARE.replace(/ \S+ 1$/, " - 1");
  const play = (...flags) =>
    zushiki(["play", "shogi", "--position", position, "--side", "1", "--level", "4", "--seed", "1", ...flags], {
      input: "1g1f\n9g9f\n1f1e\n",
    }).stdout;
  expect(play()).toMatch(/Black wins: resignation/);
  expect(play("--no-resign")).toMatch(/7\. White/);
});

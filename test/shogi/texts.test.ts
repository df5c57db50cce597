import { describe, expect, test } from "vitest";
import { loadGame } from "../../dist/index.js";
import { sceneOf } from "../../dist/view/scene.js";
import { attackersOf } from "../../dist/view/squares.js";
import { compose, playOut } from "./support.js";

describe("any legal spelling", () => {
  test.each([
    ["chu", "N7h", "7h8g9g", "7h9g"],
    ["chu", "N7h", "7h6h7h", "7h7g7h"],
    ["chu", "N7h", "pass", "7h7g7h"],
    ["chu", "N7h", " ７H７G ", "7h7g"],
    ["chu", "+H7h", "7h7g7f", "7h7f"],
    ["chu", "P7e", "7e7d=", "7e7d"],
    ["maka", "LD9j p9h", "9j9i9h9g", "9j9h9g"],
    ["maka", "LD9j", "9j9i9h9i", "9j9i"],
    ["maka", "LD9j p9h", "9j9i9h9i+", "9j9i9h9i+"],
    ["maka", "HM9j", "9j9e4e", "9j4e"],
    ["maka", "G9j dv9i", "9j9i", "9j9i+"],
    ["tenjiku", "FD9j", "9j9i8h8g", "9j8g"],
    ["tenjiku", "FD9j", "9j8j8i9j", "9j9i9j"],
    ["taikyoku", "GG9t p9r P9q", "9t9r9q9p", "9t9p"],
    ["taikyoku", "FE9t p9s p9r", "9t9r9q", "9t9r9q"],
  ])("%s with %s: %s is %s", async (id, pieces, spelling, listed) => {
    const position = await compose(id, `K1l P2l k1a p2a ${pieces}`);
    expect(position.play(spelling).lastMove).toBe(listed);
    expect(position.moves()).toContain(listed);
  });
});

describe("a refusal gives the rule", () => {
  test.each([
    ["shogi", "R5e P5c", "5e5b", /blocked by the pawn on 5c/, "piece.R.moves"],
    ["shogi", "R5e P5c", "5e5c", /Black's own/, "piece.R.moves"],
    ["shogi", "G5e", "5e4f", /gold general on 5e cannot move to 4f/, "piece.G.moves"],
    ["shogi", "G5d", "5d5c+", /never promotes/, "piece.G.promotes"],
    ["shogi", "S5f", "5f5e+", /starts or ends in the promotion zone/, "promotion.when"],
    ["shogi", "N5d", "5d4b", /must promote/, "promotion.forced"],
    ["shogi", "G1h r1d", "1h2g", /king on 1i in check from the rook on 1d/, "check"],
    ["shogi", "G5e", "P*5d", /no pawn in hand/, "drops"],
    ["chu", "G5e", "P*5d", /no drops/, "drops"],
    ["chu", "S5c", "5c5b+", /by a capture that starts inside/, "promotion.when"],
    ["chu", "N5h n5f g5e", "5h5f", /protected lion/, "lion.trading"],
    ["chu", "N5h P5g", "5h5g5f", /pawn on 5g is Black's own/, "piece.Ln.moves"],
    ["chu", "N5h", "5h5f5e", /cannot go by way of 5f/, "piece.Ln.moves"],
    ["dai-dai", "LD5h p5g", "5h5g", /compulsory/, "promotion.choice"],
    ["maka", "G5h +p5g", "5h5g", /captures a promoted piece/, "promotion.choice"],
    ["maka", "HM9j P9h", "9j9e4e", /cannot go by way of 9e/, "piece.HM.moves"],
    ["maka", "+K9j", "9j1a", /protected/, "emperor.spares"],
    ["tenjiku", "RG5h bg5e p5c", "5h5c", /equal or higher rank/, "piece.RG.moves"],
    ["taikyoku", "RO5t vg5p", "5t5p", /rank of the vice general/, "rangeCapture.blocker"],
  ])("%s with %s: %s", async (id, pieces, move, message, rule) => {
    const position = await compose(id, `K1i k1a ${id === "chu" ? "p2a" : "g2a"} ${pieces}`);
    expect(() => position.play(move)).toThrow(
      expect.objectContaining({ code: "illegal-move", rule, message: expect.stringMatching(message) }),
    );
  });

  test("an emperor that shuns attack, and a king that escapes contagion", async () => {
    const set = { "emperor.shunsAttack": true, "promotion.contagionReaches": "non-royal" };
    const position = await compose("maka", "+K9j K1s dv1r k1a r5a", "b - 1", set);
    expect(() => position.play("9j5k")).toThrow(/attacked square/);
    expect(position.moves()).toEqual(expect.arrayContaining(["9j6k", "1s1r", "1s1r+"]));
  });

  test("the counter-strike", async () => {
    const position = playOut(await compose("chu", "K1l k1a R5h n5e N9i r9b"), "5h5e");
    expect(String(position)).toMatch(/ w 5e 2$/);
    expect(() => position.play("9b9i")).toThrow(/a lion was just taken by a non-lion/);
  });

  test.each([
    ["", /write the squares/],
    ["7g", /write the squares/],
    ["7g7z", /no square "7z"/],
    ["Z*5e", /no piece "Z"/],
    ["5e5d", /no piece on 5e/],
    ["3c3d", /White's, and it is Black's move/],
    [7, /not a move/],
  ])("the text %j", async (move, message) => {
    const start = (await loadGame("shogi")).start();
    expect(() => start.play(move)).toThrow(message);
  });
});

describe("positions", () => {
  test.each([
    ["shogi", "4k4/9/9/9/9/9/9/9/9 b 2R30P 0"],
    ["shogi", "P3k4/P8/P8/9/9/9/9/9/K7K w - 999"],
    ["sho", "4,k,4/4,R,4/p,8/9/9/9/9/9/4,K,4 b - 1"],
  ])("%s accepts the composed %s", async (id, text) => {
    const position = (await loadGame(id)).start(text);
    expect([String(position), position.moves().length > 0]).toEqual([text, true]);
  });

  test.each([
    ["shogi", "", /expected four fields/],
    ["shogi", "9/9/9 b - 1", /expected 9 ranks, but found 3/],
    ["shogi", "9/9/8/9/9/9/9/9/9 b - 1", /rank c \("8"\) has 8 squares, not 9/],
    ["shogi", "9/9/4x4/9/9/9/9/9/9 b - 1", /"x" on 5c is not a piece/],
    ["shogi", "9/9/9/9/9/9/9/9/9 x - 1", /side to move/],
    ["shogi", "9/9/9/9/9/9/9/9/9 b K 1", /cannot be in a hand/],
    ["shogi", "9/9/9/9/9/9/9/9/9 b 99999999999P 1", /limit/],
    ["shogi", "4k4/4R4/9/9/9/9/9/9/4K4 b - 1", /White's royal on 5a is in check/],
    ["sho", "4,k,4/9/9/9/9/9/9/9/4,K,4 b P 1", /no hands/],
    ["sho", "4,k,4/9/9/9/9/9/9/9/4,De,4 b - 1", /upper case/],
    ["chu", `${"12/".repeat(11)}12 b 13a 1`, /not a square/],
  ])("%s refuses %j, and earlier positions still play", async (id, text, message) => {
    const game = await loadGame(id);
    const start = game.start();
    const moves = start.moves();
    expect(() => game.start(text)).toThrow(
      expect.objectContaining({ code: "bad-position", message: expect.stringMatching(message) }),
    );
    expect(start.moves()).toEqual(moves);
  });

  test("a handicap empties White's squares and gives White the move", async () => {
    const start = (await loadGame("shogi", { set: { handicap: "four-piece" } })).start();
    expect(String(start)).toBe("1nsgkgsn1/9/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL w - 1");
    await expect(loadGame("shogi", { set: { handicap: "rok" } })).rejects.toThrow(/Did you mean "rook"/);
  });

  test("a piece that declines must wait a turn under Hodges's rule, and the text says which", async () => {
    const set = { "promotion.when": "touching-with-pause" };
    const declined = playOut(await compose("chu", "K1l k1a p2a S6e", "b - 1", set), "6e6d 1a1b");
    expect(String(declined)).toMatch(/ b =6d 3$/);
    expect(declined.game.start(String(declined)).moves()).not.toContain("6d6c+");
    expect(playOut(declined, "1l1k 1b1a").moves()).toContain("6d6c+");
  });

  test("attackers and alarms", async () => {
    const position = await compose("maka", "K1s k9a HM4j G5e r5b");
    expect(attackersOf(position, "5e").sort()).toEqual(["4j", "5b"]);
    expect(sceneOf(position).alarms).toEqual(["9a"]);
  });
});

test.each([
  ["Chu Shogi", "chu"],
  ["chu-shogi", "chu"],
  ["中将棋", "chu"],
  ["O-Shogi", "heian-dai"],
  ["O Shogi (Futsu Shodo-Shu)", "dai"],
  ["Sho-Ho-Ye", "shogi"],
  ["Sho-ngi", "shogi"],
  ["Heian-Dau-Shogi", "heian-dai"],
  ["Renju", "gomoku/renju"],
  ["Shō shōgi", "sho"],
  ["WA/NoDrops@1", "wa/nodrops"],
])("%s finds %s", async (name, id) => expect((await loadGame(name)).id).toBe(id));

test.each([
  ["taikyoko", /Did you mean "taikyoku"/],
  ["wa/nodrop", /Did you mean "wa\/nodrops"/],
  ["chu@9", /the latest is chu@1/],
  ["chu@x", /should be a number/],
])("%s is refused with help", (name, message) => expect(loadGame(name)).rejects.toThrow(message));

// The shogi search keeps its own move lists and sums as it goes. They must match the rules and a fresh count.

import { expect, test } from "vitest";
import { pathOf, SWEEP } from "../../dist/families/shogi/encoding.js";
import { borrowBoard, mechanicsOf, played, randomMove } from "../../dist/game/inside.js";
import { seededRandom } from "../../dist/game/random.js";
import { loadGame } from "../../dist/index.js";
import { compose } from "../shogi/support.js";
import { randomGame } from "../support/random-rulesets.js";

const IDS = ["shogi", "sho", "wa", "chu", "chu/tsa", "tenjiku", "dai-dai", "maka", "tai", "taikyoku"];

const declines = (board, move, legal) => legal.some((other) => board.moveText(other) === `${board.moveText(move)}+`);

function givesRoyalAway(board, move, list) {
  board.make(move);
  const isTaken = list.subarray(0, board.generate(list, 0)).some((reply) => {
    board.make(reply);
    const ending = board.ending();
    board.unmake();
    return ending?.rule === "royal-captured";
  });
  board.unmake();
  return isTaken;
}

test.each([
  ["tenjiku", "K1p k16a FD13d", "an area move and fire"],
  ["tenjiku", "K1p k9a WB2h", "the fire of a promotion"],
  ["tenjiku", "K1p k9a p9b RG9h", "a jump over lower ranks"],
  ["dai-dai", "K1q k17a HM9i", "a hook"],
  ["tenjiku", "K1p k16a FD8f", undefined],
])("in %s with %s the search sees check by %s", async (id, pieces, power) => {
  const position = await compose(id, `${pieces} p2e P3m`, "w - 1");
  const { tactics } = await mechanicsOf(position.game).loadStrategy();
  borrowBoard(position);
  tactics.reset();
  expect(tactics.inCheck()).toBe(power !== undefined);
});

test.each([
  ["a promotion to a prince answers any check", "chu", "K1l r1h E7e k12a p12d", "7e7d+"],
  ["a demon's pass burns the checking piece", "tenjiku", "K1p r1h FD2g k16a p16e", "2g2f2g"],
])("%s", async (_, id, pieces, text) => {
  const position = await compose(id, pieces);
  const { tactics } = await mechanicsOf(position.game).loadStrategy();
  const board = borrowBoard(position);
  const list = new Int32Array(board.maxMoves);
  tactics.reset();
  expect(tactics.inCheck()).toBe(true);
  expect(list.subarray(0, tactics.quiets(list, 0, new Int32Array(list.length)))).toContain(board.parseMove(text));
});

test("the horizon sees a promotion that burns", async () => {
  const position = await compose("tenjiku", "K1p WB12h k16a q9d");
  const { tactics } = await mechanicsOf(position.game).loadStrategy();
  const board = borrowBoard(position);
  const list = new Int32Array(board.maxMoves);
  tactics.reset();
  expect(list.subarray(0, tactics.captures(list, 0, 1))).toContain(board.parseMove("12h9e+"));
});

test.each([...IDS, 1, 2, 3, 4, 5, 6])("staged moves and running sums in %s", async (id) => {
  const game = await (typeof id === "string" ? loadGame(id) : randomGame(id));
  const { evaluate, tactics } = await mechanicsOf(game).loadStrategy();
  const list = new Int32Array(mechanicsOf(game).board.maxMoves);
  const random = seededRandom(11);
  let checked = 0;
  for (
    let position = game.start();
    !position.outcome && position.ply < (typeof id === "string" ? 400 : 40);
    position = position.play(randomMove(position, random))
  ) {
    if (typeof id === "string" && position.ply % 20 !== 19) continue;
    const legal = played(game.start(String(position))).legalMoves();
    const board = borrowBoard(position);
    tactics.reset();
    const quiets = tactics.quiets(list, tactics.captures(list, 0, 0), new Int32Array(list.length));
    const staged = new Set(list.subarray(0, tactics.lastResorts(list, quiets)));
    // The horizon lists its captures in another way, and must not lose the richest.
    const richest = (least) =>
      Math.max(
        0,
        ...list
          .subarray(0, tactics.captures(list, 0, least))
          .map((move) => (pathOf(move) === SWEEP ? tactics.gain(move) : 0)),
      );
    if (id === "taikyoku" && !tactics.inCheck()) expect(richest(1), String(position)).toBe(richest(0));
    const reached = [];
    for (const [index, move] of [...new Set([...staged, ...legal])].entries()) {
      const made = tactics.make(move, false);
      if (made && index % 37 === 0) reached.push([board.text(), evaluate()]);
      if (made) tactics.unmake();
      // Whatever the search would play is listed, legal, and accepted when it comes back from the hash table.
      if (made && !(staged.has(move) && legal.includes(move) && tactics.isPlayable(move)))
        expect.fail(`${board.moveText(move)} in ${position}`);
      // And it passes over a legal move only if that gives the last royal away, or declines a promotion.
      const isPassedOver = legal.includes(move) && !(made && staged.has(move));
      if (isPassedOver && !declines(board, move, legal) && !givesRoyalAway(board, move, list))
        expect.fail(`${board.moveText(move)} is refused in ${position}`);
    }
    for (const [text, score] of reached) {
      board.load(text);
      tactics.reset();
      expect(evaluate(), text).toBe(score);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(3);
});

import { expect, test } from "vitest";
import { randomMove } from "../../dist/game/inside.js";
import { seededRandom } from "../../dist/game/random.js";
import { loadGame } from "../../dist/index.js";
import { blunderOf, threatenedSites } from "../../dist/lessons/index.js";
import { setupText } from "../../dist/view/scene.js";

/** From "K 7l, ln 6c": upper case is player 0's. */
async function setUp(id, text, side = 0) {
  const game = await loadGame(id);
  const pieces = text.split(", ").map((item) => {
    const [token, site] = item.split(" ");
    const { code } = game.mechanics.pieces.find((kind) => kind.code.toUpperCase() === token.toUpperCase());
    return { site, code, owner: Number(token !== token.toUpperCase()) };
  });
  return game.start(setupText(game, { pieces, hands: [], side }));
}

test.each([
  ["a plain attack, and not one that is blocked", "chu", "K 7l, k 6a, r 3b, P 3f, G 3h, p 1c", ["3f"]],
  ["both of a lion's victims", "chu", "K 7l, k 6a, ln 5e, P 5f, G 4g, S 5h", ["4g", "5f"]],
  ["no lion that the trading rule protects", "chu", "K 7l, k 6a, ln 5e, LN 5g, G 5h", []],
  ["what would be burnt", "tenjiku", "K 9p, k 8a, fd 1a, P 6g", ["6g"]],
  ["nothing by a pinned piece", "shogi", "K 9i, k 5a, g 5b, L 5i, P 4c", []],
  ["a king in check", "shogi", "K 5i, k 5a, r 5e, P 1e", ["1e", "5i"]],
  ["a man that can be sandwiched", "hasami", "P 5e, P 1i, P 2i, P 3i, P 4i, p 6e, p 4a, p 1a, p 2a, p 3a", ["5e"]],
])("the marks show %s", async (_, id, text, sites) => {
  expect(threatenedSites(await setUp(id, text), 0).sort()).toEqual(sites);
});

test("the marks show a lone man that some throw can hit, and nothing where nothing is captured", async () => {
  const tables = await loadGame("ban-sugoroku");
  expect(threatenedSites(tables.start("20,9:2,3/13:5 b 6-5 1"), 0)).toEqual(["20"]);
  expect(threatenedSites((await loadGame("gomoku")).start(), 0)).toEqual([]);
});

test("a move that leaves the king to be taken is a blunder, unless every move does", async () => {
  const position = await setUp("chu", "K 7l, k 6a, r 7c, G 1h, G 2h, g 5a");
  expect(blunderOf(position, "1h1g")).toMatchObject({ reply: { move: "7c7l" }, outcome: { rule: "royal-captured" } });
  expect(blunderOf(position, "7l6l")).toBeUndefined();
  expect(blunderOf(await setUp("chu", "K 1l, k 6a, r 1c, r 2c, G 9h, G 8h"), "9h9g")).toBeUndefined();
});

test.each(["tori", "sho", "hasami", "tobi", "san-noku-narabe", "juroku-musashi/between"])(
  "in %s, the warning agrees with trying every reply",
  async (id) => {
    const game = await loadGame(
      id,
      id === "hasami" ? { set: { "win.captures": 1, "board.files": 5, "board.ranks": 5 } } : {},
    );
    const random = seededRandom(3);
    const loses = (position, move) => {
      const after = position.play(move);
      return [after, ...after.moves().map((reply) => after.play(reply))].some(
        ({ outcome }) => outcome?.scores[position.turn] === 0,
      );
    };
    let warnings = 0;
    for (let position = game.start(), plies = 0; plies < 100 || warnings === 0; plies++) {
      const move = randomMove(position, random);
      const isAvoidable = loses(position, move) && !position.moves().every((other) => loses(position, other));
      expect(blunderOf(position, move) !== undefined, `${position} ${move}`).toBe(isAvoidable);
      warnings += Number(isAvoidable);
      position = position.play(move).outcome ? game.start() : position.play(move);
    }
  },
);

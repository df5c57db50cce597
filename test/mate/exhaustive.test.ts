import { expect, test } from "vitest";
import { hasMate } from "../../dist/engine/index.js";
import { seededRandom } from "../../dist/game/random.js";
import { listGames, loadGame } from "../../dist/index.js";
import { randomGame } from "../support/random-rulesets.ts";
import { compare } from "./compare.js";

const games = (await Promise.all(listGames().map(({ id }) => loadGame(id)))).filter(hasMate);

test.each(games.map((game) => [game.id, game]))("%s agrees with exhaustive search", async (_, game) => {
  const large = game.rules["board.files"].value > 12;
  const mates = large ? 1 : 3;
  const counts = await compare(game, seededRandom(1), mates, { nodes: 200, budget: large ? 20_000 : 4000 });
  expect(counts.confirmed).toBe(mates);
  expect(counts.tried).toBeGreaterThan(0);
});

test("so do users' rulesets", async () => {
  let confirmed = 0;
  for (let seed = 1; seed <= 16; seed++) {
    const game = await randomGame(seed);
    if (hasMate(game))
      confirmed += (await compare(game, seededRandom(seed), 3, { nodes: 100, budget: 3000, most: 10 })).confirmed;
  }
  expect(confirmed).toBeGreaterThan(15);
});

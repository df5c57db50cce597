import { expect, test } from "vitest";
import { randomMove } from "../../dist/game/inside.js";
import { seededRandom } from "../../dist/game/random.js";
import { listGames, loadGame } from "../../dist/index.js";
import { moveDetails } from "../../dist/view/scene.js";
import { Entry } from "../../src/view/entry.js";

test.each(listGames().map(({ id }) => id))("any move of %s can be entered by picks", async (id) => {
  const random = seededRandom(7);
  let position = (await loadGame(id)).start();
  for (let ply = 0; ply < 24 && !position.outcome; ply++) {
    const move = randomMove(position, random);
    const { picks, alternatives = [], removes, steps } = moveDetails(position).find((detail) => detail.move === move);
    for (const route of [picks, ...alternatives]) {
      let entry = Entry.of(position);
      for (const pick of route) {
        expect(entry.settled(position.turn), "no move is made before its last pick").toBeUndefined();
        expect(entry.next).toContain(pick);
        entry = entry.pick(pick);
      }
      expect(entry.stop().complete.map((detail) => detail.move)).toContain(move);
      if (removes.length > 1 && !steps) expect(entry.stop().settled(position.turn)).toBeUndefined();
    }
    position = position.play(move);
  }
});

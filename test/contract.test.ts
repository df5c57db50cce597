// What every ruleset promises, checked along seeded random games.
import { describe, expect, test } from "vitest";
import { borrowBoard, lineTo, mechanicsOf, played, randomMove } from "../dist/game/inside.js";
import { seededRandom } from "../dist/game/random.js";
import { listGames, loadGame } from "../dist/index.js";
import { moveDetails, sceneOf } from "../dist/view/scene.js";

function randomGame(game, seed, plies) {
  const random = seededRandom(seed);
  let position = game.start();
  while (!position.outcome && position.ply < plies) position = position.play(randomMove(position, random));
  return position;
}

/** Some twenty positions spread over two games, the last of each included. */
function samples(game) {
  return [1, 2].flatMap((seed) => {
    const line = lineTo(randomGame(game, seed, seed * 300));
    const stride = Math.ceil(line.length / 10);
    return line.filter((_, index) => (line.length - 1 - index) % stride === 0);
  });
}

describe.each(listGames().flatMap((game) => game.rulesets))("%s", (id) => {
  test("unmake restores, and the hash equals a fresh one", async () => {
    const game = await loadGame(id);
    for (const position of samples(game)) {
      const moves = played(position).legalMoves();
      const board = borrowBoard(position);
      const before = [board.text(), ...board.hash];
      const reached = [];
      for (const [index, move] of moves.entries()) {
        board.make(move);
        if (index % Math.ceil(moves.length / 30) === 0) reached.push([board.text(), ...board.hash]);
        board.unmake();
      }
      expect([board.text(), ...board.hash]).toEqual(before);
      for (const after of reached) {
        board.load(after[0]);
        expect([board.text(), ...board.hash]).toEqual(after);
      }
    }
  });

  test("move texts are unique and read back", async () => {
    for (const position of samples(await loadGame(id))) {
      const moves = position.moves();
      expect(new Set(moves).size).toBe(moves.length);
      expect(moves.length === 0).toBe(position.outcome !== undefined);
      expect(moves.filter((move) => /\s/.test(move))).toEqual([]);
      expect(moves.map((move) => position.play(move).lastMove)).toEqual(moves);
    }
  });

  test("the throws are the moves of chance, and hashes tell positions apart", async () => {
    const positions = samples(await loadGame(id));
    for (const position of positions) {
      const throws = position.throws();
      expect(throws.map(({ move }) => move)).toEqual(position.turn === "chance" ? position.moves() : []);
      expect(throws.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(Math.sign(throws.length), 12);
    }
    const texts = positions.map((position) => String(position).replace(/ \d+$/, ""));
    expect(new Set(positions.map(({ hash }) => hash)).size).toBe(new Set(texts).size);
  });

  test("every move can be entered by picks, and every piece can be drawn", async () => {
    const game = await loadGame(id);
    const { layout, pieces } = mechanicsOf(game);
    const sites = new Set(layout.sites.map((site) => site.name));
    const codes = new Set(pieces.map((kind) => kind.code));
    for (const position of samples(game)) {
      const scene = sceneOf(position);
      expect(scene.pieces.filter(({ site, code }) => !sites.has(site) || !codes.has(code))).toEqual([]);
      const details = moveDetails(position);
      expect(details.map((detail) => detail.move)).toEqual(position.moves());
      const picks = details.flatMap((detail) => detail.picks);
      expect(picks.filter((pick) => !sites.has(pick) && !/^(pass|throw|.+\*)$/.test(pick))).toEqual([]);
      expect(new Set(details.map(({ picks, becomes, faces }) => `${picks} ${becomes} ${faces}`)).size).toBe(
        details.length,
      );
    }
  });

  test("every rule has a basis that explains itself", async () => {
    const unexplained = Object.entries((await loadGame(id)).rules).filter(
      ([, { basis }]) => !(basis.reason ?? basis.source ?? (basis.evidence && basis.locator)),
    );
    expect(unexplained).toEqual([]);
  });
});

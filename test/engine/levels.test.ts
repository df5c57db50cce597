import { describe, expect, test } from "vitest";
import { analyse, MAX_LEVEL } from "../../dist/engine/index.js";
import { obscurityIn } from "../../dist/engine/obscurity.js";
import { loadGame } from "../../dist/index.js";
import { Thinker } from "../../dist/protocols/engine/thinker.js";
import { lastMoveDetail, moveDetails, setupText } from "../../dist/view/index.js";

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);

/** Pieces as `SQUARE:CODE`, Black's and then White's, with Black to move. */
async function arrange(id, ...sides) {
  const game = await loadGame(id);
  const pieces = sides.flatMap((side, owner) =>
    side.split(" ").map((piece) => ({ site: piece.split(":")[0], code: piece.split(":")[1], owner })),
  );
  return game.start(setupText(game, { pieces, hands: [], side: 0 }));
}

const playedTo = async (id, moves) =>
  moves.split(" ").reduce((at, move) => at.play(move), (await loadGame(id)).start());

async function movesBySeed(position, options, seeds = SEEDS) {
  const moves = [];
  for (const seed of seeds) moves.push((await analyse(position, { ...options, seed })).move);
  return moves;
}

describe("a seed", () => {
  test.each(["shogi", "chu", "gomoku", "hasami"])("varies the first move of %s at full strength", async (id) => {
    expect(new Set(await movesBySeed((await loadGame(id)).start(), { nodes: 1000 })).size).toBeGreaterThan(2);
  });

  test("leaves renju's first stone on the centre", async () => {
    expect(new Set(await movesBySeed((await loadGame("gomoku/renju")).start(), { nodes: 100 }))).toEqual(
      new Set(["h8"]),
    );
  });

  test("costs full strength no piece in the opening, and changes nothing in a composed position", async () => {
    const taken = await playedTo("shogi", "7g7f 3c3d 8h2b+");
    for (const move of await movesBySeed(taken, { nodes: 1000 })) expect(move).toMatch(/2b$/);
    const composed = taken.game.start(String(taken.play("3a2b")));
    const { move } = await analyse(composed, { nodes: 1000 });
    expect(new Set(await movesBySeed(composed, { nodes: 1000 }))).toEqual(new Set([move]));
  });

  test("is not needed for a weak level to repeat itself, even under a limit of time", async () => {
    const position = await playedTo("shogi", "7g7f 3c3d");
    for (let level = 1; level <= 5; level++) {
      const [one, other] = [await analyse(position, { level }), await analyse(position, { level })];
      expect([one.move, one.nodes]).toEqual([other.move, other.nodes]);
    }
  });

  test("reaches full strength through the protocols only in a timed game", async () => {
    const position = (await loadGame("hasami")).start();
    const thinker = new Thinker();
    const variety = async (limits) => {
      const moves = new Set();
      for (let game = 0; game < 20; game++) {
        thinker.newGame();
        moves.add((await thinker.think(position, limits, new AbortController().signal)).move);
      }
      return moves.size;
    };
    expect(await variety({ depth: 2 })).toBe(1);
    expect(await variety({ depth: 2, clock: { remaining: 600_000 } })).toBeGreaterThan(1);
    await thinker.close();
  });
});

describe("a weak level", () => {
  test("finds long, backward, jumping and double moves obscure, and those far from the last move", async () => {
    const position = (await arrange("chu", "1l:K 6h:Ln 9g:R 12i:P", "12a:K 6g:P 5f:P 2c:P"))
      .play("12i12h")
      .play("2c2d");
    const of = (move) => obscurityIn(position)(lastMoveDetail(position.play(move)), 0);
    expect(of("9g9b")).toBeGreaterThan(of("9g9f"));
    expect(of("9g9h")).toBeGreaterThan(of("9g9f"));
    expect(of("6h6f")).toBeGreaterThan(of("6h6g"));
    expect(of("6h6g5f")).toBeGreaterThan(of("6h6g"));
    expect(of("9g8g")).toBeGreaterThan(of("9g10g"));
  });

  test("takes a pawn that a distant piece guards more often than one guarded from close by", async () => {
    const grabs = async (guard) => {
      const position = await arrange("sho", "9i:K 5f:R", `9a:K 5e:P ${guard}`);
      const moves = await movesBySeed(position, { level: 1, nodes: 100 }, [...Array(150).keys()]);
      return moves.filter((move) => move === "5f5e").length;
    };
    expect(await grabs("1e:R")).toBeGreaterThan(1.3 * (await grabs("5d:R")));
  });

  test.each([
    ["gomoku", "j10 a1 k10 a3 l10 a5 m10 i10"],
    ["sho", "7g7f 3c3d 8h3c 9c9d"],
  ])("never misses a win at once in %s", async (id, moves) => {
    const position = await playedTo(id, moves);
    const wins = position.moves().filter((move) => position.play(move).outcome?.scores[0] === 1);
    expect(wins.length).toBeGreaterThan(0);
    for (const move of await movesBySeed(position, { level: 1 })) expect(wins).toContain(move);
  });

  test("finishes a won game", async () => {
    let position = await arrange("chu", "1l:K 3k:Q 5k:DK 6l:R", "7c:K 2c:P 3c:G");
    while (!position.outcome && position.ply < 80) {
      const level = position.turn === 0 ? 1 : MAX_LEVEL;
      position = position.play((await analyse(position, { level, nodes: 500, seed: 1 })).move);
    }
    expect(position.outcome?.scores).toEqual([1, 0]);
  });

  test("uses a share of the limit that rises with the level", async () => {
    const position = await playedTo("chu", "7i7h 6d6e");
    const most = [];
    for (const level of [3, 7, 9, 10]) {
      let nodes = 0;
      for (const seed of [1, 2])
        nodes = Math.max(nodes, (await analyse(position, { level, seed, nodes: 20_000 })).nodes);
      most.push(nodes);
    }
    for (let step = 1; step < most.length; step++) expect(most[step]).toBeGreaterThan(1.5 * most[step - 1]);
  });
});

test("a hasty move never leaves an emperor to be taken", async () => {
  const position = await arrange("tai", "10m:E 10n:G 10o:CP", "10a:CP 11a:E 9a:G 12a:G");
  const seeds = Array.from({ length: 40 }, (_, seed) => seed);
  for (const move of await movesBySeed(position, { level: 1, nodes: 5000 }, seeds)) {
    const next = position.play(move);
    const takers = moveDetails(next).filter(({ removes }) => removes.some(({ code }) => code === "E"));
    expect(takers, move).toEqual([]);
  }
});

// The kernel's running sums must agree with the network worked out plainly, and respect the board's symmetries.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { borrowBoard, mechanicsOf, randomMove } from "../../dist/game/inside.js";
import { LANE_ONE, OUTPUT_ONE, WIDTH } from "../../dist/game/learner.js";
import { seededRandom } from "../../dist/game/random.js";
import { loadGame } from "../../dist/index.js";
import { KERNELS, moduleOf } from "../../scripts/kernels.js";
import { randomGame } from "../support/random-rulesets.js";

async function trained(game) {
  const strategy = await mechanicsOf(game).loadStrategy();
  const random = seededRandom(5);
  const network = new Int16Array(strategy.learner.rows * WIDTH).map(() => (random() - 0.48) * 120);
  return { ...strategy, network };
}

function plainly({ learner, network }, mover) {
  const halves = [mover, 1 - mover].map((side, half) => {
    const rows = learner.lit(side);
    let sum = 0;
    for (let lane = 0; lane < WIDTH; lane++) {
      const value = rows.reduce((all, row) => all + network[row * WIDTH + lane], 0);
      const squared = Math.round(Math.max(0, Math.min(LANE_ONE - 1, value)) ** 2 / LANE_ONE);
      sum += squared * network[2 * half * WIDTH + lane] + value * network[(2 * half + 1) * WIDTH + lane];
    }
    return Math.floor(sum / LANE_ONE / OUTPUT_ONE);
  });
  return halves[0] + halves[1];
}

function correction({ learner, network, evaluate }) {
  learner.use(undefined);
  const handMade = evaluate();
  learner.use(network);
  return evaluate() - handMade;
}

function playedOut(game, plies) {
  const random = seededRandom(3);
  let position = game.start();
  for (let next = position; !next.outcome && next.ply <= plies; next = next.play(randomMove(next, random)))
    position = next;
  return position;
}

test("the kernels are what their sources compile to", async () => {
  for (const [source, target] of Object.entries(KERNELS))
    expect(readFileSync(target, "utf8"), "run npm run kernels").toBe(await moduleOf(source));
});

test.each(["shogi", "tori", "chu", "tenjiku", "maka", "taikyoku", 1, 2, 3])("running sums in %s", async (id) => {
  const game = await (typeof id === "string" ? loadGame(id) : randomGame(id));
  const strategy = await trained(game);
  const { tactics } = strategy;
  const board = borrowBoard(playedOut(game, 60));
  const list = new Int32Array(board.maxMoves);
  const random = seededRandom(7);
  const seen = new Set();
  tactics.reset();
  for (let step = 0, depth = 0; step < (id === "taikyoku" ? 60 : 400); step++) {
    const count = board.ending() ? 0 : board.generate(list, 0);
    const isDeeper = count > 0 && depth < 40 && (depth === 0 || random() < 0.6);
    if (isDeeper) tactics.make(list[Math.floor(random() * count)], true);
    else tactics.unmake();
    depth += isDeeper ? 1 : -1;
    // Most plies are skipped, as in a search, so that the sums have to catch up.
    if (random() < 0.6) continue;
    const expected = plainly(strategy, board.turn());
    expect(correction(strategy)).toBe(expected);
    seen.add(expected);
  }
  expect(seen.size).toBeGreaterThan(10);
});

test.each([
  ["shogi", {}],
  ["chu", {}],
  ["tori", { LQ: "RQ", RQ: "LQ" }],
])("a position of %s is judged like its images", async (id, twins) => {
  const game = await loadGame(id);
  const strategy = await trained(game);
  const { compose, layout } = mechanicsOf(game);
  const position = playedOut(game, 50);
  const image = (isTurned, isReflected) => {
    const flip = Number(isTurned);
    const code = (own) => (isReflected && twins[own]) || own;
    const pieces = position.pieces().map((piece) => {
      const [file, rank] = [Number.parseInt(piece.site, 10), piece.site.charCodeAt(piece.site.length - 1) - 97];
      const letter = String.fromCharCode(97 + (isTurned ? layout.height - 1 - rank : rank));
      const site = `${isTurned === isReflected ? file : layout.width + 1 - file}${letter}`;
      return { site, code: code(piece.code), owner: piece.owner ^ flip };
    });
    const hands = position.hands().map((held) => ({ ...held, code: code(held.code), owner: held.owner ^ flip }));
    borrowBoard(game.start(compose({ pieces, hands, side: position.turn ^ flip })));
    strategy.tactics.reset();
    return correction(strategy);
  };
  const own = image(false, false);
  expect(own).not.toBe(0);
  expect([image(true, false), image(false, true), image(true, true)]).toEqual([own, own, own]);
});

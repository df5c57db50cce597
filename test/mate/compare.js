// Seeded small problems, and what the solver and the exhaustive search must agree on.
import assert from "node:assert/strict";
import { findMate } from "../../dist/engine/mate.js";
import { squareName } from "../../dist/game/grid.js";
import { mechanicsOf } from "../../dist/game/inside.js";
import { ZushikiError } from "../../dist/index.js";
import { createExhaustive, TooMuchWork } from "./exhaustive.js";

/** A few pieces round a king near an edge, often with powers, sometimes with a second royal or the attacker's own. */
function compose(game, random) {
  const { layout, pieces, compose } = mechanicsOf(game);
  const below = (count) => Math.floor(random() * count);
  const any = (items) => items[below(items.length)];
  const royals = pieces.filter(({ royal }) => royal);
  const hasPowers = ({ code }) => /[a-z]{4}|\(/.test(game.rules[`piece.${code}.moves`]?.value ?? "");
  const special = pieces.filter((kind) => hasPowers(kind) || hasPowers({ code: `+${kind.code}` }));
  const king = royals.find((royal) => !hasPowers(royal)) ?? royals[0];
  const heirs = pieces.filter(({ code }) => royals.some((royal) => royal.code === `+${code}`));
  const common = pieces.filter(({ royal }) => !royal);
  const side = below(2);
  const placed = new Map();
  const place = ({ code }, owner, reach) => {
    const [column, row] = [below(Math.min(reach, layout.width)), below(Math.min(reach, layout.height))];
    const grid = { files: layout.width, ranks: layout.height };
    const site = squareName(grid, column, side === 0 ? row : layout.height - 1 - row);
    if (!placed.has(site)) placed.set(site, { site, code, owner });
  };
  const kind = () => any(special.length > 0 && random() < 0.25 ? special : common.length > 0 ? common : pieces);
  place(random() < 0.8 ? king : any(royals), side ^ 1, 2);
  if (random() < 0.1) place(any(royals), side ^ 1, 3);
  if (random() < 0.3) place(any(royals), side, 6);
  if (heirs.length > 0 && random() < 0.2) place(any(heirs), below(2), 8);
  for (let count = 2 + below(3); count > 0; count--) place(kind(), side, 6);
  for (let count = below(5); count > 0; count--) place(kind(), side ^ 1, 4);
  const held = game.rules.drops?.value ? common.filter(({ code }) => !code.startsWith("+")) : [];
  const hands = held.flatMap(({ code }) =>
    [0, 1].map((owner) => ({ code, owner, count: random() < 2 / (held.length + 2) ? 1 + below(2) : 0 })),
  );
  return compose({ pieces: [...placed.values()], hands, side });
}

function open(game, text) {
  try {
    const position = game.start(text);
    return position.outcome ? undefined : position;
  } catch (error) {
    if (error instanceof ZushikiError) return undefined;
    throw error;
  }
}

/** Checks a line against `Position` and the twin: check at every turn, and mate at the end. */
function checkLine(position, line, twin) {
  const start = String(position);
  line.reduce((at, move) => at.play(move), position);
  for (let plies = 1; plies <= line.length; plies += 2) assert.ok(twin.isCheck(start, line.slice(0, plies)), "check");
  assert.ok(line.length % 2 === 1 && twin.isMated(start, line, 0), "the last move mates");
}

function checkSearch(position, search, twin, budget, counts) {
  const start = String(position);
  const { result, plies, line, shortest, others = [] } = search;
  if (result === "mate") checkLine(position, line, twin);
  for (const other of others) checkLine(position, [...line.slice(0, other.ply), ...other.line], twin);
  try {
    for (let within = 1; within <= 9; within += 2) {
      const mates = twin.mates(start, [], within, budget);
      if (mates) assert.ok(result !== "no-mate" && (!shortest || plies === within), `there is a mate in ${within}`);
      else assert.ok(result !== "mate" || plies > within, `there is no mate in ${within}`);
      if (!mates) continue;
      if (result === "unknown") return;
      counts.confirmed++;
      for (let ply = 2; shortest && ply < plies - 2; ply += 2)
        assert.ok(!twin.mates(start, line.slice(0, ply), plies - ply - 2, budget), "the defence is the longest");
      return;
    }
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
  }
}

/** Tries the line's first move and its neighbours in the list, and holds each verdict against the twin's. */
async function checkFirstMoves(position, { line }, twin, { budget, nodes }, counts) {
  const start = String(position);
  const moves = position.moves();
  const from = Math.max(0, moves.indexOf(line[0]) - 1);
  for (const first of moves.slice(from, from + 3)) {
    const tried = await findMate(position, { nodes, hash: 1, first });
    const { result, plies, shortest } = tried;
    if (!twin.isCheck(start, [first])) {
      assert.ok(result === "no-mate" && tried.escape === undefined, `${first} is no check`);
      continue;
    }
    if (result === "mate") checkLine(position, [first, ...tried.line.slice(1)], twin);
    try {
      if (result === "mate" && plies <= 5) assert.ok(twin.isMated(start, [first], plies - 1, budget), `${first} mates`);
      if (result === "mate" && shortest && plies > 1)
        assert.ok(!twin.isMated(start, [first], Math.min(4, plies - 3), budget), `${first} mates no sooner`);
      if (result === "no-mate" && !position.play(first).outcome) {
        const { outcome } = position.play(first).play(tried.escape);
        const falls =
          twin.takesLastRoyal(start, [first, tried.escape]) || twin.mates(start, [first, tried.escape], 3, budget);
        assert.ok(outcome ? outcome.scores[position.turn] < 1 || !falls : !falls, `${tried.escape} escapes ${first}`);
      }
      counts.tried++;
    } catch (error) {
      if (!(error instanceof TooMuchWork)) throw error;
    }
  }
}

/** Goes on until the twin has confirmed so many mates. Returns how many problems had each result, and how many mates the twin could reach. */
export async function compare(game, random, mates, { budget = 30_000, nodes = 3000, most = 2000 } = {}) {
  const twin = createExhaustive(game);
  const counts = { mate: 0, "no-mate": 0, unknown: 0, confirmed: 0, tried: 0 };
  for (let tries = 0; counts.confirmed < mates && tries < most; tries++) {
    const position = open(game, compose(game, random));
    if (!position || twin.takesLastRoyal(String(position), [])) continue;
    const search = await findMate(position, { nodes, hash: 1, others: tries % 4 === 0 });
    counts[search.result]++;
    try {
      checkSearch(position, search, twin, budget, counts);
      if (search.result === "mate") await checkFirstMoves(position, search, twin, { budget, nodes }, counts);
    } catch (error) {
      error.message += `\n${JSON.stringify(game.ruleset)}\n${position}\n${JSON.stringify(search)}`;
      throw error;
    }
  }
  return counts;
}

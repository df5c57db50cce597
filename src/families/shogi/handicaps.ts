// Handicaps for a shogi whose rules list none. They are Zushiki's own: White leaves off its strongest pieces.
// Stored games name them, so this reckoning must never change. That is why it is not the engine's, which is tuned.
import { type Grid, squareName } from "../../game/grid.js";
import { ourHandicap } from "../../messages/en/handicaps.js";
import type { Movement, Power } from "../../movement/movement.js";
import type { Placement } from "./variant.js";

/** How many pieces each takes, so long as half the army is left. */
const SIZES = [1, 2, 4, 6, 10, 16, 24, 40, 64, 100];

/** By name, the squares that are emptied. Of equal pieces, the one nearer White's left goes first, as in shogi. */
export function ourHandicaps(armies: readonly Placement[], grid: Grid): Record<string, string[]> {
  const squares = armies
    .filter(({ side, type }) => side === 1 && !type.royal)
    .map(({ type, column, row }) => ({ strength: strengthOf(type.movement), column, row }))
    .sort((a, b) => b.strength - a.strength || b.column - a.column || a.row - b.row)
    .map(({ column, row }) => squareName(grid, column, row));
  const sizes = SIZES.filter((size) => 2 * size <= squares.length);
  return Object.fromEntries(sizes.map((size) => [ourHandicap(size), squares.slice(0, size)]));
}

/** 2 for a step, 1 for each of the next four squares of a slide or three of a diagonal, and 3 for a jump. */
function strengthOf({ slides, jumps, powers }: Movement): number {
  const lines = slides.map((range, direction) => (range > 0 ? 1 + Math.min(range, 5 - (direction % 2)) : 0));
  return [...lines, ...powers.map(strengthOfPower)].reduce((sum, part) => sum + part, 3 * jumps.length);
}

function strengthOfPower({ kind, directions, reach }: Power): number {
  const inEachDirection = {
    lion: 8,
    "triple-lion": 15,
    "lion-line": 2 * reach,
    "double-step": 5,
    hook: 16,
    "jump-slide": 4,
    "range-jump": 8,
    "rank-jump": 9,
    "range-capture": 16,
    "line-capture": 2 * reach,
    area: reach,
    igui: 1,
    pass: 0,
    burn: 8,
    emperor: 30,
  };
  return inEachDirection[kind] * directions.length;
}

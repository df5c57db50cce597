// What range captures gain. Their lines cross whole armies, so each square's worth comes from a table, with no branch
// that the processor could not predict.
import type { Power } from "../../../movement/movement.js";
import { pinned } from "../../common/pinned.js";
import * as encoding from "../encoding.js";
import type { Machine } from "../machine.js";

const { EMPTY, plainMove, SWEEP, WALL } = encoding;

/** The fields of what is known of the line last swept: which it is, how far it is summed, and the position's hash. */
const [RAY, SUMMED, LOW, HIGH] = [0, 1, 2, 3];

export interface Sweeps {
  gainOfSweep(from: number, to: number): number;
  /** Writes, for each line of a range capture, the capture of the first piece and the richest of several, if they gain `least`. */
  richestSweeps(power: Power, from: number, list: Int32Array, at: number, least: number): number;
}

/** `stakeWith` is what changes hands with a piece whose side has one royal left, or not. */
export function createSweeps(
  { tables, state }: Machine,
  stakeWith: (piece: number, lastRoyal: boolean) => number,
): Sweeps {
  const { kinds, geometry, variant } = tables;
  const { steps, direction, distance } = geometry;
  const { royals, hash } = state;
  const { blocker, passes } = variant.rangeCapture;
  const own = {
    /** By the sweeping side, whether Black and White are down to one royal, and the cell: what removing it gains. */
    tolls: Int32Array.from({ length: 8 * kinds }, (_, index) => {
      const [table, cell] = [Math.floor(index / kinds), index % kinds];
      const stake = cell > WALL ? stakeWith(cell, (table & cell & WALL) !== 0) : 0;
      return (cell & WALL) === (table >> 2) + 1 ? -stake : stake;
    }),
    /** By cell. The edge outranks everything, and an empty square nothing. */
    ranks: Int16Array.from(tables.ranks, (rank, cell) => (cell === WALL ? 1000 : cell === EMPTY ? -1 : rank)),
    sums: new Int32Array(Math.max(geometry.files, geometry.ranks, 32)),
  };
  const swept = pinned(new Int32Array(4));

  const tollsFor = (piece: number): number =>
    kinds * (((piece & 2) << 1) | (royals[0] === 1 ? 1 : 0) | (royals[1] === 1 ? 2 : 0));

  /** A line's range captures are asked about one after another, so its running sums are kept. */
  function gainOfSweep(from: number, to: number): number {
    const { tolls, sums } = own;
    const { cells } = state;
    const line = direction(from, to);
    const far = distance(from, to);
    const ray = from * 8 + line;
    if (swept[RAY] !== ray || swept[LOW] !== hash[0] || swept[HIGH] !== hash[1]) {
      swept[RAY] = ray;
      swept[LOW] = hash[0];
      swept[HIGH] = hash[1];
      swept[SUMMED] = 0;
    }
    const summed = swept[SUMMED];
    if (summed >= far) return sums[far];
    const base = tollsFor(cells[from]);
    const step = steps[line];
    let sum = sums[summed];
    for (let next = summed + 1, at = from + next * step; next <= far; next++, at += step) {
      sum = (sum + tolls[base + cells[at]]) | 0;
      sums[next] = sum;
    }
    swept[SUMMED] = far;
    return sum;
  }

  function richestSweeps({ directions }: Power, from: number, list: Int32Array, at: number, least: number): number {
    const { tolls, ranks } = own;
    const { cells } = state;
    const base = tollsFor(cells[from]);
    const rank = ranks[cells[from]] + (passes === "equal-rank" ? 1 : 0);
    let end = at;
    for (let index = 0; index < directions.length; index++) {
      const step = steps[directions[index]];
      let to = from + step;
      while (cells[to] === EMPTY) to += step;
      let sum = tolls[base + cells[to]];
      const isBlocked = ranks[cells[to]] >= rank;
      if (sum >= least && !(isBlocked && blocker === "safe")) list[end++] = plainMove(from, to);
      if (isBlocked) continue;
      let best = least - 1;
      let richest = 0;
      for (to += step; ; to += step) {
        const cell = cells[to];
        const blocks = ranks[cell] >= rank;
        if (blocks && blocker !== "taken") break;
        sum = (sum + tolls[base + cell]) | 0;
        // A capture ends on an enemy.
        if (sum > best && tolls[base + cell] > 0) {
          best = sum;
          richest = to;
        }
        if (blocks) break;
      }
      if (richest !== 0) list[end++] = plainMove(from, richest) | SWEEP;
    }
    return end;
  }

  return { gainOfSweep, richestSweeps };
}

// The network's sums for each side at each ply, kept in the kernel's memory after the network itself.
import { LANE_ONE, type Network, OUTPUT_ONE, WIDTH } from "../../../game/learner.js";
import { startKernel } from "../../../game/webassembly.js";
import type { Machine } from "../machine.js";
import type { AttackMap } from "../strategy/attack-map.js";
import type { PieceValues } from "../strategy/piece-values.js";
import { FIELDS, type Placement } from "../strategy/placement.js";
import { createFacts } from "./facts.js";
import { KERNEL } from "./kernel.js";
import type { Rows } from "./rows.js";
import { createSiege } from "./siege.js";
import { createStations } from "./stations.js";
import { PLIES, type Trail } from "./trail.js";
import { createViews } from "./views.js";

const { CHIEF } = FIELDS;
const ROW_BYTES = 2 * WIDTH;
const SCORE_SHIFT = Math.log2(LANE_ONE * OUTPUT_ONE);

export interface Accumulator {
  load(network: Network): void;
  /** What the network adds for the side to move. */
  evaluate(): number;
  /** The rows that the position lights for one side. They hold until the next call of either. */
  lit(side: number): Uint16Array;
}

export interface Parts {
  readonly pieces: PieceValues;
  readonly map: AttackMap;
  readonly placement: Placement;
  readonly trail: Trail;
}

/** See kernels/evaluate.ts. */
interface Kernel {
  follow(from: number, to: number, list: number, came: number, end: number): void;
  judge(sums: number, list: number, own: number, end: number, side: number, output: number): number;
}

/** Undefined where WebAssembly SIMD cannot run. */
export function createAccumulator(
  machine: Machine,
  parts: Parts,
  rows: Rows,
  mostLit: number,
): Accumulator | undefined {
  const { status } = machine.state;
  const { top, changes, ends, summed } = parts.trail;
  const { read } = parts.placement;
  const zero = rows.count * ROW_BYTES;
  const sums = zero + ROW_BYTES;
  const listed = sums + 2 * PLIES * ROW_BYTES;
  const longest = mostLit + 2 * changes.length;
  const kernel = startKernel<Kernel>(KERNEL, listed + 2 * longest);
  if (!kernel) return undefined;
  const { follow, judge } = kernel.exports;
  const list = new Uint16Array(kernel.buffer, listed, longest);
  const views = createViews(machine.tables);
  const { one, all } = createStations(machine, rows, views, list);
  const siege = createSiege(machine, parts.map, parts.pieces, rows, views, list);
  const facts = createFacts(machine, parts.map, parts.pieces, rows, views, list);
  /** By ply and side, the chief from whom the sums were taken. */
  const chiefs = new Int16Array(2 * PLIES);

  const sumsAt = (ply: number, side: number): number => sums + (2 * ply + side) * ROW_BYTES;

  function listChanges(side: number, chief: number, since: number, came: number, at: number): number {
    let end = at;
    for (let index = ends[since], last = ends[top.ply]; index < last; index++) {
      const change = changes[index];
      if ((change & 1) === came) end = one(side, chief, (change >> 1) & 2047, change >> 12, end);
    }
    return end;
  }

  function catchUp(side: number, since: number): void {
    const chief = read(CHIEF + side);
    const follows = since >= 0 && chiefs[2 * since + side] === chief;
    const gone = follows ? listChanges(side, chief, since, 0, 0) : 0;
    const end = follows ? listChanges(side, chief, since, 1, gone) : all(side, chief, 0);
    follow(follows ? sumsAt(since, side) : zero, sumsAt(top.ply, side), listed, listed + 2 * gone, listed + 2 * end);
    chiefs[2 * top.ply + side] = chief;
  }

  return {
    load: (network) => new Int16Array(kernel.buffer).set(network),
    evaluate() {
      let since = top.ply;
      while (since >= 0 && summed[since] === 0) since--;
      for (let side = 0; side < 2 && since < top.ply; side++) catchUp(side, since);
      summed[top.ply] = 1;
      const common = facts();
      let score = 0;
      for (let side = 0; side < 2; side++) {
        const end = siege(side, read(CHIEF + side), common);
        const output = side === status.side ? 0 : 2 * ROW_BYTES;
        score +=
          judge(sumsAt(top.ply, side), listed, listed + 2 * common, listed + 2 * end, side, output) >> SCORE_SHIFT;
      }
      return score;
    },
    lit(side) {
      const chief = read(CHIEF + side);
      const common = facts();
      for (let index = 0; index < common; index++) list[index] ^= side;
      return list.subarray(0, all(side, chief, siege(side, chief, common)));
    },
  };
}

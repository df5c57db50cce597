// The network's sums for each side at each ply, kept in the kernel's memory after the network itself.
import { type Network, WIDTH } from "../../../game/learner.js";
import { startKernel } from "../../../game/webassembly.js";
import { pinned } from "../../common/pinned.js";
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
  follow(from: number, to: number, gone: number, goneEnd: number, came: number, cameEnd: number): void;
  judge(sums: number, list: number, black: number, white: number, end: number, turn: number): number;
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
  /** The rows that came are listed from here on, and those that went from the start. */
  const half = mostLit + 2 * changes.length;
  const longest = 2 * half;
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

  /** Where the rows that went, and those that came, end in the list. */
  const cursors = pinned(new Int32Array(2));
  /** The ply whose fleeting rows are listed, and where the common ones, Black's and White's end. */
  const last = { ply: -1, common: 0, black: 0, white: 0 };

  const sumsAt = (ply: number, side: number): number => sums + (2 * ply + side) * ROW_BYTES;
  const address = (index: number): number => listed + 2 * index;

  function catchUp(side: number, since: number): void {
    const chief = read(CHIEF + side);
    const follows = since >= 0 && chiefs[2 * since + side] === chief;
    cursors[0] = 0;
    cursors[1] = follows ? half : all(side, chief, half);
    for (let index = follows ? ends[since] : ends[top.ply], end = ends[top.ply]; index < end; index++) {
      const change = changes[index];
      cursors[change & 1] = one(side, chief, (change >> 1) & 2047, change >> 12, cursors[change & 1]);
    }
    const from = follows ? sumsAt(since, side) : zero;
    follow(from, sumsAt(top.ply, side), listed, address(cursors[0]), address(half), address(cursors[1]));
    chiefs[2 * top.ply + side] = chief;
  }

  function listRows(): void {
    let since = top.ply;
    while (since >= 0 && summed[since] === 0) since--;
    for (let side = 0; side < 2 && since < top.ply; side++) catchUp(side, since);
    summed[top.ply] = 1;
    last.ply = top.ply;
    last.common = facts();
    last.black = siege(0, read(CHIEF), last.common);
    last.white = siege(1, read(CHIEF + 1), last.black);
  }

  return {
    load: (network) => new Int16Array(kernel.buffer).set(network),
    evaluate() {
      // A skipped turn changes no row.
      if (last.ply !== top.ply || summed[top.ply] === 0) listRows();
      const { common, black, white } = last;
      return judge(sumsAt(top.ply, 0), listed, address(common), address(black), address(white), status.side);
    },
    lit(side) {
      const chief = read(CHIEF + side);
      const common = facts();
      last.ply = -1;
      for (let index = 0; index < common; index++) list[index] ^= side;
      return list.subarray(0, all(side, chief, siege(side, chief, common)));
    },
  };
}

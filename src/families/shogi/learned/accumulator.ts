// The network's sums for each side at each ply, kept in the kernel's memory after the network itself.
import { LANE_ONE, type Network, OUTPUT_ONE, WIDTH } from "../../../game/learner.js";
import { startKernel } from "../../../game/webassembly.js";
import type { Status } from "../state.js";
import { FIELDS, type Placement } from "../strategy/placement.js";
import type { Inputs } from "./inputs.js";
import { KERNEL } from "./kernel.js";
import { PLIES, type Trail } from "./trail.js";

const { CHIEF } = FIELDS;
const ROW_BYTES = 2 * WIDTH;
const SCORE_SHIFT = Math.log2(LANE_ONE * OUTPUT_ONE);

export interface Accumulator {
  load(network: Network): void;
  /** What the network adds for the side to move. */
  evaluate(): number;
}

interface Parts {
  readonly status: Status;
  readonly placement: Placement;
  readonly inputs: Inputs;
  readonly trail: Trail;
  readonly rows: number;
  readonly mostLit: number;
}

/** See kernels/evaluate.ts. */
interface Kernel {
  judge(from: number, to: number, list: number, added: number, fleeting: number, end: number, output: number): number;
}

/** Undefined where WebAssembly SIMD cannot run. */
export function createAccumulator({ status, placement, inputs, trail, rows, mostLit }: Parts): Accumulator | undefined {
  const { top, changes, ends, summed } = trail;
  const { piece, pieces, survey, fleeting } = inputs;
  const { read } = placement;
  const zero = rows * ROW_BYTES;
  const sums = zero + ROW_BYTES;
  const listed = sums + 2 * PLIES * ROW_BYTES;
  const longest = mostLit + 2 * changes.length;
  const kernel = startKernel<Kernel>(KERNEL, listed + 2 * longest);
  if (!kernel) return undefined;
  const { judge } = kernel.exports;
  const list = new Uint16Array(kernel.buffer, listed, longest);
  /** By ply and side, the chief from whom the sums were taken. */
  const chiefs = new Int16Array(2 * PLIES);

  function listChanges(side: number, chief: number, since: number, came: number, at: number): number {
    let end = at;
    for (let index = ends[since], last = ends[top.ply]; index < last; index++) {
      const change = changes[index];
      if ((change & 1) === came) end = piece(side, chief, (change >> 1) & 2047, change >> 12, list, end);
    }
    return end;
  }

  function worthTo(side: number, since: number): number {
    const chief = read(CHIEF + side);
    const follows = since >= 0 && chiefs[2 * since + side] === chief;
    const gone = follows ? listChanges(side, chief, since, 0, 0) : 0;
    const kept = follows ? listChanges(side, chief, since, 1, gone) : pieces(side, chief, list, 0);
    const end = fleeting(side, chief, list, kept);
    const from = follows ? sums + (2 * since + side) * ROW_BYTES : zero;
    const to = sums + (2 * top.ply + side) * ROW_BYTES;
    chiefs[2 * top.ply + side] = chief;
    const output = side === status.side ? 0 : 2 * ROW_BYTES;
    return judge(from, to, listed, listed + 2 * gone, listed + 2 * kept, listed + 2 * end, output) >> SCORE_SHIFT;
  }

  return {
    load: (network) => new Int16Array(kernel.buffer).set(network),
    evaluate() {
      let since = top.ply;
      while (since >= 0 && summed[since] === 0) since--;
      summed[top.ply] = 1;
      survey();
      return worthTo(0, since) + worthTo(1, since);
    },
  };
}

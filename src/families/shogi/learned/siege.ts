// The rows of how a chief royal is beset: who holds, attacks and guards the squares round it, and the checks by drop.
import * as encoding from "../encoding.js";
import type { Machine } from "../machine.js";
import type { AttackMap } from "../strategy/attack-map.js";
import { PAWN, type PieceValues } from "../strategy/piece-values.js";
import * as layout from "./rows.js";
import { RIGHTWARDS, type Views } from "./views.js";

const { EMPTY, pieceOf, WALL } = encoding;
const { DROP_CHECKS, OFF_BOARD, RING_SQUARES, RING_STATES } = layout;

/** Writes from `at` on and returns the new end. */
export type Siege = (side: number, chief: number, at: number) => number;

/** The ring's squares as right and down from the chief: its eight neighbours, those behind them, the rest, itself. */
const NEIGHBOURS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].flatMap((x) => (x || y ? [[x, y]] : [])));
export const RING: readonly (readonly number[])[] = [
  ...NEIGHBOURS,
  ...NEIGHBOURS.map(([x, y]) => [2 * x, 2 * y]),
  ...[-1, 1].flatMap((one) =>
    [-2, 2].flatMap((two) => [
      [one, two],
      [two, one],
    ]),
  ),
  [0, 0],
];

/** A square's verdict is its state in six bits, then these, then two counts of four bits that one sum adds up. */
const [CLEAR, SUPPORTED, UNGUARDED] = [6, 7, 8];
const [WEAK, EXIT] = [12, 16];

function verdictOn(side: number, colour: number, attackers: number, guards: number): number {
  if (colour === WALL) return OFF_BOARD;
  const holder = colour === EMPTY ? 0 : colour === side + 1 ? 1 : 2;
  // Beside the chief, it is itself one of the guards.
  const isWeak = attackers > 0 && guards <= 1;
  return (
    (holder * 12 + Math.min(attackers, 3) * 3 + Math.min(guards, 2)) |
    (Number(holder === 0) << CLEAR) |
    (Number(holder === 0 && isWeak) << SUPPORTED) |
    (Number(holder === 0 && guards === 0) << UNGUARDED) |
    (Number(isWeak) << WEAK) |
    (Number(holder !== 1 && attackers === 0) << EXIT)
  );
}

export function createSiege(
  { tables, state, drops }: Machine,
  map: AttackMap,
  { roles }: PieceValues,
  { ring, plight, dropCheck }: layout.Rows,
  { views, kinds }: Views,
  list: Uint16Array,
): Siege {
  const { size, width } = tables.geometry;
  const { kinds: cellValues, rayStart, rayStep, rayLength } = tables;
  const { hands } = state;
  const { handTypes } = drops;
  const hasDrops = handTypes.length > 0;
  const { words, base } = map;
  const steps = Int16Array.from(
    RIGHTWARDS.flatMap((right, view) => RING.map(([x, y]) => x * right + y * width * (view < 2 ? 1 : -1))),
  );
  const own = {
    list,
    words,
    steps,
    /** By side, a cell's colour, and White's and Black's attackers in four bits each. */
    verdicts: Int32Array.from({ length: 2 << 10 }, (_, index) => {
      const [side, counts] = [index >> 10, [index & 15, (index >> 4) & 15]];
      return verdictOn(side, (index >> 8) & 3, counts[side ^ 1], counts[side]);
    }),
  };
  /** By view and piece: a bit for each of the ring's squares from which it would check. */
  const checks = Int32Array.from({ length: 4 * cellValues }, (_, index) => {
    const [view, piece] = [Math.floor(index / cellValues), index % cellValues];
    const ringSteps = steps.subarray(view * RING_SQUARES, (view + 1) * RING_SQUARES);
    let bits = 0;
    for (let ray = rayStart[piece]; ray < rayStart[piece + 1]; ray++) {
      for (let far = 1; far <= Math.min(rayLength[ray], 2); far++) {
        const at = ringSteps.indexOf(-far * rayStep[ray]);
        if (at >= 0) bits |= 1 << at;
      }
    }
    return bits;
  });

  return (side, chief, at) => {
    if (chief === 0) return at;
    const { list, words, steps, verdicts } = own;
    const { cells } = state;
    const view = views[side * size + chief];
    const first = view * RING_SQUARES;
    const ply = base();
    let sum = 0;
    let landings = 0;
    let open = -1 << 16;
    for (let index = 0; index < 8; index++) {
      const square = (chief + steps[(first + index) | 0]) | 0;
      const counts = words[(ply + square) | 0] >> 16;
      const verdict = verdicts[(side << 10) | ((cells[square] & 3) << 8) | ((counts >> 4) & 240) | (counts & 15)];
      list[(at + index) | 0] = (ring + Math.imul(index, RING_STATES) + (verdict & 63)) | 0;
      sum = (sum + (verdict >> WEAK)) | 0;
      landings |= ((verdict >> SUPPORTED) & 1) << index;
      open |= Math.imul((verdict >> CLEAR) & 1, 257) << index;
    }
    // One loop with a test in it would be slower.
    for (let index = 8; index < RING_SQUARES; index++) {
      const square = (chief + steps[(first + index) | 0]) | 0;
      const counts = words[(ply + square) | 0] >> 16;
      const verdict = verdicts[(side << 10) | ((cells[square] & 3) << 8) | ((counts >> 4) & 240) | (counts & 15)];
      list[(at + index) | 0] = (ring + Math.imul(index, RING_STATES) + (verdict & 63)) | 0;
      if (hasDrops) landings |= ((verdict >> UNGUARDED) & 1) << index;
    }
    let end = at + RING_SQUARES;
    let threats = 0;
    for (let index = 0; index < handTypes.length; index++) {
      const piece = pieceOf(handTypes[index], side ^ 1);
      const from = hands[piece] === 0 ? 0 : checks[view * cellValues + piece] & landings & open;
      if (from === 0) continue;
      const beside = from & 255;
      const near = beside === 0 ? 0 : (beside & (beside - 1)) === 0 ? 1 : 2;
      list[end++] = dropCheck + (kinds[view * cellValues + piece] >> 1) * DROP_CHECKS + 2 * near + (from > 255 ? 1 : 0);
      if (near > 0 && roles[piece] !== PAWN) threats++;
    }
    list[end] = plight + (Math.min(threats, 3) * 4 + Math.min(sum & 15, 3)) * 5 + Math.min(sum >> (EXIT - WEAK), 4);
    return end + 1;
  };
}

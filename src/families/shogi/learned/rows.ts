// Which row of the network stands for what. A side sees the board from its own seat, so a `kind` is a type of piece
// with a last bit for "the enemy's". The more types a game has, the coarser its tables are.
import { OUTPUT_ROWS } from "../../../game/learner.js";
import type { Variant } from "../variant.js";

/** Raise this whenever a row's meaning changes. Weights made before must then still be read. */
const DESIGN = 1;
/** Keeps a file of weights under 2 MB. */
const BUDGET = 40_000;
const FINEST_GRID = 12;

/** The squares up to two from the chief royal, each by holder (none, friend, enemy), attackers and guards. */
export const RING_SQUARES = 25;
export const RING_STATES = 3 * 4 * 3 + 1;
export const OFF_BOARD = RING_STATES - 1;
/** A piece by its attackers and its guards, each from 0 to 2. */
export const TENSIONS = 9;
/** More of a kind in hand count as this many. */
export const MOST_HELD = 8;

/** Where each table begins. All but `ring` are by kind first. */
export interface Rows {
  readonly kinds: number;
  readonly bias: number;
  /** A piece in a cell of a grid laid over the board. */
  readonly place: number;
  readonly gridFiles: number;
  readonly gridRanks: number;
  /** A piece within `radius` of the chief royal. */
  readonly near: number;
  readonly radius: number;
  readonly ring: number;
  readonly tension: number;
  readonly hand: number;
  readonly count: number;
  readonly shape: string;
}

export function layRows({ types, files, ranks, drops }: Variant): Rows {
  const kinds = 2 * types.length;
  const held = drops ? MOST_HELD : 0;
  const spare = (BUDGET - RING_SQUARES * RING_STATES) / kinds - TENSIONS - held;
  const radius = Math.max(1, Math.min(4, Math.floor((Math.sqrt(Math.max(spare, 0) * 0.7) - 1) / 2)));
  const window = (2 * radius + 1) ** 2;
  const side = Math.min(FINEST_GRID, Math.floor(Math.sqrt(Math.max(spare - window, 1))));
  const [gridFiles, gridRanks] = [Math.min(files, side), Math.min(ranks, side)];
  const place = OUTPUT_ROWS + 1;
  const near = place + kinds * gridFiles * gridRanks;
  const ring = near + kinds * window;
  const tension = ring + RING_SQUARES * RING_STATES;
  const hand = tension + kinds * TENSIONS;
  const shape = `${DESIGN} ${files}x${ranks}${drops ? " drops" : ""} ${types.map(({ code }) => code).join(" ")}`;
  const count = hand + kinds * held;
  return { kinds, bias: OUTPUT_ROWS, place, gridFiles, gridRanks, near, radius, ring, tension, hand, count, shape };
}

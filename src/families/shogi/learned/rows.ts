// Which row of the network stands for what. A side sees the board from its own seat, so a `kind` is a type of piece
// with a last bit for "the enemy's". The more types a game has, the coarser its tables are.
import { OUTPUT_ROWS } from "../../../game/learner.js";
import type { Variant } from "../variant.js";

/** Raise this whenever a row's meaning changes. Weights made before must then still be read. */
const DESIGN = 1;
/** Keeps a file of weights under 2 MB. */
const BUDGET = 40_000;
const FINEST_GRID = 12;
/** On a larger board, looking at every piece's prospects would take too long. */
const SMALL_BOARD = 121;

/** The squares up to two from the chief royal, each by holder (none, friend, enemy), attackers (to 3) and guards (to 2). */
export const RING_SQUARES = 25;
export const RING_STATES = 3 * 4 * 3 + 1;
export const OFF_BOARD = RING_STATES - 1;
/** The chief by the types that could be dropped beside it with check (to 3), its weak neighbours (3) and its exits (4). */
const PLIGHTS = 4 * 4 * 5;
/** A type in the enemy's hand by its safe checks: from beside the chief (to 2), and whether from two squares off. */
export const DROP_CHECKS = 3 * 2;
/** A piece by its attackers (none, one, more, a cheaper one) and its guards (to 2). */
export const TENSIONS = 4 * 3;
/** A far mover by its safe squares. Any other by the square ahead: its holder and who commands it, or the edge. */
export const PROSPECTS = 3 * 3 + 1;
/** More of a type in hand count as this many. */
export const MOST_HELD = 8;

/** Where each table begins. */
export interface Rows {
  readonly bias: number;
  /** By kind, then by the cell of a grid laid over the board. */
  readonly place: number;
  readonly gridFiles: number;
  readonly gridRanks: number;
  /** By kind, then by the square within `radius` of the chief royal. */
  readonly near: number;
  readonly radius: number;
  readonly ring: number;
  readonly plight: number;
  readonly dropCheck: number;
  /** By type, then by fact, with a last bit for "the enemy's". A fact is a tension and a prospect, or a number held. */
  readonly fact: number;
  readonly facts: number;
  /** 1 where prospects are not looked at. */
  readonly prospects: number;
  readonly count: number;
  readonly shape: string;
}

export function layRows({ types, files, ranks, drops }: Variant): Rows {
  const kinds = 2 * types.length;
  const prospects = types.length <= 40 && files * ranks <= SMALL_BOARD ? PROSPECTS : 1;
  const facts = TENSIONS * prospects + (drops ? MOST_HELD : 0);
  const spare = (BUDGET - RING_SQUARES * RING_STATES - PLIGHTS) / kinds - facts - DROP_CHECKS / 2;
  const radius = Math.max(1, Math.min(4, Math.floor((Math.sqrt(Math.max(spare, 0) * 0.7) - 1) / 2)));
  const window = (2 * radius + 1) ** 2;
  const side = Math.min(FINEST_GRID, Math.floor(Math.sqrt(Math.max(spare - window, 1))));
  const [gridFiles, gridRanks] = [Math.min(files, side), Math.min(ranks, side)];
  const place = OUTPUT_ROWS + 1;
  const near = place + kinds * gridFiles * gridRanks;
  const ring = near + kinds * window;
  const plight = ring + RING_SQUARES * RING_STATES;
  const dropCheck = plight + PLIGHTS;
  const fact = 2 * Math.ceil((dropCheck + (drops ? types.length * DROP_CHECKS : 0)) / 2);
  const shape = `${DESIGN} ${files}x${ranks}${drops ? " drops" : ""} ${types.map(({ code }) => code).join(" ")}`;
  const count = fact + kinds * facts;
  const bias = OUTPUT_ROWS;
  return {
    bias,
    place,
    gridFiles,
    gridRanks,
    near,
    radius,
    ring,
    plight,
    dropCheck,
    fact,
    facts,
    prospects,
    count,
    shape,
  };
}

// What a stone makes along one line. A window is the eleven points centred on it, as bits.

/** Shapes, weakest first. An open shape is one stone short of the open shape above it. */
const DEAD = 1;
export const ONE = 2;
export const TWO = 3;
const OPEN_TWO = 4;
export const THREE = 5;
export const OPEN_THREE = 6;
export const FOUR = 7;
/** Unbroken, and can become five at either end. */
export const STRAIGHT_FOUR = 8;
/** Two different fours in the one line. */
export const TWO_FOURS = 9;
export const FIVE = 10;
/** Six or more, where that is not a win. */
export const OVERLINE = 11;

/** How far a window reaches each way: one point past any five, to tell it from an overline. */
export const REACH = 5;
export const WINDOW = (1 << (2 * REACH + 1)) - 1;
const CENTRE = 1 << REACH;

/** By shape, what it was one stone earlier. */
const ONE_STONE_BEFORE = [0, DEAD, ONE, ONE, ONE, TWO, OPEN_TWO, THREE, OPEN_THREE, THREE, DEAD, DEAD];

/** The shapes under one rule for overlines, each worked out when it is first met. */
export class Shapes {
  readonly #exact: boolean;
  readonly #known = new Uint8Array(1 << (4 * REACH));

  constructor(exact: boolean) {
    this.#exact = exact;
  }

  /** `blocked` holds enemy stones and points off the board. The centre counts as an own stone whatever its bits. */
  of(own: number, blocked: number): number {
    const index = (withoutCentre(own) << (2 * REACH)) | withoutCentre(blocked);
    if (this.#known[index] === 0) this.#known[index] = this.#classify(own | CENTRE, blocked & ~CENTRE);
    return this.#known[index];
  }

  #classify(own: number, blocked: number): number {
    let [low, high] = [REACH, REACH];
    while (low > 0 && own & (1 << (low - 1))) low--;
    while (own & (1 << (high + 1))) high++;
    const length = high - low + 1;
    if (length >= 5) return length > 5 && this.#exact ? OVERLINE : FIVE;

    let [fives, best] = [0, DEAD];
    for (let bit = 2; bit < 1 << (2 * REACH); bit <<= 1) {
      if ((own | blocked) & bit) continue;
      const grown = this.of(own | bit, blocked);
      if (grown === FIVE) fives++;
      best = Math.max(best, ONE_STONE_BEFORE[grown]);
    }
    if (fives === 0) return best;
    if (fives === 1) return FOUR;
    return length === 4 ? STRAIGHT_FOUR : TWO_FOURS;
  }
}

function withoutCentre(window: number): number {
  return (window & (CENTRE - 1)) | ((window >> (REACH + 1)) << REACH);
}

const tables: Shapes[] = [];

/** `exact` is whether only exactly five wins. */
export function shapesFor(exact: boolean): Shapes {
  tables[Number(exact)] ??= new Shapes(exact);
  return tables[Number(exact)];
}

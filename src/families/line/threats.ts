// What a stone on each empty point would threaten, kept in step with the board.
import type { FiveBoard } from "./five-board.js";
import type { Bans } from "./forbidden.js";
import { countShape, reaches } from "./rows.js";
import { FIVE, FOUR, OPEN_THREE, OVERLINE, REACH, STRAIGHT_FOUR, TWO_FOURS, WINDOW } from "./shapes.js";

/** Threats, weakest first. */
export const QUIET = 0;
export const MAKES_THREE = 1;
const MAKES_TWO_THREES = 2;
export const MAKES_FOUR = 3;
const MAKES_FOUR_AND_THREE = 4;
/** A straight four or two fours: one stone cannot stop both fives. */
export const UNSTOPPABLE = 5;
export const MAKES_FIVE = 6;

/** By shape: what it is worth to be able to make it. */
const SHAPE_WORTH = [0, 0, 0, 2, 7, 7, 20, 18, 40, 40, 60, 0];
/** By threat: what it adds. */
const THREAT_WORTH = [0, 0, 120, 10, 160, 200, 200];

export class Threats {
  /** At `cell * 2 + side`; zero on an occupied point. A threat may still be forbidden as a double three. */
  readonly threat: Uint8Array;
  readonly worth: Int16Array;
  /** At `threat * 2 + side`, the number of points that make it. */
  readonly counts = new Int32Array(2 * (MAKES_FIVE + 1));
  /** By side, the sum of `worth`. */
  readonly totals = new Int32Array(2);
  readonly points: Int16Array;
  readonly #board: FiveBoard;
  /** At `cell * 2 + side`, as `Rows.shapesAt` gives them. */
  readonly #shapes: Uint16Array;
  /** By side, a bit for each point where it can make an open three or better. */
  readonly #lively: readonly Int32Array[];
  /** The lines as they were at the last `update`. */
  readonly #seen: Int32Array;
  /** At `line * 32 + place`, the cell, or 0; and by line, its way. */
  readonly #cellOn: Int16Array;
  readonly #wayOf: Uint8Array;
  /** By side and four shapes: one more than `worth * 8 + threat`, once known. */
  readonly #verdicts = [new Uint16Array(1 << 16), new Uint16Array(1 << 16)];

  constructor(board: FiveBoard) {
    const { rows, field } = board;
    this.#board = board;
    this.points = Int16Array.from(field.cells.values());
    this.threat = new Uint8Array(field.names.length * 2);
    this.worth = new Int16Array(field.names.length * 2);
    this.#shapes = new Uint16Array(field.names.length * 2);
    this.#lively = [0, 1].map(() => new Int32Array((field.names.length >> 5) + 1));
    // No line ever looks like this, so the first update reads them all.
    this.#seen = new Int32Array(rows.stones.length).fill(-1);
    this.#cellOn = new Int16Array(rows.outside.length * 32);
    this.#wayOf = new Uint8Array(rows.outside.length);
    for (const cell of this.points) {
      for (let way = 0; way < 4; way++) {
        this.#cellOn[rows.lineOf[cell * 4 + way] * 32 + rows.placeOf[cell * 4 + way]] = cell;
        this.#wayOf[rows.lineOf[cell * 4 + way]] = way;
      }
    }
  }

  /** Catches up with the board by reading again the points near each stone that has come or gone. */
  update(): void {
    const { stones, outside } = this.#board.rows;
    const seen = this.#seen;
    for (let at = 0; at < stones.length; at += 2) {
      const changed = (stones[at] ^ seen[at]) | (stones[at + 1] ^ seen[at + 1]);
      if (changed === 0) continue;
      seen[at] = stones[at];
      seen[at + 1] = stones[at + 1];
      let near = changed | (changed << 1) | (changed >>> 1);
      near |= (near << 2) | (near >>> 2);
      near |= (near << 2) | (near >>> 2);
      near &= (changed | ~(stones[at] | stones[at + 1])) & ~outside[at >> 1];
      this.#read(at >> 1, near, 0);
      this.#read(at >> 1, near, 1);
    }
  }

  count(threat: number, side: number): number {
    return this.counts[threat * 2 + side];
  }

  /** Whether a side has a point that makes a four of any kind. */
  canMakeFour(side: number): boolean {
    return this.count(MAKES_FOUR, side) + this.count(MAKES_FOUR_AND_THREE, side) + this.count(UNSTOPPABLE, side) > 0;
  }

  /** A point where a side may play and makes this threat, or 0. */
  find(threat: number, side: number): number {
    if (this.count(threat, side) === 0) return 0;
    for (let cell = this.nextLively(0, side); cell !== 0; cell = this.nextLively(cell, side)) {
      if (this.threat[cell * 2 + side] === threat && this.#board.allows(cell, side)) return cell;
    }
    return 0;
  }

  /** The next point after this cell where a side can make an open three or better, be it forbidden or not; or 0. */
  nextLively(after: number, side: number): number {
    const words = this.#lively[side];
    let word = after >> 5;
    let bits = words[word] & (-2 << (after & 31));
    while (bits === 0 && ++word < words.length) bits = words[word];
    return bits === 0 ? 0 : word * 32 + 31 - Math.clz32(bits & -bits);
  }

  /** Whether a stone here would make a four or better, be it forbidden or not. */
  makesFour(cell: number, side: number): boolean {
    return reaches(this.#shapes[cell * 2 + side], FOUR);
  }

  /** Reads a side's shapes at the places of a line that these bits mark. */
  #read(line: number, bits: number, side: number): void {
    const { stones, outside, shapes } = this.#board.rows;
    const table = shapes[side];
    const own = stones[line * 2 + side];
    const blocked = stones[line * 2 + (side ^ 1)] | outside[line];
    const shift = this.#wayOf[line] * 4;
    for (let rest = bits; rest !== 0; rest &= rest - 1) {
      const place = 31 - REACH - Math.clz32(rest & -rest);
      const cell = this.#cellOn[line * 32 + place];
      const before = this.#shapes[cell * 2 + side];
      // A stone that goes changes all four of its lines, so the shapes of its point are all read again.
      const after =
        (own | blocked) & rest & -rest
          ? 0
          : (before & ~(15 << shift)) | (table.of((own >> place) & WINDOW, (blocked >> place) & WINDOW) << shift);
      if (after !== before) this.#record(cell, side, after);
    }
  }

  #record(cell: number, side: number, shapes: number): void {
    const at = cell * 2 + side;
    if (reaches(shapes, OPEN_THREE) !== reaches(this.#shapes[at], OPEN_THREE)) {
      this.#lively[side][cell >> 5] ^= 1 << (cell & 31);
    }
    this.#shapes[at] = shapes;
    const verdicts = this.#verdicts[side];
    if (verdicts[shapes] === 0) verdicts[shapes] = 1 + appraise(shapes, this.#board.rules.bans[side]);
    const verdict = verdicts[shapes] - 1;
    this.counts[this.threat[at] * 2 + side]--;
    this.counts[(verdict & 7) * 2 + side]++;
    this.totals[side] += (verdict >> 3) - this.worth[at];
    this.threat[at] = verdict & 7;
    this.worth[at] = verdict >> 3;
  }
}

/** `worth * 8 + threat` for a point with these four shapes. */
function appraise(shapes: number, bans: Bans): number {
  const count = (shape: number): number => countShape(shapes, shape);
  const fours = count(FOUR) + count(STRAIGHT_FOUR) + 2 * count(TWO_FOURS);
  const threes = count(OPEN_THREE);
  let threat = Math.min(threes, MAKES_TWO_THREES);
  if (fours > 0) threat = threes > 0 ? MAKES_FOUR_AND_THREE : MAKES_FOUR;
  if (fours > 1 || count(STRAIGHT_FOUR) > 0) threat = UNSTOPPABLE;
  if (count(FIVE) > 0) threat = MAKES_FIVE;
  else if ((bans.overline && count(OVERLINE) > 0) || (bans["double-four"] && fours > 1)) return QUIET;
  else if (bans["double-three"] && threes > 1) return threat;

  const parts = [0, 4, 8, 12].map((shift) => SHAPE_WORTH[(shapes >> shift) & 15]).sort((one, other) => other - one);
  // Lines that cross are worth more than their sum, because one stone then does two things.
  const crossing = Math.min(parts[0], 20) * Math.min(parts[1] + parts[2], 20);
  return (parts[0] + parts[1] + parts[2] + parts[3] + (crossing >> 3) + THREAT_WORTH[threat]) * 8 + threat;
}

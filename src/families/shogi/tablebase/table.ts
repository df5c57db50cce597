// One set of pieces' table. A state's index is the side to move and then each piece's square. Moves that keep the set are
// taken back to find a state's predecessors, so no graph is stored.
import * as encoding from "../encoding.js";
import type { Machine } from "../machine.js";
import { MUST } from "../promotion.js";

const { EMPTY, plainMove, sideOf } = encoding;

/** An entry is `DRAWN`, or else twice the plies to the end and 2 more, plus 1 if the side to move wins. */
export const DRAWN = 0;
export const entryOf = (wins: boolean, plies: number): number => 2 * plies + (wins ? 3 : 2);
export const pliesOf = (entry: number): number => (entry >> 1) - 1;
/** In place of a count of undecided moves: no state, or a finished one. */
export const CLOSED = 255;

/** Each run of 2 to this power entries notes the lowest that is still to be passed back, so that a ply reads few of them. */
const RUN_BITS = 4;
const NONE_DUE = 0xffff;

export interface Table {
  readonly pieces: readonly number[];
  readonly entries: Uint16Array;
  /** By state: how many of its moves are not yet known to lose. */
  readonly undecided: Uint8Array;
}

/** Whether an entry is only the loss that would hold if the undecided moves all lost. */
export function isPending({ entries, undecided }: Table, index: number): boolean {
  return (entries[index] & 1) === 0 && undecided[index] !== 0 && undecided[index] !== CLOSED;
}

/** By origin and target, each as its number: 1 where a piece may move quietly and stay as it is. */
function unpromotedMoves({ tables, state: { cells }, promotion }: Machine, piece: number): Uint8Array {
  const { squares } = tables.geometry;
  const allowed = new Uint8Array(squares.length ** 2);
  squares.forEach((from, origin) => {
    cells[from] = piece;
    squares.forEach((to, target) => {
      allowed[origin * squares.length + target] = to !== from && promotion.choice(plainMove(from, to)) !== MUST ? 1 : 0;
    });
    cells[from] = EMPTY;
  });
  return allowed;
}

/** Passes every win and loss back through the table, the quickest first. `numbers` counts the squares; the board is empty. */
export function passAllBack(machine: Machine, numbers: Int32Array, table: Table): void {
  const { rayStart, rayStep, rayLength } = machine.tables;
  const { squares } = machine.tables.geometry;
  const { cells } = machine.state;
  const { pieces, entries, undecided } = table;
  const area = squares.length;
  const half = entries.length >> 1;
  const allowed = pieces.map((piece) => unpromotedMoves(machine, piece));
  const where = new Int32Array(pieces.length);
  const due = new Uint16Array((entries.length >> RUN_BITS) + 1).fill(entryOf(false, 0));

  function passBack(index: number, entry: number): void {
    const mover = index < half ? 1 : 0;
    const reply = entryOf((entry & 1) === 0, pliesOf(entry) + 1);
    for (let at = pieces.length - 1, rest = index; at >= 0; at--, rest = (rest / area) | 0) {
      where[at] = squares[rest % area];
      cells[where[at]] = pieces[at];
    }
    for (let at = pieces.length - 1, scale = 1; at >= 0; at--, scale *= area) {
      if (sideOf(pieces[at]) !== mover) continue;
      const to = where[at];
      const base = index + (mover === 1 ? half : -half) - numbers[to] * scale;
      for (let ray = rayStart[pieces[at]]; ray < rayStart[pieces[at] + 1]; ray++) {
        const step = rayStep[ray];
        for (let from = to - step, left = rayLength[ray]; left > 0 && cells[from] === EMPTY; from -= step, left--) {
          if (allowed[at][numbers[from] * area + numbers[to]] === 1) improve(base + numbers[from] * scale, reply);
        }
      }
    }
    for (let at = 0; at < pieces.length; at++) cells[where[at]] = EMPTY;
  }

  /** Takes in that one of a state's moves earns it an entry. */
  function improve(index: number, reply: number): void {
    const known = entries[index];
    if (known & 1 && (known <= reply || (reply & 1) === 0)) return;
    if (undecided[index] === CLOSED) return;
    if ((reply & 1) === 0 && (--undecided[index] > 0 || known >= reply)) return;
    entries[index] = reply;
    if (reply < due[index >> RUN_BITS]) due[index >> RUN_BITS] = reply;
  }

  function passRunBack(run: number, entry: number): void {
    due[run] = NONE_DUE;
    for (let index = run << RUN_BITS, end = Math.min(entries.length, (run + 1) << RUN_BITS); index < end; index++) {
      const own = entries[index];
      if (own === entry && !isPending(table, index)) passBack(index, entry);
      else if (own > entry && own < due[run]) due[run] = own;
    }
  }

  for (let entry = entryOf(false, 0), isDone = false; !isDone; entry++) {
    isDone = true;
    for (let run = 0; run < due.length; run++) {
      if (due[run] === NONE_DUE) continue;
      isDone = false;
      if (due[run] === entry) passRunBack(run, entry);
    }
  }
}

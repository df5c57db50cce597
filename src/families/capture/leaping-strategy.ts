import type { Strategy } from "../../game/strategy.js";
import { EMPTY, LEAP } from "../common/men.js";
import { MAN } from "./armies.js";
import type { LeapingBoard } from "./leaping-board.js";

/** Each rank gained by a man that still has enemies to meet. */
const ADVANCE = 2;
/** A man with something behind it cannot be leapt from the front. */
const BACKED = 3;
/** A man that has passed every enemy can capture no more. */
const SPENT = 15;

/** Men first; then a close formation that moves up, so that the armies meet. */
export function leapingStrategy(board: LeapingBoard): Strategy {
  const { men, squares, forward, rules } = board;
  const { cells, counts } = men;
  const rowOf = Int8Array.from(cells, (_, cell) => Math.floor(cell / board.field.stride) - 1);

  function army(side: number): number {
    const rearmost = side === 0 ? cells.indexOf(2) : cells.lastIndexOf(1);
    let worth = 0;
    for (let index = 0; index < squares.length; index++) {
      const cell = squares[index];
      if (cells[cell] !== side + 1) continue;
      const spent = side === 0 ? rowOf[cell] < rowOf[rearmost] : rowOf[cell] > rowOf[rearmost];
      if (spent) worth -= SPENT;
      else worth += ADVANCE * (side === 0 ? rules.ranks - 1 - rowOf[cell] : rowOf[cell]);
      if (cells[cell - forward[side]] !== EMPTY) worth += BACKED;
    }
    return worth;
  }

  return {
    pace: "slow",
    evaluate(): number {
      const { side } = men;
      const lead = counts[side] - counts[side ^ 1];
      return lead * MAN + Math.trunc((lead * 4 * MAN) / (counts[0] + counts[1] + 1)) + army(side) - army(side ^ 1);
    },
    gain: (move: number): number => (move & LEAP ? board.victimsOf(move).length * MAN : 0),
  };
}

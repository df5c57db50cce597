import type { Strategy } from "../../game/strategy.js";
import { BORDER, EMPTY } from "../common/men.js";
import { MAN } from "./armies.js";
import type { InterceptionBoard } from "./interception-board.js";

/** An enemy that is touched on one side and open on the other, so that one more man could take it. */
const HALF_CAUGHT = 6;
/** Each side of an enemy man that is shut. */
const CRAMPED = 2;

/** Men first; then room to move, and a hold on enemy men, without which nothing is ever caught. */
export function interceptionStrategy(board: InterceptionBoard): Strategy {
  const { men, squares, offsets } = board;
  const { cells, counts } = men;

  function prospects(from: number): number {
    const enemy = cells[from] ^ 3;
    let worth = 0;
    for (let way = 0; way < 4; way++) {
      const step = offsets[way];
      let to = from + step;
      if (cells[to] === enemy) {
        worth += cells[to + step] === EMPTY ? HALF_CAUGHT : cells[to + step] === BORDER ? 0 : CRAMPED;
      }
      for (; cells[to] === EMPTY; to += step) worth++;
    }
    return worth;
  }

  return {
    pace: "even",
    evaluate(): number {
      const { side } = men;
      let worth = 0;
      for (let index = 0; index < squares.length; index++) {
        const held = cells[squares[index]];
        if (held !== EMPTY) worth += held === side + 1 ? prospects(squares[index]) : -prospects(squares[index]);
      }
      // A lead counts for more as the armies shrink, so the side that is ahead exchanges.
      const lead = counts[side] - counts[side ^ 1];
      return lead * MAN + Math.trunc((lead * 2 * MAN) / (counts[0] + counts[1] + 1)) + worth;
    },
    gain: (move: number): number => board.countVictims(move) * MAN,
  };
}

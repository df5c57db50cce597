import type { Strategy } from "../../game/strategy.js";
import { EMPTY } from "../common/men.js";
import { ThreeBoard } from "./three-board.js";

/** The worth of a won game, less one for each ply still to play. */
const WON = 10_000;

/** Perfect play, from a table of every arrangement of the nine points. */
export function threeStrategy(board: ThreeBoard): Strategy {
  // The table is made on a board of its own, because the game's board may be in use.
  const worth = tabulate(new ThreeBoard(board.rules));
  const list = new Int32Array(board.maxMoves);

  return {
    pace: "slow",
    evaluate: (): number => worth[indexOf(board)],
    forcedWin(): number {
      const now = worth[indexOf(board)];
      if (now <= 0) return 0;
      const moves = list.subarray(0, board.generate(list, 0));
      return moves.find((move) => earlier(worth[indexAfter(board, move)]) === now) ?? 0;
    },
  };
}

/** The worth of each position to the side to move. Endless play is a draw. */
function tabulate(board: ThreeBoard): Int16Array {
  const worth = new Int16Array(2 * 3 ** 9);
  const list = new Int32Array(board.maxMoves);
  const open: [index: number, successors: Int32Array][] = [];
  for (let index = 0; index < worth.length; index++) {
    setUp(board, index);
    const moves = list.subarray(0, board.generate(list, 0));
    const outcome = board.ending() ?? (moves.length === 0 ? board.stalemate() : undefined);
    if (outcome) worth[index] = (outcome.scores[board.turn()] * 2 - 1) * WON;
    else open.push([index, moves.map((move) => indexAfter(board, move))]);
  }
  for (let settled = false; !settled; ) {
    settled = true;
    for (const [index, successors] of open) {
      let best = -WON;
      for (const successor of successors) best = Math.max(best, earlier(worth[successor]));
      settled &&= best === worth[index];
      worth[index] = best;
    }
  }
  return worth;
}

/** A position's worth as the player who moves into it sees it. */
function earlier(worth: number): number {
  return Math.sign(worth) - worth;
}

/** The points as digits in base three, then the side to move as a bit. */
function indexOf({ men, points }: ThreeBoard): number {
  let index = 0;
  for (const cell of points) index = index * 3 + men.cells[cell];
  return index * 2 + men.side;
}

function indexAfter(board: ThreeBoard, move: number): number {
  board.make(move);
  const index = indexOf(board);
  board.unmake();
  return index;
}

function setUp({ men, points }: ThreeBoard, index: number): void {
  men.clear(index & 1, 1);
  for (let rest = index >> 1, at = points.length - 1; rest > 0; rest = Math.floor(rest / 3), at--) {
    if (rest % 3 !== EMPTY) men.flip(points[at], (rest % 3) - 1);
  }
}

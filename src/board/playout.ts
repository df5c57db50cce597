import { type Board, CHANCE } from "../game/board.js";
import { pickWeighted, seededRandom } from "../game/random.js";
import type { Playout } from "./board.js";
import { copyOf } from "./move-lists.js";

export const MOST_PLAYOUT_PLIES = 1_000_000;

/** Pages that are never written cost no memory. */
const played = new Int32Array(MOST_PLAYOUT_PLIES);

/** Plays on from what the board holds, for good. */
export function playOut(board: Board, list: Int32Array, seed: number, maxPlies: number): Playout {
  const random = seededRandom(seed);
  const weight = board.weight?.bind(board);
  for (let ply = 0; ; ply++) {
    const ending = board.ending();
    const count = ending ? 0 : board.generate(list, 0);
    if (count === 0) return { outcome: ending ?? board.stalemate(), moves: copyOf(played, ply) };
    if (ply === maxPlies) return { outcome: undefined, moves: copyOf(played, ply) };
    const index =
      weight && board.turn() === CHANCE
        ? pickWeighted(Array.from(list.subarray(0, count), weight), random)
        : Math.floor(random() * count);
    played[ply] = list[index];
    board.make(list[index]);
    board.settle();
  }
}

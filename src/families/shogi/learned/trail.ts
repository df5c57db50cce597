// The pieces that came and went at each ply of the search. The network's sums catch up from it only when a position is
// evaluated, which many never are.
import { MAX_PLY } from "../../../game/tactics.js";

export const PLIES = MAX_PLY + 2;

export interface Trail {
  readonly top: { readonly ply: number };
  /** Each `piece << 12 | square << 1`, and a last bit if the piece came. Those up to a ply end at `ends[ply]`. */
  readonly changes: Int32Array;
  readonly ends: Int32Array;
  /** By ply: 1 once its sums have been worked out. */
  readonly summed: Uint8Array;
  reset(): void;
  push(): void;
  pop(): void;
  note(square: number, piece: number, came: number): void;
}

/** One move changes at most `mostSquares`. */
export function createTrail(mostSquares: number): Trail {
  const top = { ply: 0 };
  const changes = new Int32Array(2 * mostSquares * PLIES);
  const ends = new Int32Array(PLIES);
  const summed = new Uint8Array(PLIES);
  return {
    top,
    changes,
    ends,
    summed,
    reset() {
      top.ply = summed[0] = 0;
    },
    push() {
      ends[top.ply + 1] = ends[top.ply];
      summed[++top.ply] = 0;
    },
    pop() {
      top.ply--;
    },
    note(square, piece, came) {
      changes[ends[top.ply]++] = (piece << 12) | (square << 1) | came;
    },
  };
}

/** A search is seldom deeper. The lists of earlier plies are overwritten, and made again if they are wanted. */
const KEPT = 128;
/** A buffer of its own for each array would cost more than listing the moves, so they are cut from blocks. */
const BLOCK = 4096;

let block = new ArrayBuffer(0);
let cut = 0;

/** The first `count` moves of a list, in an array that nothing else will write to. */
export function copyOf(list: Int32Array, count: number): Int32Array {
  if (4 * (cut + count) > block.byteLength) {
    block = new ArrayBuffer(4 * Math.max(BLOCK, count));
    cut = 0;
  }
  const copy = new Int32Array(block, 4 * cut, count);
  for (let index = 0; index < count; index++) copy[index] = list[index];
  cut += count;
  return copy;
}

/** The legal moves at one ply of a line. */
export class MoveList {
  /** The ply that they are for, or -1. */
  ply = -1;
  count = 0;
  moves = new Int32Array(0);
  /** Callers mostly make the moves in order, so this is where to look first. */
  #next = 0;

  fill(ply: number, source: Int32Array, count: number): void {
    if (this.moves.length < count) this.moves = new Int32Array(2 * count);
    const { moves } = this;
    for (let index = 0; index < count; index++) moves[index] = source[index];
    this.ply = ply;
    this.count = count;
    this.#next = 0;
  }

  has(move: number): boolean {
    const { moves, count } = this;
    let index = this.#next;
    if (index >= count || moves[index] !== move) for (index = 0; index < count && moves[index] !== move; ) index++;
    this.#next = index + 1;
    return index < count;
  }
}

/** A list for each of the latest plies. */
export class MoveLists {
  readonly #lists = Array.from({ length: KEPT }, () => new MoveList());

  at(ply: number): MoveList {
    return this.#lists[ply & (KEPT - 1)];
  }
}

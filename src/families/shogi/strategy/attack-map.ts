// Who attacks each square by a slide or a jump, kept up to date as pieces come and go. Each ply has its own copy, so
// taking a move back costs nothing.
//
// A square's word is Black's slide directions (8 bits) | White's (8) | Black's attackers (8) | White's (8).

import { MAX_PLY } from "../../../game/tactics.js";
import { pinned } from "../../common/pinned.js";
import * as encoding from "../encoding.js";
import type { Machine } from "../machine.js";

const { EMPTY, sideOf } = encoding;

export interface AttackMap {
  /** How many of a side's pieces attack a square. */
  count(square: number, side: number): number;
  /** A bit for each direction in which a side's slides reach a square. */
  slidesOnto(square: number, side: number): number;
  word(square: number): number;
  /** For the hottest loops: a square's word is `words[base() + square]`. */
  readonly words: Int32Array;
  base(): number;
  /** The squares that Black's long slides reach, less White's. */
  mobility(): number;
  /** Writes the squares of a side's attackers of a square, and returns how many. */
  attackers(square: number, side: number, found: Int16Array): number;
  /** The same for the enemy pieces that a side attacks. */
  targets(side: number, found: Int16Array): number;
  rebuild(): void;
  push(): void;
  pop(): void;
  /** Puts a piece or nothing on a square, in the map and in the cells alone. */
  change(square: number, piece: number): void;
}

export function createAttackMap({ tables, state }: Machine): AttackMap {
  const { rayStart, rayStep, rayLength, slides, jumpSteps, kinds } = tables;
  const { size, steps, squares } = tables.geometry;
  const { cells } = state;
  const MOBILITY = size;
  const stride = size + 1;
  const words = new Int32Array(stride * (MAX_PLY + 2));
  const plies = Array.from({ length: MAX_PLY + 2 }, (_, ply) => words.subarray(ply * stride, (ply + 1) * stride));
  const top = { ply: 0, base: 0 };
  const jumpCount = jumpSteps[0].length;
  const own = {
    words,
    jumps: pinned(Int16Array.from([...jumpSteps[0], ...jumpSteps[1]])),
    /** By ray: `step << 8 | length`, and what it adds to the word of each square that it reaches. */
    rays: Int32Array.from(rayStep, (step, ray) => (step << 8) | rayLength[ray]),
    marks: new Int32Array(rayStep.length),
  };
  for (let piece = 0; piece < kinds; piece++) {
    if (sideOf(piece) !== 0 && sideOf(piece) !== 1) continue;
    for (let ray = rayStart[piece]; ray < rayStart[piece + 1]; ray++) {
      const direction = steps.indexOf(rayStep[ray]);
      own.marks[ray] = (0x10000 | (direction < 0 ? 0 : 1 << direction)) << (8 * sideOf(piece));
    }
  }

  /** Adds a piece's attacks, or with `flip` -1 takes them away: `(x ^ flip) - flip` is then `-x`. */
  function cast(from: number, piece: number, flip: number): void {
    const { words, rays, marks } = own;
    const { cells } = state;
    const { base } = top;
    let reached = 0;
    for (let ray = rayStart[piece], last = rayStart[piece + 1]; ray < last; ray++) {
      const mark = ((marks[ray] ^ flip) - flip) | 0;
      const shape = rays[ray];
      let to = (from + (shape >> 8)) | 0;
      words[(base + to) | 0] += mark;
      for (let left = shape & 255; left > 1 && cells[to] === EMPTY; left--, reached++) {
        to = (to + (shape >> 8)) | 0;
        words[(base + to) | 0] += mark;
      }
    }
    const against = flip ^ -sideOf(piece);
    words[base + MOBILITY] += (reached ^ against) - against;
  }

  /** Lengthens the slides that run into a square, or with `flip` -1 cuts them. */
  function recast(square: number, flip: number): void {
    const { words } = own;
    const { cells } = state;
    const { base } = top;
    for (let bits = words[base + square] & 0xffff; bits !== 0; bits &= bits - 1) {
      const bit = 31 - Math.clz32(bits & -bits);
      const step = steps[bit & 7];
      let from = square - step;
      let far = 1;
      for (; cells[from] === EMPTY; from -= step) far++;
      const left = slides[cells[from] * 8 + (bit & 7)] - far;
      if (left <= 0) continue;
      const mark = ((((1 << bit) | (0x10000 << (bit & 8))) ^ flip) - flip) | 0;
      let passed = 1;
      for (let to = square + step; ; to += step, passed++) {
        words[(base + to) | 0] += mark;
        if (cells[to] !== EMPTY || passed === left) break;
      }
      const against = flip ^ -(bit >> 3);
      words[base + MOBILITY] += (passed ^ against) - against;
    }
  }

  function change(square: number, piece: number): void {
    const old = cells[square];
    if (old !== EMPTY) cast(square, old, -1);
    cells[square] = piece;
    if ((old === EMPTY) !== (piece === EMPTY)) recast(square, piece === EMPTY ? 0 : -1);
    if (piece !== EMPTY) cast(square, piece, 0);
  }

  const count = (square: number, side: number): number => (words[top.base + square] >>> (16 + 8 * side)) & 255;
  const slidesOnto = (square: number, side: number): number => (words[top.base + square] >>> (8 * side)) & 255;

  function attackers(square: number, side: number, found: Int16Array): number {
    const { jumps } = own;
    const { cells } = state;
    const all = count(square, side);
    let end = 0;
    for (let bits = slidesOnto(square, side); bits !== 0; bits &= bits - 1) {
      const step = steps[31 - Math.clz32(bits & -bits)];
      let from = square - step;
      while (cells[from] === EMPTY) from -= step;
      found[end++] = from;
    }
    for (let index = 0; end < all && index < jumpCount; index++) {
      const from = square - jumps[side * jumpCount + index];
      if ((cells[from] & 3) === side + 1 && tables.hasJump[cells[from] * jumpCount + index]) found[end++] = from;
    }
    return end;
  }

  function targets(side: number, found: Int16Array): number {
    const { words } = own;
    const { army, armySize } = state;
    const { base } = top;
    const shift = 16 + 8 * side;
    let end = 0;
    for (let slot = (side ^ 1) * size, last = slot + armySize[side ^ 1]; slot < last; slot++) {
      const square = army[slot];
      found[end] = square;
      // One more if the count is not 0, without a branch that could not be predicted.
      end = (end + ((((words[(base + square) | 0] >>> shift) & 255) + 255) >> 8)) | 0;
    }
    return end;
  }

  return {
    count,
    slidesOnto,
    word: (square) => words[top.base + square],
    words,
    base: () => top.base,
    mobility: () => words[top.base + MOBILITY],
    attackers,
    targets,
    change,
    rebuild() {
      top.ply = top.base = 0;
      words.fill(0, 0, stride);
      for (const square of squares) if (cells[square] !== EMPTY) cast(square, cells[square], 0);
    },
    push() {
      top.base += stride;
      words.set(plies[top.ply++], top.base);
    },
    pop() {
      top.base -= stride;
      top.ply--;
    },
  };
}

// Hands out a node's moves in stages, best first, so that a cutoff saves listing the rest.
import { MAX_PLY, type Tactics } from "../game/tactics.js";

export interface MoveOrder {
  /** Whether the lists have room for another node at this ply. */
  hasRoom(ply: number): boolean;
  /** For a node that will be searched in full. */
  begin(ply: number, hashMove: number): void;
  /** For a node at the horizon: captures that gain at least so much, then perhaps the threats. Returns how many. */
  beginHorizon(ply: number, least: number, withThreats: boolean): number;
  /** For a node that passes straight on to its child, such as the root. */
  beginEmpty(ply: number): void;
  /** All the root's moves, best first. */
  atRoot(moves: Int32Array): number[];
  /** The next move, or 0. With `skipQuiets`, the threats stand in for quiet moves that are not yet listed. */
  next(ply: number, skipQuiets: boolean): number;
  /** Whether the move last handed out is a capture known to lose nothing. */
  isSound(ply: number): boolean;
  /** Notes the move about to be made, or 0 for a skipped turn. */
  playing(ply: number, move: number): void;
  /** How well quiet moves like this one have done, within ±2 * `MAX_MERIT`. */
  merit(ply: number, move: number): number;
  /** Notes a quiet move that was searched and did not cut off. */
  failed(ply: number, move: number): void;
  /** Rewards the quiet move that cut off, at the cost of those that failed before it. */
  succeeded(ply: number, move: number, depth: number): void;
  clear(): void;
}

export const MAX_MERIT = 8192;

const HASH_MOVE = 0;
const LIST_CAPTURES = 1;
const GOOD_CAPTURES = 2;
const KILLERS = 3;
const LIST_QUIETS = 5;
const QUIETS = 6;
const REST = 7;

const MOVE_RANGE = 2 ** 30;
const LOSING_CAPTURE = -3000;
const MOST_FAILURES = 32;
const SLOT_BITS = 16;

export function createMoveOrder(tactics: Tactics, maxMoves: number): MoveOrder {
  const { captures, quiets, threats, isPlayable, gain, seeAtLeast, captureScore, mirror, historyKey } = tactics;
  const capacity = maxMoves + 2 ** 19;
  const list = new Int32Array(capacity);
  const orderScores = new Int32Array(capacity);
  /** For each ply a heap of `score * MOVE_RANGE + move`. The move breaks ties, so the order of listing never matters. */
  const heap = new Float64Array(capacity);
  const perPly = (width = 1): Int32Array => new Int32Array((MAX_PLY + 2) * width);
  const [stages, starts, sizes, hashMoves, failureCounts, lastSlots] = Array.from({ length: 6 }, () => perPly());
  /** Losing captures wait at the start of a ply's stretch of `list`, below its heap. */
  const postponed = perPly();
  const killers = perPly(2);
  const failures = perPly(MOST_FAILURES);
  const history = new Int16Array(2 ** SLOT_BITS);
  const followUps = new Int16Array(2 ** SLOT_BITS);

  const slotOf = (move: number): number => Math.imul(historyKey(move), 0x9e3779b1) >>> (32 - SLOT_BITS);
  const meritAt = (ply: number, slot: number): number => history[slot] + followUps[slot ^ lastSlots[ply]];
  const isTried = (ply: number, move: number): boolean =>
    move === hashMoves[ply] || move === killers[2 * ply] || move === killers[2 * ply + 1];

  function sink(base: number, size: number, from: number): void {
    const key = heap[base + from];
    let at = from;
    for (let child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && heap[base + child + 1] > heap[base + child]) child++;
      if (heap[base + child] <= key) break;
      heap[base + at] = heap[base + child];
      at = child;
    }
    heap[base + at] = key;
  }

  function build(ply: number, size: number): void {
    sizes[ply] = size;
    starts[ply + 1] = starts[ply] + size;
    for (let at = (size >> 1) - 1; at >= 0; at--) sink(starts[ply], size, at);
  }

  function pop(ply: number): number {
    const base = starts[ply];
    const top = heap[base];
    heap[base] = heap[base + --sizes[ply]];
    sink(base, sizes[ply], 0);
    return (top & (MOVE_RANGE - 1)) ^ mirror();
  }

  function rankCaptures(ply: number, end: number): void {
    const flip = mirror();
    for (let index = starts[ply]; index < end; index++)
      heap[index] = captureScore(list[index]) * MOVE_RANGE + (list[index] ^ flip);
    build(ply, end - starts[ply]);
  }

  function rankRest(ply: number, skipQuiets: boolean): void {
    const base = starts[ply];
    const flip = mirror();
    let size = postponed[ply];
    for (let index = base; index < base + size; index++)
      heap[index] = LOSING_CAPTURE * MOVE_RANGE + (list[index] ^ flip);
    const end = skipQuiets ? threats(list, base + size) : quiets(list, base + size, orderScores);
    if (skipQuiets) for (let index = base + size; index < end; index++) orderScores[index] = 0;
    for (let index = base + size; index < end; index++) {
      const move = list[index];
      if (isTried(ply, move)) continue;
      heap[base + size++] = (meritAt(ply, slotOf(move)) + orderScores[index]) * MOVE_RANGE + (move ^ flip);
    }
    build(ply, size);
  }

  function rankLastResorts(ply: number): void {
    const base = starts[ply];
    const end = tactics.lastResorts?.(list, base) ?? base;
    let kept = base;
    for (let index = base; index < end; index++) if (!isTried(ply, list[index])) list[kept++] = list[index];
    rankCaptures(ply, kept);
  }

  function next(ply: number, skipQuiets: boolean): number {
    if (stages[ply] === HASH_MOVE) {
      stages[ply]++;
      if (hashMoves[ply] !== 0 && isPlayable(hashMoves[ply])) return hashMoves[ply];
    }
    if (stages[ply] === LIST_CAPTURES) {
      stages[ply]++;
      rankCaptures(ply, captures(list, starts[ply], 0));
    }
    while (stages[ply] === GOOD_CAPTURES && sizes[ply] > 0) {
      const move = pop(ply);
      if (move === hashMoves[ply]) continue;
      if (seeAtLeast(move, 0)) return move;
      list[starts[ply] + postponed[ply]++] = move;
    }
    if (stages[ply] === GOOD_CAPTURES) stages[ply]++;
    while (stages[ply] < LIST_QUIETS) {
      const move = killers[2 * ply + stages[ply]++ - KILLERS];
      if (move !== 0 && move !== hashMoves[ply] && isPlayable(move) && gain(move) <= 0) return move;
    }
    if (stages[ply] === LIST_QUIETS) {
      stages[ply] = skipQuiets ? REST : QUIETS;
      rankRest(ply, skipQuiets);
    }
    if (sizes[ply] === 0 && stages[ply] === QUIETS && !skipQuiets) {
      stages[ply] = REST;
      rankLastResorts(ply);
    }
    return sizes[ply] > 0 ? pop(ply) : 0;
  }

  function beginEmpty(ply: number): void {
    starts[ply + 1] = starts[ply];
    killers[2 * ply + 2] = killers[2 * ply + 3] = 0;
  }

  function learn(ply: number, slot: number, change: number): void {
    const size = Math.abs(change);
    history[slot] += change - (((history[slot] * size) / MAX_MERIT) | 0);
    const followUp = slot ^ lastSlots[ply];
    followUps[followUp] += change - (((followUps[followUp] * size) / MAX_MERIT) | 0);
  }

  return {
    hasRoom: (ply) => starts[ply] + maxMoves <= capacity,
    begin(ply, hashMove) {
      starts[ply + 1] = starts[ply];
      stages[ply] = HASH_MOVE;
      hashMoves[ply] = hashMove;
      sizes[ply] = postponed[ply] = failureCounts[ply] = 0;
      killers[2 * ply + 4] = killers[2 * ply + 5] = 0;
    },
    beginHorizon(ply, least, withThreats) {
      const end = captures(list, starts[ply], least);
      rankCaptures(ply, withThreats ? threats(list, end) : end);
      stages[ply] = REST;
      return sizes[ply];
    },
    beginEmpty,
    atRoot(moves) {
      // The rules, not the tactics, say which moves the root has; the tactics only rank them.
      const left = new Set(moves);
      const ranked: number[] = [];
      this.begin(0, 0);
      for (let move = next(0, false); move !== 0; move = next(0, false)) if (left.delete(move)) ranked.push(move);
      return [...ranked, ...left];
    },
    next,
    isSound: (ply) => stages[ply] === GOOD_CAPTURES,
    playing(ply, move) {
      lastSlots[ply + 1] = move === 0 ? 0 : Math.imul(historyKey(move), 0x85ebca6b) >>> (32 - SLOT_BITS);
    },
    merit: (ply, move) => meritAt(ply, slotOf(move)),
    failed(ply, move) {
      if (failureCounts[ply] < MOST_FAILURES) failures[ply * MOST_FAILURES + failureCounts[ply]++] = move;
    },
    succeeded(ply, move, depth) {
      if (killers[2 * ply] !== move) {
        killers[2 * ply + 1] = killers[2 * ply];
        killers[2 * ply] = move;
      }
      const bonus = Math.min(200 * depth, 1600);
      learn(ply, slotOf(move), bonus);
      for (let index = 0; index < failureCounts[ply]; index++)
        learn(ply, slotOf(failures[ply * MOST_FAILURES + index]), -bonus >> 1);
    },
    clear() {
      for (const table of [history, followUps, killers, lastSlots]) table.fill(0);
    },
  };
}

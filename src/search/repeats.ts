// Repetition along the line being searched and the game before it. One recurrence is scored as the rule's last would be.

import type { Repetition } from "../game/family.js";
import { keyOf } from "../game/history.js";
import { MAX_PLY } from "../game/tactics.js";
import { REMEMBERED_PLIES, type Root } from "./root.js";

export const FRESH = 0;
export const DRAWN = 1;
/** The side that has just moved may not repeat, or loses by it. */
export const MOVER_AT_FAULT = 2;
const OPPONENT_AT_FAULT = 3;

export interface Repeats {
  reset(root: Root): void;
  /** Notes the board's position as the one at this ply, and says whether it has occurred before. */
  visit(ply: number, harassed: boolean): number;
  /** As `visit`, for a position that no earlier one can come after. */
  restart(ply: number): number;
  /** Notes that this ply was reached by skipping a turn, which no repetition can span. */
  sever(ply: number): void;
}

const FILTER_BITS = 14;

export function createRepeats(repetition: Repetition, hash: Int32Array): Repeats {
  const ROOT = REMEMBERED_PLIES;
  const keys = new Float64Array(ROOT + MAX_PLY + 2);
  const harassing = new Uint8Array(keys.length);
  /** By index: the earliest index that it can repeat. */
  const horizons = new Int32Array(keys.length);
  /** How many of `keys` have each tail, stale ones included, so that most positions need no scan. */
  const filter = new Uint16Array(2 ** FILTER_BITS);
  const tails = new Int32Array(keys.length);
  const kind = repetition.kind;
  const punishes = repetition.perpetual !== undefined;

  let rootTurn = 0;

  function note(index: number, key: number, tail: number): void {
    filter[tails[index]]--;
    filter[tail]++;
    tails[index] = tail;
    keys[index] = key;
  }

  /** The verdict on a repetition that nobody forced. */
  function unforced(last: number): number {
    if (kind === "draw") return DRAWN;
    return kind === "first-loses" && (rootTurn ^ (last - ROOT)) % 2 === 0 ? OPPONENT_AT_FAULT : MOVER_AT_FAULT;
  }

  function blame(first: number, last: number): number {
    // A side that must vary may come back to a position, but not by the same move from the same position.
    if (kind === "vary" && (first === horizons[last] || keys[first - 1] !== keys[last - 1])) return FRESH;
    if (kind === "illegal" || kind === "vary") return punishes && harassing[last - 1] ? FRESH : MOVER_AT_FAULT;
    if (!punishes) return unforced(last);
    let mover = 1;
    let opponent = 1;
    for (let index = last; index > first; index -= 2) {
      mover &= harassing[index];
      opponent &= harassing[index - 1];
    }
    return mover === opponent ? unforced(last) : mover ? MOVER_AT_FAULT : OPPONENT_AT_FAULT;
  }

  return {
    reset(root) {
      rootTurn = root.turn;
      filter.fill(0)[0] = keys.length;
      tails.fill(0);
      const first = ROOT + 1 - root.keys.length;
      root.keys.forEach((key, index) => {
        note(first + index, key, (key % 2 ** 32) >>> (32 - FILTER_BITS));
      });
      harassing.set(root.harassed, first);
      horizons[ROOT] = first;
    },
    visit(ply, harassed) {
      if (kind === "none") return FRESH;
      const index = ROOT + ply;
      const key = keyOf(hash);
      note(index, key, hash[0] >>> (32 - FILTER_BITS));
      harassing[index] = harassed ? 1 : 0;
      horizons[index] = horizons[index - 1];
      if (filter[tails[index]] < 2) return FRESH;
      for (let earlier = index - 2; earlier >= horizons[index]; earlier -= 2) {
        const verdict = keys[earlier] === key ? blame(earlier, index) : FRESH;
        if (verdict !== FRESH) return verdict;
      }
      return FRESH;
    },
    restart(ply) {
      note(ROOT + ply, keyOf(hash), hash[0] >>> (32 - FILTER_BITS));
      horizons[ROOT + ply] = ROOT + ply;
      return FRESH;
    },
    sever(ply) {
      horizons[ROOT + ply] = ROOT + ply + 1;
    },
  };
}

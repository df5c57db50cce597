// Where roamers give check, nearly every move fails to answer it, and making one to find that out is dear.
import { pinned } from "../../common/pinned.js";
import * as encoding from "../encoding.js";
import type { Machine } from "../machine.js";
import type { AttackMap } from "./attack-map.js";
import type { Reaches } from "./reaches.js";
import type { Roamers } from "./roamers.js";

const { EMPEROR, EMPTY, fromOf, PASS, ROYAL, toOf } = encoding;

/** Removes from a stretch of board moves those that leave one checking piece's attack standing, and returns its new end. */
export type KeepEvasions = (list: Int32Array, at: number, end: number) => number;

export function createEvasions(
  { tables, state, captures, promotion }: Machine,
  map: AttackMap,
  reaches: Reaches,
  roamers: Roamers,
): KeepEvasions {
  const { traits } = tables;
  const { status, cells, soleRoyal } = state;
  const { victims, removed, perishes } = captures;
  const { roams, strikes } = roamers;
  const found = new Int16Array(256);
  /** What the move being tried removes, as `piece << 16 | square`. */
  const lifted = pinned(new Int32Array(victims.length));

  /** The square of a piece that attacks the royal, or 0. An emperor's attack depends on more than the cells, and is left out. */
  function checkerOf(royal: number): number {
    if (map.attackers(royal, status.side ^ 1, found) > 0) return found[0];
    // The highest, so that the order in which roamers are stored does not matter.
    let checker = 0;
    for (let index = roamers.first(), last = roamers.end(); index < last; index++) {
      const from = roamers.squares[index];
      if (from < checker || cells[from] & (status.side + 1) || traits[cells[from]] & EMPEROR) continue;
      if (strikes(from, royal)) checker = from;
    }
    return checker;
  }

  /** Tries the move on the cells alone. One that moves, makes or takes a royal is left to `make`. */
  function ignores(move: number, checker: number, royal: number): boolean {
    const from = fromOf(move);
    const to = toOf(move);
    const piece = cells[from];
    const arrival = promotion.arrival(move);
    if ((traits[piece] | traits[arrival]) & ROYAL) return false;
    const taken = removed(move, arrival);
    for (let index = 0; index < taken; index++) {
      if (victims[index] === checker || traits[cells[victims[index]]] & ROYAL) return false;
      lifted[index] = (cells[victims[index]] << 16) | victims[index];
    }
    const survivor = perishes(move, taken) ? EMPTY : arrival;
    for (let index = 0; index < taken; index++) cells[victims[index]] = EMPTY;
    cells[from] = EMPTY;
    cells[to] = survivor;
    const stands = reaches(checker, cells[checker], royal) || (isRoamer(checker) && strikes(checker, royal));
    cells[to] = EMPTY;
    cells[from] = piece;
    for (let index = 0; index < taken; index++) cells[lifted[index] & 0xffff] = lifted[index] >> 16;
    return stands;
  }

  const isRoamer = (square: number): boolean => roams[cells[square]] === 1 && (traits[cells[square]] & EMPEROR) === 0;

  return (list, at, end) => {
    const royal = end === at ? 0 : soleRoyal(status.side);
    const checker = royal === 0 ? 0 : checkerOf(royal);
    if (checker === 0) return end;
    let kept = at;
    for (let index = at; index < end; index++) {
      if (list[index] === PASS || !ignores(list[index], checker, royal)) list[kept++] = list[index];
    }
    return kept;
  };
}

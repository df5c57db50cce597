// The pieces whose captures the attack map cannot show: hooks, flights, area moves, range captures and fire.

import { MAX_PLY } from "../../../game/tactics.js";
import * as encoding from "../encoding.js";
import type { Machine } from "../machine.js";
import { CANNOT } from "../promotion.js";
import { createBearings } from "./bearings.js";
import type { Reaches } from "./reaches.js";

const { BURNS, EMPEROR, EMPTY, PROMOTES, plainMove, ROAMS, WALL } = encoding;

export interface Roamers {
  /** By piece: 1 if it roams, or would burn on promoting. */
  readonly roams: Uint8Array;
  /** The squares of such pieces at the present ply, of both sides and in no order, are `squares[first()…end())`. */
  readonly squares: Int16Array;
  first(): number;
  end(): number;
  /** Whether the roamer on a square could take the enemy on another in a way that is no slide or jump. */
  strikes(from: number, square: number): boolean;
  reset(): void;
  push(): void;
  pop(): void;
  /** Notes that a square that held one piece, or none, now holds another. */
  change(square: number, old: number, piece: number): void;
}

export function createRoamers(
  { tables, state, attacks, bans, captures, promotion }: Machine,
  reaches: Reaches,
): Roamers {
  const { traits, promotesTo, powers, variant } = tables;
  const { steps, squares: board } = tables.geometry;
  const { cells } = state;
  const kindles = Uint8Array.from(promotesTo, (promoted, piece) =>
    variant.fire.onPromotion && promoted !== 0 && traits[promoted] & ~traits[piece] & BURNS ? 1 : 0,
  );
  const roams = Uint8Array.from(traits, (trait, piece) => (trait & ROAMS || kindles[piece] ? 1 : 0));
  const mayStrike = createBearings(tables, kindles);
  /** By piece: how far it walks, if it burns and has no other power; else -1. */
  const walk = Int8Array.from(powers, (own) =>
    own.every(({ kind }) => kind === "burn" || kind === "area")
      ? Math.max(0, ...own.map(({ kind, reach }) => (kind === "area" ? reach : 0)))
      : -1,
  );
  const squares = new Int16Array((MAX_PLY + 2) * board.length);
  const starts = new Int32Array(MAX_PLY + 3);
  const top = { ply: 0, end: 0 };

  function burns(from: number, piece: number, square: number): boolean {
    if (walk[piece] < 0) return attacks.attacks(from, square);
    for (let side = 0; side < 8; side++) {
      const beside = square + steps[side];
      if (cells[beside] & piece & WALL) continue;
      if (!reaches(from, piece, beside) && !attacks.walks(from, beside, walk[piece])) continue;
      if (captures.isVictim(square, captures.removed(plainMove(from, beside), piece))) return true;
    }
    return attacks.walks(from, square, walk[piece]);
  }

  function burnsOnPromoting(from: number, piece: number, square: number): boolean {
    for (let side = 0; side < 8; side++) {
      const beside = square + steps[side];
      if (cells[beside] & piece & WALL || !reaches(from, piece, beside)) continue;
      const move = plainMove(from, beside);
      if (promotion.choice(move) === CANNOT) continue;
      if (captures.isVictim(square, captures.removed(move | PROMOTES, promotesTo[piece]))) return true;
    }
    return false;
  }

  function strikes(from: number, square: number): boolean {
    const piece = cells[from];
    if (!mayStrike(from, piece, square)) return false;
    // Where check binds, an emperor gives it even to a royal that it would have to spare.
    if (traits[piece] & EMPEROR) return variant.check !== "free" || bans.banOn(plainMove(from, square)) === undefined;
    if (kindles[piece] && burnsOnPromoting(from, piece, square)) return true;
    return traits[piece] & BURNS ? burns(from, piece, square) : attacks.roamsTo(from, square);
  }

  return {
    roams,
    squares,
    first: () => starts[top.ply],
    end: () => top.end,
    strikes,
    reset() {
      top.ply = top.end = 0;
      for (const square of board) if (cells[square] !== EMPTY && roams[cells[square]]) squares[top.end++] = square;
    },
    push() {
      const last = top.end;
      for (let index = starts[top.ply]; index < last; index++) squares[top.end++] = squares[index];
      starts[++top.ply] = last;
    },
    pop() {
      top.end = starts[top.ply--];
    },
    change(square, old, piece) {
      if (roams[old]) squares[squares.indexOf(square, starts[top.ply])] = squares[--top.end];
      if (roams[piece]) squares[top.end++] = square;
    },
  };
}

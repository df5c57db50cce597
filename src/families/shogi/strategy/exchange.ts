// What a move takes, and what it is likely to have won once both sides have finished capturing on its square.
import * as encoding from "../encoding.js";
import type { Machine } from "../machine.js";
import type { AttackMap } from "./attack-map.js";
import type { PieceValues } from "./piece-values.js";
import { createSweeps, type Sweeps } from "./sweeps.js";

const {
  biteDirection,
  biteVictims,
  DROP,
  EMPTY,
  FIRST_BITE,
  FIRST_PATH,
  fromOf,
  PASS,
  PROMOTES,
  SWEEP,
  pathOf,
  pieceOf,
  toOf,
  WALL,
  BURNS,
  ROYAL,
} = encoding;

/** The stake of a side's last royal. */
const LAST_ROYAL = 200_000;

export interface Exchange extends Pick<Sweeps, "richestSweeps"> {
  /** By piece: what changes hands when it is captured. */
  readonly stakes: Int32Array;
  /** By piece: 1 if a move of it could burn something. */
  readonly mayBurn: Uint8Array;
  /** What changes hands, but `LAST_ROYAL` for a side's last royal. */
  stakeOf(piece: number): number;
  gain(move: number): number;
  /** Exact only in being below `bar` or not. */
  exchange(move: number, bar: number): number;
  /** Whether one of a side's slides runs into a piece from behind, as it looks toward a square. */
  isBacked(mover: number, square: number, side: number): boolean;
}

export function createExchange(machine: Machine, { values, inHand }: PieceValues, map: AttackMap): Exchange {
  const { tables, state, captures, promotion } = machine;
  const { traits, promotesTo, slides, powers, geometry, variant } = tables;
  const { status, cells, royals } = state;
  const { victims, removed, perishes } = captures;
  const hasFire = (tables.allTraits & BURNS) !== 0;
  const stakes = values.map((value, piece) => value + inHand[tables.inHand[piece]]);
  const catchesFire = hasFire && variant.promotion.contagion.length > 0;
  const mayBurn = Uint8Array.from(traits, (trait, piece) =>
    catchesFire || (trait | traits[promotesTo[piece]]) & BURNS ? 1 : 0,
  );
  /** Takes a neighbour without standing on its square, and so fears no recapture. */
  const bites = Uint8Array.from(powers, (own) => (own.some(({ kind }) => kind === "lion" || kind === "igui") ? 1 : 0));
  const found = new Int16Array(256);
  /** By side, from `side * 128`: the stakes of its attackers, least first. */
  const queues = new Int32Array(256);
  const { gainOfSweep, richestSweeps } = createSweeps(machine, (piece, lastRoyal) =>
    traits[piece] & ROYAL && lastRoyal ? LAST_ROYAL : stakes[piece],
  );
  const balances = new Int32Array(260);

  function stakeOf(piece: number): number {
    return traits[piece] & ROYAL && royals[(piece & WALL) - 1] === 1 ? LAST_ROYAL : stakes[piece];
  }

  function gain(move: number): number {
    if (move >= FIRST_PATH) return gainOnPath(move);
    if (!hasFire || !mayBurn[cells[fromOf(move)]]) return stakeOf(cells[toOf(move)]);
    if (move & PROMOTES) return gainOnPath(move);
    return traits[cells[fromOf(move)]] & BURNS
      ? gainByFire(toOf(move), cells[fromOf(move)])
      : stakeOf(cells[toOf(move)]);
  }

  /** What `removed` would list for a burning piece's plain move, summed in one pass: it has dozens at every node. */
  function gainByFire(to: number, piece: number): number {
    const { steps } = geometry;
    const { cells } = state;
    const enemy = ~piece & WALL;
    let burnt = 0;
    for (let side = 0; side < 8; side++) {
      const cell = cells[to + steps[side]];
      if ((cell & WALL) !== enemy) continue;
      if ((traits[cell] & BURNS) === 0) burnt += stakeOf(cell);
      else if (!variant.fire.dyingBurns) return stakeOf(cells[to]);
    }
    return stakeOf(cells[to]) + burnt;
  }

  function gainOnPath(move: number): number {
    const from = fromOf(move);
    let sum = 0;
    if (move >= FIRST_BITE && !hasFire) {
      const step = geometry.steps[biteDirection(move)];
      for (let bits = biteVictims(move), at = from + step; bits !== 0; bits >>= 1, at += step)
        if (bits & 1) sum += stakeOf(cells[at]);
      return toOf(move) === from ? sum : sum + stakeOf(cells[toOf(move)]);
    }
    if (pathOf(move) === DROP || move === PASS) return 0;
    if (pathOf(move) === SWEEP && !hasFire) return gainOfSweep(from, toOf(move));
    for (let index = removed(move, promotion.arrival(move)) - 1; index >= 0; index--) {
      const victim = cells[victims[index]];
      sum += victim & cells[from] & WALL ? -stakeOf(victim) : stakeOf(victim);
    }
    return sum;
  }

  /** Queues a side's attackers of a square, less the mover and its victims, and returns how many; -1 if one can bite and run. */
  function enlist(square: number, side: number, mover: number, fallen: number): number {
    let size = 0;
    for (let index = map.attackers(square, side, found) - 1; index >= 0; index--) {
      const from = found[index];
      if (from === mover || captures.isVictim(from, fallen)) continue;
      if (bites[cells[from]] && side !== status.side && geometry.distance(from, square) === 1) return -1;
      size = queue(side, size, stakeOf(cells[from]));
    }
    // A slider behind the mover joins in once the mover has gone.
    if (mover === 0 || !isBacked(mover, square, side)) return size;
    const line = geometry.direction(mover, square);
    let behind = mover - geometry.steps[line];
    while (cells[behind] === EMPTY) behind -= geometry.steps[line];
    return slides[cells[behind] * 8 + line] >= geometry.distance(behind, square)
      ? queue(side, size, stakeOf(cells[behind]))
      : size;
  }

  function isBacked(mover: number, square: number, side: number): boolean {
    const line = geometry.direction(mover, square);
    return line >= 0 && (map.slidesOnto(mover, side) & (1 << line)) !== 0;
  }

  function queue(side: number, size: number, stake: number): number {
    let at = side * 128 + size;
    for (; at > side * 128 && queues[at - 1] > stake; at--) queues[at] = queues[at - 1];
    queues[at] = stake;
    return size + 1;
  }

  function exchange(move: number, bar: number): number {
    if (move === PASS) return 0;
    const us = status.side;
    const to = toOf(move);
    const from = pathOf(move) === DROP ? 0 : fromOf(move);
    const piece = from === 0 ? pieceOf(fromOf(move), us) : cells[from];
    const arrival = move & PROMOTES ? promotesTo[piece] || piece : piece;
    const won = move & PROMOTES ? gain(move) + values[arrival] - values[piece] : gain(move);
    const exposed = stakeOf(arrival);
    if (hasFire && from !== 0 && perishes(move, move < FIRST_PATH ? 0 : captures.struck(move))) return won - exposed;
    // Most exchanges are settled without knowing who takes part: by the bar, or because a side has nobody to send.
    if (won < bar) return won;
    const guarded = map.count(to, us ^ 1) > 0;
    if (!guarded && (from === 0 || !isBacked(from, to, us ^ 1))) return won;
    if (won - exposed >= bar) return won - exposed;
    // A piece taken on the way, or burnt, can no longer take back.
    const fallen = from !== 0 && (mayBurn[piece] || move >= FIRST_PATH) ? removed(move, arrival) : 0;
    const alone = map.count(to, us) <= (from === 0 ? 0 : 1) && (from === 0 || !isBacked(from, to, us));
    return guarded && fallen === 0 && alone ? won - exposed : swap(from, to, fallen, won, exposed, bar);
  }

  function swap(from: number, to: number, fallen: number, won: number, stake: number, bar: number): number {
    const us = status.side;
    const theirs = enlist(to, us ^ 1, from, fallen);
    if (theirs === 0) return won;
    if (theirs < 0 || won - stake + queues[(us ^ 1) * 128] < bar) return won - stake;
    const ours = enlist(to, us, from, fallen);

    let exposed = stake;
    let depth = 0;
    balances[0] = won;
    for (let side = us ^ 1; depth >> 1 < (side === us ? ours : theirs); side ^= 1) {
      balances[depth + 1] = exposed - balances[depth];
      exposed = queues[side * 128 + (depth++ >> 1)];
    }
    for (; depth > 0; depth--) balances[depth - 1] = Math.min(balances[depth - 1], 0 - balances[depth]);
    return balances[0];
  }

  return { stakes, mayBurn, stakeOf, gain, exchange, isBacked, richestSweeps };
}

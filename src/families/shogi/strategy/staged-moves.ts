// The search's moves by kind. They may leave the royal attacked; making them finds that out.

import * as encoding from "../encoding.js";
import type { Machine } from "../machine.js";
import { CANNOT, MUST } from "../promotion.js";
import type { AttackMap } from "./attack-map.js";
import { createEvasions } from "./evasions.js";
import type { Exchange } from "./exchange.js";
import { createPowerCaptures } from "./power-captures.js";
import type { Reaches } from "./reaches.js";
import type { Roamers } from "./roamers.js";

const {
  DROP,
  EMPTY,
  FIRST_PATH,
  fromOf,
  PASS,
  PROMOTES,
  pathOf,
  pieceOf,
  plainMove,
  toOf,
  WALL,
  BURNS,
  EMPEROR,
  ROYAL,
  SWEEP,
  SPECIAL,
} = encoding;

export interface StagedMoves {
  captures(list: Int32Array, at: number, least: number): number;
  quiets(list: Int32Array, at: number): number;
  lastResorts(list: Int32Array, at: number): number;
  threats(list: Int32Array, at: number): number;
  isPlayable(move: number): boolean;
}

export function createStagedMoves(
  machine: Machine,
  map: AttackMap,
  exchanges: Exchange,
  reaches: Reaches,
  roamers: Roamers,
): StagedMoves {
  const { tables, state, generator, drops, promotion, bans } = machine;
  const { traits, slides, promotesTo, geometry, variant } = tables;
  const { size, steps, squares, distance } = geometry;
  const { status, cells, army, armySize, hands, soleRoyal } = state;
  const { pieceMoves, boardMoves, offer } = generator;
  const { count, attackers } = map;
  const { stakes, stakeOf, gain, isBacked, mayBurn } = exchanges;
  const { bites, roamingCaptures, finish } = createPowerCaptures(machine, map, exchanges);
  const { roams } = roamers;
  const hasRoamers = roams.includes(1);
  const keepEvasions = createEvasions(machine, map, reaches, roamers);
  const sweeps = Uint8Array.from(tables.powers, (own) => (own.some(({ kind }) => kind === "range-capture") ? 1 : 0));
  const hasSweeps = sweeps.includes(1);
  /** By piece: 1 if it promotes to a royal, which answers any check. */
  const crowns = Uint8Array.from(promotesTo, (promoted, piece) => traits[promoted] & ~traits[piece] & ROYAL);
  const { handTypes, dropsOn } = drops;
  const hasDrops = variant.drops;
  const hasFire = (tables.allTraits & BURNS) !== 0;
  /** By piece: how far off it can take a piece on the way to somewhere else. */
  const biteReach = Int8Array.from(tables.powers, (own) =>
    Math.max(
      0,
      ...own.map(({ kind, reach }) => (kind === "lion" ? 1 : kind === "triple-lion" ? 2 : kind === "pass" ? 0 : reach)),
    ),
  );
  const found = new Int16Array(256);
  const targets = new Int16Array(squares.length + 1);
  const specials = new Int16Array(squares.length);
  const listed = new Uint8Array(size);
  const checkLine = new Int16Array(size);
  const onCheckLine = new Uint8Array(size);
  const scratch = new Int32Array(tables.maxMoves);

  function captures(list: Int32Array, at: number, least: number): number {
    const us = status.side;
    let end = at;
    let biters = 0;
    for (let target = map.targets(us, targets) - 1; target >= 0; target--) {
      const to = targets[target];
      const stake = stakeOf(cells[to]);
      if (2 * stake < least) continue;
      const takers = attackers(to, us, found);
      const isPoisoned = least > 0 && !hasFire && takers === 1 && count(to, us ^ 1) > 0;
      for (let index = 0; index < takers; index++) {
        const from = found[index];
        const piece = cells[from];
        if (roams[piece]) continue;
        if (biteReach[piece] !== 0 && listed[from] === 0 && distance(from, to) <= biteReach[piece]) {
          listed[from] = 1;
          specials[biters++] = from;
        }
        if (stake < least || (isPoisoned && stakes[piece] > stake && !isBacked(from, to, us))) continue;
        const move = plainMove(from, to);
        if (bans.binds(piece) && bans.banOn(move) !== undefined) continue;
        if (promotion.limits[piece * 4 + 3] === 0) list[end++] = move;
        else end = offer(move, list, end);
      }
    }
    for (let index = 0; index < biters; index++) {
      listed[specials[index]] = 0;
      end = bites(specials[index], list, end, least);
    }
    for (let index = roamers.first(), last = roamers.end(); index < last; index++) {
      const from = roamers.squares[index];
      if (cells[from] & (us + 1)) end = roamingCaptures(from, list, end, least);
    }
    return hasRoamers && least === 0 ? keepEvasions(list, at, end) : end;
  }

  /** Marks the squares on which a piece could block a check, and returns how many. */
  function markBlocks(royal: number): number {
    let blocks = 0;
    const bits = map.slidesOnto(royal, status.side ^ 1);
    if (bits === 0 || map.count(royal, status.side ^ 1) > 1) return 0;
    const step = steps[31 - Math.clz32(bits)];
    for (let at = royal - step; cells[at] === EMPTY; at -= step) {
      checkLine[blocks++] = at;
      onCheckLine[at] = 1;
    }
    return blocks;
  }

  /** The moves that could answer a check which cannot be blocked. */
  function royalMoves(royal: number, list: Int32Array, at: number): number {
    let end = pieceMoves(royal, list, at);
    for (let slot = status.side * size, last = slot + armySize[status.side]; slot < last; slot++) {
      if (crowns[cells[army[slot]]]) end = pieceMoves(army[slot], list, end);
    }
    return end;
  }

  /** All moves but passes and range captures, of which a few pieces have more than the whole army has other moves. */
  function unsweepingMoves(list: Int32Array, at: number): number {
    let end = at;
    for (let slot = status.side * size, last = slot + armySize[status.side]; slot < last; slot++) {
      const from = army[slot];
      if (!sweeps[cells[from]]) {
        end = pieceMoves(from, list, end);
        continue;
      }
      let kept = end;
      for (let index = end, all = machine.reach(from, list, end); index < all; index++) {
        if (pathOf(list[index]) !== SWEEP) list[kept++] = list[index];
      }
      end = finish(cells[from], list, end, kept);
    }
    return end;
  }

  const isLastResort = (move: number): boolean => pathOf(move) === PASS || (pathOf(move) === SWEEP && gain(move) <= 0);

  function lastResorts(list: Int32Array, at: number): number {
    if (!hasSweeps) return at;
    let kept = at;
    for (let index = at, end = boardMoves(list, at); index < end; index++) {
      if (isLastResort(list[index])) list[kept++] = list[index];
    }
    return keepEvasions(list, at, kept);
  }

  function quiets(list: Int32Array, at: number): number {
    const royal = soleRoyal(status.side);
    const checked = royal !== 0 && map.count(royal, status.side ^ 1) > 0;
    const blocks = checked ? markBlocks(royal) : 0;
    const end = hasSweeps
      ? unsweepingMoves(list, at)
      : checked && blocks === 0 && !hasFire
        ? royalMoves(royal, list, at)
        : boardMoves(list, at);
    let kept = at;
    for (let index = at; index < end; index++) {
      const move = list[index];
      const from = fromOf(move);
      const mayEvade =
        !checked || from === royal || onCheckLine[toOf(move)] === 1 || (move & PROMOTES && crowns[cells[from]]);
      const takesOnlyThere = move < FIRST_PATH && !(hasFire && mayBurn[cells[from]]);
      // A pass in which fire burns something is not among `captures`, and may burn the checking piece.
      const burnsInPassing = hasFire && pathOf(move) === PASS && move !== PASS;
      if (burnsInPassing || (mayEvade && (takesOnlyThere ? cells[toOf(move)] === EMPTY : gain(move) <= 0)))
        list[kept++] = move;
    }
    if (hasRoamers) kept = keepEvasions(list, at, kept);
    for (let index = 0; index < blocks; index++) onCheckLine[checkLine[index]] = 0;
    if (!hasDrops) return kept;
    return checked ? dropsOn(checkLine, blocks, list, kept) : dropsOn(squares, squares.length, list, kept);
  }

  /** Supported drops that give check from a square that only the royal guards: the stuff of most mates. */
  function threats(list: Int32Array, at: number): number {
    const us = status.side;
    const royal = hasDrops ? soleRoyal(us ^ 1) : 0;
    let end = at;
    for (let d = 0; royal !== 0 && d < 8; d++) {
      const to = royal - steps[d];
      if (cells[to] !== EMPTY || map.count(to, us) === 0 || map.count(to, us ^ 1) > 1) continue;
      for (let index = 0; index < handTypes.length; index++) {
        const piece = pieceOf(handTypes[index], us);
        if (hands[piece] > 0 && slides[piece * 8 + d] > 0 && drops.banOn(piece, to) === undefined)
          list[end++] = DROP | plainMove(handTypes[index], to);
      }
    }
    return end;
  }

  function isPlayable(move: number): boolean {
    const from = fromOf(move);
    const to = toOf(move);
    const us = status.side + 1;
    if (pathOf(move) === DROP) {
      const piece = pieceOf(from, status.side);
      return hands[piece] > 0 && cells[to] === EMPTY && drops.banOn(piece, to) === undefined;
    }
    const piece = cells[from];
    if (pathOf(move) !== PASS && ((piece & WALL) !== us || (to !== from && cells[to] & us && pathOf(move) !== SWEEP)))
      return false;
    const plain = move < FIRST_PATH && from !== to && status.lionTaken === 0;
    if (
      plain &&
      ((traits[piece] & SPECIAL) === 0 ||
        (cells[to] === EMPTY && (traits[piece] & EMPEROR || reaches(from, piece, to))))
    ) {
      return (
        (traits[piece] & EMPEROR || reaches(from, piece, to)) !== false &&
        promotion.choice(move) !== (move & PROMOTES ? CANNOT : MUST)
      );
    }
    for (
      let index = (pathOf(move) === PASS ? boardMoves(scratch, 0) : pieceMoves(from, scratch, 0)) - 1;
      index >= 0;
      index--
    ) {
      if (scratch[index] === move) return true;
    }
    return false;
  }

  return { captures, quiets, lastResorts, threats, isPlayable };
}

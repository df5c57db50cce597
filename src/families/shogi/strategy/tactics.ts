import { MAX_PLY, type Tactics } from "../../../game/tactics.js";
import { pinned } from "../../common/pinned.js";
import * as encoding from "../encoding.js";
import type { Trail } from "../learned/trail.js";
import type { Machine } from "../machine.js";
import { MAY } from "../promotion.js";
import { MAX_UNDO } from "../state.js";
import type { Tables } from "../tables.js";
import type { AttackMap } from "./attack-map.js";
import { createExchange } from "./exchange.js";
import type { PieceValues } from "./piece-values.js";
import type { Placement } from "./placement.js";
import type { Reaches } from "./reaches.js";
import type { Roamers } from "./roamers.js";
import { createStagedMoves } from "./staged-moves.js";

const { DROP, EMPTY, FIRST_PATH, fromOf, PASS, PROMOTES, pathOf, pieceOf, SWEEP, toOf, WALL, BURNS, EMPEROR, ROYAL } =
  encoding;

/** The bits of a move that say which piece makes it. */
const ORIGIN = fromOf(-1) | pathOf(-1);
const SQUARES = PROMOTES - 1;
/** With this few pieces, having to move can be the whole trouble. */
const ZUGZWANG_ARMY = 3;

const UNKNOWN = -1;

interface Parts {
  readonly pieces: PieceValues;
  readonly map: AttackMap;
  readonly placement: Placement;
  readonly reaches: Reaches;
  readonly roamers: Roamers;
  readonly trail: Trail;
}

export function createTactics(machine: Machine, { pieces, map, placement, reaches, roamers, trail }: Parts): Tactics {
  const { tables, state, maker, captures, promotion, referee } = machine;
  const { traits, promotesTo, variant } = tables;
  const { status, cells, armySize, royals, soleRoyal } = state;
  const { values } = pieces;
  const exchanges = createExchange(machine, pieces, map);
  const { stakes, gain, exchange } = exchanges;
  const staged = createStagedMoves(machine, map, exchanges, reaches, roamers);
  const { roams, strikes } = roamers;
  const hasRoamers = roams.includes(1);
  const { count } = map;
  const { standing } = placement;
  const hasFire = (tables.allTraits & BURNS) !== 0;
  const countsThreats = variant.perpetual === "attack";
  const noMate = tables.marks(variant.noDropMate);
  const outgrown = Uint8Array.from(promotesTo, (promoted, piece) =>
    promoted !== 0 && covers(tables, promoted, piece) ? 1 : 0,
  );
  /** The squares that the move being made changes, and what stood on each. */
  const changed = pinned(new Int16Array(captures.victims.length + 2));
  const before = pinned(new Int16Array(changed.length));
  const pending = { count: 0, royalty: 0, taken: 0, skips: 0, landing: 0, contempt: 0 };
  /** By depth and side: whether a roamer could take its last royal. */
  const struck = new Int8Array(2 * MAX_UNDO);
  const lionsTaken = new Int16Array(MAX_PLY);

  const moverOf = (move: number): number =>
    pathOf(move) === DROP ? pieceOf(fromOf(move), status.side) : cells[fromOf(move)];

  function isAttacked(side: number): boolean {
    const royal = soleRoyal(side);
    if (royal === 0) return false;
    if (map.count(royal, side ^ 1) > 0) return true;
    if (!hasRoamers) return false;
    const known = 2 * status.depth + side;
    if (struck[known] === UNKNOWN) struck[known] = isStruck(royal, side) ? 1 : 0;
    return struck[known] === 1;
  }

  function isStruck(royal: number, side: number): boolean {
    const isSpared = variant.check === "free" && variant.emperor.spares !== "nothing" && count(royal, side) > 0;
    for (let index = roamers.first(), last = roamers.end(); index < last; index++) {
      const piece = cells[roamers.squares[index]];
      if (piece & (side + 1) || (isSpared && traits[piece] & EMPEROR)) continue;
      if (strikes(roamers.squares[index], royal)) return true;
    }
    return false;
  }

  /** Whether a roamer's quiet move would bring it within reach of the enemy's last royal. */
  function roamsToCheck(move: number): boolean {
    const from = fromOf(move);
    const to = toOf(move);
    const piece = cells[from];
    const royal = soleRoyal(status.side ^ 1);
    if (move >= FIRST_PATH || !roams[piece] || traits[piece] & EMPEROR || royal === 0 || cells[to] !== EMPTY)
      return false;
    cells[from] = EMPTY;
    cells[to] = piece;
    const checks = strikes(to, royal);
    cells[to] = EMPTY;
    cells[from] = piece;
    return checks;
  }

  function checksFrom(square: number, piece: number): boolean {
    const royal = soleRoyal(status.side ^ 1);
    return royal !== 0 && reaches(square, piece, royal);
  }

  function change(square: number, piece: number): void {
    const old = cells[square];
    changed[pending.count] = square;
    before[pending.count++] = old;
    pending.royalty |= traits[old] | traits[piece];
    if (old !== EMPTY) {
      placement.count(square, old, -1);
      trail.note(square, old, 0);
    }
    if (piece !== EMPTY) {
      placement.count(square, piece, 1);
      trail.note(square, piece, 1);
    }
    if (hasRoamers) roamers.change(square, old, piece);
    map.change(square, piece);
  }

  /** Plays a move through the map and the sums, and leaves the cells as they were. */
  function rehearse(move: number): void {
    pending.count = pending.royalty = 0;
    if (pathOf(move) === DROP) {
      change(toOf(move), moverOf(move));
    } else if (move !== PASS) {
      const arrival = promotion.arrival(move);
      const taken = move < FIRST_PATH && !hasFire ? 0 : captures.removed(move, arrival);
      const burnt = captures.perishes(move, taken);
      for (let index = 0; index < taken; index++) change(captures.victims[index], EMPTY);
      change(fromOf(move), EMPTY);
      if (!burnt) change(toOf(move), arrival);
    }
    for (let index = pending.count - 1; index >= 0; index--) cells[changed[index]] = before[index];
  }

  function unmake(): void {
    maker.unmake();
    map.pop();
    placement.pop();
    trail.pop();
    if (hasRoamers) roamers.pop();
  }

  function make(move: number, anyway: boolean): boolean {
    const us = status.side;
    const piece = moverOf(move);
    if (!anyway && pathOf(move) === DROP) {
      if (noMate[piece] && (roams[piece] || checksFrom(toOf(move), piece)) && referee.isDropMate(move)) return false;
    } else if (!anyway && outgrown[piece] && (move & PROMOTES) === 0 && promotion.choice(move) === MAY) {
      return false;
    }
    const pieceCount = armySize[0] + armySize[1];
    map.push();
    placement.push();
    trail.push();
    if (hasRoamers) roamers.push();
    rehearse(move);
    maker.make(move);
    if (hasRoamers) struck[2 * status.depth] = struck[2 * status.depth + 1] = UNKNOWN;
    if (!anyway && isAttacked(us) && (royals[us ^ 1] > 0 || variant.check === "binding")) {
      unmake();
      return false;
    }
    if (pending.royalty & ROYAL) placement.followChiefs();
    pending.taken = pieceCount - armySize[0] - armySize[1];
    pending.landing = toOf(move);
    return true;
  }

  function threatensFrom(from: number): boolean {
    const { rayStart, rayStep, rayLength } = tables;
    const { cells } = state;
    const piece = cells[from];
    for (let ray = rayStart[piece]; ray < rayStart[piece + 1]; ray++) {
      let to = from + rayStep[ray];
      for (let left = rayLength[ray]; left > 1 && cells[to] === EMPTY; left--) to += rayStep[ray];
      if ((cells[to] & WALL) === status.side + 1) return true;
    }
    return false;
  }

  function captureScore(move: number): number {
    const piece = moverOf(move);
    const growth = move & PROMOTES ? values[promotesTo[piece] || piece] - values[piece] : 0;
    return 8 * (gain(move) + growth) - (Math.min(stakes[piece], 8000) >> 2);
  }

  function quiets(list: Int32Array, at: number, orderScores: Int32Array): number {
    const us = status.side;
    const royal = soleRoyal(us ^ 1);
    const end = staged.quiets(list, at);
    // A piece's moves come together, so what depends on its square alone is worked out once.
    for (let index = at, origin = -1, piece = 0, stake = 0, leaving = 0, own = 0; index < end; index++) {
      const move = list[index];
      if ((move & ORIGIN) !== origin) {
        origin = move & ORIGIN;
        piece = move === PASS ? 0 : moverOf(move);
        stake = Math.min(stakes[piece], 2500);
        own = pathOf(move) === DROP ? 0 : 1;
        leaving =
          own === 0
            ? -1000
            : piece === 0
              ? 0
              : 3 * stake * Math.min(1, count(fromOf(move), us ^ 1)) - 24 * standing(fromOf(move), piece);
      }
      if (piece === 0) {
        orderScores[index] = -4000;
        continue;
      }
      const to = toOf(move);
      const arrival = move & PROMOTES ? promotesTo[piece] || piece : piece;
      let score = leaving + 24 * standing(to, arrival) + 8 * (values[arrival] - values[piece]);
      if (count(to, us ^ 1) > 0) score -= count(to, us) > own ? 3 * stake - 300 : 2000 + 4 * stake;
      if (royal !== 0 && reaches(to, arrival, royal)) score += 3000;
      // The map does not show that another emperor could take it there, and a search cut short plays the first move.
      if (traits[piece] & EMPEROR && count(to, us) === 0) score -= 50_000;
      orderScores[index] = move >= SWEEP || hasFire ? score + 8 * Math.max(-30_000, exchange(move, 0)) : score;
    }
    return end;
  }

  return {
    margin: variant.drops ? 150 : 90,
    pliesPastMate: variant.check === "binding" ? 0 : 2,
    reset() {
      map.rebuild();
      placement.reset();
      trail.reset();
      roamers.reset();
      struck.fill(UNKNOWN);
      pending.skips = 0;
      // The more pieces are left, the more play a draw throws away.
      pending.contempt = 2 * (armySize[0] + armySize[1]);
    },
    contempt: () => pending.contempt,
    make,
    unmake,
    skipTurn() {
      if (armySize[status.side] <= ZUGZWANG_ARMY && !variant.drops) return false;
      lionsTaken[pending.skips++] = status.lionTaken;
      status.lionTaken = 0;
      state.turnOver();
      return true;
    },
    unskipTurn() {
      state.turnOver();
      status.lionTaken = lionsTaken[--pending.skips];
    },
    inCheck: () => isAttacked(status.side),
    irreversible: () => pending.taken > 0 && !variant.drops,
    harasses: () => isAttacked(status.side) || (countsThreats && threatensFrom(pending.landing)),
    extraKey: () => status.lionTaken << 8,
    ...staged,
    quiets,
    gain,
    seeAtLeast: (move, least) => exchange(move, least) >= least,
    captureScore,
    isForcing: (move) =>
      move !== PASS &&
      ((move & PROMOTES) !== 0 || checksFrom(toOf(move), moverOf(move)) || (hasRoamers && roamsToCheck(move))),
    mirror: () => (status.side === 0 ? SQUARES : 0),
    historyKey: (move) => (moverOf(move) << 12) | (toOf(move) << 1) | (pathOf(move) === DROP ? 1 : 0),
  };
}

/** Whether one piece can do all that another can, so that there is no point in staying the other. */
function covers({ slides, jumpSteps, hasJump, powers, traits }: Tables, greater: number, lesser: number): boolean {
  const jumps = jumpSteps[0].length;
  const within = (table: ArrayLike<number>, width: number): boolean =>
    Array.from({ length: width }).every((_, index) => table[greater * width + index] >= table[lesser * width + index]);
  return powers[lesser].length === 0 && (traits[lesser] & ROYAL) === 0 && within(slides, 8) && within(hasJump, jumps);
}

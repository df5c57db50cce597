// The search's captures that are no plain slide or jump: a lion's on its way, and all of a roamer's. Only those that
// gain at least `least` are listed, and `least` is above 0 only at the horizon.
import * as encoding from "../encoding.js";
import type { Machine } from "../machine.js";
import type { AttackMap } from "./attack-map.js";
import type { Exchange } from "./exchange.js";

const { EMPTY, FIRST_BITE, FIRST_PATH, pathOf, plainMove, toOf, WALL, BURNS, EMPEROR, OVERLAPS, ROAMS, ROYAL } =
  encoding;

/** Writes captures of the piece on `from`, with promotions and without what is banned, and returns the new end. */
type Listing = (from: number, list: Int32Array, at: number, least: number) => number;

export interface PowerCaptures {
  /** Those of a lion or its kin that take a piece on the way. */
  readonly bites: Listing;
  readonly roamingCaptures: Listing;
  /** Removes what is banned from a stretch of one piece's moves, adds its promotions, and returns the new end. */
  finish(piece: number, list: Int32Array, at: number, end: number): number;
}

export function createPowerCaptures(
  { tables, state, generator, bans, powerMoves, byKind, reach }: Machine,
  map: AttackMap,
  { stakeOf, gain, exchange, mayBurn, richestSweeps }: Exchange,
): PowerCaptures {
  const { traits, powers, rayStart, rayStep, rayLength, promotesTo, variant } = tables;
  const { size, steps } = tables.geometry;
  const { status, cells, army, armySize } = state;
  /** By roamer: its slides, jumps and slides after a jump, each as the first square's offset, the step and the length. */
  const lines = powers.map((own, piece) => {
    if ((traits[piece] & ROAMS) === 0) return [];
    const rays = Array.from(rayStep.subarray(rayStart[piece], rayStart[piece + 1]), (step, ray) => [
      step,
      step,
      rayLength[rayStart[piece] + ray],
    ]);
    const afterJumps = own.flatMap(({ kind, directions, reach, onward }) =>
      kind === "jump-slide" ? directions.map((line) => [steps[line] * reach, steps[line], onward + 1]) : [],
    );
    return [...rays, ...afterJumps].flat();
  });
  const others = powers.map((own) => own.filter(({ kind }) => kind !== "jump-slide" && kind !== "pass"));
  const generators = others.map((own) => own.map(({ kind }) => byKind[kind]));

  /** At the horizon, of a piece's ways to bite one victim and step on, only the first safe one is kept. */
  function keepCaptures(piece: number, list: Int32Array, at: number, end: number, least: number): number {
    const burns = mayBurn[piece] === 1;
    let kept = at;
    let lastBite = 0;
    for (let index = at; index < end; index++) {
      const move = list[index];
      const takesThere = (cells[toOf(move)] & WALL) === 2 - status.side;
      if (!takesThere && (move < FIRST_PATH ? !burns : least > 0 && pathOf(move) === lastBite)) continue;
      const won = gain(move);
      if (won <= 0 || won < least) continue;
      if (least > 0 && move >= FIRST_BITE && !takesThere) {
        if (exchange(move, won) < won) continue;
        lastBite = pathOf(move);
      }
      list[kept++] = move;
    }
    return kept;
  }

  function finish(piece: number, list: Int32Array, at: number, end: number): number {
    return generator.withPromotions(piece, list, at, bans.binds(piece) ? bans.dropBanned(list, at, end) : end);
  }

  const bites: Listing = (from, list, at, least) =>
    finish(cells[from], list, at, keepCaptures(cells[from], list, at, powerMoves(from, list, at), least));

  function lineCaptures(from: number, piece: number, list: Int32Array, at: number, least: number): number {
    const own = lines[piece];
    const { cells } = state;
    let end = at;
    for (let index = 0; index < own.length; index += 3) {
      let to = from + own[index];
      for (let left = own[index + 2]; left > 1 && cells[to] === EMPTY; left--) to += own[index + 1];
      if ((cells[to] & WALL) === (~piece & WALL) && stakeOf(cells[to]) >= least) list[end++] = plainMove(from, to);
    }
    return end;
  }

  /** An emperor's captures, less those of pieces that the map already shows it must spare. */
  function flights(from: number, list: Int32Array, at: number): number {
    const them = status.side ^ 1;
    const { spares } = variant.emperor;
    let end = at;
    for (let slot = them * size, last = slot + armySize[them]; slot < last; slot++) {
      const to = army[slot];
      const isSpared = spares === "protected" || (spares === "protected-royal" && traits[cells[to]] & ROYAL);
      if (!isSpared || map.count(to, them) === 0) list[end++] = plainMove(from, to);
    }
    return end;
  }

  /** Captures are few, so comparing each with the others is quick. */
  function dropRepeats(list: Int32Array, at: number, end: number): number {
    let kept = at;
    for (let index = at; index < end; index++) {
      let earlier = at;
      while (earlier < kept && list[earlier] !== list[index]) earlier++;
      if (earlier === kept) list[kept++] = list[index];
    }
    return kept;
  }

  /** Most of a roamer's moves take nothing, so its rays and each of its powers are asked for captures alone. */
  function strikingCaptures(from: number, piece: number, list: Int32Array, at: number, least: number): number {
    const own = others[piece];
    let end = lineCaptures(from, piece, list, at, least);
    for (let index = 0; index < own.length; index++) {
      const power = own[index];
      if (power.kind === "range-capture") {
        const richest = richestSweeps(power, from, list, end, Math.max(least, 1));
        if (least > 0) end = richest;
        // If even the richest gains nothing, the rest need not be listed.
        if (least > 0 || richest === end) continue;
      }
      end = keepCaptures(piece, list, end, generators[piece][index](power, from, piece & WALL, list, end), least);
    }
    return traits[piece] & OVERLAPS ? dropRepeats(list, at, end) : end;
  }

  const roamingCaptures: Listing = (from, list, at, least) => {
    const piece = cells[from];
    // What a piece burns depends on whether it promotes, so there the choice has to come first.
    if (traits[promotesTo[piece]] & BURNS)
      return keepCaptures(piece, list, at, generator.pieceMoves(from, list, at), least);
    const flies = traits[piece] & EMPEROR && powers[piece].length === 1;
    const end =
      flies || traits[piece] & BURNS
        ? keepCaptures(piece, list, at, flies ? flights(from, list, at) : reach(from, list, at), least)
        : strikingCaptures(from, piece, list, at, least);
    return end === at ? at : finish(piece, list, at, end);
  };

  return { bites, roamingCaptures, finish };
}

// Who could capture on a square. The bans on capturing lions and protected pieces play no part here.

import type { Power } from "../../movement/movement.js";
import type { Captures } from "./captures.js";
import * as encoding from "./encoding.js";
import type { PieceMoves, Powers } from "./powers.js";
import type { State } from "./state.js";
import type { Tables } from "./tables.js";

const { EMPTY, FIRST_PATH, pathOf, SWEEP, toOf, WALL, BURNS, EMPEROR, ROAMS } = encoding;

export interface Attacks {
  /** Whether a side could capture the enemy on a square. Pieces with any of the traits `ignored` do not count. */
  attacked(square: number, side: number, ignored?: number): boolean;
  /** The same by slides and jumps alone, for any square. Returns an attacker's square, or 0. */
  rayAttacker(square: number, side: number): number;
  /** Whether the piece on `from` could capture the enemy on `square`. */
  attacks(from: number, square: number): boolean;
  /** The same by its powers, for a piece that roams. Quicker, but it may leave out its slides and jumps. */
  roamsTo(from: number, square: number): boolean;
  /** Whether so many king steps over empty squares lead from one square to another. */
  walks(from: number, square: number, most: number): boolean;
  /** Whether a side's only royal is attacked. */
  inCheck(side: number): boolean;
}

interface Parts {
  readonly reach: PieceMoves;
  readonly captures: Captures;
  readonly byKind: Powers["byKind"];
}

export function createAttacks(tables: Tables, state: State, { reach, captures, byKind }: Parts): Attacks {
  const { victims, struck, removed, isVictim } = captures;
  const { traits, slides, jumpSteps, hasJump, powers, geometry } = tables;
  const { steps, size, columns, rows, direction, distance } = geometry;
  const { cells, army, armySize, soleRoyal } = state;
  const hasRoamers = (tables.allTraits & ROAMS) !== 0;
  const jumpCount = jumpSteps[0].length;
  const jumps = Int16Array.from([...jumpSteps[0], ...jumpSteps[1]]);
  const scratch = new Int32Array(tables.maxPieceMoves);
  /** By piece, power and direction: the power along that line alone, if it keeps to lines and has that one. */
  const alongLines = powers.map((own) =>
    own.map((power) =>
      Array.from(steps, (_, line) =>
        power.kind !== "lion" && power.kind !== "triple-lion" && power.directions.includes(line)
          ? { ...power, directions: [line] }
          : undefined,
      ),
    ),
  );

  /** The piece that refuted one move is likely to refute the next. */
  const last = { attacker: 0 };

  function rayAttacker(square: number, side: number): number {
    const colour = side + 1;
    for (let d = 0; d < 8; d++) {
      const step = steps[d];
      let from = square - step;
      let far = 1;
      for (; cells[from] === EMPTY; from -= step) far++;
      if ((cells[from] & WALL) === colour && slides[cells[from] * 8 + d] >= far) return from;
    }
    for (let index = 0; index < jumpCount; index++) {
      const from = square - jumps[side * jumpCount + index];
      if ((cells[from] & WALL) === colour && hasJump[cells[from] * jumpCount + index]) return from;
    }
    return 0;
  }

  function isClear(from: number, step: number, length: number): boolean {
    for (let far = 1; far < length; far++) if (cells[from + far * step] !== EMPTY) return false;
    return true;
  }

  /** A hook has too many moves to list them for one question, and at most two corners to try. */
  function hooks({ directions, onward, turns }: Power, from: number, square: number): boolean {
    const across = columns[square] - columns[from];
    const up = rows[from] - rows[square];
    for (let index = 0; index < directions.length; index++) {
      const d = directions[index];
      const x = d % 4 === 0 ? 0 : d < 4 ? 1 : -1;
      const y = d % 4 === 2 ? 0 : d > 2 && d < 6 ? -1 : 1;
      const scale = d & 1;
      if ((across + up) & scale) continue;
      const along = (across * x + up * y) >> scale;
      const aside = (across * y - up * x) >> scale;
      if (along < 1 || Math.abs(aside) > onward || !isClear(from, steps[d], along + (aside === 0 ? 0 : 1))) continue;
      const turn = (d + (aside > 0 ? 2 : 6)) & 7;
      if (aside === 0 || (turns.includes(turn) && isClear(from + along * steps[d], steps[turn], Math.abs(aside))))
        return true;
    }
    return false;
  }

  function walks(from: number, square: number, most: number): boolean {
    const far = distance(from, square);
    if (far > most || far === 0) return false;
    if (far === 1) return true;
    for (let d = 0; d < 8; d++)
      if (cells[from + steps[d]] === EMPTY && walks(from + steps[d], square, most - 1)) return true;
    return false;
  }

  function attacks(from: number, square: number): boolean {
    const piece = cells[from];
    for (let index = reach(from, scratch, 0) - 1; index >= 0; index--) {
      if (scratch[index] < FIRST_PATH && distance(toOf(scratch[index]), square) > 1) continue;
      for (let count = removed(scratch[index], piece); count > 0; count--)
        if (victims[count - 1] === square) return true;
    }
    return false;
  }

  function takesBy(power: Power, from: number, square: number): boolean {
    for (let index = byKind[power.kind](power, from, cells[from] & WALL, scratch, 0) - 1; index >= 0; index--) {
      const move = scratch[index];
      if (toOf(move) === square) return true;
      if (move < FIRST_PATH) continue;
      if (pathOf(move) === SWEEP ? distance(from, toOf(move)) > distance(from, square) : isVictim(square, struck(move)))
        return true;
    }
    return false;
  }

  function roamsTo(from: number, square: number): boolean {
    const piece = cells[from];
    if (traits[piece] & EMPEROR) return true;
    if (traits[piece] & BURNS) return attacks(from, square);
    const line = direction(from, square);
    const own = powers[piece];
    for (let index = 0; index < own.length; index++) {
      const power = own[index];
      if (power.kind === "hook") {
        if (hooks(power, from, square)) return true;
      } else if (power.kind === "area") {
        if (walks(from, square, power.reach)) return true;
      } else if (power.kind === "double-step") {
        if (distance(from, square) <= 2 && takesBy(power, from, square)) return true;
      } else if (line >= 0) {
        const alone = alongLines[piece][index][line];
        if (alone && takesBy(alone, from, square)) return true;
      }
    }
    return false;
  }

  /** Callers try out moves on the cells alone, so the army may list a square that has changed hands. */
  function roamsFrom(from: number, square: number, side: number, ignored: number): boolean {
    const piece = cells[from];
    return (
      (traits[piece] & ROAMS) !== 0 &&
      (traits[piece] & ignored) === 0 &&
      (piece & (side + 1)) !== 0 &&
      roamsTo(from, square)
    );
  }

  function attacked(square: number, side: number, ignored = 0): boolean {
    if (rayAttacker(square, side) !== 0) return true;
    if (!hasRoamers) return false;
    if (roamsFrom(last.attacker, square, side, ignored)) return true;
    for (let slot = side * size, end = slot + armySize[side]; slot < end; slot++) {
      if ((traits[cells[army[slot]]] & ROAMS) === 0 || !roamsFrom(army[slot], square, side, ignored)) continue;
      last.attacker = army[slot];
      return true;
    }
    return false;
  }

  function inCheck(side: number): boolean {
    const royal = soleRoyal(side);
    return royal !== 0 && attacked(royal, side ^ 1);
  }

  return { attacked, rayAttacker, attacks, roamsTo, walks, inCheck };
}

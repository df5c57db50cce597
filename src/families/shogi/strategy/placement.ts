// Material and where the pieces stand, summed as they move. Standing is judged twice, for the opening and for the
// ending, and partly by distance from each side's chief royal.
import { MAX_PLY } from "../../../game/tactics.js";
import * as encoding from "../encoding.js";
import type { Machine } from "../machine.js";
import { PAWN, type PieceValues, ROLES, STEPPER } from "./piece-values.js";
import type { Weights } from "./weights.js";

const { pieceOf, sideOf, EMPEROR, ROYAL } = encoding;

/** Each of these is followed by White's. */
const MATERIAL = 0;
const OPENING = 2;
const ENDING = 4;
const CHIEF = 6;
const FRAME = 8;
export const FIELDS = { MATERIAL, OPENING, ENDING, CHIEF };

export interface Placement {
  read(field: number): number;
  /** Starts again from the position on the board. */
  reset(): void;
  /** Call when any royal has moved. */
  followChiefs(): void;
  push(): void;
  pop(): void;
  /** Counts a piece on a square in, with sign 1, or out. */
  count(square: number, piece: number, sign: number): void;
  /** What a piece's standing on a square is worth, midway through the game. */
  standing(square: number, piece: number): number;
}

const FARTHEST = 40;

export function createPlacement(
  { tables, state }: Machine,
  { values, promise, roles }: PieceValues,
  weights: Weights,
): Placement {
  const { traits, variant, kinds, deadRanks } = tables;
  const { size, files, ranks, columns, ranksLeft, distance } = tables.geometry;
  const { cells, army, armySize } = state;
  const sums = new Int32Array(FRAME * (MAX_PLY + 2));
  const top = { base: 0 };
  // All in pairs, opening then ending.
  const byRank = new Int16Array(kinds * ranks * 2);
  const byFile = new Int16Array(ROLES.length * files * 2);
  const byEnemyChief = new Int16Array(ROLES.length * FARTHEST * 2);
  const byOwnChief = new Int16Array(ROLES.length * FARTHEST * 2);

  const zone = variant.promotion.when === "capturing" ? 0 : variant.promotion.zone;
  [weights.opening, weights.ending].forEach((stage, half) => {
    ROLES.forEach((name, role) => {
      const { centre, attack, approach, shelter } = stage[name];
      for (let column = 0; column < files; column++) {
        byFile[(role * files + column) * 2 + half] = along(
          centre,
          1 - Math.abs((2 * column) / Math.max(1, files - 1) - 1),
        );
      }
      for (let far = 1; far < FARTHEST; far++) {
        byEnemyChief[(role * FARTHEST + far) * 2 + half] =
          (attack[far - 1] ?? 0) + Math.round(((ranks / 2 - far) * approach) / 4);
        byOwnChief[(role * FARTHEST + far) * 2 + half] = shelter[far - 1] ?? 0;
      }
    });
    for (let type = 0; type < variant.types.length; type++) {
      const piece = pieceOf(type, 0);
      const role = roles[piece];
      for (let left = 0; left < ranks; left++) {
        const nearness = zone === 0 ? 0 : Math.min(1, (ranks - 1 - left) / Math.max(1, ranks - zone));
        const prospect =
          role === PAWN || role === STEPPER ? (promise[piece] * stage.promotion * nearness ** 2) / 100 : 0;
        const worth =
          left < deadRanks[piece]
            ? -0.8 * values[piece]
            : along(stage[ROLES[role]].advance, 1 - left / (ranks - 1)) + prospect;
        byRank[(piece * ranks + left) * 2 + half] = byRank[((piece + 1) * ranks + left) * 2 + half] = worth;
      }
    }
  });

  function apart(square: number, chief: number): number {
    return chief === 0 ? 0 : distance(square, chief);
  }

  function count(square: number, piece: number, sign: number): void {
    const side = sideOf(piece);
    const at = top.base + side;
    const role = roles[piece];
    const rank = (piece * ranks + ranksLeft[side * size + square]) * 2;
    const file = (role * files + columns[square]) * 2;
    const enemy = (role * FARTHEST + apart(square, sums[(at ^ 1) + CHIEF])) * 2;
    const own = (role * FARTHEST + apart(square, sums[at + CHIEF])) * 2;
    sums[at + MATERIAL] += Math.imul(sign, values[piece]);
    sums[at + OPENING] += Math.imul(sign, byRank[rank] + byFile[file] + byEnemyChief[enemy] + byOwnChief[own]);
    sums[at + ENDING] += Math.imul(
      sign,
      byRank[rank + 1] + byFile[file + 1] + byEnemyChief[enemy + 1] + byOwnChief[own + 1],
    );
  }

  function standing(square: number, piece: number): number {
    const side = sideOf(piece);
    const rank = (piece * ranks + ranksLeft[side * size + square]) * 2;
    const file = (roles[piece] * files + columns[square]) * 2;
    const enemy = (roles[piece] * FARTHEST + apart(square, sums[top.base + (side ^ 1) + CHIEF])) * 2;
    return (
      (byRank[rank] +
        byRank[rank + 1] +
        byFile[file] +
        byFile[file + 1] +
        byEnemyChief[enemy] +
        byEnemyChief[enemy + 1]) >>
      1
    );
  }

  /** The royal to hunt or shelter: one that cannot fly away, and of those the nearest home. */
  function chiefOf(side: number): number {
    if (state.royals[side] <= 1) return state.soleRoyal(side);
    let chief = 0;
    let best = -1;
    for (let slot = side * size, last = slot + armySize[side]; slot < last; slot++) {
      const square = army[slot];
      const merit = (traits[cells[square]] & EMPEROR ? 0 : size) + (side === 0 ? square : size - 1 - square);
      if ((traits[cells[square]] & ROYAL) === 0 || merit <= best) continue;
      chief = square;
      best = merit;
    }
    return chief;
  }

  function reset(): void {
    top.base = 0;
    for (let field = 0; field < CHIEF; field++) sums[field] = 0;
    for (let side = 0; side < 2; side++) sums[CHIEF + side] = chiefOf(side);
    for (let side = 0; side < 2; side++) {
      for (let slot = side * size, last = slot + armySize[side]; slot < last; slot++)
        count(army[slot], cells[army[slot]], 1);
    }
  }

  /** A chief that has moved changes only the distances from it. */
  function follow(side: number): void {
    const from = sums[top.base + CHIEF + side];
    const to = chiefOf(side);
    if (from === to) return;
    sums[top.base + CHIEF + side] = to;
    for (let owner = 0; owner < 2; owner++) {
      const byChief = owner === side ? byOwnChief : byEnemyChief;
      let opening = 0;
      let ending = 0;
      for (let slot = owner * size, last = slot + armySize[owner]; slot < last; slot++) {
        const first = roles[cells[army[slot]]] * FARTHEST;
        const was = (first + apart(army[slot], from)) * 2;
        const is = (first + apart(army[slot], to)) * 2;
        opening += byChief[is] - byChief[was];
        ending += byChief[is + 1] - byChief[was + 1];
      }
      sums[top.base + OPENING + owner] += opening;
      sums[top.base + ENDING + owner] += ending;
    }
  }

  return {
    read: (field) => sums[top.base + field],
    count,
    standing,
    followChiefs() {
      follow(0);
      follow(1);
    },
    push() {
      for (let field = top.base; field < top.base + FRAME; field++) sums[field + FRAME] = sums[field];
      top.base += FRAME;
    },
    pop() {
      top.base -= FRAME;
    },
    reset,
  };
}

/** The value at `share` of the way along a line that starts at 0 and passes through evenly spaced knots. */
function along(knots: readonly number[], share: number): number {
  const place = share * knots.length;
  const index = Math.min(Math.floor(place), knots.length - 1);
  const before = index === 0 ? 0 : knots[index - 1];
  return Math.round(before + (knots[index] - before) * (place - index));
}

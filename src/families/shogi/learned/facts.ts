// The rows of how each piece is attacked and guarded and what lies before it, and of the hands. Too many change at
// each move to be worth following. They are listed as Black sees them; White's differ in the last bit.
import * as encoding from "../encoding.js";
import type { Machine } from "../machine.js";
import type { AttackMap } from "../strategy/attack-map.js";
import { type PieceValues, ROLES } from "../strategy/piece-values.js";
import * as layout from "./rows.js";
import type { Views } from "./views.js";

const { EMPTY, pieceOf, ROYAL, WALL } = encoding;
const { MOST_HELD, PROSPECTS, TENSIONS } = layout;

/** An attacker is cheaper if it is worth this much less. */
const CHEAPER = 60;
/** The prospect of a far mover, by its safe squares. */
const FREEDOM = [0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 7, 8, 8, 8, 8];

/** Writes from the start of the list, and returns the end. */
export function createFacts(
  { tables, state, drops }: Machine,
  map: AttackMap,
  { roles, values }: PieceValues,
  { fact, facts, prospects }: layout.Rows,
  { kinds }: Views,
  list: Uint16Array,
): () => number {
  const { size, width } = tables.geometry;
  const { traits, rayStart, rayStep, rayLength } = tables;
  const { hands, armySize } = state;
  const { handTypes } = drops;
  const { words, base, attackers } = map;
  const found = new Int16Array(256);
  const cheapest = Math.min(...tables.variant.types.map((_, type) => values[pieceOf(type, 0)]));
  const byCounts = (length: number, judge: (high: number, attack: number, guard: number) => number): Uint8Array =>
    Uint8Array.from({ length: 2 * length }, (_, index) => {
      const [side, counts] = [Math.floor(index / length), [index & 15, (index >> 4) & 15]];
      const colour = (index % length) >> 8;
      return judge(side === 0 || colour % 3 === 0 ? colour : 3 - colour, counts[side ^ 1], counts[side]);
    });
  const own = {
    list,
    words,
    tense: new Int16Array(size),
    /** By piece: its first row. A type shares them with its reflection, so that they are alike in every view. */
    firsts: Int32Array.from(traits, (_, piece) => {
      const kind = Math.min(kinds[piece], kinds[tables.kinds + piece]);
      return fact + (kind & ~1) * facts + (kind & 1);
    }),
    /** By piece: the least tension at which an attacker may be cheaper. None is cheaper than a pawn. */
    doubtful: Uint8Array.from(values, (value) => (value - CHEAPER > cheapest ? 3 : TENSIONS)),
    goesFar: Uint8Array.from(roles, (role) => Number(ROLES[role] === "slider" || ROLES[role] === "lion")),
    /** By the piece's side, and White's and Black's attackers in four bits each. */
    tensions: byCounts(1 << 8, (_, attack, guard) => Math.min(attack, 2) * 3 + Math.min(guard, 2)),
    /** The same for the square ahead, with its colour above the counts. */
    fronts: byCounts(1 << 10, (holder, attack, guard) =>
      holder === WALL ? PROSPECTS - 1 : holder * 3 + (attack === 0 ? 0 : attack < guard ? 1 : 2),
    ),
    freedom: Uint8Array.from({ length: 128 }, (_, squares) => FREEDOM[squares] ?? PROSPECTS - 1),
  };

  function hasCheaperAttacker(square: number, piece: number, enemy: number): boolean {
    const { cells } = state;
    for (let index = attackers(square, enemy, found) - 1; index >= 0; index--) {
      const attacker = cells[found[index]];
      if (values[attacker] < values[piece] - CHEAPER && (traits[attacker] & ROYAL) === 0) return true;
    }
    return false;
  }

  function safeSquares(from: number, piece: number, owner: number): number {
    const { words } = own;
    const { cells } = state;
    const ply = base();
    const enemies = 255 << (24 - 8 * owner);
    let safe = 0;
    for (let ray = rayStart[piece], last = rayStart[piece + 1]; ray < last; ray++) {
      const step = rayStep[ray];
      for (let left = rayLength[ray], to = (from + step) | 0; left > 0; left--, to = (to + step) | 0) {
        const cell = cells[to];
        if (cell & (owner + 1)) break;
        if ((words[(ply + to) | 0] & enemies) === 0) safe++;
        if (cell !== EMPTY) break;
      }
    }
    return Math.min(safe, 127);
  }

  /** Most of a large army is guarded and out of reach, and lights no row. A first pass, with no branch, finds the rest. */
  function listTense(owner: number, at: number): number {
    const { list, words, firsts, tensions, tense } = own;
    const { cells, army } = state;
    const ply = base();
    const guards = 15 << (16 + 8 * owner);
    const attackers = 15 << (24 - 8 * owner);
    let count = 0;
    for (let slot = owner * size, last = slot + armySize[owner]; slot < last; slot++) {
      const square = army[slot];
      const word = words[(ply + square) | 0];
      tense[count] = square;
      count = (count + (((0 - (word & attackers)) | ((word & guards) - 1)) >>> 31)) | 0;
    }
    for (let index = 0; index < count; index++) {
      const square = tense[index];
      const counts = words[(ply + square) | 0] >> 16;
      let tension = tensions[(owner << 8) | ((counts >> 4) & 240) | (counts & 15)];
      const piece = cells[square];
      if (tension >= own.doubtful[piece] && hasCheaperAttacker(square, piece, owner ^ 1)) tension = 9 + (tension % 3);
      list[(at + index) | 0] = firsts[piece] + 2 * tension;
    }
    return at + count;
  }

  function listArmy(owner: number, at: number): number {
    const { list, words, firsts, goesFar, tensions, fronts, freedom } = own;
    const { cells, army } = state;
    const ply = base();
    let end = at;
    for (let slot = owner * size, last = slot + armySize[owner]; slot < last; slot++) {
      const square = army[slot];
      const piece = cells[square];
      const counts = words[(ply + square) | 0] >> 16;
      let tension = tensions[(owner << 8) | ((counts >> 4) & 240) | (counts & 15)];
      if (tension >= own.doubtful[piece] && hasCheaperAttacker(square, piece, owner ^ 1)) tension = 9 + (tension % 3);
      const ahead = (square + (owner === 0 ? -width : width)) | 0;
      const there = words[(ply + ahead) | 0] >> 16;
      const prospect = goesFar[piece]
        ? freedom[safeSquares(square, piece, owner)]
        : fronts[(owner << 10) | ((cells[ahead] & 3) << 8) | ((there >> 4) & 240) | (there & 15)];
      list[end++] = firsts[piece] + 2 * (prospect * TENSIONS + tension);
    }
    return end;
  }

  return () => {
    let end = prospects === 1 ? listTense(1, listTense(0, 0)) : listArmy(1, listArmy(0, 0));
    for (let index = 0; index < 2 * handTypes.length; index++) {
      const piece = pieceOf(handTypes[index >> 1], index & 1);
      if (hands[piece] > 0)
        list[end++] = own.firsts[piece] + 2 * (prospects * TENSIONS + Math.min(hands[piece], MOST_HELD) - 1);
    }
    return end;
  };
}

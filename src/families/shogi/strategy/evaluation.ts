import * as strategy from "../../../game/strategy.js";
import { pinned } from "../../common/pinned.js";
import * as encoding from "../encoding.js";
import type { Machine } from "../machine.js";
import type { AttackMap } from "./attack-map.js";
import { PAWN, type PieceValues } from "./piece-values.js";
import { FIELDS, type Placement } from "./placement.js";
import { createSafety } from "./safety.js";
import type { Weights } from "./weights.js";

const { pieceOf, EMPEROR } = encoding;
const { MAX_EVALUATION } = strategy;

const { MATERIAL, OPENING, ENDING, CHIEF } = FIELDS;

/** A full army, in the scale on which a side's remaining strength is measured. */
const FULL = 256;

/** The worth of the position to the side to move, by hand-made terms. */
export function createEvaluation(
  machine: Machine,
  pieces: PieceValues,
  map: AttackMap,
  placement: Placement,
  weights: Weights,
): () => number {
  const { tables, state, drops } = machine;
  const { variant, traits } = tables;
  const { size, columns, rows, files, ranks } = tables.geometry;
  const { status, cells, armySize, hands, royals } = state;
  const { values, inHand, roles } = pieces;
  const { read } = placement;
  const { handTypes } = drops;
  const hasDrops = variant.drops;
  const royalWorth = Math.max(0, ...variant.types.map((type, index) => (type.royal ? values[pieceOf(index, 0)] : 0)));
  const armyWorth = Math.max(
    2000,
    variant.setup.reduce((sum, { type, side }) => sum + (side === 0 ? values[tables.piece(type.code, 0)] : 0), 0),
  );
  const strengthRate = (FULL * 1.6) / armyWorth;
  const [unguarded, ...attacked] = weights.loose;
  const own = {
    words: map.words,
    stakes: values.map((value) => Math.min(value, 1200)),
    /** By whether the side waits, the piece is attacked, and it is guarded. */
    loose: pinned(Int32Array.from([0, 2].flatMap((waits) => [unguarded, 0, attacked[waits + 1], attacked[waits]]))),
  };
  const safety = createSafety(machine, map, weights);
  const { mobility, tempo, firstInHand, trading, cornering } = weights;
  /** Looking at every piece is too slow for what it tells on the larger boards. */
  const watchesPieces = variant.setup.length <= 60;
  /** By side: how many pieces other than pawns it holds. */
  const ammunition = pinned(new Int32Array(2));

  function handWorth(side: number): number {
    let worth = 0;
    ammunition[side] = 0;
    for (let index = 0; index < handTypes.length; index++) {
      const piece = pieceOf(handTypes[index], side);
      if (hands[piece] === 0) continue;
      worth += firstInHand + hands[piece] * inHand[piece];
      if (roles[piece] !== PAWN || values[piece] > 200) ammunition[side] += hands[piece];
    }
    return worth;
  }

  /** Pieces that nothing guards, and those under attack, which matter more to the side that is not to move. */
  function looseness(side: number): number {
    const { words, stakes, loose } = own;
    const { cells, army } = state;
    const waiting = side === status.side ? 0 : 4;
    const ply = map.base();
    let score = 0;
    for (let slot = side * size, last = slot + armySize[side]; slot < last; slot++) {
      const square = army[slot];
      const word = words[(ply + square) | 0];
      // Each is 1 if its count is not 0, without a branch that could not be predicted.
      const guarded = (((word >>> (16 + 8 * side)) & 255) + 255) >> 8;
      const attacked = (((word >>> (24 - 8 * side)) & 255) + 255) >> 8;
      score = (score + Math.imul(stakes[cells[square]], loose[waiting | (attacked << 1) | guarded])) | 0;
    }
    return score >> 9;
  }

  /** From `FULL` for most of an army down to 0 for a remnant. */
  function strength(side: number): number {
    if (hasDrops) return FULL;
    return Math.max(0, Math.min(FULL, ((read(MATERIAL + side) - royalWorth) * strengthRate - 40) | 0));
  }

  function worthTo(side: number, threat: number): number {
    let score = (Math.imul(read(OPENING + side), threat) + Math.imul(read(ENDING + side), FULL - threat)) >> 8;
    const chief = read(CHIEF + side);
    if (chief !== 0 && (traits[cells[chief]] & EMPEROR) === 0) {
      score += Math.imul(safety(side, chief, ammunition[side ^ 1]), threat + 64) >> (royals[side] > 1 ? 10 : 8);
    }
    return watchesPieces ? score + looseness(side) : score;
  }

  /** A won game is finished by driving the royal to the edge. */
  function offCentre(side: number): number {
    const chief = read(CHIEF + side);
    return chief === 0 ? 0 : Math.abs(2 * columns[chief] - files + 1) + Math.abs(2 * rows[chief] - ranks + 1);
  }

  return () => {
    const black = strength(0);
    const white = strength(1);
    const lead = read(MATERIAL) - read(MATERIAL + 1) + (hasDrops ? handWorth(0) - handWorth(1) : 0);
    let score = lead + worthTo(0, white) - worthTo(1, black) + ((Math.imul(map.mobility(), mobility) / 4) | 0);
    if (!hasDrops) {
      // The side that leads gains by every even trade.
      const spent = FULL - (lead > 0 ? white : black);
      score += ((Math.max(-4000, Math.min(4000, lead)) * spent * trading) / (100 * FULL)) | 0;
      if (spent === FULL && Math.abs(lead) > 300)
        score += lead > 0 ? cornering * offCentre(1) : -cornering * offCentre(0);
    }
    return Math.max(1 - MAX_EVALUATION, Math.min(MAX_EVALUATION - 1, (status.side === 0 ? score : 0 - score) + tempo));
  };
}

// The hand-made evaluation's weights, in hundredths of a pawn unless said.
import type { Variant } from "../variant.js";
import { DROPS, LARGE, SMALL } from "./tuned.js";

interface RoleWeights {
  /** At even steps from the back rank, which is 0, to the last. */
  readonly advance: readonly number[];
  /** At even steps from the edge, which is 0, to the middle file. */
  readonly centre: readonly number[];
  /** By distance from the enemy's chief royal, from 1. */
  readonly attack: readonly number[];
  /** Quarters, for each square nearer to it. */
  readonly approach: number;
  /** By distance from its own chief royal, from 1. */
  readonly shelter: readonly number[];
}

interface StageWeights extends Readonly<Record<"pawn" | "stepper" | "slider" | "lion" | "royal", RoleWeights>> {
  /** Per cent of a slow piece's promotion that it has earned on reaching the zone. */
  readonly promotion: number;
}

export interface Weights {
  /** For being a piece at all. */
  readonly piece: number;
  /** For each square reached by a first step or further along: forward, diagonally forward, sideways, diagonally back, back. */
  readonly step: readonly number[];
  readonly slide: readonly number[];
  /** For each square reached by a jump: forward, or not. */
  readonly jump: readonly number[];
  /** For each square reached by a power. */
  readonly power: number;
  /** For each direction in which it can capture and move on. */
  readonly bite: number;
  /** Hundredths, for the square of the number of squares reached. */
  readonly synergy: number;
  readonly spareRoyal: number;
  /** Per cent of its promotion that a piece is worth from the start. */
  readonly promotionShare: number;
  /** Per cent of the way from a promoted piece's worth to that of the piece that its captor gets. */
  readonly demotion: number;
  /** For being in hand: a sum, a per cent of the piece's worth, and a sum for the first of each kind. */
  readonly hand: number;
  readonly handShare: number;
  readonly firstInHand: number;
  readonly opening: StageWeights;
  readonly ending: StageWeights;
  /** For each of a royal's neighbours, by holder (none, friend, enemy), then attackers (0 to 2), then guards (0 to 2). */
  readonly innerRing: readonly number[];
  /** For each square two from a royal, by attackers, then guards. */
  readonly outerRing: readonly number[];
  /** By the number of neighbours with more attackers than guards, and of those to which the royal could flee. */
  readonly weakSquares: readonly number[];
  readonly escapes: readonly number[];
  /** For each weak neighbour, and each empty unguarded one, by the pieces in the enemy's hand. */
  readonly weakToDrops: readonly number[];
  readonly bareToDrops: readonly number[];
  /** 512ths of a piece that is unguarded; attacked, then also unguarded, on its own turn; the same on the enemy's. */
  readonly loose: readonly number[];
  /** Quarters, for each square that a slide reaches. */
  readonly mobility: number;
  readonly tempo: number;
  /** Per cent added to a lead once the other side's army is spent. */
  readonly trading: number;
  /** For each half square between a beaten royal and the centre. */
  readonly cornering: number;
}

/** Games with drops, and those on small and on large boards, call for different play. */
export function weightsFor({ drops, files, ranks }: Variant): Weights {
  return drops ? DROPS : files * ranks < 144 ? SMALL : LARGE;
}

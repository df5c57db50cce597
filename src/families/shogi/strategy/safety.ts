// How safe a royal is, by who attacks and who guards the squares round it.
import { pinned } from "../../common/pinned.js";
import * as encoding from "../encoding.js";
import type { Machine } from "../machine.js";
import type { AttackMap } from "./attack-map.js";
import type { Weights } from "./weights.js";

const { EMPTY, WALL } = encoding;

/** `held` is how many pieces the enemy could drop on it. */
export type Safety = (side: number, royal: number, held: number) => number;

/** A neighbour's verdict is its score above three counts of four bits, so that one sum adds up all of them. */
const WEAK = 1;
const EXIT = 1 << 4;
const BARE = 1 << 8;
const SCORE_SHIFT = 12;

export function createSafety({ tables, state }: Machine, map: AttackMap, weights: Weights): Safety {
  const { width } = tables.geometry;
  const hasDrops = tables.variant.drops;
  const { word, words, base } = map;
  const [outer, weak, escapes, weakToDrops, bareToDrops] = [
    weights.outerRing,
    weights.weakSquares,
    weights.escapes,
    weights.weakToDrops,
    weights.bareToDrops,
  ].map((list) => pinned(Int32Array.from(list)));
  const far = [-2, -1, 0, 1, 2];
  const own = {
    outerRing: pinned(
      Int16Array.from(far.flatMap((y) => far.flatMap((x) => (x * x === 4 || y * y === 4 ? [y * width + x] : [])))),
    ),
    /** By the royal's side, the cell's colour, White's attackers and Black's. Counts wrap at 16, too rarely to matter. */
    verdicts: Int32Array.from({ length: 2 << 10 }, (_, index) => {
      const side = index >> 10;
      const counts = [index & 15, (index >> 4) & 15];
      // The royal itself is one of the guards.
      return verdictOn(side, (index >> 8) & 3, counts[side ^ 1], Math.max(0, counts[side] - 1), weights);
    }),
    /** The same, two squares off. */
    outerScores: Int16Array.from({ length: 2 << 10 }, (_, index) => {
      const [side, counts] = [index >> 10, [index & 15, (index >> 4) & 15]];
      return ((index >> 8) & 3) === WALL ? 0 : outer[Math.min(counts[side ^ 1], 2) * 3 + Math.min(counts[side], 2)];
    }),
    words,
  };

  function outerSafety(side: number, royal: number): number {
    const { outerRing, outerScores, words } = own;
    const { cells } = state;
    const ply = base();
    let score = 0;
    for (let index = 0; index < 16; index++) {
      const square = (royal + outerRing[index]) | 0;
      const counts = words[(ply + square) | 0] >> 16;
      score =
        (score + outerScores[(side << 10) | ((cells[square] & 3) << 8) | ((counts >> 4) & 240) | (counts & 15)]) | 0;
    }
    return score;
  }

  return (side, royal, held) => {
    const { verdicts } = own;
    const { steps } = tables.geometry;
    const { cells } = state;
    let sum = 0;
    for (let direction = 0; direction < 8; direction++) {
      const square = royal + steps[direction];
      const counts = word(square) >> 16;
      sum = (sum + verdicts[(side << 10) | ((cells[square] & 3) << 8) | ((counts >> 4) & 240) | (counts & 15)]) | 0;
    }
    const weakSquares = sum & 15;
    const score = (sum >> SCORE_SHIFT) + weak[Math.min(weakSquares, 4)] + escapes[Math.min((sum >> 4) & 15, 3)];
    if (!hasDrops) return score;
    const hand = Math.min(held, 4);
    const drops =
      Math.imul(weakToDrops[hand], Math.min(weakSquares, 3)) + Math.imul(bareToDrops[hand], (sum >> 8) & 15);
    return score + outerSafety(side, royal) + drops;
  };
}

function verdictOn(side: number, colour: number, attack: number, guard: number, { innerRing }: Weights): number {
  if (colour === WALL) return 0;
  const holder = colour === EMPTY ? 0 : colour === side + 1 ? 1 : 2;
  return (
    (innerRing[holder * 9 + Math.min(attack, 2) * 3 + Math.min(guard, 2)] << SCORE_SHIFT) +
    (attack > guard ? WEAK : 0) +
    (attack === 0 && holder !== 1 ? EXIT : 0) +
    (guard === 0 && holder === 0 ? BARE : 0)
  );
}

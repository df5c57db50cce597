import type { Learner, Network } from "../../../game/learner.js";
import * as strategy from "../../../game/strategy.js";
import type { Machine } from "../machine.js";
import { type Accumulator, createAccumulator, type Parts } from "./accumulator.js";
import { layRows, RING_SQUARES } from "./rows.js";

const { MAX_EVALUATION } = strategy;

export interface Learned {
  /** Absent if the game has too many types of piece for rows to be numbered in 16 bits. */
  readonly learner: Learner | undefined;
  /** The hand-made evaluation, corrected by the network in use. */
  evaluate(): number;
}

/** Each depth meets many positions of the last, and each move many of the one before, so scores are remembered. */
const MEMO_BITS = 17;
/** An entry is four words, the first being a position's key. */
const [GUESS, SCORE] = [1, 2];
const UNKNOWN = 2 ** 20;

export function createLearned(machine: Machine, parts: Parts, handMade: () => number): Learned {
  const { tables, state } = machine;
  const { hash } = state;
  const rows = layRows(tables.variant);
  const mostLit = 2 * (3 * tables.geometry.squares.length + 3 * tables.variant.types.length + RING_SQUARES + 2);
  const memo = new Int32Array(4 << MEMO_BITS);
  // Made when first needed, since most games have no network.
  let accumulator: Accumulator | undefined;
  let loaded: Network | undefined;
  const now: { active: Accumulator | undefined } = { active: undefined };

  function started(): Accumulator | undefined {
    accumulator ??= createAccumulator(machine, parts, rows, mostLit);
    return accumulator;
  }

  /** Where the position's entry is, with its guess. */
  function recall(): number {
    const at = (hash[1] >>> (32 - MEMO_BITS)) << 2;
    if (memo[at] !== hash[0]) {
      memo[at] = hash[0];
      memo[at + GUESS] = handMade();
      memo[at + SCORE] = UNKNOWN;
    }
    return at;
  }

  function evaluate(): number {
    if (now.active === undefined) return handMade();
    const at = recall();
    if (memo[at + SCORE] === UNKNOWN) {
      const score = memo[at + GUESS] + now.active.evaluate();
      memo[at + SCORE] = Math.max(1 - MAX_EVALUATION, Math.min(MAX_EVALUATION - 1, score));
    }
    return memo[at + SCORE];
  }

  const learner: Learner = {
    rows: rows.count,
    firstFleeting: rows.ring,
    mostLit,
    shape: rows.shape,
    use(network) {
      if (network && network !== loaded) {
        started()?.load(network);
        memo.fill(0);
        loaded = network;
      }
      now.active = network && accumulator;
    },
    isInUse: () => now.active !== undefined,
    guess: () => memo[recall() + GUESS],
    lit: (side) => (started() as Accumulator).lit(side),
    loadKinship: async () => (await import("./kinship.js")).kinshipOf(tables, parts.pieces.roles, rows),
  };
  return { learner: rows.count <= 2 ** 16 ? learner : undefined, evaluate };
}

import { MAX_DEPTH } from "./searcher.js";

/**
 * The levels differ in how often they move in haste and in the share of the caller's limit that they use, so they keep
 * their order under any limit. Haste also keeps neighbours within reach of each other: over a long game, a steady edge
 * in depth alone wins nearly every time. `npm run bench:levels` measures the steps.
 */
export interface Level {
  /** It searches this deep if the limit allows, and deeper only while it has used less than `share` of the limit. */
  readonly depth: number;
  readonly share: number;
  /** A searched move is misjudged by up to half of this. */
  readonly noise: number;
  /** The part of its moves that it makes in haste, without a search, by the kind of game. */
  readonly haste: Readonly<Record<Pace, number>>;
  /** In haste, how many of its moves it considers, on average. */
  readonly breadth: number;
  /** In haste, about its chance of noticing a capture in reply. Plain ones are noticed more often, obscure ones less. */
  readonly sight: number;
  /** In haste, its chance of being alert: of not losing at once, and of looking on if all its ideas seem bad. */
  readonly alertness: number;
}

/**
 * One slip loses a sharp game, whose pieces can strike through the ranks from the first move. It counts for less where
 * pieces come back as drops, and for least in a short game of placed stones.
 */
export type Pace = "sharp" | "plain" | "drops" | "stones";

// biome-ignore format: a table
const ROWS = [
  // depth, share, noise; haste: sharp, plain, drops, stones; breadth, sight, alertness
  [2, 0,     70,   1,     0.48,  0.88, 1,      3,   0.18, 0],
  [2, 0,     60,   0.8,   0.39,  0.74, 0.98,   3.4, 0.21, 0.1],
  [2, 0.002, 50,   0.5,   0.3,   0.61, 0.92,   4,   0.25, 0.3],
  [2, 0.006, 40,   0.28,  0.22,  0.48, 0.76,   5,   0.29, 0.5],
  [2, 0.015, 30,   0.15,  0.155, 0.35, 0.58,   6,   0.34, 0.7],
  [3, 0.04,  22,   0.085, 0.11,  0.25, 0.42,   7,   0.38, 0.85],
  [3, 0.1,   15,   0.048, 0.07,  0.16, 0.29,   8,   0.42, 1],
  [3, 0.23,  9,    0.025, 0.04,  0.09, 0.17,   9,   0.46, 1],
  [3, 0.5,   4,    0.01,  0.018, 0.04, 0.08,   10,  0.5,  1],
  [MAX_DEPTH, 1, 0, 0, 0, 0, 0, Infinity, 1, 1],
];

export const LEVELS: readonly Level[] = ROWS.map(
  ([depth, share, noise, sharp, plain, drops, stones, breadth, sight, alertness]) => ({
    depth,
    share,
    noise,
    haste: { sharp, plain, drops, stones },
    breadth,
    sight,
    alertness,
  }),
);

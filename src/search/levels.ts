import type { Pace } from "../game/strategy.js";

/**
 * The levels differ in how often they move in haste and in the share of the caller's limit that they use, so they keep
 * their order under any limit. Haste also keeps neighbours within reach of each other: over a long game, a steady edge
 * in depth alone wins nearly every time. `npm run bench:levels` measures the steps.
 */
export interface Level {
  /** How much of the limit it uses, once it has looked two plies ahead. */
  readonly share: number;
  /** A searched move is misjudged by up to half of this. */
  readonly noise: number;
  /** The part of its moves that it makes in haste, without a search, by the game's pace. */
  readonly haste: Readonly<Record<Pace, number>>;
  /** In haste, how many of its moves it considers, on average. */
  readonly breadth: number;
  /** In haste, about its chance of noticing a capture in reply. Plain ones are noticed more often, obscure ones less. */
  readonly sight: number;
  /** In haste, its chance of being alert: of not losing at once, and of looking on if all its ideas seem bad. */
  readonly alertness: number;
}

// biome-ignore format: a table
const ROWS = [
  //              haste
  // share noise  slow   steady even   lively sharp  stones  breadth   sight alertness
  [0,      70,    1,     0.55,  0.9,   0.87,  1,     1,      3,        0.18, 0],
  [0,      60,    0.6,   0.41,  0.69,  0.745, 0.91,  0.98,   3.4,      0.21, 0.1],
  [0.002,  50,    0.33,  0.315, 0.51,  0.615, 0.825, 0.94,   4,        0.25, 0.3],
  [0.006,  40,    0.15,  0.235, 0.335, 0.485, 0.705, 0.83,   5,        0.29, 0.5],
  [0.015,  30,    0.06,  0.165, 0.2,   0.36,  0.56,  0.7,    6,        0.34, 0.7],
  [0.04,   22,    0.04,  0.107, 0.12,  0.25,  0.425, 0.57,   7,        0.38, 0.85],
  [0.1,    15,    0.025, 0.06,  0.062, 0.135, 0.31,  0.43,   8,        0.42, 1],
  [0.25,   8,     0.014, 0.027, 0.019, 0.055, 0.19,  0.21,   9,        0.46, 1],
  [0.56,   2,     0.006, 0.005, 0.002, 0.024, 0.087, 0.09,   10,       0.5,  1],
  [1,      0,     0,     0,     0,     0,     0,     0,      Infinity, 1,    1],
];

export const LEVELS: readonly Level[] = ROWS.map(
  ([share, noise, slow, steady, even, lively, sharp, stones, breadth, sight, alertness]) => ({
    share,
    noise,
    haste: { slow, steady, even, lively, sharp, stones },
    breadth,
    sight,
    alertness,
  }),
);

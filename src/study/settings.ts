import { MAX_LEVEL } from "../search/analysis.js";

const ANY = Number.MAX_SAFE_INTEGER;

/** The numbers that say how a study is played, for the command line and the library alike. */
export const SETTINGS = {
  games: { least: 1, most: 1_000_000, usual: 100 },
  nodes: { least: 1, most: ANY, usual: 2000 },
  seed: { least: 0, most: ANY, usual: 1 },
  level: { least: 1, most: MAX_LEVEL, usual: MAX_LEVEL },
  rivalNodes: { least: 0, most: ANY, usual: undefined },
  rivalLevel: { least: 1, most: MAX_LEVEL, usual: undefined },
  openingPlies: { least: 0, most: 1000, usual: 4 },
  maxPlies: { least: 1, most: 100_000, usual: undefined },
  workers: { least: 1, most: 256, usual: undefined },
  candidates: { least: 1, most: 500, usual: 48 },
} as const;

export type Setting = keyof typeof SETTINGS;

export const MOST_RULESETS = 100;

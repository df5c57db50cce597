// The level to suggest, from a person's results against the computer.
import { MAX_LEVEL } from "../../src/engine/index.js";
import { isHandicap } from "../../src/view/inside.js";
import { PERSON, type SavedGame } from "./saved-game.js";

export interface Suggestion {
  readonly level: number;
  /** `new`: no result yet. `top`: a win at the highest level. `close`: a draw, or a first loss. `stuck`: losses at level 1. */
  readonly why: "new" | "won" | "top" | "close" | "lost" | "stuck";
  /** The level of the latest result, and that game's id. */
  readonly last: number;
  readonly after?: string;
}

/** Losses running at one level, after which an easier game is suggested. */
const LOSSES = 2;

/** Whether a game shows a person's strength: played to its end against the computer, on even terms and from the start. */
export function isTelling({ levels, result, start, ruleset, moves, isCopy }: SavedGame): boolean {
  const rules = typeof ruleset === "string" ? undefined : ruleset?.rules;
  const isDuel = levels.length === 2 && levels.filter((level) => level === PERSON).length === 1;
  const isEven = start === undefined && !isHandicap({ players: [], rules });
  return isDuel && isEven && result !== undefined && moves.length > 0 && !isCopy;
}

/** Up after a win and down after two losses. All the readings of a game share their results. */
export function suggestLevel(games: readonly SavedGame[], rulesetId: string): Suggestion {
  const gameOf = (id: string): string => id.split("/")[0];
  const results = games
    .filter((game) => isTelling(game) && gameOf(game.about.id) === gameOf(rulesetId))
    .sort((a, b) => b.updated - a.updated)
    .map(({ id, levels, result }) => ({
      id,
      level: Math.max(...levels),
      score: result?.scores[levels.indexOf(PERSON)],
    }));
  if (results.length === 0) return { level: 1, why: "new", last: 0 };
  const [{ id: after, level: last, score }] = results;
  const step = (by: number, why: Suggestion["why"]): Suggestion => ({ level: last + by, why, last, after });
  if (score === 1) return last < MAX_LEVEL ? step(1, "won") : step(0, "top");
  const losses = results.slice(0, LOSSES).filter((result) => result.level === last && result.score === 0);
  if (losses.length < LOSSES) return step(0, "close");
  return last > 1 ? step(-1, "lost") : step(0, "stuck");
}

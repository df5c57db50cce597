// What the History pages call games and rulesets.
import { findRuleset, gamePhrase, rulesetId, rulesetPhrase } from "../../src/evidence/inside.js";
import type { RulesetFile } from "../../src/index.js";
import { say } from "../shell/words.js";
import { t } from "./strings.js";

export function gameTitle(id: string): string {
  return say(gamePhrase(findRuleset(id).game));
}

export function readingTitle(id: string): string {
  return say(findRuleset(id).reading.title);
}

export function rulesetTitle(id: string): string {
  return say(rulesetPhrase(id));
}

/** Of the visitor's own version. */
export function versionTitle({ name, base }: RulesetFile): string {
  const { game, reading } = findRuleset(base);
  const notes = reading === game.readings[0] ? [t.yourVersion] : [readingTitle(base), t.yourVersion];
  return name ?? t.qualified(gameTitle(base), notes);
}

/** The ids of all readings of a ruleset's game. */
export function readingsOf(id: string): string[] {
  const { game } = findRuleset(id);
  return game.readings.map((reading) => rulesetId(game, reading.id));
}

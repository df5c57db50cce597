// Finds and loads a built-in ruleset's rules, without compiling them.
import type { Family } from "../game/family.js";
import type { Game } from "../game/game.js";
import { loading } from "../messages/en/loading.js";
import { misuse } from "../messages/en/misuse.js";
import { quote, ZushikiError } from "../rules/errors.js";
import type { Rules } from "../rules/rule.js";
import { RULESET_FORMAT, RULESET_VERSION, type WrittenRuleset } from "../rules/ruleset-file.js";
import type { GameEntry } from "./entry.js";
import { rulesetId } from "./games.js";
import { findRuleset } from "./names.js";

export interface BuiltIn {
  readonly entry: GameEntry;
  readonly reading: string;
  readonly id: string;
  /** The id with its revision. */
  readonly ruleset: string;
  readonly family: Family;
  readonly rules: () => Rules;
}

export async function loadBuiltIn(text: string): Promise<BuiltIn> {
  const { game, reading, revision: wanted } = findRuleset(text);
  const { family, readings } = (await game.load()).default;
  const revisions = readings[reading.id];
  const revision = wanted ?? revisions.length;
  const id = rulesetId(game, reading.id);
  if (!revisions[revision - 1]) {
    const phrase = loading.noRevision(quote(text), `${id}@${revisions.length}`, revision > revisions.length);
    throw new ZushikiError("unknown-name", phrase);
  }
  return { entry: game, reading: reading.id, id, ruleset: `${id}@${revision}`, family, rules: revisions[revision - 1] };
}

/** An id as a file that changes nothing, or a user's parsed JSON with its shape checked. */
export async function asFile(ruleset: string | object): Promise<WrittenRuleset> {
  if ((ruleset as Partial<Game> | undefined)?.start instanceof Function)
    throw new ZushikiError("bad-ruleset", misuse.gameForRuleset);
  if (typeof ruleset !== "string") return (await import("../rules/check-ruleset-file.js")).checkRulesetFile(ruleset);
  if (/\.json$/i.test(ruleset)) throw new ZushikiError("unknown-name", loading.looksLikeFile(quote(ruleset)));
  return { format: RULESET_FORMAT, version: RULESET_VERSION, base: ruleset, rules: {} };
}

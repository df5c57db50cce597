import { parseRulesetText } from "../../src/evidence/inside.js";
import type { Position, Ruleset } from "../../src/index.js";
import { href, type Route } from "../shell/router.js";

const DEFAULT_GAME = "shogi";

/** An address that holds a position and its pinned rules, a user's own included. */
export function positionLink(position: Position): string {
  const { ruleset, id } = position.game;
  const own = typeof ruleset === "string" ? undefined : JSON.stringify(ruleset);
  return href("position", typeof ruleset === "string" ? ruleset : id, { position: String(position), ruleset: own });
}

/** The ruleset that an address names or holds, or else the default. `loadGame` checks it. */
export function rulesetIn({ path, query }: Route): Ruleset {
  const own = query.get("ruleset");
  return own ? (parseRulesetText(own) as Ruleset) : path || DEFAULT_GAME;
}

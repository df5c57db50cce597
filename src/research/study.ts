import type { Game } from "../game/game.js";
import { mechanicsOf } from "../game/inside.js";
import { misuse } from "../messages/en/misuse.js";
import { terminalCommands as words } from "../messages/en/terminal-commands.js";
import { describeRuleset } from "../rules/describe-ruleset.js";
import { quote, ZushikiError } from "../rules/errors.js";
import type { Figures } from "../study/figures.js";
import type { Subject } from "../study/results.js";
import { MOST_RULESETS } from "../study/settings.js";
import { checkOptions, type StudyOptions } from "./options.js";

/** Compares rulesets by self-play, and writes the reports. A `label` names a ruleset in them. */
export async function study(
  rulesets: readonly (Game | { readonly label: string; readonly game: Game })[],
  options: StudyOptions,
): Promise<Figures[]> {
  checkOptions(options);
  if (!Array.isArray(rulesets) || rulesets.length === 0) throw new ZushikiError("bad-input", misuse.noRulesets);
  if (rulesets.length > MOST_RULESETS)
    throw new ZushikiError("limit", words.tooManyRulesets(rulesets.length, MOST_RULESETS));
  const subjects = rulesets.map(subjectOf);
  const twice = subjects.find(({ label }, index) => subjects.findIndex((other) => other.label === label) < index);
  if (twice) throw new ZushikiError("bad-input", misuse.sameLabel(quote(twice.label)));
  const { playStudy } = await import("./play-study.js");
  return [...(await playStudy(subjects, options)).figures];
}

function subjectOf(given: Game | Subject): Subject {
  const { label, game = given as Game } = { ...given } as Partial<Subject>;
  mechanicsOf(game);
  return { label: String(label ?? describeRuleset(game.ruleset)), game };
}

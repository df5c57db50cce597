import type { VNode } from "preact";
import { type KeySpec, keysOf, specOf } from "../../src/evidence/inside.js";
import type { Game, Ruleset } from "../../src/index.js";
import { href, navigate, route } from "../shell/router.js";
import { RuleDialog } from "./rule-dialog.js";
import { ownVersion } from "./use-game.js";

/** Changing a game's rules, for any page that shows them. */
export interface Pencil {
  /** What opens a rule's dialog. Nothing for a rule that has a single form. */
  changer(key: string): (() => void) | undefined;
  /** The open dialog, for the page to render. */
  readonly dialog: VNode | false;
}

/**
 * `onChanged` should show the visitor's version, which now holds the change. The rule being edited is in the address,
 * under `field`, so that a reload opens it again.
 */
export function usePencil(game: Game, onChanged: (version: Ruleset) => void, field = "edit"): Pencil {
  const edit = (key: string | undefined): void => {
    const { page, path, query } = route.peek();
    navigate(href(page, path, { ...Object.fromEntries(query), [field]: key }), { replace: true });
  };
  const canChange = (key: string): boolean => hasAlternatives(specOf(keysOf(game), key));
  const open = route.value.query.get(field);
  const finish = (): void => {
    edit(undefined);
    onChanged(ownVersion(game.id));
  };
  return {
    changer: (key) => (canChange(key) ? () => edit(key) : undefined),
    dialog: open !== null && canChange(open) && (
      <RuleDialog key={open} game={game} ruleKey={open} onChanged={finish} onClose={() => edit(undefined)} />
    ),
  };
}

function hasAlternatives(spec: KeySpec | undefined): boolean {
  if (spec?.type === "choice") return Object.keys(spec.choices).length > 1;
  return spec?.type === "integer" ? spec.min < spec.max : spec !== undefined;
}

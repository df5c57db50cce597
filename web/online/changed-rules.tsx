import type { VNode } from "preact";
import { changesIn, rulebookWords } from "../../src/evidence/inside.js";
import type { Game } from "../../src/index.js";
import "../history/history.css";
import { Captions, PieceContrasts, RuleContrasts } from "../rulebook/contrasts.js";
import { useLoaded } from "../shell/use-loaded.js";
import { say } from "../shell/words.js";
import { t } from "./strings.js";

/** What an invitation's rules do otherwise than their base. */
export function ChangedRules({ game }: { game: Game }): VNode | null {
  const { value: comparison } = useLoaded(() => changesIn(game), [game]);
  if (!comparison?.count) return null;
  const names = [say(rulebookWords.before), say(rulebookWords.now)];
  return (
    <section class="history changed-rules" aria-label={t.rulesChanged}>
      <Captions names={names} />
      <RuleContrasts {...{ comparison, names }} />
      <PieceContrasts {...{ comparison, names }} />
    </section>
  );
}

import type { VNode } from "preact";
import { type Comparison, rulebookWords, rulesetPhrase } from "../../src/evidence/inside.js";
import { say } from "../shell/words.js";
import type { Pencil } from "../versions/use-pencil.js";
import { VersionActions } from "../versions/version-actions.js";
import { Captions, PieceContrasts, RuleContrasts } from "./contrasts.js";
import { rulebookLink } from "./links.js";
import { t } from "./strings.js";

/** What a changed or user's ruleset does otherwise than its base: the first thing that its reader needs. */
export function Changes({ comparison, changer }: { comparison: Comparison; changer: Pencil["changer"] }): VNode {
  const [base, { game }] = comparison.books;
  const names = [say(rulebookWords.before), say(rulebookWords.now)];
  const changers = [undefined, changer];
  return (
    <section class="changes">
      <h2>{say(rulebookWords.changes(rulesetPhrase(base.game.ruleset)))}</h2>
      {comparison.count === 0 && <p>{say(rulebookWords.noChanges)}</p>}
      {comparison.count > 0 && (
        <div>
          <Captions names={names} />
          <RuleContrasts {...{ comparison, names, changers }} />
          <PieceContrasts {...{ comparison, names, changers }} />
          <p class="soft">{t.theRest}</p>
        </div>
      )}
      <VersionActions game={game} link={rulebookLink(game)} />
    </section>
  );
}

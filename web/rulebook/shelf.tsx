import type { VNode } from "preact";
import { BASIS_KINDS, clauseWords, GAMES, meaningOf, shareOf } from "../../src/evidence/inside.js";
import { Frame } from "../history/frame.js";
import { t as shared } from "../history/strings.js";
import { useSurvey } from "../history/survey.js";
import { TallyBar } from "../history/tally.js";
import { gameTitle, readingTitle, versionTitle } from "../history/titles.js";
import { Pending } from "../shell/pending.js";
import { href } from "../shell/router.js";
import { language } from "../shell/settings.js";
import { say } from "../shell/words.js";
import { ownVersions } from "../versions/store.js";
import { ownVersion } from "../versions/use-game.js";
import { OpenVersionButton } from "../versions/version-actions.js";
import { linkTo } from "./links.js";
import { t } from "./strings.js";

/** Every ruleset, with how much of it is known. */
export function Shelf(): VNode {
  const loaded = useSurvey();
  const survey = loaded.value;
  if (!survey) return <Pending {...loaded} />;
  return (
    <Frame room="rules" title={shared.rulebooks} lede={t.shelfLede}>
      <dl class="legend">
        {BASIS_KINDS.map((kind) => (
          <div key={kind} class={kind}>
            <dt>{say(clauseWords[kind])}</dt>
            <dd class="soft small">{say(meaningOf(kind))}</dd>
          </div>
        ))}
      </dl>
      <div class="shelf">
        {GAMES.map((game) => (
          <section key={game.id} class="card">
            <h2>
              {gameTitle(game.id)} {language.value === "en" && <span>{game.kanji}</span>}
            </h2>
            {survey
              .filter((ruleset) => ruleset.game === game.id)
              .map(({ id, tally }) => (
                <a key={id} href={href("rules", id)}>
                  <span>{readingTitle(id)}</span>
                  <TallyBar tally={tally} />
                  <span class="soft small">{shareOf(tally, "attested")}</span>
                </a>
              ))}
          </section>
        ))}
      </div>
      <section class="stack part">
        <h2>{t.yourVersions}</h2>
        <p class="soft">{t.yourVersionsLede}</p>
        <p class="row">
          {[...ownVersions.value].map(([id, file]) => (
            <a key={id} class="button own" href={linkTo("rules", ownVersion(id))}>
              {versionTitle(file)}
            </a>
          ))}
          <OpenVersionButton />
        </p>
      </section>
    </Frame>
  );
}

import pictures from "virtual:gallery-pictures";
import type { VNode } from "preact";
import type { Evidence } from "../../src/evidence/index.js";
import { EVIDENCE, findGame, formatYears, particularsOf, termPhrase, wordEvidence } from "../../src/evidence/inside.js";
import { common } from "../../src/messages/index.js";
import { MiniatureBoard } from "../gallery/miniature.js";
import { Citations } from "../history/citations.js";
import { t as shared } from "../history/strings.js";
import type { Surveyed } from "../history/survey.js";
import { gameTitle, rulesetTitle } from "../history/titles.js";
import { Words } from "../history/words.js";
import { href } from "../shell/router.js";
import { say } from "../shell/words.js";
import { t } from "./strings.js";

const VOICES = ["quotation", "summary", "speculation", "note"] as const;

interface ExhibitProps {
  readonly item: Evidence;
  readonly survey: readonly Surveyed[] | undefined;
  readonly chosen: boolean;
}

/** One item of evidence, with each voice in it kept apart. */
export function Exhibit({ item: original, survey = [], chosen }: ExhibitProps): VNode {
  const item = wordEvidence(original, say);
  const game = findGame(item.games[0]);
  const people = [item.ages, item.genders, item.status, item.setting].flatMap((words = []) =>
    words.map((word) => say(termPhrase(word))),
  );
  const particulars = particularsOf({ ...original, witness: undefined }, say);
  const related = EVIDENCE.filter(({ id, witness }) => witness === item.id || id === item.witness);
  const resting = survey.filter(({ citations }) => citations.has(item.id));
  return (
    <article id={item.id} class={`exhibit ${chosen ? "chosen" : ""}`}>
      <p class="date">{formatYears(item)}</p>
      <div class="card">
        <p class="plate" lang="ja" aria-hidden="true">
          {game.kanji}
        </p>
        <div class="stack">
          <header>
            <h3>
              <Words text={item.title} />
            </h3>
            <p class="soft small">
              {say(termPhrase(item.type))} · {t.named} <cite>{item.named}</cite>
              {people.length > 0 && ` · ${people.join(shared.comma)}`}
            </p>
          </header>
          {particulars.length > 0 && (
            <p class="small">
              <Words text={common.sentences(particulars)} />
            </p>
          )}
          <dl>
            {VOICES.filter((voice) => item[voice]).map((voice) => (
              <div key={voice} class={voice}>
                <dt>{t[voice]}</dt>
                <dd>
                  <Words text={item[voice] as string} />
                </dd>
              </div>
            ))}
            {item.unplayable?.map(({ name, reason }) => (
              <div key={name} class="unplayable">
                <dt>{t.unplayable}</dt>
                <dd>
                  <b>{name}</b> <Words text={reason} />
                </dd>
              </div>
            ))}
          </dl>
          {related.length > 0 && (
            <p class="row small resting">
              <span class="soft">{item.witness ? t.witness : t.reportedBy}</span>
              {related.map((other) => (
                <a key={other.id} href={href("history", "", { item: other.id })}>
                  <Words text={wordEvidence(other, say).title} /> <b>{formatYears(other)}</b>
                </a>
              ))}
            </p>
          )}
          {resting.length > 0 && (
            <p class="row small resting">
              <span class="soft">{t.restingOnIt}</span>
              {resting.map(({ id, citations }) => (
                <a key={id} href={href("rules", id, { evidence: item.id })}>
                  {rulesetTitle(id)} <b>{citations.get(item.id)}</b>
                </a>
              ))}
            </p>
          )}
          {item.games.length === 1 ? (
            <p class="row">
              <a class="button" href={href("play", game.id)}>
                {t.playGame(gameTitle(game.id))}
              </a>
              <a class="button quiet" href={href("rules", game.id)}>
                {shared.rulebook}
              </a>
            </p>
          ) : (
            <p class="row small resting">
              <span class="soft">{t.itsGames}</span>
              {item.games.map((id) => (
                <a key={id} href={href("rules", id)}>
                  {gameTitle(id)}
                </a>
              ))}
            </p>
          )}
          <details class="soft small">
            <summary>
              {t.sources} · <code>{item.id}</code>
            </summary>
            <Citations item={item} />
            <p>
              {t.compiledBy} <cite>{item.credit}</cite>
            </p>
          </details>
        </div>
      </div>
      <figure aria-hidden="true">
        <MiniatureBoard miniature={pictures[game.id]} />
        <figcaption>{t.ourBoard(say(game.size))}</figcaption>
      </figure>
    </article>
  );
}

import type { VNode } from "preact";
import fontLicence from "../../licenses/noto-serif-cjk.txt?url&no-inline";
import { type Evidence, filterEvidence } from "../../src/evidence/index.js";
import { CREDIT_PHRASE, EVIDENCE, EVIDENCE_TYPES, GAMES, termPhrase, wordEvidence } from "../../src/evidence/inside.js";
import { yearIn } from "../../src/messages/index.js";
import { Frame, useScrollTo } from "../history/frame.js";
import { t as shared } from "../history/strings.js";
import { useSurvey } from "../history/survey.js";
import { gameTitle } from "../history/titles.js";
import { Words } from "../history/words.js";
import { say } from "../shell/words.js";
import { t } from "./strings.js";
import "./timeline.css";
import { inLanguage } from "../shell/language.js";
import { href, navigate, type Route } from "../shell/router.js";
import { ERAS, eraOf } from "./eras.js";
import { Exhibit } from "./exhibit.js";
import { TimelineChart } from "./timeline-chart.js";

const FILTERS = ["text", "game", "type", "from", "to"] as const;
type Filter = (typeof FILTERS)[number];

export default function TimelinePage({ query }: Route): VNode {
  const survey = useSurvey().value;
  const given: Partial<Record<Filter, string>> = Object.fromEntries(
    FILTERS.map((name) => [name, query.get(name) || undefined]),
  );
  const unread = [given.from, given.to].find((text) => text?.trim() && yearIn(text) === undefined);
  const filter = { ...given, from: yearIn(given.from ?? ""), to: yearIn(given.to ?? "") };
  // Words are sought in both languages.
  const found = new Set(
    [
      ...filterEvidence(filter),
      ...filterEvidence(
        filter,
        EVIDENCE.map((item) => wordEvidence(item, say)),
      ),
    ].map(({ id }) => id),
  );
  const items = EVIDENCE.filter(({ id }) => found.has(id));
  const chosen = query.get("item");
  useScrollTo(chosen);

  const control = (name: Filter): { value: string; onInput: (event: Event) => void } => ({
    value: given[name] ?? "",
    onInput: ({ currentTarget }) => {
      const value = (currentTarget as HTMLInputElement).value || undefined;
      navigate(href("history", "", { ...given, [name]: value }), { replace: true });
    },
  });
  const linkTo = ({ id }: Evidence): string => href("history", "", { ...(found.has(id) && given), item: id });
  return (
    <Frame room="history" title={t.timelineTitle} lede={t.timelineLede(EVIDENCE.length)}>
      <TimelineChart found={found} linkTo={linkTo} />
      <search class="filters on-screen">
        <label class="field words">
          <span>{t.words}</span>
          <input type="search" {...control("text")} />
        </label>
        <label class="field">
          <span>{t.game}</span>
          <select {...control("game")}>
            <option value="">{t.all}</option>
            {GAMES.filter(({ id }) => id === given.game || EVIDENCE.some(({ games }) => games.includes(id))).map(
              ({ id }) => (
                <option key={id} value={id}>
                  {gameTitle(id)}
                </option>
              ),
            )}
          </select>
        </label>
        <label class="field">
          <span>{t.type}</span>
          <select {...control("type")}>
            <option value="">{t.all}</option>
            {EVIDENCE_TYPES.map((type) => (
              <option key={type} value={type}>
                {say(termPhrase(type))}
              </option>
            ))}
          </select>
        </label>
        <label class="field year">
          <span>{t.fromYear}</span>
          <input inputMode="numeric" placeholder={String(EVIDENCE[0].from)} {...control("from")} />
        </label>
        <label class="field year">
          <span>{t.toYear}</span>
          <input inputMode="numeric" placeholder={String(EVIDENCE.at(-1)?.to)} {...control("to")} />
        </label>
      </search>
      <p class="row soft small">
        <span role="status">{t.shown(items.length, EVIDENCE.length)}</span>
        {items.length < EVIDENCE.length && <a href={href("history")}>{shared.showAll}</a>}
        {unread && <span role="alert">{t.noYear(unread)}</span>}
      </p>
      {ERAS.map((era) => {
        const own = items.filter((item) => eraOf(item.from) === era);
        return (
          own.length > 0 && (
            <section key={era.from} class="era">
              <h2>
                {inLanguage(era.english, era.kanji)} <span>{inLanguage(`${era.kanji} · ${era.years}`, era.years)}</span>
              </h2>
              {own.map((item) => (
                <Exhibit key={item.id} item={item} survey={survey} chosen={item.id === chosen} />
              ))}
            </section>
          )
        );
      })}
      <p class="soft small credit">
        <Words text={CREDIT_PHRASE} /> {t.placing}
      </p>
      <p class="small">
        <a href={fontLicence}>
          <Words text={t.fontLicence} />
        </a>
      </p>
    </Frame>
  );
}

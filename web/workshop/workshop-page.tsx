import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Inquiry, inquiryOf } from "../../src/evidence/index.js";
import { type Answers, GAMES, INTRODUCTIONS, rulesetPhrase } from "../../src/evidence/inside.js";
import type { Ruleset } from "../../src/index.js";
import { Frame, useScrollTo } from "../history/frame.js";
import { t as shared } from "../history/strings.js";
import { gameTitle, readingsOf, readingTitle } from "../history/titles.js";
import { Words } from "../history/words.js";
import { Pending } from "../shell/pending.js";
import { href, navigate, type Route } from "../shell/router.js";
import { useLoaded } from "../shell/use-loaded.js";
import { say } from "../shell/words.js";
import { rulesetAt } from "../versions/use-game.js";
import { OpenVersionButton } from "../versions/version-actions.js";
import { readAnswers, writeAnswers } from "./answers.js";
import { Bench } from "./bench.js";
import { t } from "./strings.js";
import "./workshop.css";

export default function WorkshopPage(route: Route): VNode {
  return route.path ? <Loading {...route} /> : <Index />;
}

function Index(): VNode {
  return (
    <Frame room="workshop" title={shared.workshop} lede={t.lede}>
      <div class="workshops">
        {GAMES.filter(({ questions }) => questions).map(({ id }) => (
          <a key={id} class="card" href={href("workshop", id)}>
            <h2>{gameTitle(id)}</h2>
            <p class="soft small">
              <Words text={INTRODUCTIONS[id].sentence} />
            </p>
          </a>
        ))}
      </div>
      <p class="part row">
        <OpenVersionButton /> <span class="soft small">{t.ownQuestions}</span>
      </p>
    </Frame>
  );
}

function Loading(route: Route): VNode {
  const own = route.query.get("ruleset");
  const loaded = useLoaded(async () => {
    const ruleset = rulesetAt(own || route.path);
    return { ruleset, inquiry: await inquiryOf(ruleset) };
  }, [route.path, own]);
  return loaded.value ? <Workshop {...loaded.value} route={route} /> : <Pending {...loaded} />;
}

function Workshop({ ruleset, inquiry, route }: { ruleset: Ruleset; inquiry: Inquiry; route: Route }): VNode {
  const { path, query } = route;
  const { questions } = inquiry;
  const written = query.get("answers") ?? "";
  const { answers, unknown } = useMemo(() => readAnswers(written, questions), [written, questions]);
  useScrollTo(query.has("question") ? `question-${query.get("question")}` : null);
  const onAnswers = (next: Answers): void => {
    const rest = { ruleset: query.get("ruleset") ?? undefined, answers: writeAnswers(next, questions) };
    navigate(href("workshop", path, rest), { replace: true });
  };
  const title = say(rulesetPhrase(ruleset));
  const readings = readingsOf(typeof ruleset === "string" ? ruleset : ruleset.base);
  return (
    <Frame room="workshop" title={t.title(title)} lede={questions.length > 0 ? t.howTo : t.noQuestions}>
      {readings.length > 1 && (
        <nav class="readings" aria-label={t.readings}>
          {readings.map((id) => (
            <a key={id} href={href("workshop", id)} aria-current={id === ruleset ? "page" : undefined}>
              {readingTitle(id)}
            </a>
          ))}
        </nav>
      )}
      {unknown.length > 0 && (
        <p class="banner notice" role="alert">
          <span>
            <Words text={t.unknown(unknown.join(shared.comma))} />
          </span>
        </p>
      )}
      <Bench {...{ inquiry, title, answers, onAnswers }} />
    </Frame>
  );
}

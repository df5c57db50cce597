import type { VNode } from "preact";
import { rulebookWords } from "../../src/evidence/inside.js";
import { Frame, useScrollTo } from "../history/frame.js";
import { Markup } from "../history/markup.js";
import { gameTitle } from "../history/titles.js";
import { inLanguage } from "../shell/language.js";
import { Pending } from "../shell/pending.js";
import { href, type Route } from "../shell/router.js";
import { useLoaded } from "../shell/use-loaded.js";
import { say } from "../shell/words.js";
import "./findings.css";
import { t } from "./strings.js";
import { topics } from "./topics.js";

const PAGES = [() => import("virtual:findings/en"), () => import("virtual:findings/ja")] as const;

export default function FindingsPage({ query }: Route): VNode {
  const load = inLanguage(...PAGES);
  const loaded = useLoaded(load, [load]);
  const page = loaded.value?.default;
  useScrollTo(query.get("question"));
  if (!page) return <Pending {...loaded} />;
  return (
    <Frame room="findings" title={t.findings}>
      <div class="findings">
        <nav aria-label={t.questions}>
          {topics().map(({ id, title }) => (
            <a key={id} href={href("findings", "", { question: id })}>
              {title}
            </a>
          ))}
        </nav>
        <div class="prose">
          <Markup html={page.opening} />
          {topics().map(({ id, title, games }, index) => (
            <section key={id} id={id}>
              <h2>{title}</h2>
              <Markup html={page.sections[index].html} />
              <p class="row">
                {games.map((game) => (
                  <a key={game} class="button" href={href("rules", game)}>
                    {say(rulebookWords.title(gameTitle(game)))}
                  </a>
                ))}
              </p>
            </section>
          ))}
        </div>
      </div>
    </Frame>
  );
}

// The list of games to learn.
import pictures from "virtual:gallery-pictures";
import type { VNode } from "preact";
import { GAMES, type GameEntry, rulesetPhrase } from "../../src/evidence/inside.js";
import { hasFinished } from "../../src/lessons/index.js";
import { gameName } from "../board/names.js";
import { MiniatureBoard } from "../gallery/miniature.js";
import { shelves } from "../gallery/shelves.js";
import { linkTo } from "../rulebook/links.js";
import { Icon } from "../shell/icons.js";
import { useTitle } from "../shell/pending.js";
import { href } from "../shell/router.js";
import { say } from "../shell/words.js";
import { ownVersions } from "../versions/store.js";
import { ownVersion } from "../versions/use-game.js";
import { learnt } from "./progress.js";
import { t } from "./strings.js";

export function Courses(): VNode {
  useTitle(t.learn);
  const versions = [...ownVersions.value].filter(([id]) => GAMES.some((entry) => entry.id === id.split("/")[0]));
  return (
    <div class="page learn stack">
      <div>
        <h1>{t.title}</h1>
        <p class="soft">{t.lead}</p>
      </div>
      {versions.length > 0 && (
        <section class="stack">
          <h2>{t.versions}</h2>
          <div class="row">
            {versions.map(([id, file]) => (
              <a key={id} class="button" href={linkTo("learn", ownVersion(id))}>
                {say(rulesetPhrase(file))}
              </a>
            ))}
          </div>
        </section>
      )}
      {shelves().map(([title, , games]) => (
        <section key={title} class="stack">
          <h2>{title}</h2>
          <ul class="courses">
            {games.map((entry) => (
              <CourseCard key={entry.id} entry={entry} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function CourseCard({ entry }: { entry: GameEntry }): VNode {
  const facts = learnt.value.get(entry.id);
  return (
    <li>
      <a class="tile" href={href("learn", entry.id)}>
        <MiniatureBoard miniature={pictures[entry.id]} />
        <span class="label">
          <strong>{gameName(entry)}</strong>
          <span class="soft small">{say(entry.size)}</span>
          {facts &&
            (hasFinished(facts) ? (
              <span class="solved small">
                <Icon name="check" />
                {t.learnt}
              </span>
            ) : (
              <span class="begun small">{t.begun}</span>
            ))}
        </span>
      </a>
    </li>
  );
}

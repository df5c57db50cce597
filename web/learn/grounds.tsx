// The rules that a lesson rests on, each with its basis, so that no guess passes for history.
import type { VNode } from "preact";
import { clauseReader, clauseWords, detailOf } from "../../src/evidence/inside.js";
import type { Game } from "../../src/index.js";
import type { Lesson } from "../../src/lessons/index.js";
import { Words } from "../history/words.js";
import { rulebookLink } from "../rulebook/links.js";
import { say } from "../shell/words.js";
import { t } from "./strings.js";

export function isConjecture({ rules }: Game, { keys }: Lesson): boolean {
  return keys.some((key) => rules[key]?.basis.kind === "conjecture");
}

export function Grounds({ game, lesson }: { game: Game; lesson: Lesson }): VNode {
  const read = clauseReader(game);
  return (
    <section class="grounds small">
      <h2>{t.grounds}</h2>
      {isConjecture(game, lesson) && <p class="guess">{t.guess}</p>}
      {lesson.keys
        .flatMap((key) => read(key) ?? [])
        .map(({ key, text, basis }) => (
          <div key={key}>
            {say(text) !== say(lesson.text) && <p>{say(text)}</p>}
            <p class="soft">
              {basis ? (
                <>
                  <span class={`tag ${basis.kind}`}>{say(clauseWords[basis.kind])}</span>{" "}
                  {"evidence" in basis && <code>{`${basis.evidence}: `}</code>}
                  <Words text={say(detailOf(basis))} />
                </>
              ) : (
                t.silent
              )}
            </p>
          </div>
        ))}
      <a href={rulebookLink(game)}>{t.rules}</a>
    </section>
  );
}

// A course's first page: how far the visitor has come, its lessons, and what to do afterwards.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { GAMES, INTRODUCTIONS } from "../../src/evidence/inside.js";
import type { Game } from "../../src/index.js";
import type { Chapter, Lesson } from "../../src/lessons/index.js";
import { viewOf } from "../../src/view/index.js";
import { hasArmy } from "../../src/view/inside.js";
import { gameName } from "../board/names.js";
import { PieceImage } from "../board/piece-image.js";
import { readingsOf, readingTitle } from "../history/titles.js";
import { startGame } from "../play/start-game.js";
import { rulebookLink } from "../rulebook/links.js";
import { PieceSetChoice } from "../shell/choices.js";
import { Button } from "../shell/controls.js";
import { Icon } from "../shell/icons.js";
import { capitalised } from "../shell/language.js";
import { attempt } from "../shell/notices.js";
import { useTitle } from "../shell/pending.js";
import { href } from "../shell/router.js";
import { say } from "../shell/words.js";
import { GameAids } from "../table/aids.js";
import { rulesetOf, titleOf } from "../versions/use-game.js";
import { isConjecture } from "./grounds.js";
import { lessonLink } from "./links.js";
import { baseOf, isNew, isSolved, knownFrom } from "./progress.js";
import { t } from "./strings.js";

/** Minutes beyond which few will want every lesson before their first game. */
const LONG = 20;

export function Contents({ game, chapters }: { game: Game; chapters: readonly Chapter[] }): VNode {
  const [showsKnown, setShowsKnown] = useState(false);
  const title = t.course(titleOf(game));
  useTitle(title);
  useLayoutEffect(() => scrollTo(0, 0), []);
  const all = chapters.flatMap(({ lessons }) => lessons);
  const left = all.filter((lesson) => isNew(game, lesson));
  const known = all.flatMap((lesson) => knownFrom(game, lesson) ?? []);
  const total = all.length - known.length;
  const minutes = Math.ceil(left.reduce((sum, { seconds }) => sum + seconds, 0) / 60);
  const teachers = GAMES.filter(({ id }) => known.includes(id)).map(gameName);
  const { notice } = viewOf(game).layout;
  const readings = readingsOf(game.id);
  const onward = <Onward game={game} isReady={left.length === 0} />;
  return (
    <div class="page narrow learn stack">
      <div>
        <h1>{title}</h1>
        <p class="soft">{say(INTRODUCTIONS[baseOf(game)].sentence)}</p>
      </div>
      {notice && <p class="banner">{say(notice)}</p>}
      {left.length === 0 ? (
        onward
      ) : (
        <div class="card standing">
          <div>
            <p>{left.length === total ? t.length(total, minutes) : t.standing(total - left.length, total, minutes)}</p>
            <progress value={total - left.length} max={total} aria-label={t.progress} />
          </div>
          <a class="button primary" href={lessonLink(game, left[0])}>
            {left.length === total ? t.begin : t.resume}
          </a>
        </div>
      )}
      {known.length > 0 && (
        <p class="known small">
          <span>{t.known(known.length, teachers)}</span>
          <Button onClick={() => setShowsKnown(!showsKnown)}>{showsKnown ? t.hideKnown : t.showKnown}</Button>
        </p>
      )}
      {minutes > LONG && <p class="soft small">{t.long}</p>}
      {hasArmy(game) && <PieceSetChoice />}
      {chapters.map(({ title, lessons }) => {
        const shown = lessons.filter((lesson) => showsKnown || !knownFrom(game, lesson));
        return (
          shown.length > 0 && (
            <section key={lessons[0].id} class="chapter">
              <h2>{say(title)}</h2>
              <ul class="lessons">
                {shown.map((lesson) => (
                  <LessonTile key={lesson.id} {...{ game, lesson }} />
                ))}
              </ul>
            </section>
          )
        );
      })}
      {left.length > 0 && onward}
      {readings.length > 1 && (
        <nav class="row small" aria-label={t.readings}>
          <span class="soft">{t.readings}</span>
          {readings.map((id) => (
            <a key={id} href={href("learn", id)} aria-current={rulesetOf(game) === id ? "page" : undefined}>
              {readingTitle(id)}
            </a>
          ))}
        </nav>
      )}
    </div>
  );
}

function LessonTile({ game, lesson }: { game: Game; lesson: Lesson }): VNode {
  const solved = isSolved(game, lesson);
  return (
    <li>
      <a class={`tile ${isNew(game, lesson) ? "" : "behind"}`} href={lessonLink(game, lesson)}>
        {lesson.piece && <PieceImage game={game} code={lesson.piece} owner={0} size={36} />}
        <span class="label">
          {capitalised(say(lesson.title))}
          {isConjecture(game, lesson) && <span class="tag conjecture">{t.conjecture}</span>}
        </span>
        {!isNew(game, lesson) && (
          <span class={solved ? "solved" : "soft"}>
            <Icon name="check" />
            <span class="unseen">{solved ? t.solved : t.alreadyKnown}</span>
          </span>
        )}
      </a>
    </li>
  );
}

function Onward({ game, isReady }: { game: Game; isReady: boolean }): VNode {
  const { ruleset } = game;
  return (
    <section class="card stack onward">
      <h2>{isReady ? t.ready : t.whenReady}</h2>
      <GameAids game={game} />
      <div class="row">
        <Button
          kind={isReady ? "primary" : undefined}
          icon="play"
          onClick={() => attempt(() => startGame({ ruleset, level: 1 }))}
        >
          {t.firstGame}
        </Button>
        <a class="button" href={rulebookLink(game)}>
          {t.rules}
        </a>
        <a class="button" href={href("learn")}>
          {t.another}
        </a>
      </div>
    </section>
  );
}

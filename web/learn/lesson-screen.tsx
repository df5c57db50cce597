// One lesson: what it teaches, a board to try it on, and the way on.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Game, Position } from "../../src/index.js";
import type { Lesson, Step } from "../../src/lessons/index.js";
import { type MoveDetail, viewOf } from "../../src/view/index.js";
import { arrowsOf, hasArmy, hasChoices, VERMILION } from "../../src/view/inside.js";
import { Board } from "../board/board.js";
import type { BoardParts } from "../board/frame.js";
import { GREEN } from "../board/marks.js";
import { pieceName } from "../board/names.js";
import { MoveDiagram, PieceCard, type Subject } from "../board/piece-card.js";
import { describeLastMove, isPass, sentences, siteName, spelled } from "../board/report.js";
import { aspectOf } from "../board/surface.js";
import { Button } from "../shell/controls.js";
import { Icon } from "../shell/icons.js";
import { capitalised } from "../shell/language.js";
import { attempt } from "../shell/notices.js";
import { useTitle } from "../shell/pending.js";
import { giveFocus } from "../shell/presses.js";
import { Reason } from "../shell/reason.js";
import { navigate } from "../shell/router.js";
import { say } from "../shell/words.js";
import { MoveBox } from "../table/move-box.js";
import { titleOf } from "../versions/use-game.js";
import { Grounds, isConjecture } from "./grounds.js";
import { lessonLink } from "./links.js";
import { isNew, keepLearnt, knownFrom } from "./progress.js";
import { t } from "./strings.js";
import { type Practice, usePractice } from "./use-practice.js";
import "./lesson.css";

/** The widest board that a phone shows well without zooming. */
const WHOLE = 9;

interface LessonProps {
  readonly game: Game;
  readonly lessons: readonly Lesson[];
  readonly lesson: Lesson;
}

export function LessonScreen({ game, lessons, lesson }: LessonProps): VNode {
  const first = useMemo(() => lesson.begin(), [lesson]);
  // Whoever is learning goes on to what is new, and whoever is looking back goes on in order.
  const { run, next } = useMemo(() => {
    const [isLearning, at] = [isNew(game, lesson), lessons.indexOf(lesson)];
    const run = knownFrom(game, lesson) ? lessons : lessons.filter((one) => !knownFrom(game, one));
    return { run, next: run.find((one) => lessons.indexOf(one) > at && (!isLearning || isNew(game, one))) };
  }, [lesson]);
  const title = capitalised(say(lesson.title));
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(`${title} · ${t.course(titleOf(game))}`);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  const keep = (): Promise<void> => attempt(() => keepLearnt(game, lesson));
  const goOn = (): void => navigate(lessonLink(game, next));
  const place = run.indexOf(lesson) + 1;
  const teaching = (
    <>
      <header>
        <a class="button quiet square" href={lessonLink(game)} aria-label={t.contents} title={t.contents}>
          <Icon name="previous" />
        </a>
        <h1 ref={heading} tabIndex={-1}>
          {title} {isConjecture(game, lesson) && <span class="tag conjecture">{t.conjecture}</span>}
        </h1>
        <span class="soft small">{`${place} / ${run.length}`}</span>
        <progress value={place - 1} max={run.length} aria-label={t.progress} />
      </header>
      <div class="teaching">
        {lesson.piece && <MoveDiagram game={game} code={lesson.piece} />}
        <p>
          {say(lesson.text)} {lesson.aside && <span class="soft">{say(lesson.aside)}</span>}
        </p>
      </div>
    </>
  );
  if (first)
    return <Playable {...{ game, lesson, first, teaching, goOn }} isGuided={lesson === lessons[0]} onSolved={keep} />;
  return (
    <div class="page narrow lesson read-only stack">
      {teaching}
      <p class="soft">{t.noBoard}</p>
      <div class="row">
        <Button kind="primary" onClick={() => keep().then(goOn)}>
          {t.next}
        </Button>
      </div>
      <Grounds {...{ game, lesson }} />
    </div>
  );
}

interface PlayableProps extends Omit<LessonProps, "lessons"> {
  readonly first: Step;
  readonly isGuided: boolean;
  readonly teaching: ComponentChildren;
  readonly onSolved: () => void;
  readonly goOn: () => void;
}

function Playable({ game, lesson, first, isGuided, teaching, onSolved, goOn }: PlayableProps): VNode {
  const practice = usePractice(first, isGuided, onSolved);
  const { step, ending, position, isOpen, hint } = practice;
  const subject = useSignal<Subject | undefined>(undefined);
  const refutation = ending?.kind === "wrong" ? ending.refutation : undefined;
  const arrows = useMemo(
    () => (refutation ? arrowsOf(refutation, { colour: VERMILION }) : hint && arrowsOf(hint, { colour: GREEN })),
    [refutation, hint],
  );
  const marks = useMemo(() => ({ shaded: step.shaded, goals: ending ? [] : step.marked }), [step, ending]);
  // A lion can nearly always pass, which is beside the point of most lessons.
  const solution = step.hint();
  const needsTray = viewOf(game).dice || (solution && isPass(solution));
  const onMove = isOpen ? practice.play : undefined;
  const arrange = (board: BoardParts): VNode => (
    <div class={`lesson playable ${ending?.kind ?? ""}`}>
      <div class="lesson-screen">
        {teaching}
        <div class={`lesson-board ${board.hands ? "with-hands" : ""}`} style={{ "--aspect": aspectOf(board.layout) }}>
          {board.surface}
          {board.hands && <div class="stands">{board.hands.toReversed()}</div>}
        </div>
        <div class="lesson-dock">
          {board.message}
          <div class="lesson-actions">
            {board.map}
            {!ending && needsTray && board.tray}
            <Actions {...{ practice, goOn }} />
          </div>
          {board.prompt}
        </div>
      </div>
      <div class="lesson-rest stack">
        {board.notice}
        {hasChoices(game) && <MoveBox {...{ position, onMove }} onThrow={practice.throwDice} />}
        {hasArmy(game) && !lesson.piece && subject.value && <PieceCard game={game} subject={subject.value} />}
        <Grounds {...{ game, lesson }} />
      </div>
    </div>
  );
  return (
    <Board
      plain
      {...{ position, onMove, arrows, marks, subject, arrange }}
      frame={viewOf(position.game).layout.width > WHOLE ? first.focus : undefined}
      onThrow={practice.throwDice}
      news={<Word {...{ practice, isGuided }} />}
    />
  );
}

/** The task, or the answer to the last try. */
function Word({ practice, isGuided }: { practice: Practice; isGuided: boolean }): VNode {
  const { step, ending, position, hint, computer } = practice;
  if (computer.error !== undefined)
    return (
      <>
        <p>
          <Reason error={computer.error} />
        </p>
        <Button onClick={computer.retry}>{t.tryAgain}</Button>
      </>
    );
  const chooses = hasChoices(position.game);
  if (ending) {
    const says = ending.says ? say(ending.says) : chooses ? "" : describeLastMove(position);
    const lead = ending.kind === "wrong" ? t.notQuite : chooses || position.outcome ? t.wellDone : "";
    return (
      <p>
        <strong>{lead}</strong> {says}
      </p>
    );
  }
  if (hint && !isGuided)
    return (
      <p>
        <strong>{t.hintIs}</strong> {describeHint(position, hint)}
      </p>
    );
  if (!chooses && position.turn !== "chance") return <p>{describeLastMove(position)}</p>;
  return <p>{sentences(!chooses && describeLastMove(position), say(step.task))}</p>;
}

function describeHint({ game }: Position, hint: MoveDetail): string {
  const { move, path, piece = "", becomes, steps } = hint;
  const [name, sites] = [pieceName(game, piece), path.map((site) => siteName(game, site))];
  if (isPass(hint)) return t.hintPass;
  if (steps) return t.hintTurn(spelled(move));
  return sites.length === 1 ? t.hintPut(name, sites[0]) : t.hintMove(name, sites.join(" → "), becomes !== undefined);
}

function Actions({ practice, goOn }: { practice: Practice; goOn: () => void }): VNode {
  const { ending, position, isOpen, takeBack, restart, askHint } = practice;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (ending) giveFocus(element.current?.querySelector<HTMLElement>(".primary"));
  }, [ending]);
  return (
    <div ref={element} class="buttons">
      {ending?.kind === "solved" ? (
        <>
          <Button key="again" kind="quiet" icon="undo" onClick={restart}>
            {t.again}
          </Button>
          <Button key="next" kind="primary" onClick={goOn}>
            {t.next}
          </Button>
        </>
      ) : (
        <>
          <Button key="skip" kind="quiet" onClick={goOn}>
            {t.skip}
          </Button>
          {ending ? (
            <Button key="retry" kind="primary" icon="undo" onClick={takeBack ?? restart}>
              {t.tryAgain}
            </Button>
          ) : (
            <>
              {takeBack && !viewOf(position.game).dice && (
                <Button key="back" kind="quiet" icon="undo" repeats onClick={takeBack}>
                  {t.takeBack}
                </Button>
              )}
              {hasChoices(position.game) && position.turn !== "chance" && (
                <Button key="hint" icon="hint" waiting={!isOpen} onClick={() => attempt(askHint)}>
                  {t.hint}
                </Button>
              )}
            </>
          )}
        </>
      )}
    </div>
  );
}

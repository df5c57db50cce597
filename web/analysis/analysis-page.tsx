import { type Signal, useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { hasMate } from "../../src/engine/index.js";
import type { Position } from "../../src/index.js";
import { type Arrow, lastMoveDetail, viewOf } from "../../src/view/index.js";
import { arrowsOf, hasArmy, hasChoices, lineTo, randomMove } from "../../src/view/inside.js";
import { Board } from "../board/board.js";
import { useShortcuts } from "../board/keys.js";
import { GREEN } from "../board/marks.js";
import { gameName } from "../board/names.js";
import type { Subject } from "../board/piece-card.js";
import { startGame } from "../play/start-game.js";
import { rulebookLink } from "../rulebook/links.js";
import { NotationChoice } from "../shell/choices.js";
import { Button } from "../shell/controls.js";
import { attempt } from "../shell/notices.js";
import { Pending, useTitle } from "../shell/pending.js";
import { Reason } from "../shell/reason.js";
import type { Route } from "../shell/router.js";
import { useLoaded } from "../shell/use-loaded.js";
import { MoveBox } from "../table/move-box.js";
import { ShareDialog } from "../table/share-dialog.js";
import { SideCard } from "../table/side-card.js";
import { Stepper } from "../table/stepper.js";
import { Coach, Summaries, useRetry } from "./coach.js";
import { DetailsDialog, Facts } from "./details.js";
import { EditorPage, openEditor } from "./editor.js";
import { CutsDialog, UndoButtons } from "./edits.js";
import { EnginePanel } from "./engine-panel.js";
import { remarkAt } from "./evaluation.js";
import { Gauge, Graph } from "./graph.js";
import { Keeper } from "./keeper.js";
import { MatePanel, type MateQuestion } from "./mate-panel.js";
import { MoveNotes } from "./move-notes.js";
import { MoveTree } from "./move-tree.js";
import { OpenPanel } from "./open-panel.js";
import { t } from "./strings.js";
import type { Study } from "./study.js";
import { engineSwitch, type Thought, useLiveEngine, useReview } from "./use-engine.js";
import "./analysis.css";

/**
 * `#/analysis` resumes the last analysis, and `#/analysis/RULESET?position=TEXT&moves=M1+M2` begins one.
 * `#/analysis/RULESET?setup=TEXT` is the editor.
 */
export default function AnalysisPage(route: Route): VNode {
  return route.query.has("setup") ? <EditorPage {...route} /> : <StudyPage {...route} />;
}

function StudyPage(route: Route): VNode {
  const loaded = useLoaded(() => Keeper.open(route), [route.query]);
  const keeper = loaded.value;
  const flipped = useSignal(false);
  useEffect(() => keeper?.follow(), [keeper]);
  useTitle(keeper && t.title(gameName(keeper.study.game)));
  return keeper ? <Analysis key={keeper.id} {...{ keeper, flipped }} /> : <Pending {...loaded} />;
}

function Analysis({ keeper, flipped }: { keeper: Keeper; flipped: Signal<boolean> }): VNode {
  const { study, failure } = keeper;
  const { game } = study;
  const node = study.current.value;
  const { position } = node;
  const line = study.line.value;
  const subject = useSignal<Subject | undefined>(undefined);
  const dialog = useSignal<"open" | "details" | "share" | "cuts" | undefined>(undefined);
  const close = (): unknown => (dialog.value = undefined);
  // On a picture board nobody has a choice, so there is nothing to search.
  const hasEngine = hasChoices(game);
  const isOn = hasEngine && engineSwitch.value === "on";
  const review = useReview(study, keeper.reviews);
  const retry = useRetry(study);
  const mate = useSignal<MateQuestion | undefined>(undefined);
  const busy = review.running.value ? t.busyReviewing : mate.value?.isRunning ? t.busySolving : undefined;
  const pause = busy ?? (retry.value && t.busyRetrying);
  // A search for mate could keep the one worker from a review for minutes.
  useEffect(() => {
    if (review.running.value) mate.value = undefined;
  }, [review.running.value]);
  const thought = useLiveEngine(study, isOn && !pause);
  const better = useBetterMove(study, !retry.value);
  const arrows = useMemo(() => [...arrowsFor(thought), ...better], [thought, better]);
  const onMove = position.outcome ? undefined : (move: string): void => study.play(move);
  useShortcuts({
    ArrowUp: () => study.sidestep(-1),
    ArrowDown: () => study.sidestep(1),
    e: () => (engineSwitch.value = isOn ? "off" : "on"),
    b: () => thought && study.play(thought.analysis.move),
  });
  const playOn = (): Promise<void> => {
    const [start, ...later] = lineTo(position);
    const moves = later.map(({ lastMove }) => lastMove as string);
    return attempt(() => startGame({ ruleset: game.ruleset, position: String(start), moves }));
  };

  return (
    <div class={`analysis ${hasEngine ? "" : "no-engine"} ${viewOf(game).layout.width > 12 ? "large" : ""}`}>
      <div class="analysis-about">
        <div>
          <h1>{gameName(game)}</h1>
          <a class="small" href={rulebookLink(game)}>
            {t.rules}
          </a>
        </div>
        <Facts study={study} />
        {hasArmy(game) && <NotationChoice />}
      </div>
      {hasEngine && <Summaries study={study} />}
      <SideCard {...{ game, subject, flipped }} />
      <div class="analysis-board">
        <Board {...{ position, onMove, flipped, subject, arrows }} />
      </div>
      {isOn && <Gauge study={study} flipped={flipped.value} />}
      <div class="analysis-panel">
        {hasEngine && (
          <EnginePanel {...{ study, thought, pause }}>
            {hasMate(game) && (
              <Button
                disabled={!onMove || review.running.value}
                onClick={() => (mate.value = { node, others: false, isRunning: true })}
              >
                {t.findMate}
              </Button>
            )}
          </EnginePanel>
        )}
        <MoveTree study={study} />
        {mate.value ? (
          <MatePanel study={study} asked={mate} />
        ) : (
          hasEngine && <Coach {...{ study, retry }} isReviewing={review.running.value} />
        )}
        <div class="analysis-steps">
          <Stepper ply={position.ply} last={line.length - 1} onSelect={(ply) => (study.current.value = line[ply])} />
          <UndoButtons study={study} />
        </div>
        <MoveNotes keeper={keeper} />
        <MoveBox
          {...{ position, onMove }}
          onThrow={() => study.play(randomMove(position, Math.random))}
          refusal={t.gameOver}
        />
        {failure.value !== undefined && (
          <p class="banner" role="alert">
            {t.notSaved} <Reason error={failure.value} />
          </p>
        )}
        <div class="analysis-actions">
          <Button kind="quiet" icon="upload" onClick={() => (dialog.value = "open")}>
            {t.open}
          </Button>
          <Button kind="quiet" icon="edit" onClick={() => openEditor(position, keeper.address())}>
            {t.setUp}
          </Button>
          <Button kind="quiet" icon="person" onClick={() => (dialog.value = "details")}>
            {t.details}
          </Button>
          <Button kind="quiet" icon="swords" disabled={!onMove} onClick={playOn}>
            {t.playOn}
          </Button>
          <Button kind="quiet" icon="share" onClick={() => (dialog.value = "share")}>
            {t.export}
          </Button>
          {study.cuts.value.length > 0 && (
            <Button kind="quiet" icon="trash" onClick={() => (dialog.value = "cuts")}>
              {t.cuts}
            </Button>
          )}
        </div>
      </div>
      {hasEngine && <Graph {...{ study, review }} />}
      {dialog.value === "open" && <OpenPanel ruleset={game.id} onClose={close} />}
      {dialog.value === "details" && <DetailsDialog study={study} id={keeper.id} onClose={close} />}
      {dialog.value === "cuts" && <CutsDialog study={study} onClose={close} />}
      {dialog.value === "share" && (
        <ShareDialog position={position} flipped={flipped.value} record={() => study.record()} onClose={close} />
      )}
    </div>
  );
}

/** The arrow of the move that should have been played in place of a marked one. */
function useBetterMove(study: Study, isShown: boolean): Arrow[] {
  const node = study.current.value;
  // The page is drawn again only when the move changes, and not for every search.
  const found = useComputed(() => {
    void study.weighed.value;
    const remark = remarkAt(study.current.value);
    return remark?.verdict && remark.best.pv[0];
  });
  const move = isShown ? found.value : undefined;
  return useMemo(
    () => (move && node.parent ? arrowsOfMove(node.parent.position, move, { colour: GREEN }) : []),
    [node, move],
  );
}

function arrowsFor(thought: Thought | undefined): Arrow[] {
  if (!thought) return [];
  return thought.analysis.lines.slice(0, 3).flatMap(({ pv }, index) => {
    const arrows = arrowsOfMove(thought.node.position, pv[0], { weight: index === 0 ? 1 : 0.45 });
    // A turn of several men takes several arrows, so only the best is drawn.
    return index > 0 && arrows.length > 1 ? [] : arrows;
  });
}

function arrowsOfMove(from: Position, move: string | undefined, style: Omit<Arrow, "path">): Arrow[] {
  const detail = move === undefined ? undefined : lastMoveDetail(from.play(move));
  return detail ? arrowsOf(detail, style) : [];
}

import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Game, Position } from "../../src/index.js";
import { recordOf } from "../../src/records/index.js";
import { lastMoveDetail, type MoveDetail, viewOf } from "../../src/view/index.js";
import { VERMILION } from "../../src/view/inside.js";
import { gameName, kindOf, pieceName, playerName } from "../board/names.js";
import { describeLastMove, sentences, siteName } from "../board/report.js";
import { Button } from "../shell/controls.js";
import { openInAnalysis } from "../shell/handover.js";
import { attempt as guarded } from "../shell/notices.js";
import { navigate } from "../shell/router.js";
import { compact } from "../shell/screen.js";
import { Table } from "../table/table.js";
import { Attempt, SOLVING, type Stage, type State } from "./attempt.js";
import { howSolved, markSolved, nextUnsolved } from "./progress.js";
import type { Problem } from "./sets.js";
import { t } from "./strings.js";

export interface Shelf {
  readonly game: Game;
  readonly problems: readonly Problem[];
  /** The name of a person's own file. */
  readonly file?: string;
  /** The address of a problem, or of the list. */
  link(number?: number): string;
}

const FAILED: readonly Stage[] = ["noCheck", "escapes", "ends", "undecided"];
const FINISHED: readonly Stage[] = ["solved", "shown", "noMate", "tooHard"];

export function ProblemTable({ shelf, problem }: { shelf: Shelf; problem: Problem }): VNode {
  const { game, problems } = shelf;
  const start = useMemo(() => game.start(problem.position), []);
  const attempt = useMemo(
    () => new Attempt(start, problem.line, (how) => void guarded(() => markSolved(game.id, problem, how))),
    [],
  );
  useEffect(() => {
    scrollTo({ top: 0, behavior: "instant" });
    void guarded(() => attempt.prepare());
    return () => attempt.stop();
  }, []);

  const state = attempt.state.value;
  const { stage, position, base, line, hints } = state;
  const side = start.turn as number;
  const wanted = useMemo(() => (line.length > 0 ? lastMoveDetail(base.play(line[0])) : undefined), [base, line]);
  const hinted = stage === "turn" && hints > 0 ? wanted : undefined;
  // A drop has no square to point to without giving it away.
  const arrows = useMemo(() => {
    if (!hinted || (hints === 1 && hinted.path.length === 1)) return undefined;
    return [{ path: hints > 1 ? hinted.path : hinted.path.slice(0, 1), colour: VERMILION }];
  }, [hinted, hints]);
  const isAtBase = position === base;
  const frame = useMemo(() => frameOf(base, isAtBase ? wanted : undefined), [base, wanted, hints, isAtBase && stage]);

  const following = nextUnsolved(game.id, problems, problem.number) ?? problems[problems.indexOf(problem) + 1];
  const goOn = (): void => navigate(shelf.link(following?.number));
  const title = t.title(gameName(game), problem.number);
  const record = () => recordOf(position, { headers: { Title: problem.title ?? title } });
  const [hasFailed, isFinished] = [FAILED.includes(stage), FINISHED.includes(stage)];
  const mayAsk = stage === "turn" || hasFailed;
  const how = howSolved(game.id, problem);
  return (
    <div class="problem-table" data-stage={stage} data-failed={hasFailed}>
      <Table
        {...{ position, side, record, title, arrows }}
        seats={game.players.map((_, player) =>
          player === side ? { name: t.you } : { name: t.defender, note: stage === "answering" ? t.thinking : "" },
        )}
        onMove={stage === "turn" ? (move) => void guarded(() => attempt.play(move)) : undefined}
        frame={isAtBase ? frame : NOWHERE}
        news={
          <>
            <Account {...{ state, start, hinted }} number={problem.number} />
            {hasFailed && (
              <Button kind="primary" onClick={() => attempt.takeBack()}>
                {t.tryAgain}
              </Button>
            )}
            {isFinished && (
              <Button kind="primary" onClick={goOn}>
                {following ? t.nextProblem : t.allProblems}
              </Button>
            )}
          </>
        }
        panel={
          <p class="row small about">
            <span class="tag">{shelf.file ?? t.generated}</span>
            {how && <span class={`tag ${how === "unaided" ? "attested" : "supplied"}`}>{t.how[how]}</span>}
            {problem.title && <span>{problem.title}</span>}
          </p>
        }
      >
        {!isFinished && (
          <>
            <Button kind="quiet" icon="hint" repeats waiting={!mayAsk} onClick={() => attempt.hint()}>
              {t.hint}
            </Button>
            <Button kind="quiet" icon="play" waiting={!mayAsk} onClick={() => void guarded(() => attempt.show())}>
              {t.solution}
            </Button>
            <Button kind="quiet" icon="last" onClick={goOn}>
              {t.skip}
            </Button>
          </>
        )}
        {isFinished && line.length > 0 && (
          <Button kind="quiet" icon="undo" onClick={() => attempt.restart()}>
            {t.again}
          </Button>
        )}
        {/* The table's own button is below a phone's first screen. */}
        {isFinished && compact.value && (
          <Button kind="quiet" icon="analyse" onClick={() => openInAnalysis(record(), 0)}>
            {t.toAnalysis}
          </Button>
        )}
        <Button kind="quiet" icon="list" onClick={() => navigate(shelf.link())}>
          {t.list}
        </Button>
      </Table>
    </div>
  );
}

/** While moves are played out, the view follows them. */
const NOWHERE: readonly string[] = [];

/** The pieces from the farthest to the hunted royal, and then the squares of the move to be found. */
function frameOf(position: Position, wanted: MoveDetail | undefined): string[] {
  const { game, turn } = position;
  const sites = new Map(viewOf(game).layout.sites.map((site) => [site.name, site]));
  const pieces = position.pieces().map((piece) => ({ ...sites.get(piece.site), ...piece }));
  const royals = pieces.filter(({ code, owner }) => owner !== turn && kindOf(game, code).royal);
  const away = ({ x = 0, y = 0 }): number =>
    Math.min(...royals.map((royal) => Math.max(Math.abs(x - (royal.x ?? 0)), Math.abs(y - (royal.y ?? 0)))));
  const others = pieces.sort((a, b) => away(b) - away(a));
  return [...others, ...royals].map(({ site }) => site).concat(wanted?.path.toReversed() ?? []);
}

interface AccountProps {
  readonly state: State;
  readonly start: Position;
  readonly number: number;
  readonly hinted: MoveDetail | undefined;
}

/** The verdict, and what led to it. */
function Account({ state, start, number, hinted }: AccountProps): VNode {
  const { stage, position, line, hints, search, isSlower } = state;
  const { game } = position;
  const attacker = playerName(game, start.turn as number);
  const lastMove = describeLastMove(position);
  const onTurn = (): [string, string] => {
    if (hinted) return [t.hint, hintText(game, hinted, hints)];
    if (position !== start) return [(isSlower ? t.slower : t.right)(line.length), lastMove];
    const futile = search?.futile.length ?? 0;
    const remarks = [futile > 0 && t.withoutFutile(line.length - 2 * futile), search?.shortest === false && t.orLess];
    return [t.task(number, attacker, line.length), sentences(...remarks) || t.everyMove];
  };
  const accounts: Record<Stage, () => [verdict: string, detail: string]> = {
    preparing: () => ["", t.preparing],
    noMate: () => [t.noMate(attacker), ""],
    tooHard: () => ["", t.tooHard(SOLVING.time / 1000)],
    turn: onTurn,
    answering: () => ["", lastMove],
    noCheck: () => [t.noCheck, t.everyMove],
    escapes: () => [position.outcome ? t.refuted : t.escapes, lastMove],
    ends: () => [t.notMate, t.endsOtherwise],
    undecided: () => ["", t.undecided],
    solved: () => [t.solved, position.outcome ? "" : t.noReply],
    showing: () => ["", lastMove],
    shown: () => [t.shown, t.stepThrough],
  };
  const [verdict, detail] = accounts[stage]();
  return (
    <p>
      {verdict && <strong class={stage === "solved" ? "result" : "verdict"}>{verdict} </strong>}
      <span>{detail}</span>
    </p>
  );
}

function hintText(game: Game, { piece = "", path, becomes }: MoveDetail, hints: number): string {
  const [name, sites] = [pieceName(game, piece), path.map((site) => siteName(game, site))];
  if (path.length === 1) return hints > 1 ? t.dropOn(name, sites[0]) : t.dropThe(name);
  if (hints === 1) return t.moveThe(name, sites[0]);
  return sentences(t.moveTo(name, sites), becomes && t.becomes(pieceName(game, becomes)));
}

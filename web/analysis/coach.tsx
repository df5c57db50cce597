// What a review has to say: of the move shown, of a second try at it, and of each player.
import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { explain, MARKS, type Remark, summarise, VERDICTS } from "../../src/engine/review.js";
import type { Text } from "../../src/messages/index.js";
import { playerName } from "../board/names.js";
import { siteName } from "../board/report.js";
import { Button } from "../shell/controls.js";
import { notifyFailure } from "../shell/notices.js";
import { compact } from "../shell/screen.js";
import { notation } from "../shell/settings.js";
import { useLoaded } from "../shell/use-loaded.js";
import { say } from "../shell/words.js";
import { remarkAt } from "./evaluation.js";
import { moveLabel } from "./label.js";
import { LineButtons } from "./line-buttons.js";
import { t } from "./strings.js";
import type { Study } from "./study.js";
import type { MoveNode } from "./tree.js";
import { weigh } from "./use-engine.js";
import "./coach.css";

const MOVES_SHOWN = 6;

type Retry = Signal<MoveNode | undefined>;

/** The marked move in place of which another is being tried. Each try is weighed, and going elsewhere ends it. */
export function useRetry(study: Study): Retry {
  const retry = useSignal<MoveNode | undefined>(undefined);
  const [node, from] = [study.current.value, retry.value?.parent];
  useEffect(() => {
    if (!from || node === from) return;
    const asking = new AbortController();
    if (node.parent === from) weigh(study, [from, node], asking.signal).catch(notifyFailure);
    else retry.value = undefined;
    return () => asking.abort();
  }, [node, from]);
  return retry;
}

export function Coach({
  study,
  retry,
  isReviewing,
}: {
  study: Study;
  retry: Retry;
  isReviewing: boolean;
}): VNode | null {
  void study.weighed.value;
  const [node, mistake] = [study.current.value, retry.value];
  const remark = remarkAt(node);
  const show = (shown: MoveNode | undefined, retried?: MoveNode): void => {
    study.current.value = shown ?? node;
    retry.value = retried;
    showBoard();
  };
  const next = markedAfter(study, mistake ?? node);
  const onward = next && (
    <Button repeats onClick={() => show(next)}>
      {t.nextMistake}
    </Button>
  );
  const answer = <Button onClick={() => show(mistake)}>{t.showAnswer}</Button>;
  const card = (kind: string, words: VNode | string, ...buttons: (VNode | undefined)[]): VNode => (
    <section class="coach" data-kind={kind} aria-label={t.summary}>
      <div role="status">{typeof words === "string" ? <p>{words}</p> : words}</div>
      <div class="row">{buttons}</div>
    </section>
  );

  if (mistake && node === mistake.parent) {
    const player = playerName(study.game, node.position.turn as number);
    return card("", t.findBetter(player, moveLabel(mistake.position)), answer);
  }
  if (mistake && !remark) return card("", t.thinking, answer);
  if (mistake && remark && !remark.verdict) {
    return card("good", remark.best.pv[0] === node.move ? t.bestMove : t.goodMove, onward);
  }
  if (!remark?.verdict) {
    // At the end of the game, where a review is usually asked for, it says what it found.
    const remarks = !isReviewing && node === study.mainLine.value.at(-1) && reviewedRemarks(study);
    if (!remarks) return null;
    const first = next && <Button onClick={() => show(next)}>{t.firstMistake}</Button>;
    return card("", t.found(remarks.filter(({ verdict }) => verdict).length), first);
  }
  const again = <Button onClick={() => show(node.parent, mistake ?? node)}>{mistake ? t.tryAnother : t.retry}</Button>;
  const words = (
    <>
      <Why key={node} {...{ node, remark }} />
      {!mistake && <Line label={t.better} kind="better" study={study} from={node.parent} moves={remark.best.pv} />}
      <Line label={t.reply} study={study} from={node} moves={remark.reply} />
    </>
  );
  return card(remark.verdict, words, again, mistake ? answer : onward);
}

function Why({ node, remark }: { node: MoveNode; remark: Remark }): VNode {
  const { verdict = "inaccuracy", best, after, reply } = remark;
  const { value } = useLoaded(
    () => explain(node.position, remark, (site) => siteName(node.position.game, site)),
    [best, after.score, String(reply), notation.value],
  );
  // The words stay while a deeper search is put into words.
  const why = useRef<Text>("…");
  why.current = value ?? why.current;
  return (
    <p>
      <strong>{t[verdict]}</strong> {t.explained(moveLabel(node.position), say(why.current))}
    </p>
  );
}

function Line(props: {
  label: string;
  kind?: string;
  study: Study;
  from?: MoveNode;
  moves: readonly string[];
}): VNode | null {
  const { label, kind = "", study, from, moves } = props;
  if (!from || moves.length === 0) return null;
  return (
    <p class={`line ${kind}`}>
      <b>{label}</b>
      <LineButtons {...{ study, from }} moves={moves.slice(0, MOVES_SHOWN)} />
    </p>
  );
}

/** The next marked move of the main line that passes a test, going round from the end to the start. */
function markedAfter(study: Study, from: MoveNode, test = (_remark: Remark): boolean => true): MoveNode | undefined {
  const line = study.mainLine.value;
  return [...line.slice(from.ply + 1), ...line.slice(0, from.ply)].find((node) => {
    const remark = remarkAt(node);
    return remark?.verdict && test(remark);
  });
}

/** The remarks on the main line, once there is one for this share of its moves. */
function reviewedRemarks(study: Study, share = 1): Remark[] | undefined {
  const line = study.mainLine.value;
  const remarks = line.flatMap((node) => remarkAt(node) ?? []);
  const choices = line.filter(({ parent }) => typeof parent?.position.turn === "number").length;
  return remarks.length > 0 && remarks.length >= choices * share ? remarks : undefined;
}

/** On a phone the board and the words about it only just fit on one screen, and the summary is far below them. */
function showBoard(): void {
  if (compact.peek()) document.querySelector(".analysis-board")?.scrollIntoView();
}

/** How each player did on the main line. A count leads to the next such move. */
export function Summaries({ study }: { study: Study }): VNode | null {
  void study.weighed.value;
  const { game } = study;
  const remarks = reviewedRemarks(study, 0.5);
  if (!remarks) return null;
  const summaries = summarise(game.players.length, remarks);
  return (
    <table class="summaries" aria-label={t.summary}>
      <thead>
        <tr>
          <td />
          {summaries.map(({ player }) => (
            <th key={player} scope="col">
              {playerName(game, player)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {VERDICTS.toReversed().map((verdict) => (
          <tr key={verdict}>
            <th scope="row">
              {t.verdicts[verdict]} <b class={verdict}>{MARKS[verdict]}</b>
            </th>
            {summaries.map(({ player, [verdict]: count }) => {
              const isOne = (remark: Remark): boolean => remark.player === player && remark.verdict === verdict;
              const go = (): void => {
                study.current.value = markedAfter(study, study.current.peek(), isOne) ?? study.current.peek();
                showBoard();
              };
              const label = t.goToNext(playerName(game, player), t.verdicts[verdict], count);
              return (
                <td key={player}>
                  {count === 0 ? (
                    0
                  ) : (
                    <button type="button" class={verdict} aria-label={label} data-repeats onClick={go}>
                      {count}
                    </button>
                  )}
                </td>
              );
            })}
          </tr>
        ))}
        <tr>
          <th scope="row">{t.meanCost}</th>
          {summaries.map(({ player, meanCost }) => (
            <td key={player}>{`${(100 * meanCost).toFixed(1)}%`}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

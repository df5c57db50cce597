import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Outcome, Position } from "../../src/index.js";
import { sceneOf } from "../../src/view/index.js";
import { actorOf } from "../../src/view/inside.js";
import { outcomeText, playerName, sidesOf } from "../board/names.js";
import { describeLastMove, sentences } from "../board/report.js";
import { Button } from "../shell/controls.js";
import { notation } from "../shell/settings.js";
import { say, wordsAtHand } from "../shell/words.js";
import { t } from "./strings.js";

interface NewsProps {
  /** The latest position, and the one on the board. */
  readonly position: Position;
  readonly shown: Position;
  /** Whether a move has been made since the user began to look back. */
  readonly hasGoneOn: boolean;
  readonly outcome: Outcome | undefined;
  readonly alert: string | undefined;
  readonly onReturn: () => void;
  readonly onDraw: (() => unknown) | undefined;
  /** Offered once the game is over. */
  readonly onReview: (() => void) | undefined;
}

/** What just happened, with the weightiest thing first. */
export function News({ position, shown, hasGoneOn, outcome, alert, onReturn, onDraw, onReview }: NewsProps): VNode {
  const { game } = position;
  const told = useMemo(
    () => describeLastMove(shown) || (shown === position && !outcome ? t.begins(playerName(game, actorOf(shown))) : ""),
    [shown, position, outcome, notation.value, wordsAtHand.value],
  );
  const deadlock = useMemo(() => (outcome ? undefined : sceneOf(position).deadlock), [position, outcome]);
  const latest = shown === position;
  const result = outcome && outcomeText(outcome, sidesOf(game));
  const back = sentences(t.lookingBack(shown.ply, position.ply), hasGoneOn && t.hasGoneOn);
  return (
    <>
      <p>
        {result && (latest || hasGoneOn) && <strong class="result">{result}</strong>}{" "}
        {alert && <strong class="alert">{alert}</strong>} {!latest && <strong>{back}</strong>}{" "}
        {latest && deadlock && <span class="deadlock">{say(deadlock)}</span>}{" "}
        {/* The board announces each move itself. */}
        <span aria-live="off">{told}</span>
      </p>
      {!latest && (
        <Button kind="primary" onClick={onReturn}>
          {t.toLatest}
        </Button>
      )}
      {latest && outcome && onReview && <Button onClick={onReview}>{t.review}</Button>}
      {latest && deadlock && onDraw && (
        <Button kind="primary" onClick={onDraw}>
          {t.callItADraw}
        </Button>
      )}
    </>
  );
}

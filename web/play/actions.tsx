import type { VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { undoTarget, winByDeclaration } from "../../src/play/index.js";
import { formatMove } from "../../src/records/index.js";
import { type Arrow, lastMoveDetail, viewOf } from "../../src/view/index.js";
import { actorOf, arrowsOf, hasChoices } from "../../src/view/inside.js";
import { StepBack } from "../board/board.js";
import { outcomeText, playerName, sidesOf } from "../board/names.js";
import { spelled } from "../board/report.js";
import { think } from "../engine/client.js";
import { Button, Confirm } from "../shell/controls.js";
import { attempt } from "../shell/notices.js";
import { notation } from "../shell/settings.js";
import { acceptsDraw } from "./computer.js";
import { computerResigned, type GameState, type LocalGame } from "./local-game.js";
import { PERSON } from "./saved-game.js";
import { level as chosenLevel, playAgain } from "./start-game.js";
import { t } from "./strings.js";

interface ActionsProps {
  readonly local: LocalGame;
  readonly state: GameState;
  /** The level to offer once the game is over. */
  readonly nextLevel: number | undefined;
  /** Puts words on the status line, and arrows on the board, until the game goes on. */
  readonly onRemark: (text: string, arrows?: Arrow[]) => void;
}

interface Question {
  readonly question: string;
  readonly action: string;
  /** Given the game as it stands when the question is answered. */
  readonly act: (state: GameState) => Promise<void>;
}

const HINT_TIME = 900;

/** Undo, hint, draw and resign; and afterwards, another game. */
export function Actions({ local, state, nextLevel, onRemark }: ActionsProps): VNode {
  const { saved, sitting } = state;
  const { position } = sitting;
  const { game } = position;
  const { levels, result } = saved;
  const [asking, setAsking] = useState<Question | undefined>(undefined);
  const [busy, setBusy] = useState(false);
  // A flag may fall while a question is open.
  useEffect(() => setAsking(undefined), [result]);
  const stepBack = useContext(StepBack);
  const actor = actorOf(position);
  const person = levels[actor] === PERSON ? actor : levels.indexOf(PERSON);
  const computer = levels.findIndex((level) => level !== PERSON);
  const choosing = !result && position.turn === person;
  const { dice } = viewOf(game);
  const skill = hasChoices(game);
  const people = [...levels.keys()].filter((player) => levels[player] === PERSON);

  const slowly = (action: () => Promise<unknown>) => async (): Promise<void> => {
    setBusy(true);
    await attempt(action);
    setBusy(false);
  };
  const hint = slowly(async () => {
    const analysis = await think(position, { time: HINT_TIME });
    const detail = analysis && lastMoveDetail(position.play(analysis.move));
    if (!detail || local.state.peek() !== state) return;
    onRemark(t.hintIs(spelled(formatMove(position, detail.move, notation.value))), arrowsOf(detail));
  });
  const offerDraw = slowly(async () => {
    const agreed = position.impasse("agreed");
    const settle = (now: GameState): Promise<void> => local.agree(now, agreed ? "impasse" : "draw");
    const question = agreed ? t.askImpasse(outcomeText(agreed, sidesOf(game))) : t.askDraw;
    // An impasse is counted, not bargained over.
    if (computer < 0 || agreed) setAsking({ question, action: t.agree, act: settle });
    else if (await acceptsDraw(position, computer)) await settle(state);
    else onRemark(t.declined);
  });
  const resign = (): void => {
    const question = people.length > 1 ? t.askResignFor(playerName(game, person)) : t.askResign;
    setAsking({ question, action: t.resign, act: (now) => local.perform(now, { kind: "resign", player: person }) });
  };
  const again = slowly(() => playAgain(saved));
  const next = slowly(() => {
    chosenLevel.value = String(nextLevel);
    return playAgain(saved, nextLevel);
  });

  return (
    <>
      {skill && (
        <Button
          kind="quiet"
          icon="undo"
          waiting={!stepBack && !undoTarget(sitting, people)}
          onClick={stepBack ?? (() => local.perform(state, { kind: "undo", players: people }))}
        >
          {computerResigned(saved) ? t.playOn : t.undo}
        </Button>
      )}
      {result && (
        <Button kind="quiet" icon="play" disabled={busy} onClick={again}>
          {t.again}
        </Button>
      )}
      {nextLevel && (
        <Button kind="quiet" icon="swords" disabled={busy} onClick={next}>
          {t.tryLevel(nextLevel)}
        </Button>
      )}
      {!result && skill && (
        <Button kind="quiet" icon="hint" waiting={!choosing || busy} onClick={hint}>
          {t.hint}
        </Button>
      )}
      {!result && !dice && (
        <Button kind="quiet" icon="draw" waiting={!choosing || busy} onClick={offerDraw}>
          {t.draw}
        </Button>
      )}
      {choosing && winByDeclaration(position) && (
        <Button kind="quiet" icon="check" onClick={() => local.perform(state, { kind: "declare", player: person })}>
          {t.declare}
        </Button>
      )}
      {!result && levels.length === 2 && (
        <Button kind="quiet" icon="flag" onClick={resign}>
          {t.resign}
        </Button>
      )}
      {asking && !result && (
        <Confirm {...asking} onConfirm={() => attempt(() => asking.act(state))} onClose={() => setAsking(undefined)} />
      )}
    </>
  );
}

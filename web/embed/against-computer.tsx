// A game against the computer, on the app's own board.
import { type ReadonlySignal, type Signal, signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { MAX_LEVEL } from "../../src/engine/index.js";
import type { Position } from "../../src/index.js";
import { actorOf, hasChoices } from "../../src/view/inside.js";
import board from "../board/board.css?inline";
import { Board } from "../board/board.js";
import { KeyScope } from "../board/keys.js";
import { outcomeText, playerName, sidesOf } from "../board/names.js";
import card from "../board/piece-card.css?inline";
import prompt from "../board/prompt.css?inline";
import { describeLastMove, sentences } from "../board/report.js";
import { EngineClient } from "../engine/client.js";
import { chooseMove, pauseBefore } from "../play/choose-move.js";
import controls from "../shell/controls.css?inline";
import { Button, IconButton } from "../shell/controls.js";
import { Notices } from "../shell/notices.js";
import { Reason } from "../shell/reason.js";
import { pieceSet } from "../shell/settings.js";
import { readChoice, readNumber } from "./attributes.js";
import type { BoardElement, Place } from "./board-element.js";
import { adopt, sheetOf } from "./sheet.js";
import { t } from "./strings.js";

const SHEET = sheetOf(controls, board, prompt, card);
/** A reader who meets a game in passing is a beginner. */
const USUAL_LEVEL = 1;

/** Only the board that was used last speaks to a screen reader. */
const inUse = signal<Element | undefined>(undefined);

interface GameProps {
  readonly element: BoardElement;
  readonly place: Signal<Place>;
  readonly position: ReadonlySignal<Position>;
  readonly level: number;
  /** The reader's player. */
  readonly side: number;
}

export async function gameAgainstComputer(
  element: BoardElement,
  place: Signal<Place>,
  position: ReadonlySignal<Position>,
): Promise<VNode> {
  const start = position.peek();
  const level = (await readNumber(element, "level", 1, MAX_LEVEL)) ?? USUAL_LEVEL;
  const names = start.game.players.map((name) => name.toLowerCase());
  const name = await readChoice(element, "side", names);
  pieceSet.value = (await readChoice(element, "pieces", ["kanji", "mnemonic"])) ?? pieceSet.peek();
  adopt(element, SHEET);
  return <Game {...{ element, place, position, level }} side={name ? names.indexOf(name) : actorOf(start)} />;
}

/** Whether the reader has something to do. On a picture sheet that is only to throw. */
function awaits(side: number, position: Position): boolean {
  return !position.outcome && actorOf(position) === side && (position.turn === "chance" || hasChoices(position.game));
}

function Game({ element, place, position: shown, level, side }: GameProps): VNode {
  const position = shown.value;
  const { game, outcome } = position;
  const first = useMemo(() => position.ply, []);
  const flipped = useSignal((side === 1) !== element.hasAttribute("flipped"));
  const engine = useMemo(() => new EngineClient(), []);
  const [failure, setFailure] = useState<unknown>(undefined);
  const isDue = awaits(side, position);

  useEffect(() => () => engine.end(), []);
  useEffect(() => {
    if (isDue || outcome) return undefined;
    const thinking = new AbortController();
    const { signal } = thinking;
    Promise.all([chooseMove(engine, position, { level, signal }), pauseBefore(position)]).then(
      ([chosen]) => chosen && !signal.aborted && element.position === position && element.play(chosen.move),
      setFailure,
    );
    return () => thinking.abort();
  }, [position]);

  const { line } = place.value;
  // Dice are not thrown again.
  const undone = line.findLastIndex(
    (at, ply) => ply >= first && ply < position.ply && at.turn === side && awaits(side, at),
  );
  const goBack = (ply: number): void => {
    setFailure(undefined);
    place.value = { line, ply };
  };
  const news = outcome
    ? outcomeText(outcome, sidesOf(game))
    : position.ply === first && isDue
      ? t.yourMove(playerName(game, side))
      : sentences(describeLastMove(position), !isDue && hasChoices(game) && t.thinking);
  const use = (): void => {
    inUse.value = element;
  };
  return (
    <KeyScope.Provider value={element.shadowRoot as ShadowRoot}>
      <div class="playing" onPointerDownCapture={use} onFocusIn={use}>
        <Board
          {...{ position, flipped }}
          onMove={isDue ? (move) => element.play(move) : undefined}
          news={<p>{failure ? <Reason error={failure} /> : news}</p>}
        />
        <div class="strip">
          <p class="soft small">{hasChoices(game) && t.computer(level)}</p>
          {hasChoices(game) && (
            <IconButton repeats icon="undo" label={t.undo} waiting={undone < 0} onClick={() => goBack(undone)} />
          )}
          <Button kind={outcome ? "primary" : "quiet"} waiting={position.ply === first} onClick={() => goBack(first)}>
            {t.again}
          </Button>
        </div>
        {inUse.value === element && <Notices />}
      </div>
    </KeyScope.Provider>
  );
}

// A lesson being worked through: the steps so far, the computer's turns and the hint.
import { useState } from "preact/hooks";
import type { Position } from "../../src/index.js";
import type { Step, Verdict } from "../../src/lessons/index.js";
import { lastMoveDetail, type MoveDetail } from "../../src/view/index.js";
import { hasChoices, randomMove } from "../../src/view/inside.js";
import { think } from "../engine/client.js";
import { type Loaded, useLoaded } from "../shell/use-loaded.js";
import { clack } from "../table/sound.js";

/** Milliseconds: for a piece to be seen to arrive, for a move or a throw to be taken in, and for the computer's thought. */
const ARRIVAL = 260;
const GLANCE = 650;
const THOUGHT = 400;

export interface Practice {
  readonly step: Step;
  /** How the last try ended the lesson, well or badly. */
  readonly ending?: Exclude<Verdict, { kind: "onward" }>;
  readonly position: Position;
  /** Whether the learner is to move or throw. */
  readonly isOpen: boolean;
  readonly hint?: MoveDetail;
  /** The computer's turn, which fails if the engine cannot be loaded. */
  readonly computer: Loaded<unknown>;
  play(move: string): Promise<void>;
  throwDice(): Promise<void>;
  askHint(): Promise<void>;
  /** Absent where there is nothing to take back. */
  readonly takeBack?: () => void;
  restart(): void;
}

interface State extends Pick<Practice, "ending" | "hint"> {
  readonly steps: readonly Step[];
}

const wait = (time: number): Promise<void> => new Promise((resume) => setTimeout(resume, time));

/** With `isGuided`, the first step shows its hint unasked. */
export function usePractice(first: Step, isGuided: boolean, onSolved: () => void): Practice {
  const chooses = hasChoices(first.position.game);
  const fresh = (): State => ({ steps: [first], hint: isGuided ? first.hint() : undefined });
  const [state, setState] = useState(fresh);
  const { steps, ending, hint } = state;
  const step = steps[steps.length - 1];
  const { position } = step;
  /** What was waited for is dropped if the learner has gone back meanwhile. */
  const advance = (next: State): void => setState((now) => (now.steps === steps ? next : now));

  const play = async (move: string): Promise<void> => {
    const verdict = step.play(move);
    clack();
    if (verdict.kind === "solved") onSolved();
    if (verdict.kind !== "onward") return advance({ steps, ending: verdict });
    // Where the other side stands still, the next position is set up afresh and does not show the move.
    if (verdict.step.position.previous !== position) await wait(ARRIVAL);
    advance({ steps: [...steps, verdict.step] });
  };
  const isAutomatic = !ending && (step.waits === true || (!chooses && position.turn !== "chance"));
  const computer = useLoaded(
    async (signal) => {
      if (!isAutomatic) return;
      const [move] = await Promise.all([chooseMove(position, signal), wait(GLANCE)]);
      if (move && !signal.aborted) await play(move);
    },
    [steps, ending],
  );
  const askHint = async (): Promise<void> => {
    const move = step.hint()?.move ?? (await chooseMove(position));
    if (move) advance({ steps, hint: lastMoveDetail(position.play(move)) });
  };
  const isOwnChoice = (one: Step): boolean => !one.waits && one.position.turn !== "chance" && chooses;
  const back = ending && isOwnChoice(step) ? steps.length - 1 : steps.slice(0, -1).findLastIndex(isOwnChoice);
  const restart = (): void => setState(fresh());
  return {
    ...{ step, ending, hint, computer, play, askHint, restart },
    position: ending?.position ?? position,
    isOpen: !ending && !isAutomatic,
    throwDice: () => play(step.loaded ?? randomMove(position, Math.random)),
    takeBack: back < 0 ? undefined : back === 0 ? restart : () => setState({ steps: steps.slice(0, back + 1) }),
  };
}

async function chooseMove(position: Position, signal?: AbortSignal): Promise<string | undefined> {
  if (position.turn === "chance") return randomMove(position, Math.random);
  const moves = position.moves();
  return moves.length === 1 ? moves[0] : (await think(position, { time: THOUGHT, signal }))?.move;
}

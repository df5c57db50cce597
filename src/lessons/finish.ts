// The last lesson: a won position on the real board, to be finished against the computer.
import type { Position } from "../game/game.js";
import { outcomePhrase } from "../game/outcome.js";
import { common } from "../messages/en/common.js";
import { lessonWords as words } from "../messages/en/lessons.js";
import type { Text } from "../messages/phrase.js";
import { actorOf } from "../view/scene.js";
import type { Guidance, Step } from "./lesson.js";
import { type Budget, type ShortWin, shortWin } from "./wins.js";

interface Proving extends Pick<Guidance, "focus"> {
  /** Where the winner's moves must end. By default, within the focus. */
  readonly near?: readonly string[];
  /** For a search through many positions, which must give up in time on a large board. */
  readonly budget?: Budget;
}

/** Undefined unless the side to move is proved to win in exactly so many moves. */
export function wonIn(start: Position, moves: number, { focus, near = focus, budget }: Proving = {}): Step | undefined {
  const first = shortWin(start, moves, near, budget);
  if (first?.moves !== moves) return undefined;
  return against(start, { focus }, (position) => {
    const win = position === start ? first : shortWin(position, moves, near);
    return [win ? words.winIn(win.moves) : words.slipped, win];
  });
}

/** A game played out from a position, for whoever is to move or throw there. `advise` gives each turn's task. */
export function against(
  start: Position,
  guidance: Omit<Guidance, "task">,
  advise: (position: Position) => [task: Text, win?: ShortWin],
): Step {
  const learner = actorOf(start);
  const stepOf = (position: Position): Step => {
    const waits = actorOf(position) !== learner;
    const [task, win] = waits ? [words.computersTurn] : advise(position);
    return {
      ...guidance,
      position,
      task,
      waits,
      hint: () => win?.move,
      play(move) {
        const after = position.play(move);
        if (!after.outcome) return { kind: "onward", step: stepOf(after) };
        const result = words.result(outcomePhrase(after.outcome, after.game.players));
        return after.outcome.scores[learner] === 1
          ? { kind: "solved", position: after, says: result }
          : { kind: "wrong", position: after, says: common.sentences([result, words.notThisTime]) };
      },
    };
  };
  return stepOf(start);
}

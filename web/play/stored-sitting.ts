// Between a game in progress and the form in which it is stored. Neither direction touches storage or the screen.
import type { Position } from "../../src/index.js";
import {
  AT_ONE_SCREEN,
  deadlineOf,
  end,
  playMove,
  properlyNamed,
  type Sitting,
  sitDown,
} from "../../src/play/index.js";
import { lineTo } from "../../src/view/inside.js";
import { replay } from "../table/replay.js";
import type { SavedGame } from "./saved-game.js";

export type Progress = Pick<SavedGame, "moves" | "times" | "spent" | "result">;

/** Plays a stored game again at its own pace. Time for which the page was closed is not counted. */
export async function restore(
  saved: Progress & Pick<SavedGame, "clock">,
  start: Position,
  now: () => number,
): Promise<Sitting> {
  const { moves, times, spent, result, clock } = saved;
  const control = clock ? { main: clock.initial, increment: clock.increment, byoyomi: clock.byoyomi } : null;
  const first = sitDown(start, AT_ONE_SCREEN, control, 0);
  const last = await replay(first, 0, moves, (sitting, move, ply) =>
    playMove(sitting, move, sitting.since + times[ply]),
  );
  const sitting = { ...last, since: now() - spent };
  return result && !sitting.outcome
    ? end(sitting, properlyNamed(result, sitting.position), sitting.since + spent)
    : sitting;
}

/** What to store once one sitting has become the next. */
export function progressTo(next: Sitting, from: Sitting, { moves, times }: Progress, now: number): Progress {
  const { position } = next;
  const added = lineTo(position, position.ply - from.position.ply).map(({ lastMove }) => lastMove as string);
  const taken = from.awaited.length > 0 ? 0 : now - from.since;
  const isStopped = next.outcome && position === from.position && deadlineOf(from) !== null;
  return {
    moves: [...moves.slice(0, position.ply), ...added],
    times: [...times.slice(0, position.ply), ...added.map(() => taken)],
    spent: isStopped ? taken : 0,
    result: next.outcome ?? undefined,
  };
}

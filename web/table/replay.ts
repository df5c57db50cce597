import { type Position, ZushikiError } from "../../src/index.js";
import { common } from "../../src/messages/index.js";
import { lineTo } from "../../src/view/inside.js";

const SLICE = 25;

/** The position after a whole game's moves. It goes on from as much of `known` as is the same game. */
export function replayFrom(known: Position, moves: readonly string[]): Promise<Position> {
  const line = lineTo(known);
  let shared = 0;
  while (shared < moves.length && line[shared + 1]?.lastMove === moves[shared]) shared++;
  return replay(line[shared], shared, moves, (position, move) => position.play(move));
}

/** Plays the moves from ply `from` on, pausing often enough that a long game does not freeze the page. */
export async function replay<T>(
  start: T,
  from: number,
  moves: readonly string[],
  play: (state: T, move: string, ply: number) => T,
): Promise<T> {
  let state = start;
  let pauseAt = performance.now() + SLICE;
  for (let ply = from; ply < moves.length; ply++) {
    try {
      state = play(state, moves[ply], ply);
    } catch (error) {
      if (!(error instanceof ZushikiError)) throw error;
      throw new ZushikiError(error.code, common.atMove(ply + 1, error.phrase), error.rule);
    }
    if (performance.now() < pauseAt) continue;
    await new Promise((resume) => setTimeout(resume));
    pauseAt = performance.now() + SLICE;
  }
  return state;
}

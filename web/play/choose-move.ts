// How the computer takes a turn, in the app and on another page alike.
import type { Analysis, Clock } from "../../src/engine/index.js";
import type { Position } from "../../src/index.js";
import { THINKING_TIMES } from "../../src/play/index.js";
import { hasChoices, randomMove } from "../../src/view/inside.js";
import type { EngineClient } from "../engine/client.js";

/** An answer sooner than this is hard to follow; a throw needs longer to be read. */
const PAUSE = 300;
const DICE_PAUSE = 650;
/** On a picture sheet, what befell the last marker is all there is to the game. */
const READING_PAUSE = 1100;

export function pauseBefore(position: Position): Promise<void> {
  const dice = position.turn === "chance" || position.previous?.turn === "chance";
  const reading = position.turn === "chance" && position.previous && !hasChoices(position.game);
  return new Promise((resume) => setTimeout(resume, reading ? READING_PAUSE : dice ? DICE_PAUSE : PAUSE));
}

/** A throw and a forced move come without an analysis. Resolves with nothing if it is aborted. */
export async function chooseMove(
  engine: Pick<EngineClient, "think">,
  position: Position,
  options: { readonly level: number; readonly clock?: Clock; readonly signal: AbortSignal },
): Promise<{ move: string; analysis?: Analysis } | undefined> {
  if (position.turn === "chance") return { move: randomMove(position, Math.random) };
  const moves = position.moves();
  if (moves.length === 1) return { move: moves[0] };
  const seed = Math.floor(Math.random() * 2 ** 31);
  const analysis = await engine.think(position, { ...options, time: THINKING_TIMES[options.level - 1], seed });
  return analysis && { move: analysis.move, analysis };
}

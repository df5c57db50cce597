import type { SearchLimits } from "../../src/engine/index.js";
import type { Position } from "../../src/index.js";
import { type Act, resigns, THINKING_TIMES, winByDeclaration } from "../../src/play/index.js";
import { hasChoices, randomMove, sceneOf } from "../../src/view/index.js";
import { think } from "../engine/client.js";
import type { GameState, LocalGame } from "./local-game.js";

/** An answer sooner than this is hard to follow; a throw needs longer to be read. */
const PAUSE = 300;
const DICE_PAUSE = 650;
/** On a picture sheet, what befell the last marker is all there is to the game. */
const READING_PAUSE = 1100;

/** Makes the computer's move or throw, or resigns, unless the signal is aborted first. */
export async function playComputer(local: LocalGame, state: GameState, signal: AbortSignal): Promise<void> {
  const { position, turn } = state.sitting;
  if (turn !== null && winByDeclaration(position)) return local.perform(state, { kind: "declare", player: turn });
  const dice = position.turn === "chance" || position.previous?.turn === "chance";
  const reading = position.turn === "chance" && position.previous && !hasChoices(position.game);
  const pause = new Promise((resume) => setTimeout(resume, reading ? READING_PAUSE : dice ? DICE_PAUSE : PAUSE));
  const [act] = await Promise.all([chooseAct(state, signal), pause]);
  if (act && !signal.aborted) await local.perform(state, act);
}

/** The computer takes a draw when it stands worse, or no better once the opening is over. */
export async function acceptsDraw(position: Position, computer: number): Promise<boolean> {
  if (sceneOf(position).deadlock) return true;
  const { score = 0 } = position.turn === "chance" ? {} : ((await think(position, { time: 400 })) ?? {});
  const own = position.turn === computer ? score : -score;
  return own < -150 || (own <= 20 && position.ply >= 40);
}

async function chooseAct({ saved, sitting }: GameState, signal: AbortSignal): Promise<Act | undefined> {
  const { position, control, times } = sitting;
  const { turn: player } = position;
  if (player === "chance") return { kind: "throw", move: randomMove(position, Math.random) };
  const moves = position.moves();
  if (moves.length === 1) return { kind: "move", player, move: moves[0] };
  const level = saved.levels[player];
  const limits: SearchLimits = {
    level,
    time: THINKING_TIMES[level - 1],
    seed: Math.floor(Math.random() * 2 ** 31),
    clock: control && times ? { ...control, remaining: times.remaining[player] } : undefined,
  };
  const analysis = await think(position, { ...limits, signal });
  if (!analysis) return undefined;
  const givesUp = !saved.playsOn && resigns(position, analysis, level);
  return givesUp ? { kind: "resign", player } : { kind: "move", player, move: analysis.move };
}

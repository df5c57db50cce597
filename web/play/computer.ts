import type { Position } from "../../src/index.js";
import { type Act, resigns, winByDeclaration } from "../../src/play/index.js";
import { sceneOf } from "../../src/view/index.js";
import { actorOf } from "../../src/view/inside.js";
import { think } from "../engine/client.js";
import { chooseMove, pauseBefore } from "./choose-move.js";
import type { GameState, LocalGame } from "./local-game.js";

/** Makes the computer's move or throw, or resigns, unless the signal is aborted first. */
export async function playComputer(local: LocalGame, state: GameState, signal: AbortSignal): Promise<void> {
  const { position, turn } = state.sitting;
  if (turn !== null && winByDeclaration(position)) return local.perform(state, { kind: "declare", player: turn });
  const [act] = await Promise.all([chooseAct(state, signal), pauseBefore(position)]);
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
  const seat = actorOf(position);
  const level = saved.levels[seat];
  const clock = control && times ? { ...control, remaining: times.remaining[seat] } : undefined;
  const { move, analysis } = (await chooseMove({ think }, position, { level, clock, signal })) ?? {};
  if (move === undefined) return undefined;
  if (player === "chance") return { kind: "throw", move };
  const givesUp = analysis && !saved.playsOn && resigns(position, analysis, level);
  return givesUp ? { kind: "resign", player } : { kind: "move", player, move };
}

// Whether one side wins by force within three plies of the start, whatever the other does.
import { type Board, outcomeOn } from "../game/board.js";
import type { Game } from "../game/game.js";
import { borrowBoard, mechanicsOf } from "../game/inside.js";
import { describeOutcome } from "../game/outcome.js";
import type { Finishing } from "../game/strategy.js";
import { createShortWins } from "./short-wins.js";

export interface ForcedWin {
  /** Null if the game is drawn before it begins. */
  readonly winner: number | null;
  /** With one of the longest defences. Every other loses as soon. */
  readonly line: readonly string[];
  readonly reason: string;
}

export async function forcedWin(game: Game): Promise<ForcedWin | undefined> {
  const start = game.start();
  if (start.outcome) {
    const winner = start.outcome.scores.indexOf(1);
    const reason = `It is over before the first move (${describeOutcome(start.outcome, game.players)}).`;
    return { winner: winner < 0 ? null : winner, line: [], reason };
  }
  if (mechanicsOf(game).dice) return undefined;
  const strategy = await mechanicsOf(game).loadStrategy();
  const board = borrowBoard(start);
  const first = board.turn();
  const moves = winningLine(board, strategy.finishing ?? plainFinishing(board));
  if (!moves) return undefined;
  const line = moves.map((move) => {
    const text = board.moveText(move);
    board.make(move);
    return text;
  });
  const winner = (board.ending() ?? board.stalemate()).scores[first] === 1 ? first : 1 - first;
  const length = line.length === 1 ? "1 ply" : `${line.length} plies`;
  return { winner, line, reason: `${game.players[winner]} can force a win in ${length}: ${line.join(" ")}.` };
}

function winningLine(board: Board, finishing: Finishing): number[] | undefined {
  const atOnce = finishing.winningMove();
  if (atOnce !== 0) return [atOnce];
  const shortWins = createShortWins(board, finishing, { nodes: 0 });
  const list = new Int32Array(board.maxMoves);
  for (const move of list.subarray(0, board.generate(list, 0)).sort()) {
    const rest = shortWins.linePast(move);
    if (rest) return [move, ...rest];
  }
  return shortWins.longestDefence();
}

/** Tries every move, for a family that has no quicker way. */
function plainFinishing(board: Board): Finishing {
  const [moves, replies] = [new Int32Array(board.maxMoves), new Int32Array(board.maxMoves)];
  let tries = 0;
  function wins(move: number): boolean {
    const mover = board.turn();
    tries++;
    board.make(move);
    const outcome = outcomeOn(board, replies);
    board.unmake();
    return outcome?.scores[mover] === 1;
  }
  const winningMove = (): number => moves.subarray(0, board.generate(moves, 0)).sort().find(wins) ?? 0;
  return { wins, winningMove, isThreatened: () => true, tries: () => tries };
}

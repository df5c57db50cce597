// Wins in a few moves, proved by trying every reply. It needs no evaluation, so it serves every game without dice.
import { outcomeOn } from "../game/board.js";
import type { Position } from "../game/game.js";
import { played } from "../game/inside.js";
import type { MoveDetail } from "../game/view.js";

/** The work that some questions may share, counted in moves tried. It is not time, so every machine agrees. */
export interface Budget {
  left: number;
}

export function newBudget(): Budget {
  return { left: 300_000 };
}

/** Listing so many moves costs as much as trying one, and describing one as much as trying so many. */
const [LISTED, DESCRIBED] = [16, 4];

/** For a list of sites, whether each move seen so far ends on one. A search asks of the same moves in every position. */
const nearness = new WeakMap<readonly string[], Map<number, boolean>>();

export interface ShortWin {
  readonly move: MoveDetail;
  /** The winner's moves, this one included. */
  readonly moves: number;
}

/** The quickest win in at most so many moves of the side to move. With `near`, its moves must end on those sites. */
export function shortWin(
  position: Position,
  most: number,
  near?: readonly string[],
  budget = newBudget(),
): ShortWin | undefined {
  if (budget.left <= 0 || position.outcome || position.turn === "chance") return undefined;
  const winner = position.turn;
  const legal = played(position).legalMoves();
  const board = played(position).board();
  const { moveList } = played(position).game;
  const list = (): Int32Array => {
    const moves = moveList.slice(0, board.generate(moveList, 0));
    budget.left -= moves.length / LISTED;
    return moves;
  };
  const known = (near && nearness.get(near)) ?? new Map<number, boolean>();
  if (near) nearness.set(near, known);
  const killers = new Map<number, number>();

  const isNear = (move: number): boolean => {
    if (near && !known.has(move)) {
      known.set(move, near.includes(board.detail(move).path.at(-1) ?? ""));
      budget.left -= DESCRIBED;
    }
    return known.get(move) ?? true;
  };
  /** Tries the move that last served at the same stage of the proof, then the near ones, and then any others. */
  const firstOf = (moves: Int32Array, stage: number, serves: (move: number) => boolean): number | undefined => {
    const killer = killers.get(stage) ?? 0;
    if (moves.includes(killer) && serves(killer)) return killer;
    const among = (nearby: boolean): number | undefined =>
      moves.find((move) => move !== killer && isNear(move) === nearby && serves(move));
    const move = among(true) ?? (board.turn() === winner ? undefined : among(false));
    if (move !== undefined) killers.set(stage, move);
    return move;
  };
  /** Whether the game is won after this move, of either side, if the winner has so many more. */
  const isWonAfter = (move: number, moves: number): boolean => {
    if (--budget.left < 0) return false;
    board.make(move);
    const outcome = outcomeOn(board, moveList);
    const isWon = outcome
      ? outcome.scores[winner] === 1
      : board.turn() === winner
        ? quickest(list(), moves) !== undefined
        : moves > 0 && firstOf(list(), -moves, (reply) => !isWonAfter(reply, moves)) === undefined;
    board.unmake();
    return isWon;
  };
  const quickest = (all: Int32Array, most: number): [move: number, moves: number] | undefined => {
    for (let moves = 1; moves <= most; moves++) {
      const move = firstOf(all, moves, (move) => isWonAfter(move, moves - 1));
      if (move !== undefined) return [move, moves];
    }
    return undefined;
  };

  const found = quickest(legal, most);
  return found && { move: board.detail(found[0]), moves: found[1] };
}

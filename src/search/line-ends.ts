// Where the rules or the limits end a line, and what it is then worth.
import type { Board } from "../game/board.js";
import * as strategy from "../game/strategy.js";
import * as limits from "../game/tactics.js";
import type { Control } from "./control.js";
import type { MoveOrder } from "./move-order.js";
import * as repeat from "./repeats.js";
import * as scores from "./scores.js";

const { MAX_EVALUATION } = strategy;
const { MAX_PLY } = limits;
const { DRAWN, FRESH, MOVER_AT_FAULT } = repeat;
const { OPEN, scoreOf, WIN } = scores;

export interface LineEnds {
  /** Counts the node just reached, and gives its score if the line ends there, else `OPEN`. */
  arrive(ply: number): number;
  /** The score of a node that has no move, or none that `make` did not refuse. */
  withoutMoves(ply: number, refused: boolean): number;
}

interface Parts {
  readonly board: Board;
  readonly evaluate: () => number;
  readonly tactics: limits.Tactics;
  readonly order: MoveOrder;
  readonly repeats: repeat.Repeats;
  readonly control: Control;
}

export function createLineEnds({ board, evaluate, tactics, order, repeats, control }: Parts): LineEnds {
  const { hasRoom } = order;
  const { irreversible, harasses, contempt } = tactics;
  const { visit, restart } = repeats;

  function arrive(ply: number): number {
    if (++control.nodes >= control.nextPoll) control.poll();
    const ending = board.ending();
    if (ending !== undefined) return scoreOf(ending, board.turn(), ply);
    const seen = irreversible() ? restart(ply) : visit(ply, harasses());
    if (seen === FRESH) return ply < MAX_PLY - 2 && hasRoom(ply) ? OPEN : evaluate();
    if (seen === DRAWN) return ply & 1 ? contempt() : 0 - contempt();
    // Not a proved win, since the side at fault has yet to repeat often enough, or to run out of other moves.
    return seen === MOVER_AT_FAULT ? MAX_EVALUATION : -MAX_EVALUATION;
  }

  function withoutMoves(ply: number, refused: boolean): number {
    return (refused || tactics.inCheck()) && tactics.pliesPastMate > 0
      ? ply + tactics.pliesPastMate - WIN
      : scoreOf(board.stalemate(), board.turn(), ply);
  }

  return { arrive, withoutMoves };
}

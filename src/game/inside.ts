// The way from the public `Game` and `Position` to what lies under them, for Zushiki's own code.

import { misuse } from "../messages/en/misuse.js";
import type { Comparable } from "../rules/diff.js";
import { ZushikiError } from "../rules/errors.js";
import type { KeySpecs } from "../rules/keys.js";
import type { Board } from "./board.js";
import type { CompiledGame } from "./compiled-game.js";
import type { Family, Mechanics } from "./family.js";
import type { Game, Position } from "./game.js";
import type { PlayedPosition } from "./position.js";
import { pickWeighted, type Random } from "./random.js";

export function mechanicsOf(game: Game): Mechanics {
  return (game as CompiledGame | undefined)?.mechanics ?? refuseStranger();
}

export function familyOf(game: Game): Family {
  return (game as CompiledGame | undefined)?.family ?? refuseStranger();
}

/** The rule keys that a game's family declares. */
export function keysOf(game: Game): KeySpecs {
  return familyOf(game).keys;
}

export function comparable(game: Game): Comparable {
  const { keys, canonical } = familyOf(game);
  return { rules: game.rules, keys, canonical };
}

/** A caller without types may pass an id, a promise, or a game where a position belongs. */
function refuseStranger(): never {
  throw new ZushikiError("bad-input", misuse.stranger);
}

/** The text of the game's own start, without the cost of setting it up. */
export function usualStart(game: Game): string {
  return (game as CompiledGame).usualStart();
}

export function isUsualStart(position: Position): boolean {
  return String(position) === usualStart(played(position).game);
}

export function played(position: Position): PlayedPosition {
  return (position as Partial<PlayedPosition> | undefined)?.legalMoves
    ? (position as PlayedPosition)
    : refuseStranger();
}

/**
 * The game's board, freshly loaded with a position and free to be changed. It stays so only until a position of the
 * same game is next used, so do not hold it across an `await` or a callback.
 */
export function borrowBoard(position: Position): Board {
  const { game, previous, move } = played(position);
  if (!previous || !played(position).board().ending()) return game.cursor.load(String(position));
  const board = game.cursor.load(String(previous));
  board.make(move);
  board.settle();
  return board;
}

/** A legal move at random, or a fair throw if chance is to move. The game must not be over. */
export function randomMove(position: Position, random: Random): string {
  const moves = played(position).legalMoves();
  const board = played(position).board();
  const weights = Array.from(moves, (move) => (position.turn === "chance" ? (board.weight?.(move) ?? 1) : 1));
  return board.moveText(moves[pickWeighted(weights, random)]);
}

/** The positions from the start to this one, or only the last `most` of them. */
export function lineTo(position: Position, most = Infinity): Position[] {
  const line: Position[] = [];
  for (let at: Position | undefined = position; at && line.length < most; at = at.previous) line.push(at);
  return line.reverse();
}

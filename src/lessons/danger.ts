// What a beginner overlooks: pieces that can be taken, and moves that lose at once.
import type { Game, Outcome, Position } from "../game/game.js";
import { played } from "../game/inside.js";
import type { MoveDetail } from "../game/view.js";
import { knowsAttackers, moveDetails, viewOf } from "../view/scene.js";
import { attackersOf } from "../view/squares.js";
import { ifAllowed, withTurn } from "./stage.js";
import { shortWin } from "./wins.js";

/** With more moves than this, the warning is given without asking whether they all lose. */
const MOST_ALTERNATIVES = 4000;

/** Whether pieces are ever captured, or hit. */
export function hasCaptures(game: Game): boolean {
  return knowsAttackers(game) || viewOf(game).sharing === "piles";
}

/** With dice, it is the throw that loses. */
export function hasBlunders(game: Game): boolean {
  return !viewOf(game).dice;
}

/** The sites of a player's pieces that the opponent could take if it were the opponent's turn. */
export function threatenedSites(position: Position, player: number): string[] {
  if (position.outcome || !hasCaptures(position.game)) return [];
  const theirs = ifAllowed(() => withTurn(position, 1 - player));
  // A side in check cannot be imagined to pass, and a pass may end the game.
  if (!theirs || theirs.outcome) {
    const pieces = position.pieces();
    const enemies = new Set(pieces.flatMap(({ site, owner }) => (owner === player ? [] : site)));
    const isAttacked = (site: string): boolean => attackersOf(position, site).some((from) => enemies.has(from));
    return pieces.flatMap(({ site }) => (!enemies.has(site) && isAttacked(site) ? site : []));
  }
  const turns = theirs.turn === "chance" ? theirs.moves().map((dice) => theirs.play(dice)) : [theirs];
  const victims = turns.flatMap(moveDetails).flatMap(({ removes }) => removes);
  return [...new Set(victims.flatMap(({ site, owner }) => (owner === player ? site : [])))];
}

export interface Blunder {
  /** The position after the move. */
  readonly after: Position;
  /** The reply that wins. Absent if the move itself ends the game. */
  readonly reply?: MoveDetail;
  readonly outcome: Outcome;
}

/** How a move loses at once, if it does and another would not. */
export function blunderOf(position: Position, move: string): Blunder | undefined {
  if (!hasBlunders(position.game)) return undefined;
  const blunder = lossBy(position.play(move));
  if (!blunder) return undefined;
  // The same reply beats most moves, and one try of it is far cheaper than a search.
  const reply = blunder.reply && played(blunder.after.play(blunder.reply.move)).move;
  const loses = (other: number): boolean => {
    const after = played(position).after(other);
    const isBeaten = reply && after.allows(reply) && after.after(reply).outcome?.scores[Number(after.turn)] === 1;
    return isBeaten || lossBy(after) !== undefined;
  };
  const others = played(position).legalMoves();
  return others.length <= MOST_ALTERNATIVES && others.every(loses) ? undefined : blunder;
}

function lossBy(after: Position): Blunder | undefined {
  const reply = shortWin(after, 1)?.move;
  const outcome = reply ? after.play(reply.move).outcome : after.outcome;
  return outcome?.scores[Number(after.previous?.turn)] === 0 ? { after, reply, outcome } : undefined;
}

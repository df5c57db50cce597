// How the computer conducts itself as a person's opponent, in the app and in the terminal alike.
import { relativeForce } from "../game/forces.js";
import type { Position } from "../game/game.js";
import { lineTo, mechanicsOf } from "../game/inside.js";

/** Milliseconds of thought at a screen, by level from 1. */
export const THINKING_TIMES: readonly number[] = [200, 250, 300, 400, 600, 800, 1100, 1500, 2200, 3500];

/** The levels up to this one meet beginners, who may yet throw a won game away, and who need practice in finishing. */
const BEGINNERS_LEVEL = 3;
/** The share of the opponent's force at or below which a game is given up, and for how many turns it must be so. */
const WITH_BEGINNER = { force: 1 / 4, turns: 8 };
const OTHERWISE = { force: 1 / 2, turns: 3 };
/** The score that must confirm the count: about two rooks in a shogi, and elsewhere five men. */
const LOST_ARMY = -2000;
const LOST_MEN = -500;
/** A mate that is on its way is the winner's to give, so the computer waits this many times as long. */
const AWAITING_MATE = 3;
/** With dice: less than one chance in two hundred. */
const LOST_RACE = -990;

/** Whether the computer, which is to move and whose search has given this score, resigns instead. */
export function resigns(position: Position, { score, mate }: { score: number; mate?: number }, level: number): boolean {
  const { players, dice, pureChance, army } = mechanicsOf(position.game);
  if (players.length !== 2 || pureChance) return false;
  if (dice) return level > BEGINNERS_LEVEL && score <= LOST_RACE;
  if (score > (army ? LOST_ARMY : LOST_MEN)) return false;
  const { force, turns } = level > BEGINNERS_LEVEL ? OTHERWISE : WITH_BEGINNER;
  const plies = 2 * turns * (mate === undefined ? 1 : AWAITING_MATE) - 1;
  const line = lineTo(position, plies);
  return line.length === plies && line.every((at) => relativeForce(at, position.turn as number) <= force);
}

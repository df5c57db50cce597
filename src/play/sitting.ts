// A game in progress, as plain immutable data. It knows no storage, screen or dice, and is told the time.
import type { Outcome, Position } from "../game/game.js";
import { randomMove } from "../game/inside.js";
import { draw } from "../game/outcome.js";
import type { Random } from "../game/random.js";
import { allowance, type ClockTimes, reward, spend, startingTimes, type TimeControl } from "./clock.js";
import { lossOf } from "./endings.js";
import type { Policy } from "./policy.js";

export const OFFER_KINDS = ["draw", "take-back", "impasse", "rematch"] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

export interface Offer {
  readonly kind: OfferKind;
  readonly by: number;
  /** The players who are for it so far, `by` included. */
  readonly agreed: readonly number[];
}

/** An offer that was turned down, in words or by playing on. */
export interface Declined {
  readonly kind: OfferKind;
  readonly asker: number;
  readonly by: number;
}

export type Departure = "resignation" | "time" | "forfeit";

/** What the clocks depend on. */
export interface Timing {
  readonly policy: Policy;
  readonly control: TimeControl | null;
  readonly times: ClockTimes | null;
  /** The player whose move is awaited; null while the dice are, and once the game is over. */
  readonly turn: number | null;
  /** The players who have yet to make a first move. No clock runs until there are none. */
  readonly awaited: readonly number[];
  /** When the present turn began, put later by any time for which its clock is held. */
  readonly since: number;
  /** When a clock that waits for its player will run again without them. */
  readonly heldUntil: number | null;
}

export interface Sitting extends Timing {
  readonly position: Position;
  readonly outcome: Outcome | null;
  /** Those who have left a game of three or more. Chance moves for them. */
  readonly left: readonly number[];
  /** Why each of `left` did. */
  readonly whyLeft: readonly Departure[];
  readonly offer: Offer | null;
  /** It stands until the asker moves or another offer is made, so that an asker who is away hears of it. */
  readonly declined: Declined | null;
  /** The players who will play again, once all who stayed have agreed to. */
  readonly rematch: readonly number[] | null;
  /** The sitting before the last move or ending, where the policy lets players go back at will. */
  readonly earlier?: Sitting;
}

/** A game that begins, or is taken up, at this position. */
export function sitDown(position: Position, policy: Policy, control: TimeControl | null, now: number): Sitting {
  const players = [...position.game.players.keys()];
  const times = control && startingTimes(control, players.length);
  const awaited = policy.clockStarts === "at-once" ? [] : players;
  const idle = { turn: null, outcome: null, left: [], whyLeft: [], offer: null, declined: null, rematch: null };
  return beginTurn({ ...idle, policy, control, times, awaited, position, since: now, heldUntil: null }, now);
}

/** The moment at which the player to move runs out of time, or null if no clock is running. */
export function deadlineOf({ policy, control, times, turn, awaited, since }: Timing): number | null {
  if (!control || !times || turn === null || awaited.length > 0) return null;
  const early = policy.incrementFirst ? (control.increment ?? 0) : 0;
  return since + allowance(control, times, turn) + early + (policy.grace ?? 0);
}

/** How much of the present turn counts against its player. */
export function timeSpent({ since, heldUntil }: Timing, now: number): number {
  return Math.max(now, heldUntil ?? now) - since;
}

/** Stops a running clock until it is released, or for as long as the policy allows. */
export function holdClock<T extends Timing>(timing: T, now: number): T {
  const { holdsClockFor } = timing.policy;
  if (!holdsClockFor || now >= (deadlineOf(timing) ?? now)) return timing;
  const heldUntil = now + holdsClockFor;
  return { ...timing, since: heldUntil - timeSpent(timing, now), heldUntil };
}

export function releaseClock<T extends Timing>(timing: T, now: number): T {
  return timing.heldUntil === null ? timing : { ...timing, since: now - timeSpent(timing, now), heldUntil: null };
}

/** The sitting at this moment: the same object, unless a flag has fallen. */
export function atTime(sitting: Sitting, now: number): Sitting {
  return now >= (deadlineOf(sitting) ?? Infinity) ? leave(sitting, sitting.turn as number, "time", now) : sitting;
}

/** Whether the next move is a throw, or belongs to a player who has left. */
function awaitsChance({ turn, outcome }: Sitting): boolean {
  return turn === null && outcome === null;
}

/** Makes all the moves that are left to chance. */
export function throwDice(sitting: Sitting, random: Random, now: number): Sitting {
  let next = sitting;
  while (awaitsChance(next)) next = playMove(next, randomMove(next.position, random), now);
  return next;
}

/** The players who have not left. */
export function present({ position, left }: Sitting): number[] {
  return [...position.game.players.keys()].filter((player) => !left.includes(player));
}

/** Plays a move or a throw, whoever's it is, and presses the clock. */
export function playMove(sitting: Sitting, text: string, now: number): Sitting {
  const { policy, turn, offer } = sitting;
  const moved = { ...remember(sitting), position: sitting.position.play(text) };
  if (turn === null) return beginTurn(moved, now);
  const awaited = policy.clockStarts === "with-first-move" ? [] : sitting.awaited.filter((other) => other !== turn);
  // To play on is to decline, but one may offer a draw and then move.
  const standing = offer?.kind === "draw" && offer.agreed.includes(turn) ? offer : null;
  const passedOver = offer && !offer.agreed.includes(turn) ? { kind: offer.kind, asker: offer.by, by: turn } : null;
  const declined = passedOver ?? (sitting.declined?.asker === turn ? null : sitting.declined);
  return beginTurn({ ...moved, times: pressClock(sitting, turn, now), awaited, offer: standing, declined }, now);
}

/** Goes back to an earlier position in which a player is to move. Time that was used is not given back. */
export function goBack(sitting: Sitting, position: Position, now: number): Sitting {
  const { control } = sitting;
  const times = control?.perMove ? startingTimes(control, position.game.players.length) : stopClock(sitting, now).times;
  return beginTurn({ ...sitting, position, times }, now);
}

/** Takes a player out of the game. */
export function leave(sitting: Sitting, player: number, rule: Departure, now: number): Sitting {
  const { policy, position, turn, awaited } = sitting;
  const left = [...sitting.left, player];
  if (!policy.playsOn || present(sitting).length <= 2) return end(sitting, lossOf(left, rule, position), now);
  const stopped = turn === player ? stopClock(sitting, now) : sitting;
  const whyLeft = [...sitting.whyLeft, rule];
  const without = { ...stopped, left, whyLeft, awaited: awaited.filter((other) => other !== player), offer: null };
  return turn === player || awaited.length > 0 ? beginTurn(without, now) : without;
}

/** Ends the game by something other than a move. */
export function end(sitting: Sitting, { scores, rule }: Outcome, now: number): Sitting {
  return { ...stopClock(remember(sitting), now), outcome: { scores, rule }, turn: null, offer: null, declined: null };
}

function remember(sitting: Sitting): Sitting {
  return sitting.policy.takeBack === "at-will" ? { ...sitting, earlier: sitting } : sitting;
}

function beginTurn(sitting: Sitting, now: number): Sitting {
  const { position, policy, left } = sitting;
  const limit = position.ply >= (policy.maxPlies ?? Infinity) ? draw("move-limit", position.game.players.length) : null;
  const outcome = position.outcome ?? limit;
  const turn = outcome || position.turn === "chance" || left.includes(position.turn) ? null : position.turn;
  return { ...sitting, outcome, turn, since: now, heldUntil: null, ...(outcome && { offer: null, declined: null }) };
}

function stopClock(sitting: Sitting, now: number): Sitting {
  const { control, times, turn } = sitting;
  if (!control || !times || turn === null || deadlineOf(sitting) === null) return sitting;
  return { ...sitting, times: spend(control, times, turn, timeSpent(sitting, now)), since: now, heldUntil: null };
}

function pressClock(sitting: Sitting, player: number, now: number): ClockTimes | null {
  const { policy, control, times } = sitting;
  if (!control || !times) return null;
  if (deadlineOf(sitting) === null)
    return policy.clockStarts === "with-first-move" ? reward(control, times, player) : times;
  const spent = timeSpent(sitting, now);
  if (policy.incrementFirst) return spend(control, reward(control, times, player), player, spent);
  return reward(control, spend(control, times, player, spent), player);
}

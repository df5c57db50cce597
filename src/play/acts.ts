// What a player may do in a game in progress, and when.

import type { Outcome, Position } from "../game/game.js";
import { sidesOf } from "../game/handicap.js";
import { outcomePhrase } from "../game/outcome.js";
import { playerPhrase } from "../messages/en/common.js";
import { play } from "../messages/en/play.js";
import type { Phrase } from "../messages/phrase.js";
import { ZushikiError } from "../rules/errors.js";
import { declaration } from "./endings.js";
import { atTime, end, goBack, leave, type Offer, type OfferKind, playMove, present, type Sitting } from "./sitting.js";

export type Act =
  | { readonly kind: "move"; readonly player: number; readonly move: string }
  | { readonly kind: "throw"; readonly move: string }
  | { readonly kind: "resign" | "declare"; readonly player: number }
  /** To decline one's own offer is to withdraw it. */
  | { readonly kind: "offer" | "accept" | "decline"; readonly player: number; readonly offer: OfferKind }
  /** Goes back, unasked, to the last choice of any of these players. */
  | { readonly kind: "undo"; readonly players: readonly number[] };

/** An act that is turned down, with nothing changed. */
export class ActRefused extends ZushikiError {
  readonly ground: "conflict" | "game-over" | "not-your-turn";

  constructor(ground: ActRefused["ground"], phrase: Phrase) {
    super(ground === "game-over" ? ground : "bad-input", phrase);
    this.ground = ground;
  }
}

/** The sitting after an act, and after any flag that fell before it. Throws an `ActRefused`, or a move's own refusal. */
export function perform(before: Sitting, act: Act, now: number): Sitting {
  const sitting = atTime(before, now);
  switch (act.kind) {
    case "move":
      checkTurn(sitting, act.player);
      return playMove(sitting, act.move, now);
    case "throw":
      checkTurn(sitting, null);
      return playMove(sitting, act.move, now);
    case "resign":
      return resign(sitting, act.player, now);
    case "declare":
      return declare(sitting, act.player, now);
    case "offer":
      return offer(sitting, act.player, act.offer, now);
    case "accept":
      return accept(sitting, act.player, act.offer, now);
    case "decline": {
      const { kind, by: asker } = openOffer(sitting, act.player, act.offer);
      return { ...sitting, offer: null, declined: asker === act.player ? null : { kind, asker, by: act.player } };
    }
    case "undo": {
      if (sitting.policy.takeBack !== "at-will") throw new ActRefused("conflict", play.needsConsent);
      const target = undoTarget(sitting, act.players);
      if (!target) throw new ActRefused("conflict", play.nothingToTakeBack);
      return { ...target, offer: null, since: now };
    }
  }
}

/** An offer that everyone accepts at once, as people at one screen do. */
export function agree(sitting: Sitting, kind: OfferKind, now: number): Sitting {
  return present(sitting).reduce((last, player) => perform(last, { kind: "offer", player, offer: kind }, now), sitting);
}

/** Where `undo` leads. A game that was ended by an act goes back to just before the act. */
export function undoTarget({ earlier, position }: Sitting, players: readonly number[]): Sitting | undefined {
  if (earlier?.position === position) return earlier;
  let at = earlier;
  while (at && (at.turn === null || !players.includes(at.turn))) at = at.earlier;
  return at;
}

/** A repeated resignation is harmless, since its answer may have been lost. */
function resign(sitting: Sitting, player: number, now: number): Sitting {
  const { outcome, left } = sitting;
  if (left.includes(player) || (outcome?.rule === "resignation" && outcome.scores[player] === 0)) return sitting;
  checkPlaying(sitting, player);
  return leave(sitting, player, "resignation", now);
}

function declare(sitting: Sitting, player: number, now: number): Sitting {
  checkTurn(sitting, player);
  const { falseDeclaration, declarationName = "declaration" } = sitting.policy;
  const outcome = declaration(sitting.position);
  if (!outcome) throw new ActRefused("conflict", play.noDeclaration);
  if (outcome.scores[player] === 0 && falseDeclaration === "refused")
    throw new ActRefused("conflict", play.declarationShort);
  return end(sitting, outcome.rule === "declaration" ? { ...outcome, rule: declarationName } : outcome, now);
}

function offer(sitting: Sitting, player: number, kind: OfferKind, now: number): Sitting {
  const { offer: open, outcome, rematch, position } = sitting;
  if (kind !== "rematch") checkPlaying(sitting, player);
  else if (!outcome) throw new ActRefused("conflict", play.rematchLater);
  else if (rematch) return sitting;
  // Two who offer the same agree, except that each means a different move to be taken back.
  if (open?.kind === kind && (kind !== "take-back" || open.by === player)) return accept(sitting, player, kind, now);
  if (open && open.by !== player) throw new ActRefused("conflict", play.answerFirst(play[open.kind]));
  if (kind === "take-back" && !lastTurnOf(position, player)) throw new ActRefused("conflict", play.nothingToTakeBack);
  if (kind === "impasse" && !position.impasse("agreed")) throw new ActRefused("conflict", play.noImpasse);
  return { ...sitting, offer: { kind, by: player, agreed: [player] }, declined: null };
}

function accept(sitting: Sitting, player: number, kind: OfferKind, now: number): Sitting {
  const open = openOffer(sitting, player, kind);
  if (open.agreed.includes(player)) return sitting;
  const { position } = sitting;
  const { players } = position.game;
  const agreed = [...open.agreed, player];
  if (present(sitting).some((other) => !agreed.includes(other))) return { ...sitting, offer: { ...open, agreed } };
  const settled = { ...sitting, offer: null };
  if (kind === "rematch") return { ...settled, rematch: agreed };
  if (kind === "take-back") return goBack(settled, lastTurnOf(position, open.by) as Position, now);
  if (kind === "impasse") return end(settled, position.impasse("agreed") as Outcome, now);
  return end(settled, { scores: players.map((_, at) => (agreed.includes(at) ? 0.5 : 0)), rule: "agreement" }, now);
}

function openOffer(sitting: Sitting, player: number, kind: OfferKind): Offer {
  if (kind !== "rematch") checkPlaying(sitting, player);
  if (sitting.offer?.kind !== kind) throw new ActRefused("conflict", play.noOffer(play[kind]));
  return sitting.offer;
}

/** The position before a player's last move. A throw that was made for that move stands. */
function lastTurnOf({ previous }: Position, player: number): Position | undefined {
  let at = previous;
  while (at && at.turn !== player) at = at.previous;
  return at;
}

/** Refuses a player whose game is over. Null stands for the dice. */
export function checkPlaying({ outcome, left, position }: Sitting, player: number | null): void {
  if (outcome) throw new ActRefused("game-over", play.over(outcomePhrase(outcome, sidesOf(position.game))));
  if (player !== null && left.includes(player)) throw new ActRefused("game-over", play.left);
}

function checkTurn(sitting: Sitting, player: number | null): void {
  checkPlaying(sitting, player);
  const { turn, position } = sitting;
  if (turn === player) return;
  if (turn === null) throw new ActRefused("not-your-turn", play.diceFirst);
  const name = (seat: number): Phrase | string => playerPhrase(sidesOf(position.game), seat);
  throw new ActRefused(
    "not-your-turn",
    player === null ? play.noThrow(name(turn)) : play.notYourTurn(name(turn), name(player)),
  );
}

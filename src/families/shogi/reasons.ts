// Why a move is illegal, in a player's words. Other programs' users report correct rules as bugs for want of this.

import { shogiMoves } from "../../messages/en/shogi-moves.js";
import type { Phrase } from "../../messages/phrase.js";
import { EMPTY, PASS, PROMOTED, pathOf, sideOf, toOf } from "./encoding.js";
import type { Machine } from "./machine.js";
import { sideName } from "./position-text.js";
import { CANNOT, MUST } from "./promotion.js";

/** The end of the sentence "… is illegal:", and the key of the rule. */
export type Reason = readonly [reason: Phrase, rule?: string];

export function pieceOn({ tables, state }: Machine, square: number): Phrase {
  return shogiMoves.on(tables.typeAt(state.cells[square]).name, tables.geometry.name(square));
}

export function whyUnreachable(machine: Machine, path: readonly number[]): Reason {
  const { tables, state } = machine;
  const { name, direction, distance, steps } = tables.geometry;
  const [from, to] = [path[0], path[path.length - 1]];
  const piece = state.cells[from];
  const rule = `piece.${tables.typeAt(piece).code}.moves`;
  const mover = pieceOn(machine, from);
  const friend = path.find((square) => square !== from && sideOf(state.cells[square]) === sideOf(piece));
  if (friend !== undefined)
    return [shogiMoves.friend(pieceOn(machine, friend), sideName(machine.tables.variant, sideOf(piece))), rule];
  if (path.length > 2) return [shogiMoves.noWay(mover, path.slice(1, -1).map(name), name(to)), rule];
  if (from === to) return [shogiMoves.cannotPass(mover), rule];

  const line = direction(from, to);
  const passed = Array.from({ length: line < 0 ? 0 : distance(from, to) }, (_, far) => from + (far + 1) * steps[line]);
  const pieces = passed.filter((square) => state.cells[square] !== EMPTY);
  const power = tables.powers[piece].find(({ kind, directions }) => /^ran[gk]/.test(kind) && directions.includes(line));
  if (power?.kind === "range-jump" && pieces.includes(to) && pieces.length - 1 <= power.reach)
    return [shogiMoves.royalOverPieces(mover, pieceOn(machine, to)), "rangeJump.captures"];
  if (power?.kind === "range-jump") return [shogiMoves.overAtMost(mover, power.reach), rule];
  if (power) {
    const sweeps = power.kind === "range-capture";
    const passesEqual = sweeps && tables.variant.rangeCapture.passes === "equal-rank";
    const ranked = pieces.find(
      (square) => tables.ranks[state.cells[square]] >= tables.ranks[piece] + Number(passesEqual),
    );
    if (ranked !== undefined && ranked !== to)
      return [
        (passesEqual ? shogiMoves.outrankedByHigher : shogiMoves.outranked)(mover, pieceOn(machine, ranked)),
        rule,
      ];
    if (state.cells[to] === EMPTY)
      return sweeps
        ? [shogiMoves.mustEndOnCapture(mover), "rangeCapture.stops"]
        : [shogiMoves.onlyToCapture(mover), rule];
    const key = power.kind === "rank-jump" ? "rankJump.captures" : "rangeCapture.blocker";
    return [shogiMoves.rankProtects(mover, pieceOn(machine, to)), key];
  }
  const range = line < 0 ? 0 : tables.slides[piece * 8 + line];
  if (range >= passed.length && pieces.length > 0 && pieces[0] !== to)
    return [shogiMoves.blocked(mover, pieceOn(machine, pieces[0])), rule];
  if (range > 1) return [shogiMoves.slidesAtMost(mover, range), rule];
  return [shogiMoves.unreachable(mover, name(to)), rule];
}

export function whyBanned(machine: Machine, move: number): Reason | undefined {
  const { tables, state, bans, captures } = machine;
  const ban = bans.banOn(move);
  if (ban === "lion.trading") {
    const bridged = captures.struck(move) > 1;
    return [bridged ? shogiMoves.smallBridge(pieceOn(machine, captures.victims[0])) : shogiMoves.lionTrade, ban];
  }
  if (ban === "lion.counterStrike") {
    const square = tables.geometry.name(state.status.lionTaken);
    return [shogiMoves.counterStrike(square, tables.variant.lion.counterStrike === "okazaki"), ban];
  }
  if (ban === "emperor.shunsAttack") return [shogiMoves.emperorShuns, ban];
  return ban && [shogiMoves.emperorSpares(pieceOn(machine, toOf(move))), ban];
}

export function whyNotPromoted(
  { tables, promotion }: Machine,
  move: number,
  piece: number,
  promotes: boolean,
): Reason | undefined {
  const freedom = pathOf(move) === PASS ? CANNOT : promotion.choice(move);
  const { code, name } = tables.typeAt(piece);
  const { when, zone, choice } = tables.variant.promotion;
  if (!promotes) {
    if (freedom !== MUST) return undefined;
    if (promotion.caught(move) !== 0) return [shogiMoves.contagious(name), "promotion.contagion"];
    if (choice === "compulsory") return [shogiMoves.compulsory(name), "promotion.choice"];
    if (tables.geometry.ranksLeft[sideOf(piece) * tables.geometry.size + toOf(move)] < promotion.forcedWithin[piece]) {
      return [shogiMoves.wouldBeDead(name), "promotion.forced"];
    }
    return [shogiMoves.promotedVictim, "promotion.choice"];
  }
  if (freedom !== CANNOT) return undefined;
  if (tables.promotesTo[piece] === 0) {
    return [
      tables.traits[piece] & PROMOTED ? shogiMoves.alreadyPromoted(name) : shogiMoves.neverPromotes(name),
      `piece.${code}.promotes`,
    ];
  }
  if (pathOf(move) === PASS) return [shogiMoves.passPromotes, "promotion.when"];
  return [when === "capturing" || when === "never" ? shogiMoves.capturing : shogiMoves[when](zone), "promotion.when"];
}

export function whyNoDrop(machine: Machine, piece: number, square: number): Reason | undefined {
  const { tables, state, drops } = machine;
  const { code, name } = tables.typeAt(piece);
  if (state.hands[piece] === 0)
    return [shogiMoves.notHeld(sideName(machine.tables.variant, sideOf(piece)), name), "drops"];
  if (state.cells[square] !== EMPTY) return [shogiMoves.dropOnPiece(pieceOn(machine, square)), "drops"];
  const ban = drops.banOn(piece, square);
  if (ban === "drops.deadPiece") return [shogiMoves.deadDrop(name), ban];
  if (ban === "drops.perFile")
    return [
      shogiMoves.fileFull(
        sideName(machine.tables.variant, sideOf(piece)),
        name,
        tables.variant.perFile.get(code) as number,
      ),
      ban,
    ];
  return ban && [shogiMoves.nifu(sideName(machine.tables.variant, sideOf(piece)), name), ban];
}

export function whyExposed(machine: Machine, move: number): Reason {
  const { tables, state, maker, attacks } = machine;
  const side = state.status.side;
  maker.make(move);
  const royal = state.soleRoyal(side);
  const attacker = tables.geometry.squares.find(
    (from) => sideOf(state.cells[from]) === (side ^ 1) && attacks.attacks(from, royal),
  );
  const exposed = pieceOn(machine, royal);
  const reason = attacker ? shogiMoves.inCheckFrom(exposed, pieceOn(machine, attacker)) : shogiMoves.inCheck(exposed);
  maker.unmake();
  return [reason, "check"];
}

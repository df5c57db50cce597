import { describeGrid, splitSquares } from "../../game/grid.js";
import { badMove, illegalMove } from "../../game/refusals.js";
import { shogiMoves } from "../../messages/en/shogi-moves.js";
import { quote, suggestion } from "../../rules/errors.js";
import {
  DROP,
  EMPTY,
  FIRST_PATH,
  fromOf,
  PASS,
  PROMOTES,
  pathOf,
  pieceOf,
  plainMove,
  sideOf,
  toOf,
} from "./encoding.js";
import type { Machine } from "./machine.js";
import { moveAlong, passerOf, squaresOf } from "./paths.js";
import { sideName } from "./position-text.js";
import { pieceOn, type Reason, whyBanned, whyExposed, whyNoDrop, whyNotPromoted, whyUnreachable } from "./reasons.js";

export interface MoveText {
  moveText(move: number): string;
  parseMove(text: string): number;
}

export function createMoveText(machine: Machine): MoveText {
  const { tables, state, promotion, referee } = machine;
  const { geometry, variant } = tables;
  const { name } = geometry;
  const scratch = new Int32Array(tables.maxPieceMoves);

  function moveText(move: number): string {
    if (pathOf(move) === DROP) return `${variant.types[fromOf(move)].token}*${name(toOf(move))}`;
    const squares =
      move < FIRST_PATH ? name(fromOf(move)) + name(toOf(move)) : squaresOf(machine, move).map(name).join("");
    return move & PROMOTES ? `${squares}+` : squares;
  }

  function refuseFor(text: string, reason: Reason | undefined): void {
    if (reason) throw illegalMove(text, ...reason);
  }

  function readSquare(text: string, square: string): number {
    const found = geometry.find(square);
    if (found === 0) throw badMove(text, shogiMoves.noSquare(quote(square), describeGrid(variant)));
    return found;
  }

  function parseDrop(text: string, token: string, square: string, suffix: string): number {
    if (!variant.drops) throw illegalMove(text, shogiMoves.noDrops, "drops");
    const type = variant.types.findIndex((known) => known.token === token.toUpperCase());
    const tokens = variant.types.map((known) => known.token);
    if (type < 0)
      throw badMove(text, shogiMoves.unknownPiece(quote(token), variant.commas ? suggestion(token, tokens) : ""));
    const to = readSquare(text, square);
    if (suffix === "+" || token.startsWith("+")) throw illegalMove(text, shogiMoves.dropsUnpromoted, "drops");
    refuseFor(text, whyNoDrop(machine, pieceOf(type, state.status.side), to));
    return DROP | plainMove(type, to);
  }

  function parsePath(text: string, names: readonly string[], suffix: string): number {
    const path = names.map((square) => readSquare(text, square));
    const piece = state.cells[path[0]];
    if (piece === EMPTY) throw illegalMove(text, shogiMoves.empty(names[0]));
    if (sideOf(piece) !== state.status.side) {
      throw illegalMove(
        text,
        shogiMoves.notYours(
          pieceOn(machine, path[0]),
          sideName(machine.tables.variant, sideOf(piece)),
          sideName(machine.tables.variant, state.status.side),
        ),
      );
    }
    const move = moveAlong(machine, path, scratch);
    if (move === 0) refuseFor(text, whyUnreachable(machine, path));
    if (pathOf(move) !== PASS) refuseFor(text, whyBanned(machine, move));
    // Contagion leaves no choice, so its "+" may be left out.
    const caught = move === PASS ? 0 : promotion.caught(move);
    if (caught !== 0 && suffix !== "=") return caught === piece ? move : move | PROMOTES;
    refuseFor(text, whyNotPromoted(machine, move, piece, suffix === "+"));
    return suffix === "+" ? move | PROMOTES : move;
  }

  function parsePass(text: string): number {
    if (passerOf(machine) !== undefined) return PASS;
    throw illegalMove(text, shogiMoves.noPasser);
  }

  function parseUnchecked(text: string): number {
    if (/^(pass|--)$/i.test(text)) return parsePass(text);
    const suffix = /[+=]$/.test(text) ? text.slice(-1) : "";
    const body = suffix ? text.slice(0, -1) : text;
    const drop = /^(\+?[a-z]+)\*(\w+)$/i.exec(body);
    if (drop) return parseDrop(text, drop[1], drop[2], suffix);
    const names = splitSquares(body);
    if (names && names.length >= 2) return parsePath(text, names, suffix);
    throw badMove(text, shogiMoves.form(variant.drops));
  }

  function parseMove(text: string): number {
    const move = parseUnchecked(text);
    if (referee.exposesRoyal(move)) refuseFor(text, whyExposed(machine, move));
    if (pathOf(move) === DROP && referee.isDropMate(move)) {
      throw illegalMove(text, shogiMoves.dropMate(variant.types[fromOf(move)].name), "drops.noMate");
    }
    return move;
  }

  return { moveText, parseMove };
}

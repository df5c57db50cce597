import type { Army } from "../../game/family.js";
import type { Piece } from "../../game/game.js";
import { describeGrid, rankName, squareName } from "../../game/grid.js";
import { badPosition } from "../../game/refusals.js";
import { type BoardForm, joinFields, readBoard, splitFields, writeBoard } from "../../game/sfen.js";
import type { Setup } from "../../game/view.js";
import { common } from "../../messages/en/common.js";
import { shogiSetups } from "../../messages/en/shogi-setups.js";
import type { Phrase } from "../../messages/phrase.js";
import { quote, suggestion } from "../../rules/errors.js";
import { createCostCheck } from "./cost.js";
import { pieceOf, sideOf } from "./encoding.js";
import type { Machine } from "./machine.js";
import type { Variant } from "./variant.js";

export const SIDES = [common.Black, common.White] as const;

/** What a sentence calls a side. In a handicap game Japanese does not say who moves first. */
export function sideName({ forfeits }: Variant, side: number): Phrase {
  return (forfeits.length > 0 ? [common.shitate, common.uwate] : SIDES)[side];
}

const MOST_IN_HAND = 9999;

export interface PositionText {
  load(text: string): void;
  text(): string;
  /** The text of the variant's own setup. */
  startText(): string;
  compose(setup: Setup): string;
  readonly army: Army;
}

export function createPositionText({ tables, state, attacks, drops }: Machine): PositionText {
  const { variant, geometry } = tables;
  const { status, cells, hands, paused } = state;
  const form: BoardForm = { files: variant.files, ranks: variant.ranks, commas: variant.commas, rankName };
  const checkCost = createCostCheck(tables, state);
  const watchesLions = variant.lion.counterStrike !== "allowed";
  const pauses = variant.promotion.when === "touching-with-pause";
  const tokens = new Array<string>(tables.kinds).fill("");
  const pieces = new Map<string, number>();
  variant.types.forEach(({ token }, type) => {
    for (const [side, text] of [token, token.toLowerCase()].entries()) {
      tokens[pieceOf(type, side)] = text;
      pieces.set(text, pieceOf(type, side));
    }
  });

  /** From a square, or else from the hands. */
  function readPiece(token: string, square?: number): number {
    const piece = pieces.get(token);
    if (piece !== undefined) return piece;
    const hint = pieces.has(token.toUpperCase())
      ? shogiSetups.mixedCase
      : variant.commas && token.length > 4
        ? shogiSetups.commas
        : suggestion(token, variant.commas ? pieces.keys() : []);
    throw badPosition(
      square
        ? shogiSetups.strangerOn(quote(token), geometry.name(square), hint)
        : shogiSetups.strangerHeld(quote(token), hint),
    );
  }

  function readSquare(name: string): number {
    const square = geometry.find(name);
    if (square === 0) throw badPosition(shogiSetups.thirdSquare(quote(name), describeGrid(variant)));
    return square;
  }

  function readHeld(item: string): void {
    const [, count, token] = /^(\d*)(.*)$/s.exec(item) as string[];
    const piece = readPiece(token);
    if (!drops.handTypes.some((type) => pieceOf(type, sideOf(piece)) === piece)) {
      throw badPosition(shogiSetups.neverHeld(quote(token)));
    }
    if (hands[piece] + Number(count || 1) > MOST_IN_HAND)
      throw badPosition(shogiSetups.tooManyHeld(quote(item), MOST_IN_HAND));
    state.hold(piece, Number(count || 1));
  }

  function lionSquareIn(item: string): string | undefined {
    // A count and a code, such as 3p, can look like a square, so with drops a lion's square follows an "x".
    return variant.drops ? /^x(\d.*[a-z])$/.exec(item)?.[1] : item;
  }

  /** The hands, then the square where a lion was just taken, then `=SQUARE` for each piece that has just declined promotion. */
  function readThird(third: string): void {
    for (const item of third === "-" ? [] : third.split(",")) {
      const lionSquare = lionSquareIn(item);
      if (pauses && item.startsWith("=")) {
        const square = readSquare(item.slice(1));
        if (cells[square] === 0) throw badPosition(shogiSetups.thirdEmpty(quote(item)));
        paused[sideOf(cells[square])] = square;
      } else if (watchesLions && lionSquare !== undefined) {
        status.lionTaken = readSquare(lionSquare);
      } else if (variant.drops) {
        for (const held of variant.commas ? [item] : (item.match(/\d*\+?\D|\d+/gu) ?? [])) readHeld(held);
      } else {
        throw badPosition(shogiSetups.noHands(quote(third)));
      }
    }
  }

  function writeThird(): string {
    const held = [0, 1].flatMap((side) =>
      Array.from(drops.handTypes, (type) => pieceOf(type, side))
        .filter((piece) => hands[piece] > 0)
        .map((piece) => (hands[piece] > 1 ? hands[piece] : "") + tokens[piece]),
    );
    const lion = status.lionTaken === 0 ? "" : (variant.drops ? "x" : "") + geometry.name(status.lionTaken);
    const declined = [0, 1]
      .filter((side) => sideOf(cells[paused[side]]) === side)
      .map((side) => `=${geometry.name(paused[side])}`);
    return [held.join(variant.commas ? "," : ""), lion, ...declined].filter(Boolean).join(",");
  }

  function load(text: string): void {
    const { board, side, third, number } = splitFields(text);
    state.clear();
    readBoard(board, form, (token, column, row) => {
      const square = geometry.at(column, row);
      state.put(square, readPiece(token, square));
    });
    if (side === 1) state.turnOver();
    status.number = number;
    status.kingless = (state.royals[0] === 0 ? 1 : 0) | (state.royals[1] === 0 ? 2 : 0);
    readThird(third);
    checkCost();
    if (variant.check === "binding" && attacks.inCheck(side ^ 1)) {
      const royal = geometry.name(state.soleRoyal(side ^ 1));
      throw badPosition(shogiSetups.inCheck(sideName(variant, side ^ 1), royal, sideName(variant, side)));
    }
  }

  function text(): string {
    const board = writeBoard(form, (column, row) => tokens[cells[geometry.at(column, row)]]);
    return joinFields({ board, side: status.side, third: writeThird(), number: status.number + status.depth });
  }

  function startText(): string {
    const setup = new Map(
      variant.setup.map(({ type, side, column, row }) => [geometry.at(column, row), tables.piece(type.code, side)]),
    );
    const board = writeBoard(form, (column, row) => tokens[setup.get(geometry.at(column, row)) ?? 0]);
    return joinFields({ board, side: variant.first, third: "-", number: 1 });
  }

  const army: Army = {
    commas: variant.commas,
    tokens: new Map(variant.types.map(({ code, token }) => [code, token])),
    handicaps: new Map(
      Object.entries(variant.handicaps).filter((entry): entry is [string, string[]] => Array.isArray(entry[1])),
    ),
  };

  function compose(setup: Setup): string {
    const tokenOf = ({ code, owner }: Omit<Piece, "site">): string => {
      const token = army.tokens.get(code) ?? code;
      return owner === 0 ? token.toUpperCase() : token.toLowerCase();
    };
    const placed = new Map(setup.pieces.map((piece) => [piece.site, tokenOf(piece)]));
    const board = writeBoard(form, (column, row) => placed.get(squareName(form, column, row)) ?? "");
    const held = setup.hands.flatMap((hand) =>
      hand.count > 0 ? `${hand.count > 1 ? hand.count : ""}${tokenOf(hand)}` : [],
    );
    const isCarried = (item: string): boolean =>
      item.startsWith("=")
        ? pauses && placed.has(item.slice(1))
        : watchesLions && geometry.find(lionSquareIn(item) ?? "") !== 0;
    const carried = setup.after ? splitFields(setup.after).third.split(",").filter(isCarried) : [];
    return joinFields({
      board,
      side: setup.side,
      third: [held.join(variant.commas ? "," : ""), ...carried].filter(Boolean).join(","),
      number: setup.number ?? 1,
    });
  }

  return { load, text, startText, compose, army };
}

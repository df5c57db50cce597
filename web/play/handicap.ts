import type { Game } from "../../src/index.js";
import { handicapsOf } from "../../src/view/inside.js";
import { countNames, pieceName } from "../board/names.js";
import { sentences } from "../board/report.js";
import { t as board } from "../board/strings.js";
import { t } from "./strings.js";

/** The side that receives a handicap. The other leaves pieces off, and moves first. */
export const RECEIVER = 0;

/** By player's number, the choice of side in a handicap game. */
export function handicapSides(): Record<string, string> {
  return { [RECEIVER]: t.receive, [1 - RECEIVER]: t.give };
}

/** So many kinds of piece are named, the strongest first. */
const MOST_NAMED = 8;

/** The pieces that a handicap takes from an even game, and whether we devised it. */
export function describeHandicap(game: Game, handicap: string): string {
  const codes = new Map(
    game
      .start()
      .pieces()
      .map(({ site, code }) => [site, code]),
  );
  const squares = handicapsOf(game).get(handicap) ?? [];
  const names = countNames(squares.map((square) => pieceName(game, codes.get(square) ?? square)));
  const named = board.list(names.slice(0, MOST_NAMED));
  const isListed = Object.keys(game.rules["handicap.squares"]?.value ?? {}).includes(handicap);
  return sentences(t.leftOff(named, names.length > MOST_NAMED), !isListed && t.ourHandicap);
}

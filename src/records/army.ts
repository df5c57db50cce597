// What records need to know of a shogi: its grid, its pieces, and how a position is put together from them.

import { rulesetPhrase } from "../catalogue/names.js";
import type { Game, Piece, Position } from "../game/game.js";
import { findSquare, type Grid, rankName, squareName } from "../game/grid.js";
import { sidesOf } from "../game/handicap.js";
import { mechanicsOf } from "../game/inside.js";
import { splitFields, writeBoard } from "../game/sfen.js";
import type { PieceKind, Scene, Setup } from "../game/view.js";
import { playerPhrase } from "../messages/en/common.js";
import type { Text } from "../messages/phrase.js";
import { sceneOf } from "../view/scene.js";

export interface Army extends Grid {
  readonly hands: boolean;
  readonly kinds: readonly PieceKind[];
  /** Whether commas part the cells of its position text. */
  readonly commas: boolean;
}

/** Remembers what is worked out once for each game. */
export function perGame<T>(make: (game: Game) => T): (game: Game) => T {
  const known = new WeakMap<Game, T>();
  return (game) => {
    if (!known.has(game)) known.set(game, make(game));
    return known.get(game) as T;
  };
}

export const armyOf: (game: Game) => Army = perGame((game) => {
  const { layout, pieces, army } = mechanicsOf(game);
  const commas = army?.commas === true;
  return { files: layout.width, ranks: layout.height, hands: layout.hands === true, kinds: pieces, commas };
});

/** The board of modern shogi or a smaller, where one digit names a file or a rank. */
export function isSmall({ files, ranks }: Grid): boolean {
  return files <= 9 && ranks <= 9;
}

/** The file and the rank of a square, each counted from 1 as Japanese notation counts them. */
export function numbersOf(square: string): [file: number, rank: number] {
  const letters = square.replace(/\d+/, "");
  return [Number.parseInt(square, 10), letters.charCodeAt(0) - 96 + (letters.length > 1 ? 26 : 0)];
}

export function squareAt(file: number, rank: number): string {
  return `${file}${rank >= 1 && rank <= 52 ? rankName(rank - 1) : "?"}`;
}

/** A piece as the game's position text writes it for Black. */
export function tokenOf(game: Game, code: string): string {
  return mechanicsOf(game).army?.tokens.get(code) ?? code;
}

export function setupOf(position: Position): Setup {
  const { pieces, hands } = sceneOf(position);
  const { side, number } = splitFields(String(position));
  return { pieces, hands, side, number };
}

/** Pieces as the ranks of an SFEN or its kin. */
export function boardField(
  grid: Grid & { readonly commas: boolean },
  pieces: readonly Piece[],
  token: (piece: Piece) => string,
): string {
  const tokens = new Map(pieces.map((piece) => [piece.site, token(piece)]));
  return writeBoard({ ...grid, rankName }, (column, row) => tokens.get(squareName(grid, column, row)) ?? "");
}

/** Upper case for Black, lower case for White. */
export function cased(token: string, owner: number): string {
  return owner === 0 ? token.toUpperCase() : token.toLowerCase();
}

export function ownerOf(token: string): number {
  return token === token.toUpperCase() ? 0 : 1;
}

export function hasSquare(game: Game, square: string): boolean {
  return findSquare(armyOf(game), square) !== undefined;
}

/** The pieces of a full set, royals aside, that are neither on the board nor in a hand, as one player's hand. */
export function restOfSet(
  game: Game,
  { pieces, hands }: Pick<Setup, "pieces" | "hands">,
  owner: number,
): Scene["hands"] {
  const counts = new Map<string, number>();
  const add = (code: string, count: number): unknown => counts.set(code, (counts.get(code) ?? 0) + count);
  for (const { code } of game.start().pieces()) add(code, 1);
  for (const { code, count = 1 } of [...pieces, ...hands] as { code: string; count?: number }[]) {
    add(code.replace("+", ""), -count);
  }
  const held = armyOf(game).kinds.filter(({ code, royal }) => !royal && (counts.get(code) ?? 0) > 0);
  return held.map(({ code }) => ({ owner, code, count: counts.get(code) as number }));
}

/** The id of the game of which a ruleset is a reading. */
export function gameIdOf(game: Game): string {
  return game.id.split("/")[0];
}

/** A game's name in a sentence. */
export function nameOf(game: Game): Text {
  return rulesetPhrase(game.ruleset);
}

/** The player to move, in a sentence. */
export function moverOf({ game, turn }: Position): Text {
  return playerPhrase(sidesOf(game), turn as number);
}

/** A position text with the commas that a game of one-letter codes has no need of, and other programs leave out. */
export function withCommas(game: Game, text: string): string {
  const { pieces, startText } = mechanicsOf(game);
  const [, board, rest] = /^\s*(\S*)(.*)$/s.exec(text) as string[];
  const isPlain =
    startText.includes(",") && !board.includes(",") && pieces.every(({ code }) => /^\+?[A-Z]$/.test(code));
  const parted = (rank: string): string => (rank.match(/\d+|\+?\D/g) as string[]).join();
  return isPlain ? board.replace(/[^/]+/g, parted) + rest : text;
}

// A shogi move in parts, and the search for the piece that a notation leaves unsaid.

import type { Piece, Position } from "../../game/game.js";
import { played } from "../../game/inside.js";
import { PASS_PICK, piecePhrase } from "../../game/view.js";
import { notation } from "../../messages/en/notation.js";
import type { Text } from "../../messages/phrase.js";
import { ZushikiError } from "../../rules/errors.js";
import { moveDetails } from "../../view/scene.js";
import { attackersOf } from "../../view/squares.js";
import { armyOf, hasSquare, moverOf, tokenOf } from "../army.js";

export interface MoveParts {
  readonly piece: string;
  /** Absent for a drop. */
  readonly from?: string;
  /** The squares after the origin. */
  readonly path: readonly string[];
  readonly to: string;
  readonly promotes: boolean;
  /** For a move that ends where it began: it takes on the way, does nothing, or else acts at home, as by burning. */
  readonly still?: "igui" | "pass" | "return";
}

/** Notation asks several questions of one position's moves, and then moves on. */
let listed: { readonly position: Position; readonly moves: Set<string> } | undefined;

export function pieceAt(position: Position, square: string): Piece | undefined {
  return played(position).board().pieceAt?.(square);
}

export function isListed(position: Position, move: string): boolean {
  if (listed?.position !== position) listed = { position, moves: new Set(position.moves()) };
  return listed.moves.has(move);
}

export function squaresOf(move: string): string[] {
  return move.match(/\d+[a-z]+/g) ?? [];
}

/** Takes apart a move in our spelling, legal or not. Undefined if it is not one, or no piece stands at its origin. */
export function partsOf(position: Position, move: string): MoveParts | undefined {
  if (!/^(?:[A-Za-z]+\*|\d+[a-z]+)(?:\d+[a-z]+)+\+?$/.test(move)) return undefined;
  const squares = squaresOf(move);
  const to = squares.at(-1) as string;
  if (!squares.every((square) => hasSquare(position.game, square))) return undefined;
  if (move.includes("*")) {
    const token = move.slice(0, move.indexOf("*")).toUpperCase();
    const kind = armyOf(position.game).kinds.find(({ code }) => tokenOf(position.game, code) === token);
    return kind && { piece: kind.code, path: squares, to, promotes: false };
  }
  const [from, ...path] = squares;
  const piece = pieceAt(position, from)?.code;
  const takes = path.slice(0, -1).some((square) => pieceAt(position, square));
  const still = from === to ? (takes ? "igui" : move === findPass(position) ? "pass" : "return") : undefined;
  return piece === undefined ? undefined : { piece, from, path, to, promotes: move.endsWith("+"), still };
}

/** Whether the same move could have promoted. */
export function declines(position: Position, { from, path, promotes }: MoveParts): boolean {
  return !promotes && from !== undefined && isListed(position, `${from}${path.join("")}+`);
}

/** Where the move before ended, which is what 同 means. */
export function lastSquare({ lastMove }: Position): string | undefined {
  return lastMove && squaresOf(lastMove).at(-1);
}

/** The pass that changes nothing. */
function findPass(position: Position): string | undefined {
  return moveDetails(position).find(({ picks, removes }) => picks.includes(PASS_PICK) && removes.length === 0)?.move;
}

export function passOf(position: Position): string {
  const pass = findPass(position);
  if (pass) return pass;
  throw new ZushikiError("illegal-move", notation.noPass);
}

export function spellDrop({ game }: Position, code: string, square: string): string {
  return `${tokenOf(game, code)}*${square}`;
}

/** A move whose origin is to be found. */
export interface Sought {
  /** The kinds that the notation's name may mean. */
  readonly codes: readonly string[];
  readonly path: readonly string[];
  /** Whether the piece then returns to its origin. */
  readonly returns?: boolean;
  readonly promotes?: boolean;
}

export function soughtOf({ path, still }: MoveParts, codes: readonly string[]): Sought {
  return still ? { codes, path: path.slice(0, -1), returns: true } : { codes, path };
}

export function spell(from: string, { path, returns, promotes }: Sought): string {
  return `${from}${path.join("")}${returns ? from : ""}${promotes ? "+" : ""}`;
}

/** The squares of the mover's pieces of these kinds. */
export function likePieces(position: Position, codes: readonly string[]): string[] {
  const sites: string[] = [];
  for (const { site, code, owner } of position.pieces()) {
    if (owner === position.turn && codes.includes(code)) sites.push(site);
  }
  return sites;
}

/** The like pieces that could make the move, counting one that is pinned, as notations do. */
export function rivals(position: Position, sought: Sought): string[] {
  const like = likePieces(position, sought.codes);
  const mayBePinned = sought.path.length === 1 && !sought.returns && position.game.rules.check?.value !== "free";
  const aiming = mayBePinned && hasSquare(position.game, sought.path[0]) ? attackersOf(position, sought.path[0]) : [];
  return like.filter(
    (from) =>
      aiming.includes(from) ||
      [false, true].some((promotes) => isListed(position, spell(from, { ...sought, promotes }))),
  );
}

/** The one move that some origins leave, in our spelling. It may be illegal, and playing it then gives the rule. */
export function choose(position: Position, sought: Sought, origins: readonly string[]): string {
  if (origins.length === 1) return spell(origins[0], sought);
  const found = origins.filter((from) => isListed(position, spell(from, sought)));
  const legal = found.length > 0 ? found : origins.filter((from) => isPlayable(position, spell(from, sought)));
  if (legal.length === 1) return spell(legal[0], sought);
  const name = pieceNamed(position, sought.codes[0]);
  if (legal.length > 1) {
    throw new ZushikiError("bad-move", notation.ambiguous(name, legal));
  }
  const near = rivals(position, sought).find((from) => origins.includes(from));
  if (near) return spell(near, sought);
  throw new ZushikiError("illegal-move", notation.cannotReach(name, moverOf(position), sought.path));
}

/** Refuses a move whose origin holds another kind of piece than its notation names. */
export function checkPiece(position: Position, from: string, codes: readonly string[]): void {
  const piece = pieceAt(position, from);
  if (!piece || piece.owner !== position.turn || codes.includes(piece.code)) return;
  const [found, named] = [piece.code, codes[0]].map((code) => pieceNamed(position, code));
  throw new ZushikiError("illegal-move", notation.otherPiece(from, found, named));
}

/** Catches the spellings that `moves` does not list, such as a lion's step through an empty square. */
function isPlayable(position: Position, move: string): boolean {
  try {
    position.play(move);
    return true;
  } catch (error) {
    if (error instanceof ZushikiError) return false;
    throw error;
  }
}

function pieceNamed({ game }: Position, wanted: string): Text {
  const kind = armyOf(game).kinds.find(({ code }) => code === wanted);
  return kind ? piecePhrase(kind) : wanted;
}

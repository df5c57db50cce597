// Which pieces a move gives away or fails to win, found by playing out the engine's lines.
import type { Game, Piece, Position } from "../game/game.js";
import { mechanicsOf } from "../game/inside.js";
import type { MoveDetail, PieceKind } from "../game/view.js";
import { common } from "../messages/en/common.js";
import { review } from "../messages/en/review.js";
import type { Text } from "../messages/phrase.js";
import { hasArmy, lastMoveDetail } from "../view/scene.js";
import { strategyOf } from "./thinker.js";

/** Captures further off than this many plies are too uncertain to blame on a move. */
const HORIZON = 7;
/** The part of a fall in the score that pieces must account for, to be named as its cause. With drops they count twice. */
const SHARE = 0.15;
const MAN = 100;

/** Gives a site the name that the reader sees on the board. */
export type SiteNamer = (site: string) => string;

interface Capture {
  readonly piece: Piece;
  readonly by: MoveDetail;
  /** Whether its own side's move removed it, as when it steps beside a fire demon. */
  readonly isOwnDoing: boolean;
}

/** The position after each move of an engine's line, which may run on past a repetition that ends the game. */
export function playLine(from: Position, moves: readonly string[]): Position[] {
  const line = [from];
  for (const move of moves) {
    const last = line[line.length - 1];
    if (last.outcome || last.turn === "chance") break;
    line.push(last.play(move));
  }
  return line.slice(1);
}

/** Says so if the reply ends the game by taking a royal. */
export function royalLost(next: Position, reply: readonly string[], nameSite: SiteNamer): Text | undefined {
  const [end] = playLine(next, reply.slice(0, 1));
  const isRoyal = ({ piece }: Capture): boolean => kindOf(next.game, piece.code)?.royal === true;
  const royal = end?.outcome && hasArmy(next.game) ? capturesIn([end]).find(isRoyal) : undefined;
  return royal?.by.piece ? review.givesRoyal(...namesOf(next.game, royal, nameSite)) : undefined;
}

/** Sets the line played beside the better one, and names the chief piece that makes the difference, if pieces do. */
export async function materialLost(
  from: Position,
  lines: readonly [played: readonly string[], better: readonly string[]],
  fall: number,
  nameSite: SiteNamer,
): Promise<Text | undefined> {
  const { game, turn } = from;
  const { worth = () => MAN } = await strategyOf(game);
  const total = (captures: readonly Capture[]): number =>
    captures.reduce((sum, { piece }) => sum + worth(piece.code), 0);
  const [actual, possible] = lines.map((moves) => {
    const captures = capturesIn(playLine(from, moves.slice(0, HORIZON)));
    captures.sort((a, b) => worth(b.piece.code) - worth(a.piece.code));
    const [own, others] = [true, false].map((is) => captures.filter(({ piece }) => (piece.owner === turn) === is));
    return { lost: without(own, others), won: without(others, own) };
  });
  // What the better line loses too is not this move's fault, unless that line is paid for it.
  const anyway = total(possible.won) < total(possible.lost) / 2 ? possible.lost : [];
  const [lost, missed] = [without(actual.lost, anyway), without(possible.won, actual.won)];
  const [loss, miss] = [total(lost) - total(actual.won), total(missed) - total(possible.lost)];
  const times = mechanicsOf(game).layout.hands ? 2 : 1;
  if (times * Math.max(loss, miss) <= Math.max(0, SHARE * fall)) return undefined;
  if (!hasArmy(game)) return loss >= miss ? review.losesMen(lost.length) : review.missesMen(missed.length);
  if (loss < miss) return review.missesCapture(nameOf(game, missed[0].piece.code), nameSite(missed[0].piece.site));
  if (lost[0].isOwnDoing || !lost[0].by.piece) return review.sacrifices(nameOf(game, lost[0].piece.code));
  const [gain] = actual.won;
  const names = namesOf(game, lost[0], nameSite);
  return gain ? review.losesFor(...names, nameOf(game, gain.piece.code)) : review.loses(...names);
}

function capturesIn(line: readonly Position[]): Capture[] {
  return line.flatMap((position) => {
    const by = lastMoveDetail(position) as MoveDetail;
    return by.removes.map((piece) => ({ piece, by, isOwnDoing: piece.owner === position.previous?.turn }));
  });
}

/** The captures that remain once each of the others has cancelled one of its kind, the latest first. */
function without(captures: readonly Capture[], others: readonly Capture[]): Capture[] {
  const left = [...captures];
  for (const other of others) {
    const index = left.findLastIndex(({ piece }) => piece.code === other.piece.code);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

function namesOf(game: Game, { piece, by }: Capture, nameSite: SiteNamer): [piece: Text, taker: Text, site: string] {
  return [nameOf(game, piece.code), nameOf(game, by.piece as string), nameSite(by.path[0])];
}

function nameOf(game: Game, code: string): Text {
  const kind = kindOf(game, code);
  return common.named(kind?.english ?? code, kind?.kanji);
}

function kindOf(game: Game, code: string): PieceKind | undefined {
  return mechanicsOf(game).pieces.find((kind) => kind.code === code);
}

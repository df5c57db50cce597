// A position being set up, which need not be playable yet.
import type { Game, Piece, Position } from "../../src/index.js";
import { type Scene, sceneOf, setupText, viewOf } from "../../src/view/index.js";
import { actorOf, hasArmy } from "../../src/view/inside.js";

export type Draft = Pick<Scene, "pieces" | "hands"> & {
  readonly side: number;
  /** The text of the position that it came from, whose last move may forbid something, such as taking a lion. */
  readonly after?: string;
};
export type Man = Omit<Piece, "site">;

export function draftOf(position: Position): Draft {
  const { pieces, hands } = sceneOf(position);
  return { pieces, hands: hasArmy(position.game) ? hands : [], side: actorOf(position), after: String(position) };
}

/** Puts a piece on a site. On a backgammon point men pile up, and on a sheet each player has the one marker. */
export function put(game: Game, draft: Draft, man: Man, site: string): Draft {
  const { sharing, layout } = viewOf(game);
  const keeps = (piece: Piece): boolean => {
    if (sharing === "markers") return piece.owner !== man.owner;
    return piece.site !== site || (sharing === "piles" && piece.owner === man.owner);
  };
  if ((layout.sites.find(({ name }) => name === site)?.owner ?? man.owner) !== man.owner) return draft;
  return { ...draft, pieces: [...draft.pieces.filter(keeps), { code: man.code, owner: man.owner, site }] };
}

export function topAt({ pieces }: Draft, site: string): Piece | undefined {
  return pieces.findLast((piece) => piece.site === site);
}

export function take(draft: Draft, site: string): Draft {
  const top = topAt(draft, site);
  return { ...draft, pieces: draft.pieces.filter((piece) => piece !== top) };
}

/** The next of a piece's four forms: promoted, the other side's, and the other side's promoted. */
export function turned(game: Game, { code, owner }: Man): Man {
  const kinds = viewOf(game).pieces;
  const promoted = kinds.find((kind) => kind.code === code)?.promotesTo;
  if (promoted && !code.startsWith("+")) return { code: promoted, owner };
  const plain = kinds.find((kind) => kind.code === code.replace("+", ""));
  return { code: plain?.code ?? code, owner: (owner + 1) % game.players.length };
}

export function heldCount({ hands }: Draft, man: Man): number {
  return hands.find(({ code, owner }) => code === man.code && owner === man.owner)?.count ?? 0;
}

export function hold(draft: Draft, man: Man, count: number): Draft {
  const others = draft.hands.filter(({ code, owner }) => code !== man.code || owner !== man.owner);
  return { ...draft, hands: count > 0 ? [...others, { code: man.code, owner: man.owner, count }] : others };
}

/** Whether the position that it came from still restricts play. */
export function isRestricted(game: Game, draft: Draft): boolean {
  return setupText(game, draft) !== setupText(game, { ...draft, after: undefined });
}

/** A piece's code as a hand holds it, or nothing for a royal. */
export function heldCode(game: Game, code: string): string | undefined {
  const kind = viewOf(game).pieces.find((known) => known.code === code.replace("+", ""));
  return kind?.royal ? undefined : kind?.code;
}

/** As in a mate problem: every piece of the set that is nowhere else goes to the hand of the side that is not to move. */
export function restToDefender(game: Game, draft: Draft): Draft {
  const rest = new Map<string | undefined, number>();
  const count = ({ pieces, hands }: Pick<Draft, "pieces" | "hands">, sign: number): void => {
    for (const { code, count } of [...pieces.map(({ code }) => ({ code, count: 1 })), ...hands]) {
      rest.set(heldCode(game, code), (rest.get(heldCode(game, code)) ?? 0) + sign * count);
    }
  };
  const hands = draft.hands.filter(({ owner }) => owner === draft.side);
  count(draftOf(game.start()), 1);
  count({ pieces: draft.pieces, hands }, -1);
  const owner = 1 - draft.side;
  const given = [...rest].flatMap(([code, count]) => (code && count > 0 ? [{ code, owner, count }] : []));
  return { ...draft, hands: [...hands, ...given] };
}

/** A position as people paste it: perhaps in quotes or wide letters, or as USI's `position sfen … moves …`. */
export function readPosition(game: Game, text: string): Position {
  const bare = text
    .normalize("NFKC")
    .replace(/^[\s"'`“‘「]+|[\s"'`”’」]+$/g, "")
    .replace(/^(?:position\s+)?(?:sfen[\s:]+)?/i, "");
  const [start, moves = ""] = bare.split(/\s+moves(?:\s+|$)/);
  const first = game.start(start === "startpos" ? undefined : start);
  const last = (moves.match(/\S+/g) ?? []).reduce((position, move) => position.play(move), first);
  return last === first ? first : game.start(String(last));
}

// The games' things in the page's language.

import { GAMES, rulesetPhrase } from "../../src/evidence/inside.js";
import type { Game, Outcome, Piece } from "../../src/index.js";
import { handicapPhrase, inEnglish, playerPhrase } from "../../src/messages/index.js";
import { type PieceKind, type Scene, viewOf } from "../../src/view/index.js";
import { isHandicap, outcomePhrase, piecePhrase, type Sides, sidesOf } from "../../src/view/inside.js";
import { capitalised, inLanguage } from "../shell/language.js";
import { say } from "../shell/words.js";
import { t } from "./strings.js";

export { isHandicap, sidesOf };

export function handicapName(id: string): string {
  return capitalised(say(handicapPhrase(id)).replaceAll("-", " "));
}

/** The name under which a game with a handicap is stored and exported. */
export function withHandicap(name: string, handicap: string): string {
  return `${name} (${handicap} handicap)`;
}

/** A stored game has only its English name. One that a user gave stays as it is. */
export function gameName({ id, name }: Pick<Game, "id" | "name">): string {
  if (!GAMES.some((game) => game.id === id.split("/")[0])) return name;
  const [plain, modified] = [
    rulesetPhrase(id),
    rulesetPhrase({ format: "zushiki-ruleset", version: 1, base: id, rules: {} }),
  ];
  const handicap = name.split(/[ (]/).at(-2) ?? "";
  if (name === withHandicap(inEnglish(plain), handicap))
    return inLanguage(name, `${say(plain)}（${handicapName(handicap)}）`);
  return say([plain, modified].find((known) => inEnglish(known) === name) ?? name);
}

export function playerName(game: Sides, player: number): string {
  return say(playerPhrase(sidesOf(game), player));
}

export function kindOf(game: Game, code: string): PieceKind {
  return viewOf(game).pieces.find((kind) => kind.code === code) ?? { code, english: code, shape: "counter" };
}

export function pieceName(game: Game, code: string): string {
  return say(piecePhrase(kindOf(game, code)));
}

/** "Black wins: checkmate". */
export function outcomeText(outcome: Outcome, players: readonly string[]): string {
  return say(outcomePhrase(outcome, players));
}

export function describePiece(game: Game, { owner, code }: Omit<Piece, "site">): string {
  return t.ownedPiece(playerName(game, owner), pieceName(game, code));
}

/** A site and what stands on it, for a screen reader. */
export function describeSite(game: Game, scene: Scene, name: string): string {
  const caption = viewOf(game).layout.sites.find((site) => site.name === name)?.caption;
  const here = scene.pieces.filter(({ site }) => site === name);
  const what = here.length > 0 ? listPieces(game, here) : t.empty;
  return t.list([name, ...(caption ? [inLanguage(caption.english, caption.kanji)] : []), what]);
}

/** "Black pawn ×2, White lion". */
export function listPieces(game: Game, pieces: readonly Piece[]): string {
  return t.list(countNames(pieces.map((piece) => describePiece(game, piece))));
}

export function countNames(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name));
}

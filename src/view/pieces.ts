// A piece by any of its names, and its two pictures.
import { rulesetPhrase } from "../catalogue/names.js";
import { namedPieces, piecesCalled, piecesPhrase } from "../catalogue/piece-names.js";
import { loadGlyphs } from "../diagrams/glyphs.js";
import { moveDiagramSvg } from "../diagrams/move-diagram.js";
import { checkOption, speakerOf } from "../diagrams/options.js";
import { inscriptions, PIECE_UNITS } from "../diagrams/piece.js";
import { drawPieceOf, movementOf, PIECE_SETS, type PieceSet } from "../diagrams/piece-set.js";
import { drawingMarkup, element, svgDocument } from "../diagrams/svg.js";
import type { Game } from "../game/game.js";
import { mechanicsOf } from "../game/inside.js";
import { type PieceKind, piecePhrase } from "../game/view.js";
import { diagramWords } from "../messages/en/diagrams.js";
import { isCalled } from "../messages/matching.js";
import type { Language } from "../messages/phrase.js";
import { quote, suggestion, ZushikiError } from "../rules/errors.js";
import { checkWhole } from "../rules/whole-number.js";

export interface PieceOptions {
  /** Whose piece it is: 0 unless given. */
  readonly owner?: number;
  /** Whether it points down the page, as an opponent's does. */
  readonly turned?: boolean;
  /** What a piece by itself bears: `kanji` unless given. */
  readonly style?: PieceSet;
  /** Of the title that a screen reader is given: `en` unless given, or `ja`. */
  readonly language?: Language;
}

/** The kind that a person means by a code or a name, with any others of the same name. */
export function findKinds(game: Game, name: string): PieceKind[] {
  const { pieces } = mechanicsOf(game);
  const known = namedPieces(game.rules);
  const { found, exact } = piecesCalled(game.rules, String(name));
  const isLoose = known.length === 0 || /\P{ASCII}/u.test(name);
  const named = pieces.filter((kind) =>
    found.length > 0 ? found.some(({ code }) => code === kind.code) : isLoose && isCalled(kind, String(name)),
  );
  if (!exact && new Set(named.map(({ english }) => english)).size > 1) {
    const choices = found.length > 0 ? found : named.map(({ code, english }) => ({ code, names: [english] }));
    throw new ZushikiError("unknown-name", diagramWords.severalPieces(quote(name), piecesPhrase(choices)));
  }
  if (named.length > 0) return named;
  const names = known.length > 0 ? known.flatMap(({ names }) => names) : pieces.map(({ english }) => english);
  // A first word finds a piece too.
  const calls = known.length > 0 ? [...names, ...known.map(({ names }) => names[0].split(" ")[0])] : names;
  throw new ZushikiError(
    "unknown-name",
    diagramWords.noPiece(rulesetPhrase(game.ruleset), quote(name), suggestion(String(name), calls)),
  );
}

/** Of several with one name, the unpromoted. */
export function findKind(game: Game, name: string): PieceKind {
  const kinds = findKinds(game, name);
  return kinds.find(({ promoted }) => !promoted) ?? kinds[0];
}

/** One piece, by its code or any of its names, as an SVG that needs no font. */
export async function pieceSvg(game: Game, piece: string, options: PieceOptions = {}): Promise<string> {
  const { owner = 0, turned, style = "kanji", language } = options;
  const kind = findKind(game, piece);
  checkWhole("owner", owner, 0, game.players.length - 1);
  checkOption("style", style, PIECE_SETS);
  const markup = drawingMarkup(drawPieceOf(game, kind, owner, style), await loadGlyphs(inscriptions([kind])));
  const view = [-PIECE_UNITS / 2, -PIECE_UNITS / 2, PIECE_UNITS, PIECE_UNITS] as const;
  const title = (await speakerOf(language))(piecePhrase(kind));
  return svgDocument(
    { view, scale: 0.64, title },
    turned ? element("g", { transform: "rotate(180)" }, markup) : markup,
  );
}

/** A piece on an empty board, with the squares that it reaches. Only a shogi's pieces have moves of their own. */
export async function movementSvg(game: Game, piece: string, options: PieceOptions = {}): Promise<string> {
  const { owner = 0, turned, language } = options;
  const kind = findKind(game, piece);
  checkWhole("owner", owner, 0, game.players.length - 1);
  const movement = movementOf(game, kind.code);
  if (!movement) throw new ZushikiError("bad-input", diagramWords.noMovement(quote(game.name)));
  const [glyphs, say] = await Promise.all([loadGlyphs(inscriptions([kind])), speakerOf(language)]);
  return moveDiagramSvg(kind, movement, glyphs, { owner, turned, say });
}

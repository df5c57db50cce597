import type { Game, Piece, Position } from "../game/game.js";
import { sidesOf } from "../game/handicap.js";
import { mechanicsOf, played } from "../game/inside.js";
import type { Layout, PieceKind, Scene, Site } from "../game/view.js";
import { playerPhrase } from "../messages/en/common.js";
import { diagramWords } from "../messages/en/diagrams.js";
import type { Language } from "../messages/phrase.js";
import { quote, ZushikiError } from "../rules/errors.js";
import { type Standing, standingsOf, turnLayout } from "../view/placement.js";
import { lastMoveDetail, sceneOf } from "../view/scene.js";
import { moveDetail, siteOf } from "../view/squares.js";
import { boardMarkup, centreOf, outlineOf } from "./board.js";
import { box, circle, type Point, round, type Shape } from "./drawing.js";
import { type Glyphs, loadGlyphs } from "./glyphs.js";
import { type Arrow, arrowMarkup, arrowsOf, type Highlight, highlightMarkup } from "./marks.js";
import { checkOption, speakerOf } from "./options.js";
import { COUNTERS, INK, LAST_MOVE, LINE, PAPER, VERMILION, WOOD } from "./palette.js";
import { drawPiece, inscriptions, PIECE_UNITS as UNIT } from "./piece.js";
import { drawPieceOf, PIECE_SETS, type PieceSet } from "./piece-set.js";
import { drawingMarkup, element, label, shapesMarkup, svgDocument } from "./svg.js";
import { COLUMN_EMS, widthOf, wrap } from "./wrap.js";

/** How `positionSvg` draws. */
export interface DiagramOptions {
  /** What the pieces bear: `kanji` unless given. */
  readonly style?: PieceSet;
  /** Seen from the second player's seat. */
  readonly flipped?: boolean;
  /** True unless given. */
  readonly coordinates?: boolean;
  /** Whether the last move's squares are tinted. True unless given. */
  readonly lastMove?: boolean;
  /** False only for a page that shows the board's notice itself. */
  readonly notice?: boolean;
  /** Of its title, its notice and the names of its players and squares: `en` unless given, or `ja`. */
  readonly language?: Language;
  /** For a screen reader, in place of the game's name and the last move. */
  readonly title?: string;
  /** Each a legal move, or a path of your own. */
  readonly arrows?: readonly (string | Arrow)[];
  /** Sites to tint. */
  readonly highlights?: readonly (string | Highlight)[];
}

/** Draws a piece at a point, at a fraction of its full size. */
type Stamp = (piece: Omit<Piece, "site">, at: Point, scale?: number) => string;

const PIECE_SCALE = 0.94;

/** A position of any game as an SVG that needs no font for its pieces. */
export async function positionSvg(position: Position, options: DiagramOptions = {}): Promise<string> {
  const { game } = played(position);
  const { style = "kanji", language = "en" } = options;
  checkOption("style", style, PIECE_SETS);
  const say = await speakerOf(language);
  const { layout: own, pieces: kinds } = mechanicsOf(game);
  const flipped = options.flipped === true && !own.upright;
  const layout = flipped ? turnLayout(own) : own;
  const scene = sceneOf(position);
  const path = new Set(options.lastMove === false ? [] : lastMoveDetail(position)?.path);
  const glyphs = await loadGlyphs(inscriptions(kinds) + (scene.dice ?? []).join(""));
  const { stamp, definitions } = stamper(game, style, glyphs, flipped);

  const [width, height] = [layout.width * UNIT, layout.height * UNIT];
  // Lettering grows with the board, so that it can still be read when the whole is fitted to a page.
  const lettering = Math.min(56, 20 + width / 75);
  const margin = lettering * 1.7;
  const hand = (owner: number, top: number): Strip =>
    handStrip(scene, owner, say(playerPhrase(sidesOf(game), owner)), top, width, stamp);
  const hands = layout.hands === true || scene.hands.length > 0;
  const far = hands ? hand(flipped ? 0 : 1, 0) : NOTHING;
  const near = hands ? hand(flipped ? 1 : 0, height + margin) : NOTHING;
  const dice = diceStrip(scene, height + margin + near.height, width, glyphs);
  const notice = noticeStrip(
    options.notice === false ? undefined : layout.notice && say(layout.notice),
    height + margin + near.height + dice.height,
    width,
    lettering * 0.8,
  );

  const [top, fullWidth] = [-margin - far.height, width + 2 * margin];
  const fullHeight = height + 2 * margin + far.height + near.height + dice.height + notice.height;
  const marked = layout.sites.filter(({ name }) => path.has(name)).map((site) => mark(site, layout));
  const ground = [
    { path: box([width / 2, top + fullHeight / 2], fullWidth, fullHeight), fill: PAPER },
    { path: box([width / 2, height / 2], fullWidth, height + 2 * margin), fill: WOOD },
  ];
  const [highlights, arrows] = marksOf(position, options, layout);
  const content = [
    shapesMarkup([...ground, ...marked.filter(({ fill }) => fill)]),
    // Points and a sheet's spaces are painted, and would hide a tint.
    ...(layout.style === "squares"
      ? [highlights, boardMarkup(layout, language)]
      : [boardMarkup(layout, language), highlights]),
    options.coordinates === false ? "" : coordinates(layout, lettering, margin),
    piecesMarkup(scene, layout, stamp),
    shapesMarkup(marked.filter(({ fill }) => !fill)),
    arrows,
    element("g", { transform: `translate(0 ${round(top)})` }, far.markup),
    near.markup + dice.markup + notice.markup,
  ];
  const title =
    options.title ??
    say(position.lastMove ? diagramWords.titleAfter(game.name, position.lastMove) : diagramWords.title(game.name));
  const frame = {
    view: [-margin, top, fullWidth, fullHeight] as const,
    scale: layout.style === "sheet" ? 0.9 : width < 700 ? 0.7 : 0.48,
    title,
  };
  return svgDocument(frame, element("defs", {}, definitions()) + content.join(""));
}

/** The marks that the options ask for, to go under the pieces and over them. */
function marksOf(position: Position, { arrows = [], highlights = [] }: DiagramOptions, layout: Layout): string[] {
  for (const [name, list] of Object.entries({ arrows, highlights }))
    if (!Array.isArray(list)) throw new ZushikiError("bad-input", diagramWords.notAList(name, quote(list)));
  const { sites } = mechanicsOf(position.game).layout;
  const place = (name: string): Site => layout.sites[sites.indexOf(siteOf(position.game, name))];
  const under = highlights.map((given) => {
    const { site, colour } = typeof given === "string" ? { site: given, colour: undefined } : given;
    return highlightMarkup(place(site), layout, colour);
  });
  const over = arrows
    .flatMap((given) => (typeof given === "string" ? arrowsOf(moveDetail(position, given)) : given))
    .map((arrow) => arrowMarkup(arrow.path.map(place), arrow));
  return [under.join(""), over.join("")];
}

/** Each kind of piece is defined once. Its id follows from its look, so that diagrams on one page cannot clash. */
function stamper(game: Game, set: PieceSet, glyphs: Glyphs, flipped: boolean): { stamp: Stamp; definitions(): string } {
  const kinds = new Map(mechanicsOf(game).pieces.map((kind) => [kind.code, kind]));
  const defined = new Map<string, { id: string; markup: string }>();
  const stamp: Stamp = ({ code, owner }, [x, y], scale = 1) => {
    const kind: PieceKind = kinds.get(code) ?? { code, english: code, shape: "counter" };
    const key = `${owner} ${code}`;
    if (!defined.has(key)) {
      const markup = drawingMarkup(
        kinds.has(code) ? drawPieceOf(game, kind, owner, set) : drawPiece(kind, owner),
        glyphs,
      );
      defined.set(key, { id: `z${digest(markup)}`, markup });
    }
    const turn = kind.shape === "wedge" && (owner === 1) !== flipped ? "rotate(180)" : "";
    const transform = `translate(${round(x)} ${round(y)})${turn}scale(${round(scale * PIECE_SCALE)})`;
    return element("use", { href: `#${defined.get(key)?.id}`, transform });
  };
  const definitions = (): string => {
    const distinct = new Map([...defined.values()].map(({ id, markup }) => [id, markup]));
    return [...distinct].map(([id, markup]) => element("g", { id }, markup)).join("");
  };
  return { stamp, definitions };
}

function digest(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (hash * 8191 + text.charCodeAt(index)) % (2 ** 39 - 7);
  return hash.toString(36);
}

function mark(site: Site, { style }: Layout): Shape {
  if (style === "squares") return { path: outlineOf(site), fill: LAST_MOVE };
  return { path: style === "crossings" ? circle(centreOf(site), 17) : outlineOf(site, 4), stroke: VERMILION, width: 6 };
}

function coordinates(layout: Layout, size: number, margin: number): string {
  const { columns = [], rows = [], sites, style, width, height } = layout;
  const points = style === "points" ? sites.filter(({ role }) => role !== "bar" && role !== "off") : [];
  const labels = [
    ...columns.map((name, x) => label(name, (x + 0.5) * UNIT, -margin / 2, size)),
    ...rows.map((name, y) => label(name, width * UNIT + margin / 2, (y + 0.5) * UNIT, size)),
    ...points.map(({ name, x, y }) => {
      return label(name, x * UNIT, y < height / 2 ? -margin / 2 : height * UNIT + margin / 2, size);
    }),
  ];
  return element("g", { fill: INK }, labels.join(""));
}

function piecesMarkup({ pieces }: Scene, layout: Layout, stamp: Stamp): string {
  const draw = ({ piece, x, y, size, count }: Standing): string => {
    const at: Point = [x * UNIT, y * UNIT];
    return stamp(piece, at, size) + (count ? label(String(count), ...at, 40, { fill: COUNTERS[piece.owner][1] }) : "");
  };
  return standingsOf(pieces, layout).map(draw).join("");
}

/** A band across the diagram, above or below the board. */
interface Strip {
  readonly markup: string;
  readonly height: number;
}

const NOTHING: Strip = { markup: "", height: 0 };

function handStrip({ hands }: Scene, owner: number, name: string, top: number, width: number, stamp: Stamp): Strip {
  const held = hands.filter((hand) => hand.owner === owner);

  const size = 30;
  const indent = (widthOf(name) + 1.5) * size * COLUMN_EMS;
  const across = Math.max(1, Math.floor((width - indent) / UNIT));
  const items = held.map((hand, index) => {
    const [x, y] = [indent + ((index % across) + 0.4) * UNIT, top + (Math.floor(index / across) + 0.5) * UNIT];
    const count = label(String(hand.count), x + 36, y + 24, size, { fill: INK, "text-anchor": "start" });
    return stamp(hand, [x, y], 0.8) + (hand.count > 1 ? count : "");
  });
  const heading = label(name, 0, top + UNIT / 2, size, { fill: LINE, "text-anchor": "start" });
  return { markup: heading + items.join(""), height: Math.max(1, Math.ceil(held.length / across)) * UNIT };
}

function diceStrip({ dice = [] }: Scene, top: number, width: number, glyphs: Glyphs): Strip {
  const faces = dice.map((text, index) => {
    const [x, y] = [width / 2 + (index - (dice.length - 1) / 2) * UNIT, top + UNIT / 2];
    const shapes = [{ path: box([x, y], 70), fill: "#fff", stroke: INK, width: 4 }];
    return drawingMarkup({ shapes, letters: [{ text, x, y, size: 50, stretch: 1, fill: INK }] }, glyphs);
  });
  return { markup: faces.join(""), height: dice.length > 0 ? UNIT : 0 };
}

function noticeStrip(notice: string | undefined, top: number, width: number, size: number): Strip {
  if (!notice) return NOTHING;
  const lines = wrap(notice, width / (size * COLUMN_EMS));
  const style = { fill: VERMILION, "font-style": "italic" };
  const markup = lines.map((line, index) => label(line, width / 2, top + (index + 1) * size * 1.3, size, style));
  return { markup: markup.join(""), height: (lines.length + 1) * size * 1.3 };
}

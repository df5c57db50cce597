import type { PieceKind } from "../../src/view/index.js";
import { type Drawing, type Glyphs, PIECE_UNITS } from "../../src/view/inside.js";
import { newPen, paintDrawing, pathOf } from "./canvas.js";

/** A sprite is this much wider than its square, to hold its shadow. */
export const SPRITE_SPAN = 1.12;
const SIZES_KEPT = 3;

/** Pictures of a game's pieces, each painted once for each size. */
export class Sprites {
  readonly #kinds: Map<string, PieceKind>;
  readonly #draw: (kind: PieceKind, owner: number) => Drawing;
  readonly #glyphs: Glyphs;
  /** The latest size comes last. */
  readonly #painted = new Map<string, HTMLCanvasElement[]>();

  constructor(kinds: readonly PieceKind[], draw: (kind: PieceKind, owner: number) => Drawing, glyphs: Glyphs) {
    this.#kinds = new Map(kinds.map((kind) => [kind.code, kind]));
    this.#draw = draw;
    this.#glyphs = glyphs;
  }

  /** A piece, `size` pixels across. In a `hurry` it may come at another size, or not at all. */
  get(code: string, owner: number, flipped: boolean, size: number, hurry = false): HTMLCanvasElement | undefined {
    const kind = this.#kinds.get(code) ?? { code, english: code, shape: "counter" };
    const turned = kind.shape === "wedge" && (owner === 1) !== flipped;
    const key = `${owner}${turned ? "v" : "^"}${code}`;
    const sizes = this.#painted.get(key) ?? [];
    const exact = sizes.find(({ width }) => width === size);
    if (exact || hurry) return exact ?? sizes.find(({ width }) => width > size && width < 2.5 * size) ?? sizes.at(-1);
    const sprite = this.#paint(kind, owner, turned, size);
    this.#painted.set(key, [...sizes.slice(1 - SIZES_KEPT), sprite]);
    return sprite;
  }

  #paint(kind: PieceKind, owner: number, turned: boolean, size: number): HTMLCanvasElement {
    const { shapes, letters } = this.#draw(kind, owner);
    const pen = newPen(size);
    const scale = ((turned ? -0.96 : 0.96) * size) / SPRITE_SPAN / PIECE_UNITS;
    const outline = pathOf(shapes[0].path);

    // The piece's thickness and shadow fall the same way whichever way it points.
    pen.setTransform(scale, 0, 0, scale, size * 0.505, size * 0.51);
    pen.shadowColor = "#2b170473";
    pen.shadowBlur = size / 22;
    pen.shadowOffsetY = size / 70;
    pen.fillStyle = kind.shape === "wedge" ? "#8c672e" : "#3a2c1a";
    pen.fill(outline);
    pen.shadowColor = "transparent";

    pen.setTransform(scale, 0, 0, scale, size / 2, size * 0.49);
    paintDrawing(pen, { shapes, letters: [] }, this.#glyphs);
    const light = turned ? 1 : -1;
    const sheen = pen.createRadialGradient(16 * light, 20 * light, 2, 6 * light, 8 * light, 62);
    sheen.addColorStop(0, kind.shape === "stone" ? "#ffffff59" : "#ffffff2e");
    sheen.addColorStop(0.5, "#ffffff00");
    sheen.addColorStop(1, kind.shape === "stone" ? "#2b1d0a59" : "#6b430a26");
    pen.fillStyle = sheen;
    pen.fill(outline);
    paintDrawing(pen, { shapes: [], letters }, this.#glyphs);
    return pen.canvas;
  }
}

import { type Drawing, FALLBACK_FONT, GLYPH_UNITS, type Glyphs } from "../../src/view/inside.js";

export type Pen = CanvasRenderingContext2D;

export const SANS =
  "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, 'Noto Sans', 'Noto Sans CJK JP', sans-serif";

const paths = new Map<string, Path2D>();

/** Parses each path once. */
export function pathOf(data: string): Path2D {
  const path = paths.get(data) ?? new Path2D(data);
  paths.set(data, path);
  return path;
}

export function newPen(width: number, height: number = width): Pen {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d") as Pen;
}

export function paintDrawing(pen: Pen, { shapes, letters }: Drawing, glyphs: Glyphs): void {
  pen.lineCap = pen.lineJoin = "round";
  for (const { path, fill, stroke, width = 1 } of shapes) {
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(pathOf(path));
    }
    if (stroke) {
      pen.strokeStyle = stroke;
      pen.lineWidth = width;
      pen.stroke(pathOf(path));
    }
  }
  for (const { text, x, y, size, stretch, fill } of letters) {
    const outline = glyphs.get(text);
    pen.save();
    pen.translate(x, y);
    pen.scale((size * stretch) / GLYPH_UNITS, size / GLYPH_UNITS);
    pen.fillStyle = fill;
    if (outline) pen.fill(pathOf(outline));
    else write(pen, text, 0, 0, `700 ${GLYPH_UNITS}px ${FALLBACK_FONT}`);
    pen.restore();
  }
}

/** Centres a text on a point, squeezing it if it is wider than `most`. */
export function write(pen: Pen, text: string, x: number, y: number, font: string, most?: number): void {
  pen.font = font;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillText(text, x, y, most);
}

export function disc(pen: Pen, x: number, y: number, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fillWith(pen: Pen, colour: string, trace: () => void): void {
  pen.beginPath();
  trace();
  pen.fillStyle = colour;
  pen.fill();
}

export function strokeWith(pen: Pen, colour: string, width: number, trace: () => void): void {
  pen.beginPath();
  trace();
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

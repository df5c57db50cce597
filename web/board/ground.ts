// The empty board. Everything here is painted in device pixels, so that lines can fall on whole ones.
import type { Layout, Site } from "../../src/view/index.js";
import { LINE, seededRandom } from "../../src/view/inside.js";
import { boxOf, type View } from "./camera.js";
import { disc, fillWith, newPen, type Pen, strokeWith } from "./canvas.js";
import { paintSheet, SHEET_PAPER } from "./sheet.js";

const KAYA = "#dcb46e";
const GRAIN = 512;

let grain: HTMLCanvasElement | undefined;

/** The colour of a board's rim. */
export function rimOf({ style }: Layout): string {
  return style === "sheet" ? SHEET_PAPER : style === "points" ? "#3d2a1c" : KAYA;
}

export function paintGround(pen: Pen, layout: Layout, view: View): void {
  const { x, y, scale } = view;
  const [width, height] = [layout.width * scale, layout.height * scale];
  pen.fillStyle = rimOf(layout);
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  if (layout.style === "sheet") {
    paintSheet(pen, layout, view);
    return;
  }
  grain ??= paintGrain();
  const rim = layout.style === "points" ? 0 : 0.12 * Math.max(width, height);
  pen.drawImage(grain, x - rim, y - rim, width + 2 * rim, height + 2 * rim);
  if (layout.style === "points") for (const site of layout.sites) paintPoint(pen, site, layout, view);
}

/** The lines go over any tints, and so are painted apart. */
export function paintLines(pen: Pen, layout: Layout, { x, y, scale }: View): void {
  const thin = Math.max(1, Math.round(scale / (layout.style === "squares" ? 64 : 44)));
  const snap = (at: number): number => Math.round(at - thin / 2) + thin / 2;
  const colour = scale < 26 ? `${LINE}99` : LINE;
  if (layout.style === "squares") {
    const [left, top] = [Math.round(x), Math.round(y)];
    const [width, height] = [Math.round(x + layout.width * scale) - left, Math.round(y + layout.height * scale) - top];
    pen.fillStyle = colour;
    for (let u = 1; u < layout.width; u++) pen.fillRect(snap(x + u * scale) - thin / 2, top, thin, height);
    for (let v = 1; v < layout.height; v++) pen.fillRect(left, snap(y + v * scale) - thin / 2, width, thin);
    strokeWith(pen, LINE, 2 * thin, () => pen.rect(left, top, width, height));
  }
  pen.lineCap = "square";
  for (const [x1, y1, x2, y2] of layout.lines ?? []) {
    strokeWith(pen, colour, thin, () => {
      pen.moveTo(snap(x + x1 * scale), snap(y + y1 * scale));
      pen.lineTo(snap(x + x2 * scale), snap(y + y2 * scale));
    });
  }
  const radius = scale * (layout.style === "squares" ? 0.055 : 0.1);
  for (const [u, v] of layout.stars ?? []) {
    fillWith(pen, LINE, () => disc(pen, snap(x + u * scale), snap(y + v * scale), radius));
  }
}

/** A Japanese board has plain oblong points divided by inlaid lines, where backgammon has triangles. */
function paintPoint(pen: Pen, site: Site, layout: Layout, view: View): void {
  const box = boxOf(site, view);
  const aside = site.role === "bar" || site.role === "off";
  const shaded = (Math.floor(site.x) + (site.y < layout.height / 2 ? 1 : 0)) % 2 === 0;
  fillWith(pen, aside ? "#4a2f17b3" : shaded ? "#8a541c47" : "#fff3d62e", () => pen.rect(...box));
  strokeWith(pen, LINE, Math.max(1, Math.round(view.scale / 40)), () => pen.rect(...box));
}

/** Straight-grained kaya: fine, nearly parallel streaks. */
function paintGrain(): HTMLCanvasElement {
  const pen = newPen(2 * GRAIN, GRAIN / 2);
  const random = seededRandom(754);
  pen.fillStyle = KAYA;
  pen.fillRect(0, 0, 2 * GRAIN, GRAIN);
  for (let x = 0; x < 2 * GRAIN; x += 2 + random() * 7) {
    const broad = random() < 0.12;
    const colour = random() < 0.7 ? "150 96 30" : "255 240 200";
    const sway = 5 * Math.sin(x / 90) + 2 * random();
    strokeWith(
      pen,
      `rgb(${colour} / ${broad ? 0.04 : 0.03 + random() * 0.1})`,
      broad ? 30 : 0.6 + random() * 1.6,
      () => {
        pen.moveTo(x, -20);
        pen.bezierCurveTo(x + sway, 80, x - sway, 170, x + sway / 2, GRAIN / 2 + 20);
      },
    );
  }
  return pen.canvas;
}

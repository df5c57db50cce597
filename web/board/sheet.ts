// A picture-sugoroku sheet, in the flat colours of a woodblock print.

import type { Layout, Site } from "../../src/view/index.js";
import { FALLBACK_FONT, INK, VERMILION } from "../../src/view/inside.js";
import { inLanguage } from "../shell/language.js";
import { boxOf, type View } from "./camera.js";
import { fillWith, type Pen, SANS, strokeWith, write } from "./canvas.js";

export const SHEET_PAPER = "#efe4c8";

const WASHES = ["#a9c4cf", "#e3c58e", "#b9c9a0", "#e2b5a2"];
const ROLE_WASHES: Readonly<Record<string, string>> = { start: "#7fae86", goal: "#e9b83c", trap: "#c8553d" };
/** The height in CSS pixels from which a space has room to list its exits. */
const ROOMY = 66;

export function paintSheet(pen: Pen, { sites }: Layout, view: View): void {
  sites.forEach((site, index) => {
    const [left, top, width, height] = boxOf(site, view);
    if (left > pen.canvas.width || top > pen.canvas.height || left + width < 0 || top + height < 0) return;
    const gap = Math.max(1, Math.round(Math.min(view.scale / 45, 2 * devicePixelRatio)));
    const box = [left + gap, top + gap, width - 2 * gap, height - 2 * gap] as const;
    const special = ROLE_WASHES[site.role ?? ""];
    // The graded band of colour that printers call bokashi.
    const wash = pen.createLinearGradient(0, top, 0, top + height);
    wash.addColorStop(0, special ?? WASHES[(index + Math.floor(site.y)) % WASHES.length]);
    wash.addColorStop(special ? 1 : 0.42, "#fbf5e4");
    pen.fillStyle = wash;
    pen.fillRect(...box);
    strokeWith(pen, "#3b2f22", gap * (special ? 1.6 : 0.8), () => pen.rect(...box));
    paintCaption(pen, site, box, view.scale);
  });
}

function paintCaption(pen: Pen, site: Site, [left, top, width, height]: readonly number[], scale: number): void {
  const { name, caption, leadsTo = [] } = site;
  const unit = Math.min(width, height) / 100;
  const small = Math.min(unit, scale / 100, 0.8 * devicePixelRatio);
  const exits = height >= ROOMY * devicePixelRatio ? leadsTo : [];
  const line = (text: string | undefined, down: number, font: string): void => {
    if (text) write(pen, text, left + width / 2, top + down * height, font, width * 0.92);
  };
  pen.fillStyle = INK;
  write(pen, name, left + 14 * small, top + 13 * small, `500 ${17 * small}px ${SANS}`, 24 * small);
  const size = Math.min(exits.length > 0 ? 23 : 30, (0.9 * width) / unit / (caption?.kanji?.length ?? 1) + 3);
  const english = inLanguage(caption?.english, caption?.kanji && "");
  line(caption?.kanji, (exits.length > 0 ? 0.35 : 0.5) + (english ? 0 : 0.07), `700 ${size * unit}px ${FALLBACK_FONT}`);
  line(english, exits.length > 0 ? 0.55 : 0.8, `${(exits.length > 0 ? 13 : 16) * unit}px ${SANS}`);

  const columns = Math.min(3, exits.length);
  const rows = Math.ceil(exits.length / 3);
  const side = Math.min(12.5 * unit, (0.32 * height) / rows - unit);
  exits.forEach(({ face, site: to }, index) => {
    const x = left + width / 2 + ((index % 3) - (columns - 1) / 2) * width * 0.32;
    const y = top + height * (0.65 + (0.33 * (Math.floor(index / 3) + 0.5)) / rows);
    paintFace(pen, face, x - side * 0.55, y, side);
    pen.fillStyle = INK;
    write(pen, to, x + side * 0.6, y + unit / 2, `600 ${side * 0.88}px ${SANS}`, side * 1.1);
  });
}

/** A face of the die as a small vermilion seal. */
export function paintFace(pen: Pen, face: string, x: number, y: number, side: number): void {
  fillWith(pen, VERMILION, () => pen.roundRect(x - side / 2, y - side / 2, side, side, side / 5));
  pen.fillStyle = "#fff";
  write(pen, face || "→", x, y + side * 0.04, `600 ${side * 0.8}px ${SANS}`, side * 0.9);
}

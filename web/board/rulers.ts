import { kanjiNumber } from "../../src/records/editing.js";
import type { Layout } from "../../src/view/index.js";
import { LINE } from "../../src/view/inside.js";
import type { Camera } from "./camera.js";
import { type Pen, SANS, strokeWith, write } from "./canvas.js";
import { rimOf } from "./ground.js";

/** Paints the coordinates on the board's rim, in CSS pixels. The rim stays put, so they are in view at any zoom. */
export function paintRulers(pen: Pen, layout: Layout, camera: Camera, viewer: number): void {
  const { x, y, scale } = camera.view.peek();
  const { left, top, width, height } = camera.window;
  const [right, bottom] = [left + width, top + height];
  if (camera.zoomed.peek()) {
    pen.fillStyle = rimOf(layout);
    pen.fillRect(0, 0, right + 40, top - 1);
    pen.fillRect(0, bottom + 1, right + 40, 40);
    pen.fillRect(0, 0, left - 1, bottom + 40);
    pen.fillRect(right + 1, 0, 40, bottom + 40);
    strokeWith(pen, `${LINE}80`, 1, () => pen.rect(left - 0.5, top - 0.5, width + 1, height + 1));
  }
  const size = top < 18 || scale < 20 ? 10 : 12;
  const label = (text: string, across: number, down: number): void =>
    write(pen, text, across, down + 0.5, `500 ${size}px ${SANS}`, top - 2);
  const inside = (at: number, from: number, to: number): boolean => at > from + 2 && at < to - 2;
  const every = Math.ceil((size * 1.45) / scale);
  const [above, beside] = [Math.max(top, y) - top / 2, Math.min(right, x + layout.width * scale) + top / 2];

  pen.fillStyle = layout.style === "points" ? "#e9d9b8" : "#4d3618";
  layout.columns?.forEach((name, column) => {
    const at = x + (column + 0.5) * scale;
    if (column % every === 0 && inside(at, left, right)) label(name, at, above);
  });
  layout.rows?.forEach((name, row) => {
    const at = y + (row + 0.5) * scale;
    if (row % every === 0 && inside(at, top, bottom)) label(name, beside, at);
  });
  if (layout.style !== "points") return;
  const below = Math.min(bottom, y + layout.height * scale) + top / 2;
  for (const site of layout.sites) {
    const at = x + site.x * scale;
    const name = site.labels?.[viewer] ?? site.name;
    if (!site.role && inside(at, left, right)) label(name, at, site.y < layout.height / 2 ? above : below);
  }
}

/** Japanese notation counts the ranks. Longer numbers in kanji than 十二 do not fit the rim. */
export function withNumberedRanks(layout: Layout): Layout {
  const name = layout.height > 12 ? String : kanjiNumber;
  return { ...layout, rows: layout.rows?.map((_letter, row) => name(row + 1)) };
}

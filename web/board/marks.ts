import type { Arrow, Layout, MoveDetail, Site } from "../../src/view/index.js";
import { arrowsOf, INDIGO, VERMILION } from "../../src/view/inside.js";
import { boxOf, type View } from "./camera.js";
import { disc, fillWith, type Pen, strokeWith } from "./canvas.js";
import { paintFace } from "./sheet.js";

/** What is drawn on a board besides its pieces. Every text is a site's name. */
export interface Marks {
  readonly last?: MoveDetail;
  /** Whether the last move is drawn as not yet sent. */
  readonly unsent?: boolean;
  readonly selected?: readonly string[];
  /** Where a piece is about to be placed. A finger hides the site, so lines point to it. */
  readonly aimed?: string;
  /** The row that won. */
  readonly winning?: readonly string[];
  /** The target under the pointer. */
  readonly hovered?: string;
  readonly targets?: readonly string[];
  /** Pieces that the move being entered would remove. */
  readonly doomed?: readonly string[];
  readonly found?: readonly string[];
  /** What a lesson asks the player to take or to reach, and a zone that it speaks of. */
  readonly goals?: readonly string[];
  readonly shaded?: readonly string[];
  /** The player's own pieces that can be taken. */
  readonly threatened?: readonly string[];
  readonly arrows?: readonly Arrow[];
  /** The space whose exits are shown. */
  readonly exits?: string;
}

/** Everything needed to put a mark on the canvas. `view` is in device pixels. */
export interface Easel {
  readonly pen: Pen;
  readonly layout: Layout;
  readonly view: View;
  readonly site: (name: string) => Site | undefined;
}

export const GREEN = "#1f6b45";
const TRAIL = "#5d7a1f";

export function paintMarksUnder(
  easel: Easel,
  { last, unsent, selected, aimed, winning, hovered, found, goals, shaded, exits }: Marks,
  alarms: readonly string[] = [],
): void {
  const { pen, layout, view } = easel;
  const tint = (names: readonly string[] | undefined, colour: string): void =>
    each(easel, names, (x, y, site) => {
      const round = layout.style === "crossings";
      const radius = view.scale * (layout.width > 9 ? 0.6 : 0.4);
      fillWith(pen, colour, () => (round ? disc(pen, x, y, radius) : pen.rect(...boxOf(site, view))));
    });
  tint(shaded, "#bcdcff8c");
  tint(goals, "#9ccbffcc");
  tint(last?.steps ? [] : last?.path, unsent ? "#f08c1a99" : layout.style === "sheet" ? "#9db83a40" : "#8fae3c85");
  each(easel, aimed ? [aimed] : [], (x, y) => {
    const thick = view.scale / 5;
    fillWith(pen, `${GREEN}80`, () => {
      pen.rect(view.x, y - thick / 2, layout.width * view.scale, thick);
      pen.rect(x - thick / 2, view.y, thick, layout.height * view.scale);
    });
  });
  tint(selected, `${GREEN}80`);
  tint(hovered ? [hovered] : [], `${GREEN}4d`);
  tint(found, "#2f7fd6a6");
  tint(winning, "#ffe36bd9");
  tint(alarms, "#e0301eb3");
  each(easel, exits ? [exits] : [], (_x, _y, site) => paintExits(easel, site));
}

export function paintMarksOver(easel: Easel, marks: Marks, occupied: ReadonlySet<string>): void {
  const { pen, layout, view } = easel;
  const { scale } = view;
  const { last } = marks;
  pen.lineCap = pen.lineJoin = "round";
  // Tinted squares tell a short move on a small board. Any other needs its path drawn.
  if (last && (last.steps || last.path.length > 2 || (last.path.length > 1 && layout.width > 12))) {
    for (const arrow of arrowsOf(last, { colour: TRAIL, weight: 0.6 })) paintArrow(easel, arrow);
  }
  const victims = last?.steps ? [] : last?.removes.map(({ site }) => site).filter((site) => !occupied.has(site));
  each(easel, victims, (x, y) => paintCross(pen, x, y, scale * 0.16, `${VERMILION}b3`));
  if (last?.path.length === 1 && layout.style === "crossings" && !marks.winning) {
    each(easel, last.path, (x, y) => fillWith(pen, "#d8452b", () => disc(pen, x, y, scale * 0.11)));
  }
  // A small piece hides nearly all of its square's tint.
  if (scale < 32 * devicePixelRatio) each(easel, marks.selected, (_x, _y, site) => paintFrame(easel, site, "#0c3d24"));
  pen.setLineDash([scale / 9, scale / 7]);
  each(easel, marks.unsent ? last?.path : [], (_x, _y, site) => paintFrame(easel, site, "#7a3d00"));
  pen.setLineDash([]);
  const thread = Math.min(scale / 6, 5 * devicePixelRatio);
  strokeWith(pen, "#e0301e", thread, () => each(easel, marks.winning, (x, y) => pen.lineTo(x, y)));
  fillWith(pen, "#e0301e", () => each(easel, marks.winning, (x, y) => disc(pen, x, y, 1.4 * thread)));
  each(easel, marks.threatened, (_x, _y, site) => occupied.has(site.name) && paintAlert(easel, site));
  each(easel, [...(marks.found ?? []), ...(marks.goals ?? [])], (_x, _y, site) => paintFrame(easel, site, "#1463bd"));
  each(easel, marks.targets, (x, y, site) => {
    if (occupied.has(site.name) || layout.style === "points") paintFrame(easel, site, GREEN);
    if (!occupied.has(site.name)) fillWith(pen, `${GREEN}b8`, () => disc(pen, x, y, Math.max(2.5, scale * 0.13)));
  });
  for (const arrow of marks.arrows ?? []) paintArrow(easel, arrow);
  each(easel, marks.doomed, (x, y) => {
    paintCross(pen, x, y, scale * 0.3, "#fffaf0", 0.5);
    paintCross(pen, x, y, scale * 0.3, VERMILION);
  });
}

export function paintFrame({ pen, layout, view }: Easel, site: Site, colour: string): void {
  const [left, top, width, height] = boxOf(site, view);
  const line = Math.max(2, Math.min(view.scale * 0.055, 3.5 * devicePixelRatio));
  const radius = layout.style === "crossings" ? width / 2 : line;
  strokeWith(pen, colour, line, () =>
    pen.roundRect(left + line / 2, top + line / 2, width - line, height - line, radius),
  );
}

/** An exclamation mark on a red disc, at the piece's shoulder. */
function paintAlert({ pen, layout, view }: Easel, site: Site): void {
  const [left, top, width, height] = boxOf(site, view);
  const radius = Math.max(4 * devicePixelRatio, view.scale * 0.17);
  const inset = radius * (layout.style === "squares" ? 1 : 1.5);
  const isLow = layout.style === "points" && site.y > layout.height / 2;
  const [x, y] = [left + width - inset, (isLow ? top + height - view.scale : top) + inset];
  fillWith(pen, "#fffaf0", () => disc(pen, x, y, radius * 1.15));
  fillWith(pen, "#d02410", () => disc(pen, x, y, radius));
  fillWith(pen, "#fffaf0", () => {
    pen.rect(x - radius * 0.14, y - radius * 0.62, radius * 0.28, radius * 0.76);
    pen.rect(x - radius * 0.14, y + radius * 0.34, radius * 0.28, radius * 0.28);
  });
}

function each(
  { view, site }: Easel,
  names: readonly string[] | undefined,
  paint: (x: number, y: number, site: Site) => void,
): void {
  for (const name of new Set(names)) {
    const found = site(name);
    if (found) paint(view.x + found.x * view.scale, view.y + found.y * view.scale, found);
  }
}

function paintCross(pen: Pen, x: number, y: number, arm: number, colour: string, weight = 0.3): void {
  strokeWith(pen, colour, Math.max(1.5, arm * weight), () => {
    for (const lean of [arm, -arm]) {
      pen.moveTo(x - arm, y - lean);
      pen.lineTo(x + arm, y + lean);
    }
  });
}

/** Frames each space that a throw can lead to, and stamps it with the faces that lead there. */
function paintExits(easel: Easel, from: Site): void {
  const exits = from.leadsTo ?? [];
  paintFrame(easel, from, INDIGO);
  each(
    easel,
    exits.map(({ site }) => site),
    (_x, _y, to) => {
      const [left, top, width, height] = boxOf(to, easel.view);
      const faces = exits.filter(({ site }) => site === to.name);
      const side = Math.min(0.33 * Math.min(width, height), 32 * devicePixelRatio, width / faces.length);
      paintFrame(easel, to, VERMILION);
      faces.forEach(({ face }, index) => {
        paintFace(easel.pen, face, left + (index + 0.5) * side, top + side / 2, side * 0.94);
      });
    },
  );
}

function paintArrow(easel: Easel, { path, colour = INDIGO, weight = 1 }: Arrow): void {
  const { pen, view } = easel;
  const sites = path.flatMap((name, index) => (name === path[index - 1] ? [] : (easel.site(name) ?? [])));
  if (sites.length === 1) paintFrame(easel, sites[0], colour);
  if (sites.length < 2) return;
  const points = sites.map(({ x, y }) => [view.x + x * view.scale, view.y + y * view.scale]);
  const [[fromX, fromY], [tipX, tipY]] = points.slice(-2);
  const angle = Math.atan2(tipY - fromY, tipX - fromX);
  const width = Math.max(2.5 * devicePixelRatio, Math.min(view.scale, 80 * devicePixelRatio) * 0.15 * weight);
  const back = (along: number, across: number): [number, number] => [
    tipX - (along * width + view.scale * 0.15) * Math.cos(angle) + across * width * Math.sin(angle),
    tipY - (along * width + view.scale * 0.15) * Math.sin(angle) - across * width * Math.cos(angle),
  ];
  pen.save();
  pen.globalAlpha = 0.5 + 0.25 * weight;
  pen.lineCap = "butt";
  strokeWith(pen, colour, width, () => {
    for (const [x, y] of [...points.slice(0, -1), back(2.4, 0)]) pen.lineTo(x, y);
  });
  fillWith(pen, colour, () => {
    for (const [x, y] of [back(0, 0), back(2.4, 1.5), back(2.4, -1.5)]) pen.lineTo(x, y);
  });
  pen.restore();
}

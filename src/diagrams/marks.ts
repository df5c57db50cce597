// What an author adds to a diagram: arrows and highlights.
import type { Layout, MoveDetail, Site } from "../game/view.js";
import { centreOf, outlineOf } from "./board.js";
import { arrowhead, circle, type Point, polyline, type Shape } from "./drawing.js";
import { INDIGO } from "./palette.js";
import { PIECE_UNITS as UNIT } from "./piece.js";
import { element, shapesMarkup } from "./svg.js";

export interface Arrow {
  /** The sites that it joins. One site alone is ringed. */
  readonly path: readonly string[];
  /** A CSS colour, indigo unless given. */
  readonly colour?: string;
  /** 1 unless given; less for a second-best line. */
  readonly weight?: number;
}

export interface Highlight {
  readonly site: string;
  /** A CSS colour, pale blue unless given. */
  readonly colour?: string;
}

const PALE_BLUE = "#9ccbff";

/** The arrows that show a move. */
export function arrowsOf({ steps, path }: MoveDetail, style: Omit<Arrow, "path"> = {}): Arrow[] {
  return (steps ?? [path]).map((sites) => ({ path: sites, ...style }));
}

export function highlightMarkup(site: Site, { style }: Layout, colour = PALE_BLUE): string {
  const path = style === "crossings" ? circle(centreOf(site), 0.62 * UNIT) : outlineOf(site);
  return element("g", { opacity: style === "squares" ? undefined : 0.55 }, shapesMarkup([{ path, fill: colour }]));
}

/** `sites` are those of the arrow's path. */
export function arrowMarkup(sites: readonly Site[], { colour = INDIGO, weight = 1 }: Arrow): string {
  const points = sites.filter((site, index) => site !== sites[index - 1]).map(centreOf);
  const width = 15 * weight;
  const shapes: Shape[] =
    points.length < 2
      ? points.map((at) => ({ path: circle(at, 0.46 * UNIT), stroke: colour, width: width / 2 }))
      : shaftAndHead(points, width, colour);
  return element("g", { opacity: 0.5 + 0.25 * Math.min(weight, 2) }, shapesMarkup(shapes));
}

function shaftAndHead(points: readonly Point[], width: number, colour: string): Shape[] {
  const [from, to] = points.slice(-2);
  const heading: Point = [to[0] - from[0], to[1] - from[1]];
  const short = (by: number): Point => {
    const share = by / Math.hypot(...heading);
    return [to[0] - share * heading[0], to[1] - share * heading[1]];
  };
  return [
    { path: polyline(...points.slice(0, -1), short(15 + 2.4 * width)), stroke: colour, width },
    { path: arrowhead(short(15), heading, 2.4 * width, 3 * width), fill: colour },
  ];
}

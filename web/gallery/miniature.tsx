import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Layout, PieceKind, Site } from "../../src/view/index.js";
import { drawPiece, standingsOf } from "../../src/view/inside.js";
import type { Pen } from "../board/canvas.js";
import { paintPicture } from "../board/picture.js";
import { Sprites } from "../board/sprites.js";
import "./miniature.css";

/** A starting position in little space. The lists have an entry for each piece. */
export interface Miniature {
  readonly layout: Layout;
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly owners: readonly number[];
  /** The first kanji of each name. */
  readonly faces: readonly string[];
  readonly shapes: readonly PieceKind["shape"][];
}

/** A picture of a board, painted when it first comes near the screen. */
export function MiniatureBoard({ miniature }: { miniature: Miniature }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = miniature.layout;
  const rim = Math.max(width, height) / 36;
  useEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        // Twice the screen's pixels, so that the smallest pieces blend instead of breaking up.
        const scale = (Math.max(2, devicePixelRatio) * element.clientWidth) / (width + 2 * rim);
        [element.width, element.height] = [(width + 2 * rim) * scale, (height + 2 * rim) * scale];
        setTimeout(() => paint(element.getContext("2d") as Pen, miniature, rim, scale));
      },
      { rootMargin: "400px" },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [miniature]);
  return (
    <span class="miniature" aria-hidden="true">
      <canvas ref={canvas} style={{ "--aspect": (width + 2 * rim) / (height + 2 * rim) }} />
    </span>
  );
}

function paint(pen: Pen, { layout: bare, xs, ys, owners, faces, shapes }: Miniature, rim: number, scale: number): void {
  const places = xs.map((x, index): Site => {
    const y = ys[index];
    return bare.sites.find((site) => site.x === x && site.y === y) ?? { name: String(index), x, y };
  });
  const layout = bare.sites.length > 0 ? bare : { ...bare, sites: places };
  const kinds = faces.map((kanji, index) => ({
    code: shapes[index] + kanji,
    english: "",
    kanji,
    shape: shapes[index],
  }));
  const pieces = places.map(({ name }, index) => ({ site: name, code: kinds[index].code, owner: owners[index] }));
  const sprites = new Sprites(kinds, drawPiece, new Map());
  const picture = {
    layout,
    flipped: false,
    scene: { pieces, hands: [] },
    standings: standingsOf(pieces, layout),
    sprites,
    marks: {},
  };
  const view = { x: rim * scale, y: rim * scale, scale };
  paintPicture({ pen, layout, view, site: () => undefined }, picture, Number.POSITIVE_INFINITY);
}

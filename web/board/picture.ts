import type { Layout, Scene } from "../../src/view/index.js";
import { COUNTERS, type Standing } from "../../src/view/inside.js";
import { SANS, write } from "./canvas.js";
import { paintGround, paintLines } from "./ground.js";
import { type Easel, type Marks, paintMarksOver, paintMarksUnder } from "./marks.js";
import { SPRITE_SPAN, type Sprites } from "./sprites.js";

/** All that a board shows, whatever part of it is in view. */
export interface Picture {
  /** As it is seen, and so already turned if `flipped`. */
  readonly layout: Layout;
  readonly flipped: boolean;
  readonly scene: Scene;
  readonly standings: readonly Standing[];
  readonly sprites: Sprites | undefined;
  readonly marks: Marks;
}

/** Milliseconds more for a piece that would otherwise not be shown at all. */
const GRACE = 30;

/**
 * Paints the part of a picture that falls on the canvas. After `deadline` it paints no new sprites but stretches those
 * that it has, and returns false to ask for another go.
 */
export function paintPicture(easel: Easel, picture: Picture, deadline: number): boolean {
  const { pen, layout, view } = easel;
  const { scene, standings, sprites, marks, flipped } = picture;
  paintGround(pen, layout, view);
  paintMarksUnder(easel, marks, scene.alarms);
  paintLines(pen, layout, view);

  let sharp = true;
  for (const { piece, x, y, size, count } of standings) {
    const span = Math.max(1, Math.round(size * view.scale * SPRITE_SPAN));
    const left = Math.round(view.x + x * view.scale - span / 2);
    const top = Math.round(view.y + y * view.scale - span / 2);
    if (left > pen.canvas.width || top > pen.canvas.height || left < -span || top < -span) continue;
    let sprite = sprites?.get(piece.code, piece.owner, flipped, span, true);
    if (sprite?.width !== span) {
      if (performance.now() < deadline + (sprite ? 0 : GRACE))
        sprite = sprites?.get(piece.code, piece.owner, flipped, span);
      else sharp = false;
    }
    if (sprite) pen.drawImage(sprite, left, top, span, span);
    if (!count) continue;
    pen.fillStyle = COUNTERS[piece.owner % COUNTERS.length][1];
    write(pen, String(count), left + span / 2, top + span / 2, `600 ${span * 0.36}px ${SANS}`);
  }
  paintMarksOver(easel, marks, new Set(scene.pieces.map(({ site }) => site)));
  return sharp;
}

import type { Standing } from "../../src/view/inside.js";
import type { Camera, View } from "./camera.js";
import { newPen, type Pen } from "./canvas.js";
import { rimOf } from "./ground.js";
import { type Easel, paintFrame } from "./marks.js";
import { type Picture, paintPicture } from "./picture.js";
import { paintRulers } from "./rulers.js";

/** Milliseconds: the wait after the camera's last move, a frame's time for new sprites, and a piece's slide. */
const SETTLE = 140;
const SPRITE_BUDGET = 10;
const SLIDE = 170;
/** With more sites than this in view, a moving camera is shown a copy of the whole board instead of each piece. */
const CROWD = 170;
const LARGEST_COPY = 2800;

/** Keeps a canvas showing a picture through a camera, at most once a frame. */
export class Painter {
  readonly #pen: Pen;
  readonly #camera: Camera;
  #picture: Picture | undefined;
  #cursor: string | undefined;
  #copy: { pen: Pen; scale: number; of: Picture } | undefined;
  #slide: { path: readonly string[]; began: number } | undefined;
  #moving = false;
  #frame = 0;
  #settling: ReturnType<typeof setTimeout> | undefined;

  constructor(canvas: HTMLCanvasElement, camera: Camera) {
    this.#pen = canvas.getContext("2d") as Pen;
    this.#camera = camera;
  }

  show(picture: Picture, cursor: string | undefined): void {
    this.#picture = picture;
    this.#cursor = cursor;
    this.#request();
  }

  /** Lets the piece at the end of a path be seen to arrive there. */
  slide(path: readonly string[] | undefined): void {
    const still = !path || path.length < 2 || matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#slide = still ? undefined : { path, began: performance.now() };
  }

  cameraMoved(): void {
    this.#moving = true;
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => {
      this.#moving = false;
      this.#request();
    }, SETTLE);
    this.#request();
  }

  /** Paints at once, since a resized canvas is blank. */
  resize(width: number, height: number): void {
    const { canvas } = this.#pen;
    const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
    this.#moving = false;
    this.#paint();
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#settling);
  }

  #request(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  #paint(): void {
    const [pen, picture, camera] = [this.#pen, this.#picture, this.#camera];
    if (!picture) return;
    const { x, y, scale } = camera.view.peek();
    const ratio = devicePixelRatio;
    const easel = this.#easel(pen, picture, { x: x * ratio, y: y * ratio, scale: scale * ratio });
    const inView = Math.min(picture.layout.sites.length, (camera.window.width * camera.window.height) / scale ** 2);

    pen.resetTransform();
    if (this.#moving && (inView > CROWD || picture.layout.style === "sheet")) this.#paintCopy(easel, picture);
    else {
      const deadline = performance.now() + (this.#moving ? 0 : SPRITE_BUDGET);
      const sharp = paintPicture(easel, { ...picture, standings: this.#slid(picture.standings) }, deadline);
      if (this.#slide || (!sharp && !this.#moving)) this.#request();
    }
    const cursor = this.#cursor && camera.site(this.#cursor);
    if (cursor) paintFrame(easel, cursor, "#0b57d0");
    pen.scale(ratio, ratio);
    paintRulers(pen, picture.layout, camera, Number(picture.flipped));
  }

  #paintCopy({ pen, layout, view }: Easel, picture: Picture): void {
    const scale = Math.min(view.scale, LARGEST_COPY / Math.max(layout.width, layout.height));
    let copy = this.#copy;
    if (copy?.of !== picture || scale > copy.scale * 1.6 || scale < copy.scale / 2.2) {
      copy = { pen: newPen(Math.ceil(layout.width * scale), Math.ceil(layout.height * scale)), scale, of: picture };
      paintPicture(this.#easel(copy.pen, picture, { x: 0, y: 0, scale }), picture, performance.now());
      this.#copy = copy;
    }
    const { canvas } = copy.pen;
    const stretch = view.scale / copy.scale;
    pen.fillStyle = rimOf(layout);
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.drawImage(canvas, Math.round(view.x), Math.round(view.y), canvas.width * stretch, canvas.height * stretch);
  }

  #easel(pen: Pen, { layout }: Picture, view: View): Easel {
    return { pen, layout, view, site: (name) => this.#camera.site(name) };
  }

  /** The standings with the sliding piece on its way, and on top. */
  #slid(standings: readonly Standing[]): readonly Standing[] {
    if (!this.#slide) return standings;
    const { path, began } = this.#slide;
    const legs = path.length - 1;
    const time = (performance.now() - began) / (SLIDE * Math.min(legs, 3));
    const mover = standings.findLast(({ piece }) => piece.site === path[legs]);
    const along = (1 - (1 - time) ** 2) * legs;
    const [from, to] = [0, 1].map((step) => this.#camera.site(path[Math.floor(along) + step]));
    const end = this.#camera.site(path[legs]);
    if (time >= 1 || !mover || !from || !to || !end) {
      this.#slide = undefined;
      return standings;
    }
    const at = (axis: "x" | "y"): number =>
      mover[axis] - end[axis] + from[axis] + (to[axis] - from[axis]) * (along % 1);
    return [...standings.filter((standing) => standing !== mover), { ...mover, x: at("x"), y: at("y") }];
  }
}

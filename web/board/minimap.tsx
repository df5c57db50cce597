import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Layout, Scene } from "../../src/view/index.js";
import { COUNTERS, VERMILION, WOOD } from "../../src/view/inside.js";
import { IconButton } from "../shell/controls.js";
import { compact } from "../shell/screen.js";
import type { Camera } from "./camera.js";
import type { Pen } from "./canvas.js";
import { SLOP } from "./gestures.js";
import type { Marks } from "./marks.js";
import { t } from "./strings.js";

const PIXELS = 6;

interface MinimapProps {
  readonly camera: Camera;
  readonly scene: Scene;
  readonly marks: Marks;
  /** Whether the pieces bear names, which a crowded board must be zoomed to read. */
  readonly named: boolean;
}

/** Beside a zoomed board: the whole of it in small, and the way back once a move has taken the view elsewhere. */
export function Minimap(props: MinimapProps): VNode | null {
  const { zoomed, crowded, layout, left } = props.camera;
  if (!layout.value || !(zoomed.value || (props.named && crowded.value && compact.value))) return null;
  return (
    <>
      {zoomed.value && left.value && (
        <IconButton icon="back" label={t.viewBack} onClick={() => props.camera.goBack()} />
      )}
      <SmallBoard {...props} layout={layout.value} />
    </>
  );
}

/** Dragging on it moves the view. A tap, which is too broad to aim, goes between the whole board and a close view. */
function SmallBoard({ camera, scene, marks, layout }: MinimapProps & { layout: Layout }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLSpanElement>(null);
  const press = useRef({ x: 0, y: 0, steers: false });

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d") as Pen;
    const dot = (name: string, size: number, colour: string): void => {
      const site = camera.site(name);
      pen.fillStyle = colour;
      if (site) pen.fillRect(site.x * PIXELS - size / 2, site.y * PIXELS - size / 2, size, size);
    };
    pen.fillStyle = WOOD;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    for (const { site, owner } of scene.pieces) dot(site, PIXELS - 2, COUNTERS[owner % COUNTERS.length][0]);
    const notable = [
      [marks.targets, "#1f8a55"],
      [marks.last?.path, "#6f9a12"],
      [marks.found, "#1470e0"],
      [scene.alarms, VERMILION],
    ] as const;
    for (const [names = [], colour] of notable) for (const name of names) dot(name, PIXELS + 2, colour);
  }, [layout, scene, marks]);

  useLayoutEffect(
    () =>
      camera.view.subscribe(({ x, y, scale }) => {
        const { left, top, width, height } = camera.window;
        const share = (pixels: number, units: number): string => `${(100 * pixels) / scale / units}%`;
        Object.assign(frame.current?.style ?? {}, {
          left: share(left - x, layout.width),
          top: share(top - y, layout.height),
          width: share(width, layout.width),
          height: share(height, layout.height),
        });
      }),
    [camera, layout],
  );

  const steer = (event: PointerEvent): void => {
    const { type, buttons, clientX: x, clientY: y, pointerType, pointerId } = event;
    const button = event.currentTarget as HTMLElement;
    if (buttons !== 1) return;
    if (type === "pointerdown") {
      button.setPointerCapture(pointerId);
      press.current = { x, y, steers: pointerType === "mouse" && camera.zoomed.peek() };
    }
    press.current.steers ||= Math.hypot(x - press.current.x, y - press.current.y) >= SLOP;
    if (!press.current.steers) return;
    const { left, top, width, height } = button.getBoundingClientRect();
    camera.lookAt(((x - left) / width) * layout.width, ((y - top) / height) * layout.height);
  };
  const toggle = ({ detail }: MouseEvent): void => {
    if (detail === 0 || !press.current.steers) camera.toggleWhole();
  };
  return (
    <button
      type="button"
      class="minimap"
      aria-label={t.map}
      title={t.map}
      style={{ "--aspect": layout.width / layout.height }}
      onPointerDown={steer}
      onPointerMove={steer}
      onClick={toggle}
    >
      <canvas ref={canvas} width={layout.width * PIXELS} height={layout.height * PIXELS} />
      <span ref={frame} />
    </button>
  );
}

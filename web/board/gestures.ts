import type { Site } from "../../src/view/index.js";
import { isApp } from "../shell/host.js";
import { isEcho } from "../shell/presses.js";
import { type Camera, READABLE } from "./camera.js";

export interface GestureHandlers {
  readonly onSite?: (site: string, byTouch?: boolean) => void;
  /** The site under the mouse, or nothing once it has left. */
  readonly onHover?: (site: string | undefined) => void;
  /** A right click or a long press. */
  readonly onAsk?: (site: string) => void;
  /** A drag has begun on a site. Return true to take it over; otherwise it pans the board. */
  readonly onDrag?: (site: string, event: PointerEvent) => boolean;
}

/** How far a pointer may stray and still click. */
export const SLOP = 6;
/** A finger cannot pick out a square narrower than this, so a tap zooms in. */
const FINGER = 16;
/** Milliseconds. */
const LONG_PRESS = 550;

/** Turns clicks, drags, pinches and the wheel into camera moves and calls. Returns the function that stops it. */
export function listenForGestures(element: HTMLElement, camera: Camera, handlers: () => GestureHandlers): () => void {
  const pointers = new Map<number, [number, number]>();
  let press: { at: [number, number]; site: Site | undefined; grabs: boolean } | undefined;
  let hovered: string | undefined;
  let byTouch = false;
  let holding: ReturnType<typeof setTimeout> | undefined;

  const pointOf = ({ clientX, clientY }: MouseEvent): [number, number] => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const hover = (site: string | undefined): void => {
    if (site !== hovered) handlers().onHover?.(site);
    hovered = site;
  };
  const down = (event: PointerEvent): void => {
    if (event.button > 1 || isEcho(event)) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    const grabs = event.button === 0 && !event.shiftKey;
    press = pointers.size === 1 ? { at: pointOf(event), site: camera.siteAt(event), grabs } : undefined;
    byTouch = event.pointerType !== "mouse";
    clearTimeout(holding);
    // iOS fires no contextmenu event, so a long press is timed here.
    if (byTouch) holding = setTimeout(() => ask(press?.site), LONG_PRESS);
  };
  const move = (event: PointerEvent): void => {
    const last = pointers.get(event.pointerId);
    if (!last) {
      if (event.pointerType === "mouse") hover(camera.siteAt(event)?.name);
      return;
    }
    const now = pointOf(event);
    if (press) {
      if (apart(now, press.at) < (byTouch ? 2 * SLOP : SLOP)) return;
      const { site, grabs } = press;
      press = undefined;
      if (site && grabs && handlers().onDrag?.(site.name, event)) {
        pointers.delete(event.pointerId);
        return;
      }
    }
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    pointers.set(event.pointerId, now);
    camera.panBy((now[0] - last[0]) / pointers.size, (now[1] - last[1]) / pointers.size);
    if (!other) return;
    const middle = [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2];
    camera.zoomBy(apart(now, other) / Math.max(1, apart(last, other)), middle);
  };
  const up = (event: PointerEvent): void => {
    const site = event.type === "pointerup" && event.button === 0 ? press?.site : undefined;
    pointers.delete(event.pointerId);
    press = undefined;
    if (!site) return;
    const { scale } = camera.view.peek();
    if (event.pointerType === "touch" && scale < FINGER) camera.zoomBy((0.85 * READABLE) / scale, pointOf(event));
    else handlers().onSite?.(site.name, event.pointerType === "touch");
  };
  const wheel = (event: WheelEvent): void => {
    // On a page that scrolls, a board that can be read as it is leaves the wheel to the page.
    const scrolls = document.documentElement.scrollHeight > innerHeight + 1;
    if (scrolls && !event.ctrlKey && !camera.zoomed.peek() && (!isApp || camera.view.peek().scale >= 30)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30);
    camera.zoomBy(Math.exp(-Math.max(-0.5, Math.min(0.5, pixels / (event.ctrlKey ? 100 : 450)))), pointOf(event));
  };
  const ask = (site: Site | undefined): void => {
    if (!site || !handlers().onAsk) return;
    press = undefined;
    handlers().onAsk?.(site.name);
  };
  const menu = (event: MouseEvent): void => {
    if (handlers().onAsk) event.preventDefault();
    if (!byTouch || pointers.size === 0) ask(camera.siteAt(event));
  };

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  element.addEventListener("pointerdown", down, options);
  element.addEventListener("pointermove", move, options);
  element.addEventListener("pointerup", up, options);
  element.addEventListener("pointercancel", up, options);
  element.addEventListener("pointerleave", () => hover(undefined), options);
  element.addEventListener("wheel", wheel, options);
  element.addEventListener("contextmenu", menu, options);
  // The click that a browser makes of a tap would land on whatever the tap has opened.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), options);
  return () => {
    listening.abort();
    clearTimeout(holding);
  };
}

function apart(a: readonly number[], b: readonly number[]): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

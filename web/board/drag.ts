import type { Camera } from "./camera.js";
import { newPen } from "./canvas.js";

/** Carries a picture of a piece under the pointer, and reports the site on which it is let go, if any. */
export function carry(
  sprite: HTMLCanvasElement,
  start: PointerEvent,
  camera: Camera,
  onDrop: (site: string | undefined) => void,
): void {
  const pen = newPen(sprite.width);
  const ghost = pen.canvas;
  pen.drawImage(sprite, 0, 0);
  ghost.className = "carried";
  ghost.style.width = `${sprite.width / devicePixelRatio}px`;
  const root = camera.element?.getRootNode();
  (root instanceof ShadowRoot ? root : document.body).append(ghost);

  const follow = ({ clientX, clientY }: PointerEvent): void => {
    ghost.style.transform = `translate(${clientX}px, ${clientY}px)`;
  };
  const carrying = new AbortController();
  const drop = (event: PointerEvent): void => {
    carrying.abort();
    ghost.remove();
    onDrop(event.type === "pointerup" ? camera.siteAt(event)?.name : undefined);
  };
  follow(start);
  addEventListener("pointermove", follow, { signal: carrying.signal });
  // A second finger means a pinch.
  for (const type of ["pointerup", "pointercancel", "pointerdown"] as const) {
    addEventListener(type, drop, { signal: carrying.signal });
  }
}

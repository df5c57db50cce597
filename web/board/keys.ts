import { createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { Layout, Site } from "../../src/view/index.js";
import type { Camera } from "./camera.js";

export const DIRECTIONS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const ZOOM_STEP = 1.4;

/** Zooms or pans if that is what a key asks for, and says whether it was. */
export function steerCamera(camera: Camera, { key, shiftKey }: KeyboardEvent): boolean {
  const direction = DIRECTIONS[key];
  if (direction && shiftKey) camera.panBy(-direction[0] * 120, -direction[1] * 120);
  else if (key === "+" || key === "=") camera.zoomBy(ZOOM_STEP);
  else if (key === "-") camera.zoomBy(1 / ZOOM_STEP);
  else if (key === "0") camera.fit();
  else return false;
  return true;
}

/** The nearest site in a direction, preferring those straight ahead. It works on any graph, track or sheet. */
export function neighbour({ sites }: Layout, from: Site, [dx, dy]: readonly [number, number]): Site {
  let [best, least] = [from, Number.POSITIVE_INFINITY];
  for (const site of sites) {
    const ahead = (site.x - from.x) * dx + (site.y - from.y) * dy;
    const cost = ahead + 3 * Math.abs((site.x - from.x) * dy - (site.y - from.y) * dx);
    if (ahead > 0.01 && cost < least) [best, least] = [site, cost];
  }
  return best;
}

/** Where shortcuts are heard: the whole window, or on another's page only the board's own element. */
export const KeyScope = createContext<EventTarget>(window);

/** Gives keys their actions anywhere in their scope, except in a text box or a dialog. */
export function useShortcuts(actions: Readonly<Record<string, () => unknown>>): void {
  const scope = useContext(KeyScope) as Window;
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const act = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const typing = event.target instanceof Element && event.target.closest("input, textarea, select, dialog");
      if (typing || !Object.hasOwn(latest.current, event.key)) return;
      event.preventDefault();
      latest.current[event.key]();
    };
    scope.addEventListener("keydown", act);
    return () => scope.removeEventListener("keydown", act);
  }, []);
}

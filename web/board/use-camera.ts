import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Position } from "../../src/index.js";
import { lastMoveDetail, sceneOf, viewOf } from "../../src/view/index.js";
import { hasArmy } from "../../src/view/inside.js";
import { compact } from "../shell/screen.js";
import { Camera, LEGIBLE } from "./camera.js";
import { kindOf } from "./names.js";

/** The sites that the last move concerns, with those that matter most last. */
export function lastMoveSites(position: Position): string[] {
  const { path = [], removes = [] } = lastMoveDetail(position) ?? {};
  return [...(sceneOf(position).alarms ?? []), ...removes.map(({ site }) => site), ...path];
}

/**
 * A camera that follows the moves. It opens on the sites to be framed or, where a small screen makes the board too
 * fine to read, on the viewer's camp.
 */
export function useCamera(position: Position, viewer: number, toMove: boolean, frame?: readonly string[]): Camera {
  const camera = useMemo(() => new Camera(), []);
  const { game } = position;
  camera.onCrowded = () => {
    if (frame || !compact.peek() || !hasArmy(game)) return;
    const own = position.pieces().filter(({ owner }) => owner === viewer);
    const centre = camera.site((own.findLast(({ code }) => kindOf(game, code).royal) ?? own[0])?.site);
    // A camp is about a third of the board deep, and its front rank needs room to step.
    const scale = camera.window.height / (0.35 * viewOf(game).layout.height);
    if (centre) camera.lookAt(centre.x, centre.y, Math.max(LEGIBLE + 4, Math.min(32, scale)));
    camera.follow(lastMoveSites(position), toMove);
  };
  const opened = useRef(false);
  useEffect(() => {
    if (opened.current) camera.follow(lastMoveSites(position), toMove);
    opened.current = true;
  }, [position]);
  const isLaidOut = frame !== undefined && camera.layout.value !== undefined;
  useEffect(() => {
    if (isLaidOut) camera.reveal(frame, true);
  }, [frame, isLaidOut]);
  return camera;
}

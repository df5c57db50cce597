import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Game } from "../../src/index.js";
import { type Layout, type Scene, type Site, viewOf } from "../../src/view/index.js";
import { hasArmy, standingsOf, turnLayout } from "../../src/view/inside.js";
import { announce } from "../shell/notices.js";
import { language, notation } from "../shell/settings.js";
import { Camera } from "./camera.js";
import { type GestureHandlers, listenForGestures } from "./gestures.js";
import { DIRECTIONS, neighbour, steerCamera } from "./keys.js";
import type { Marks } from "./marks.js";
import { describeSite } from "./names.js";
import { Painter } from "./painter.js";
import type { Picture } from "./picture.js";
import { withNumberedRanks } from "./rulers.js";
import { t } from "./strings.js";
import { useSprites } from "./use-sprites.js";

export interface SurfaceProps extends GestureHandlers {
  readonly game: Game;
  readonly scene: Scene;
  readonly marks?: Marks;
  readonly flipped?: boolean;
  /** Give one to zoom or pan from outside. */
  readonly camera?: Camera;
  /** The path along which a piece has just arrived. */
  readonly slide?: readonly string[];
  /** Laid over the board. */
  readonly children?: ComponentChildren;
}

const NO_MARKS: Marks = {};

/** Draws any scene of a game, with zoom, pan and a keyboard cursor, and reports the sites that are picked. */
export function Surface(props: SurfaceProps): VNode {
  const { game, scene, marks = NO_MARKS, slide } = props;
  const numbered = notation.value === "japanese" && hasArmy(game);
  const upright = useMemo(() => {
    const { layout } = viewOf(game);
    return numbered ? withNumberedRanks(layout) : layout;
  }, [game, numbered]);
  const flipped = props.flipped === true && !upright.upright;
  const layout = useMemo(() => (flipped ? turnLayout(upright) : upright), [upright, flipped]);
  const camera = useMemo(() => props.camera ?? new Camera(), [props.camera]);
  const sprites = useSprites(game);
  const standings = useMemo(() => standingsOf(scene.pieces, layout), [scene, layout]);
  const picture = useMemo<Picture>(
    () => ({ layout, flipped, scene, standings, sprites, marks }),
    [standings, sprites, marks, language.value],
  );
  const cursor = useSignal<string | undefined>(undefined);
  const rested = useRef<string | undefined>(undefined);
  /** Whether the cursor should come back with the focus, as after a prompt. */
  const byKeys = useRef(false);
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const made = new Painter(element, camera);
    painter.current = made;
    camera.element = element;
    const stops = [
      listenForGestures(element, camera, () => latest.current),
      camera.view.subscribe(({ x, y, scale }) => {
        element.dataset.view = `${x} ${y} ${scale}`;
        made.cameraMoved();
      }),
      () => made.stop(),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [camera]);
  useLayoutEffect(() => painter.current?.slide(slide), [slide]);
  useLayoutEffect(() => painter.current?.show(picture, cursor.value), [picture, cursor.value, camera]);
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    const resize = (): void => {
      const { width, height } = element.getBoundingClientRect();
      if (width < 60 || height < 60) return;
      camera.frame(layout, width, height);
      painter.current?.resize(width, height);
    };
    const observer = new ResizeObserver(resize);
    observer.observe(element);
    return () => observer.disconnect();
  }, [camera, layout]);

  const moveCursor = ({ name }: Site): void => {
    cursor.value = rested.current = name;
    camera.reveal([name]);
    props.onHover?.(name);
    announce(describeSite(game, scene, name) + (marks.targets?.includes(name) ? t.canGoHere : ""));
  };
  /** The cursor appears in view: on what is picked or found, or else where it last was. */
  const wake = (): void => {
    const seen = layout.sites.filter(({ x, y }) => camera.sees(x, y, 0));
    const wanted = [...(marks.selected ?? []), ...(marks.found ?? []), rested.current];
    const [site] = wanted.flatMap((name) => seen.filter((each) => each.name === name));
    moveCursor(site ?? middleOf(seen.length > 0 ? seen : layout.sites, layout));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const at = camera.site(cursor.value ?? "");
    const direction = DIRECTIONS[event.key];
    const picks = event.key === "Enter" || event.key === " ";
    if (steerCamera(camera, event)) event.preventDefault();
    // Until the cursor is woken, left and right are left to step through the game.
    else if (picks || (direction && (at || direction[1] !== 0))) {
      event.preventDefault();
      if (!at) wake();
      else if (direction) moveCursor(neighbour(layout, at, direction));
      else props.onSite?.(at.name);
      byKeys.current = true;
    }
  };

  return (
    <div
      class={`surface ${camera.crowded.value && hasArmy(game) ? "crowded" : ""} ${camera.zoomed.value ? "zoomed" : ""}`}
      style={{ "--aspect": aspectOf(layout) }}
    >
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: the board takes the arrow keys itself */}
      <canvas
        ref={canvas}
        role="application"
        aria-label={t.board}
        aria-description={t.boardKeys}
        tabIndex={0}
        data-flipped={flipped}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === "Tab" && wake()}
        onFocus={() => (cursor.value = byKeys.current ? rested.current : undefined)}
        onBlur={() => (cursor.value = undefined)}
        onPointerDown={() => {
          byKeys.current = false;
          cursor.value = undefined;
        }}
      />
      {props.children}
    </div>
  );
}

/** The width of a board over its height, rim included. */
export function aspectOf({ width, height }: Layout): number {
  const rim = Math.max(width, height) / 16;
  return (width + rim) / (height + rim);
}

function middleOf(sites: readonly Site[], { width, height }: Layout): Site {
  const away = ({ x, y }: Site): number => Math.hypot(x - width / 2, y - height * 0.72);
  return sites.reduce((best, site) => (away(site) < away(best) ? site : best));
}

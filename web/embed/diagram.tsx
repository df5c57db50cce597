import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Position } from "../../src/index.js";

/** Our own SVG, in which every text is escaped. */
export function Picture({ svg }: { svg: string }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    element.current?.replaceChildren(picture);
  }, [svg]);
  return <div class="picture" ref={element} />;
}

interface DiagramProps {
  readonly position: ReadonlySignal<Position>;
  readonly draw: (position: Position) => Promise<string>;
  /** The picture of the position that it begins with. */
  readonly first: string;
}

export function Diagram({ position, draw, first }: DiagramProps): VNode {
  const now = position.value;
  const [drawn, setDrawn] = useState({ position: now, svg: first });
  useLayoutEffect(() => {
    if (drawn.position !== now)
      void draw(now).then((svg) => position.peek() === now && setDrawn({ position: now, svg }));
  }, [now]);
  return <Picture svg={drawn.svg} />;
}

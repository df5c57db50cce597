import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { rulebookWords } from "../../src/evidence/inside.js";
import type { Text } from "../../src/messages/index.js";
import { useTitle } from "../shell/pending.js";
import { href } from "../shell/router.js";
import { language } from "../shell/settings.js";
import "./history.css";
import { t } from "./strings.js";
import { Words } from "./words.js";

const ROOMS = ["history", "rules", "compare", "workshop", "findings"] as const;

interface FrameProps {
  readonly room: (typeof ROOMS)[number];
  readonly title: string;
  readonly lede?: Text;
  readonly children: ComponentChildren;
}

/** What the History pages share: the way between them, and a heading. */
export function Frame({ room, title, lede, children }: FrameProps): VNode {
  useTitle(title);
  const names = {
    history: t.timeline,
    rules: t.rulebooks,
    compare: t.compare,
    workshop: t.workshop,
    findings: t.findings,
  };
  return (
    <div class="page history">
      <nav class="rooms" aria-label={t.rooms}>
        {ROOMS.map((name) => (
          <a key={name} href={href(name)} aria-current={name === room ? "page" : undefined}>
            {names[name]}
          </a>
        ))}
      </nav>
      <header class="heading">
        <h1>{title}</h1>
        {lede && (
          <p class="lede">
            <Words text={lede} />
          </p>
        )}
      </header>
      {children}
      {language.value === "ja" && (
        <p class="soft small part">
          <Words text={rulebookWords.modelWritten} />
        </p>
      )}
    </div>
  );
}

/** Milliseconds for which what lies above a target may still be filling in. */
const SETTLING = 4000;
const visited = new Set<string>();

/** Holds the element with an id in view until the page settles or the reader takes over. Back returns to their own place. */
export function useScrollTo(id: string | null): void {
  const visit = `${history.state?.entry} ${id}`;
  useEffect(() => {
    if (!id || visited.has(visit)) return undefined;
    visited.add(visit);
    const holding = new AbortController();
    const release = (): void => holding.abort();
    const observer = new ResizeObserver(() => {
      const target = document.getElementById(id);
      target?.scrollIntoView();
      if (target) setTimeout(release, SETTLING);
    });
    holding.signal.addEventListener("abort", () => observer.disconnect());
    for (const type of ["wheel", "pointerdown", "keydown"]) addEventListener(type, release, { signal: holding.signal });
    observer.observe(document.body);
    return release;
  }, [visit]);
}

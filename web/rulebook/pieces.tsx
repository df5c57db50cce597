import { Fragment, type VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { otherNames, type PieceEntry, rulebookWords } from "../../src/evidence/inside.js";
import type { Game } from "../../src/index.js";
import { type PieceKind, viewOf } from "../../src/view/index.js";
import {
  describeMovement,
  type Glyphs,
  inscriptions,
  loadGlyphs,
  MARKS,
  markSvg,
  marksOf,
  moveDiagramSvg,
  type Offset,
  piecePhrase,
} from "../../src/view/inside.js";
import { Markup } from "../history/markup.js";
import { marked } from "../history/words.js";
import { capitalised } from "../shell/language.js";
import { language } from "../shell/settings.js";
import { useLoaded } from "../shell/use-loaded.js";
import { say } from "../shell/words.js";
import { t } from "./strings.js";
import { TrialDialog } from "./trial-dialog.js";

/** Taikyoku has four hundred pieces, which a phone cannot lay out between two taps. */
const BATCH = 40;

export function useGlyphs(...games: Game[]): Glyphs | undefined {
  const text = inscriptions(games.flatMap((game) => viewOf(game).pieces));
  return useLoaded(() => loadGlyphs(text), [text]).value;
}

export function nameOf(kind: PieceKind): string {
  return say(piecePhrase(kind));
}

export function PieceHeading({ entry: { kind, origin } }: { entry: PieceEntry }): VNode {
  return (
    <header>
      <h3 class={kind.promoted ? "promoted" : undefined}>
        {capitalised(nameOf(kind))} {origin && <span>{say(rulebookWords.promotedFrom(piecePhrase(origin)))}</span>}
      </h3>
      <p class="soft small">
        {otherNames(kind, language.value).map((name, index) => (
          <Fragment key={index}>
            {index > 0 && " · "}
            {marked(name)}
          </Fragment>
        ))}
      </p>
    </header>
  );
}

interface FigureProps {
  readonly game: Game;
  readonly entry: PieceEntry;
  readonly glyphs: Glyphs | undefined;
  readonly radius?: number;
  readonly tinted?: readonly Offset[];
}

/** A move diagram with the way to its trial. The sentence beside it says the same to a screen reader. */
export function PieceFigure({ game, entry: { kind, movement }, glyphs, radius, tinted }: FigureProps): VNode {
  const [trying, setTrying] = useState(false);
  const title = say(useMemo(() => describeMovement(movement), [movement]));
  const html = useMemo(
    () => (glyphs ? moveDiagramSvg(kind, movement, glyphs, { radius, tinted, say: () => title }) : ""),
    [kind, glyphs, radius, tinted, title],
  );
  return (
    <div class="figure">
      <Markup aria-hidden class="diagram" html={html} />
      <button type="button" class="button" aria-label={t.tryPiece(nameOf(kind))} onClick={() => setTrying(true)}>
        {t.tryIt}
      </button>
      {trying && <TrialDialog game={game} code={kind.code} onClose={() => setTrying(false)} />}
    </div>
  );
}

export function MarksKey({ pieces }: { pieces: readonly PieceEntry[] }): VNode {
  const marks = useMemo(() => [...new Set(pieces.flatMap(({ movement }) => marksOf(movement)))], [pieces]);
  return (
    <ul class="marks soft small">
      {marks.map((mark) => (
        <li key={mark}>
          <Markup aria-hidden html={markSvg(mark, "")} />
          {say(MARKS[mark][1])}
        </li>
      ))}
    </ul>
  );
}

/** Draws a long list a batch at a time, and whole at once for printing. An item is drawn again only with its parent. */
export function Gradually<T>({ items, children }: { items: readonly T[]; children: (item: T) => VNode }): VNode {
  const [count, setCount] = useState(BATCH);
  const drawn = useMemo((): VNode[] => [], [items, children]);
  useEffect(() => {
    if (count >= items.length) return count > items.length + BATCH ? setCount(items.length + BATCH) : undefined;
    const finish = (): void => setCount(items.length);
    const timer = setTimeout(() => setCount(count + BATCH), 30);
    addEventListener("beforeprint", finish);
    return () => {
      clearTimeout(timer);
      removeEventListener("beforeprint", finish);
    };
  }, [count, items.length]);
  drawn.push(...items.slice(drawn.length, count).map(children));
  return <>{[...drawn]}</>;
}

// The body of a rulebook: its rules of play, its pieces and its squares.
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Clause, Rulebook } from "../../src/evidence/index.js";
import { clauseReader, keysOf, rulebookWords } from "../../src/evidence/inside.js";
import { common, isCalled } from "../../src/messages/index.js";
import { useScrollTo } from "../history/frame.js";
import { language } from "../shell/settings.js";
import { say } from "../shell/words.js";
import type { Pencil } from "../versions/use-pencil.js";
import { Clauses } from "./clauses.js";
import { Gradually, MarksKey, nameOf, PieceFigure, PieceHeading, useGlyphs } from "./pieces.js";
import { t } from "./strings.js";

/** Keeps the rules that the reader has asked for. */
export type Sieve = (clauses: readonly Clause[]) => Clause[];

interface ChapterProps {
  readonly book: Rulebook;
  readonly sieve: Sieve;
  readonly changer: Pencil["changer"];
}

export function General({ book, sieve, changer, whole }: ChapterProps & { whole: boolean }): VNode | false {
  const { game, facts } = book;
  const clauses = sieve([...book.setup, ...book.play]);
  const read = clauseReader(game);
  const unstated = Object.keys(keysOf(game)).filter(
    (key) => !key.includes("*") && !(key in game.rules) && changer(key),
  );
  return (
    clauses.length > 0 && (
      <section class="part">
        <h2>{t.setupAndPlay}</h2>
        <div class="columns">
          <Clauses clauses={clauses} changer={changer} />
        </div>
        {whole && unstated.length > 0 && (
          <details class="on-screen">
            <summary>{t.otherOptions(unstated.length)}</summary>
            <Clauses clauses={unstated.flatMap((key) => read(key) ?? [])} changer={changer} />
          </details>
        )}
        {whole && facts.length > 0 && (
          <dl class="facts" aria-label={say(rulebookWords.figures)}>
            {facts.map(({ label, figure }) => (
              <div key={label.english} class="card">
                <dt class="soft small">{say(label)}</dt>
                <dd>{say(figure)}</dd>
              </div>
            ))}
          </dl>
        )}
      </section>
    )
  );
}

export function Pieces({
  book,
  sieve,
  changer,
  sought,
  onSeek,
}: ChapterProps & { sought: string; onSeek: (text: string) => void }): VNode {
  const glyphs = useGlyphs(book.game);
  const found = book.pieces.filter(({ kind, clauses }) => isCalled(kind, sought) && sieve(clauses).length > 0);
  useScrollTo(useMemo(() => (sought ? "pieces" : null), []));
  return (
    <section class="part" id="pieces">
      <div class="part-heading">
        <h2>
          {say(rulebookWords.pieces)} <span>{found.length}</span>
        </h2>
        <input
          type="search"
          class={sought ? undefined : "on-screen"}
          aria-label={t.findPiece}
          placeholder={t.findPiece}
          value={sought}
          onInput={(event) => onSeek(event.currentTarget.value)}
        />
      </div>
      <MarksKey pieces={book.pieces} />
      {found.length === 0 && sought && <p role="status">{t.noPiece}</p>}
      <div class="cards">
        <Gradually items={found}>
          {(entry) => (
            <article key={entry.kind.code} class="card piece">
              <PieceHeading entry={entry} />
              <PieceFigure game={book.game} entry={entry} glyphs={glyphs} />
              <div>
                <Clauses clauses={sieve(entry.clauses)} subject={nameOf(entry.kind)} changer={changer} />
              </div>
            </article>
          )}
        </Gradually>
      </div>
    </section>
  );
}

export function Squares({ book, sieve, changer }: ChapterProps): VNode | false {
  const found = book.squares.filter(({ clauses }) => sieve(clauses).length > 0);
  const inEnglish = language.value === "en";
  return (
    found.length > 0 && (
      <section class="part">
        <h2>{say(rulebookWords.squares)}</h2>
        <div class="cards squares">
          <Gradually items={found}>
            {({ site: { name, caption }, clauses }) => (
              <article key={name} class="card">
                <h3>
                  {name} {caption && say(common.named(caption.english, caption.kanji))}{" "}
                  {inEnglish && <span>{caption?.kanji}</span>}
                </h3>
                <Clauses clauses={sieve(clauses)} subject={name} changer={changer} />
              </article>
            )}
          </Gradually>
        </div>
      </section>
    )
  );
}

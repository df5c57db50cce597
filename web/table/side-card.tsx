import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { clauseReader, INTRODUCTIONS, keysOf } from "../../src/evidence/inside.js";
import type { Game } from "../../src/index.js";
import { factsOf, hasArmy } from "../../src/view/inside.js";
import { PieceCard, type Subject } from "../board/piece-card.js";
import { Button } from "../shell/controls.js";
import { pieceSet } from "../shell/settings.js";

import { say } from "../shell/words.js";
import { t } from "./strings.js";

interface SideCardProps {
  readonly game: Game;
  readonly subject: Signal<Subject | undefined>;
  readonly flipped: Signal<boolean>;
}

/** Rules that the board itself shows. */
const PLAIN_TO_SEE = /^(board|setup|square|players|first|dice|die|names)\b|\*/;

/** A rule that the ruleset leaves out or leaves empty is not worth a line. */
function applies({ rules }: Game, key: string): boolean {
  const value = rules[key]?.value ?? null;
  return value !== null && (typeof value !== "object" || Object.keys(value).length > 0);
}

/** The rulebook has the figure in full. */
function rounded(figure: string): string {
  return figure.replace(/\d+\.\d+/g, (exact) => Number(exact).toFixed(1));
}

/** Beside the board: the card of the piece pointed at or, in a game whose pieces are alike, its rules. */
export function SideCard({ game, subject, flipped }: SideCardProps): VNode {
  const facts = factsOf(game);
  const varied = hasArmy(game);
  const pointed = subject.value && (varied || "site" in subject.value) ? subject.value : undefined;
  const pictured = pieceSet.value === "mnemonic";
  const read = clauseReader(game);
  const keys = varied ? [] : Object.keys(keysOf(game)).filter((key) => applies(game, key) && !PLAIN_TO_SEE.test(key));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel that scrolls must be reachable by keyboard
    <aside class={`table-card stack ${varied ? "of-pieces" : ""}`} tabIndex={0}>
      {pointed ? (
        <PieceCard game={game} subject={pointed} flipped={flipped.value} />
      ) : (
        <p class="small introduction">{say(INTRODUCTIONS[game.id.split("/")[0]].sentence)}</p>
      )}
      {varied && !pointed && (
        <>
          <p class="soft small">{t.pointAtPiece}</p>
          <Button onClick={() => (pieceSet.value = pictured ? "kanji" : "mnemonic")}>
            {pictured ? t.showKanji : t.showPictures}
          </Button>
        </>
      )}
      {!varied && (
        <dl class="in-brief">
          {[
            ...keys.flatMap((key) => read(key) ?? []),
            ...facts.map(({ label, figure }) => ({ title: label, text: rounded(say(figure)) })),
          ].map(({ title, text }) => (
            <div key={title.id}>
              <dt>{say(title)}</dt>
              <dd>{say(text)}</dd>
            </div>
          ))}
        </dl>
      )}
    </aside>
  );
}

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Position } from "../../src/index.js";
import { lineTo } from "../../src/view/inside.js";
import { Button } from "../shell/controls.js";
import { copyText } from "../shell/files.js";
import { pieceSet } from "../shell/settings.js";
import { t } from "./strings.js";

type Use = "diagram" | "steps" | "computer";

/** The markup that shows a position, or the game so far, on another page. */
export function Snippet({ position, flipped }: { position: Position; flipped: boolean }): VNode {
  const use = useSignal<Use>("diagram");
  const uses: Use[] = [
    "diagram",
    ...(position.previous ? ["steps" as const] : []),
    ...(position.outcome ? [] : ["computer" as const]),
  ];
  const markup = snippetOf(position, flipped, use.value);
  return (
    <div class="field">
      <span>{t.embed}</span>
      <div class="row">
        <select
          aria-label={t.embed}
          value={use.value}
          onChange={(event) => (use.value = event.currentTarget.value as Use)}
        >
          {uses.map((each) => (
            <option key={each} value={each}>
              {t.embedAs[each]}
            </option>
          ))}
        </select>
        <Button icon="copy" onClick={() => copyText(markup)}>
          {t.copyHtml}
        </Button>
        <a class="small" href="embed.html" target="_blank" rel="noopener">
          {t.embedExamples}
        </a>
      </div>
      <textarea
        class="snippet"
        readOnly
        rows={5}
        aria-label="HTML"
        value={markup}
        onFocus={(event) => event.currentTarget.select()}
      />
    </div>
  );
}

function snippetOf(position: Position, flipped: boolean, use: Use): string {
  const { game } = position;
  const [start, ...later] = lineTo(position, use === "steps" ? Number.POSITIVE_INFINITY : 1);
  const attributes = {
    ruleset: typeof game.ruleset === "string" ? game.ruleset : JSON.stringify(game.ruleset),
    position: String(start) !== String(game.start()) && String(start),
    moves: later.length > 0 && later.map(({ lastMove }) => lastMove).join(" "),
    opponent: use === "computer" && "computer",
    pieces: pieceSet.value !== "kanji" && pieceSet.value,
    flipped: flipped && use !== "computer" && "",
  };
  const script = Object.assign(document.createElement("script"), {
    type: "module",
    src: new URL("embed.js", location.href).href,
  });
  // The browser's own writer escapes the values. An inert document keeps the element from coming to life.
  const board = document.implementation.createHTMLDocument().createElement("zushiki-board");
  for (const [name, value] of Object.entries(attributes)) if (value !== false) board.setAttribute(name, value);
  return `${script.outerHTML}\n${board.outerHTML}`;
}

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { hasMark, type MoveTool, toggleMark } from "../../src/evidence/inside.js";
import type { Text } from "../../src/messages/index.js";
import type { PieceKind } from "../../src/view/index.js";
import {
  describeMovement,
  formatMovement,
  loadGlyphs,
  type Movement,
  moveChart,
  moveDiagramSvg,
  NotationError,
  type Offset,
  parseMovement,
} from "../../src/view/inside.js";
import { Markup } from "../history/markup.js";
import { Choice } from "../shell/controls.js";
import { capitalised } from "../shell/language.js";
import { useLoaded } from "../shell/use-loaded.js";
import { say } from "../shell/words.js";
import { t } from "./strings.js";

/** Room for the longest jump and an arrow beyond it, so that the diagram seldom changes size under the pointer. */
const RADIUS = 4;

/** The commonest form of some powers. The notation takes any form of them all. */
const POWERS = {
  lion: "lion",
  "lion-line": "lion-line(K,3)",
  hook: "hook(W)",
  igui: "igui(K)",
  area: "area(3)",
  burn: "burn",
  "range-jump": "range-jump(K,*)",
  emperor: "emperor",
} as const;

interface Props {
  readonly kind: PieceKind;
  readonly text: string;
  readonly onChange: (text: string) => void;
}

/** A move as a diagram to click on and as notation. Each follows the other. */
export function MoveEditor({ kind, text, onChange }: Props): VNode {
  const tool = useSignal<MoveTool>("reach");
  const glyphs = useLoaded(() => loadGlyphs(kind.kanji ?? ""), [kind]).value ?? new Map();
  const readable = useRef(parseMovement(""));
  let problem: Text | undefined;
  try {
    readable.current = parseMovement(text);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    problem = error.phrase;
  }
  const movement = readable.current;
  const { radius } = moveChart(movement, RADIUS);
  const side = 2 * radius + 1;
  const squares = Array.from(
    { length: side * side },
    (_, index): Offset => [(index % side) - radius, radius - Math.floor(index / side)],
  );
  const write = (next: Movement): void => onChange(formatMovement(next));
  const togglePower = (name: keyof typeof POWERS): void => {
    const others = movement.powers.filter((power) => power.kind !== name);
    write({
      ...movement,
      powers: others.length < movement.powers.length ? others : [...others, ...parseMovement(POWERS[name]).powers],
    });
  };
  return (
    <div class="move-editor">
      <div class="stack">
        <Choice label={t.aClickMeans} value={tool} options={t.tools} />
        <div class="canvas" style={{ "--side": side }}>
          <Markup aria-hidden html={moveDiagramSvg(kind, movement, glyphs, { radius, say })} />
          <div class="squares">
            {squares.map((at) => {
              const next = toggleMark(movement, tool.value, at);
              const pressed = hasMark(movement, tool.value, at);
              return next ? (
                <button
                  key={String(at)}
                  type="button"
                  aria-label={t.offset(...at)}
                  aria-pressed={pressed}
                  onClick={() => write(next)}
                />
              ) : (
                <span key={String(at)} />
              );
            })}
          </div>
        </div>
      </div>
      <div class="stack">
        <label class="field">
          <span>{t.notation}</span>
          <input
            class="notation"
            value={text}
            spellcheck={false}
            autocapitalize="off"
            aria-invalid={problem !== undefined}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        </label>
        <p class={problem ? "banner" : undefined} role="status">
          {capitalised(say(problem ?? describeMovement(movement)))}
        </p>
        <fieldset class="field">
          <legend>{t.powers}</legend>
          <div class="row">
            {(Object.keys(POWERS) as (keyof typeof POWERS)[]).map((name) => (
              <button
                key={name}
                type="button"
                class="button chip"
                aria-pressed={movement.powers.some((power) => power.kind === name)}
                onClick={() => togglePower(name)}
              >
                {t.powerNames[name]}
              </button>
            ))}
          </div>
        </fieldset>
        <p class="soft small">{t.betza}</p>
      </div>
    </div>
  );
}

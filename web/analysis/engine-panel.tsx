import type { ComponentChildren, VNode } from "preact";
import { actorOf } from "../../src/view/inside.js";
import { playerName } from "../board/names.js";
import { language } from "../shell/settings.js";
import { evaluationAt, evaluationOf } from "./evaluation.js";
import { LineButtons } from "./line-buttons.js";
import { t } from "./strings.js";
import type { Study } from "./study.js";
import { engineSwitch, lineCount, type Thought } from "./use-engine.js";

/** More than fit on a line. */
const MOVES_SHOWN = 8;

interface EnginePanelProps {
  readonly study: Study;
  readonly thought: Thought | undefined;
  /** Why the engine is not thinking about this position, though it is on. */
  readonly pause: string | undefined;
  /** Buttons beside the switch. */
  readonly children: ComponentChildren;
}

/** The engine's switch, its verdict and its best lines. A click on a move plays the line that far. */
export function EnginePanel({ study, thought, pause, children }: EnginePanelProps): VNode {
  const node = study.current.value;
  const { position } = node;
  const isOn = engineSwitch.value === "on";
  const analysis = thought?.analysis;
  const shown = analysis ? evaluationOf(position, analysis) : evaluationAt(node);
  const state = (): string => {
    if (position.outcome) return t.gameOver;
    if (!isOn) return t.toMove(playerName(study.game, actorOf(position)));
    if (position.turn === "chance") return t.throwFirst;
    if (!analysis) return pause ?? t.thinking;
    const count = new Intl.NumberFormat(language.value, { notation: "compact" });
    const speed = t.speed(count.format(analysis.nodes / Math.max(0.001, analysis.seconds)));
    return `${t.depth(analysis.depth)} · ${thought.isDone ? t.done : speed}`;
  };
  return (
    <section class="engine" aria-label={t.engine}>
      <div class="engine-head">
        <input
          type="checkbox"
          class="switch"
          aria-label={t.engine}
          title={`${t.engine} (E)`}
          checked={isOn}
          onClick={({ currentTarget, detail }) => {
            engineSwitch.value = currentTarget.checked ? "on" : "off";
            // After a click, the arrow keys should still step through the game.
            if (detail > 0) currentTarget.blur();
          }}
        />
        <strong>{shown?.text ?? (isOn ? "" : t.engine)}</strong>
        <span class="soft">{state()}</span>
        {isOn && (
          <select
            aria-label={t.lines}
            title={t.lines}
            value={lineCount.value}
            onChange={(event) => (lineCount.value = event.currentTarget.value as typeof lineCount.value)}
          >
            {[1, 2, 3, 4, 5].map((count) => (
              <option key={count} value={count}>
                {t.lineCount(count)}
              </option>
            ))}
          </select>
        )}
        {children}
      </div>
      {isOn && (
        <div class="engine-lines" style={{ "--lines": lineCount.value }}>
          {analysis?.lines.slice(0, Number(lineCount.value)).map((line, index) => {
            const { text, chance } = evaluationOf(position, line);
            return (
              <p key={index}>
                <b class={chance >= 0.5 ? "first" : "second"}>{text}</b>
                <LineButtons study={study} from={node} moves={line.pv.slice(0, MOVES_SHOWN)} />
              </p>
            );
          })}
        </div>
      )}
    </section>
  );
}

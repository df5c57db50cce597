import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Position } from "../../src/index.js";
import type { Entry, MoveDetail } from "../../src/view/index.js";
import { PASS_PICK } from "../../src/view/inside.js";
import { Button, IconButton } from "../shell/controls.js";
import { capitalised } from "../shell/language.js";
import { announce } from "../shell/notices.js";
import { giveFocus } from "../shell/presses.js";
import type { Camera } from "./camera.js";
import { describePiece, pieceName } from "./names.js";
import { MoveDiagram } from "./piece-card.js";
import { PieceImage } from "./piece-image.js";
import { siteName } from "./report.js";
import { t } from "./strings.js";

interface PromptProps {
  readonly position: Position;
  readonly entry: Entry;
  readonly camera: Camera;
  readonly onEntry: (entry: Entry | undefined) => void;
  readonly onChoose: (move: MoveDetail) => void;
}

/** What a move still needs: another step, the choice of promotion, or a last look at what it removes. */
export function Prompt(props: PromptProps): VNode | null {
  const { entry, camera, onEntry, onChoose } = props;
  const { picks, next, complete } = entry;
  const deciding = next.size === 0 && complete.length > 0;
  const stepping = next.size > 0 && (picks.length > 1 || complete.length > 0) && (!entry.paired || complete.length > 0);
  const element = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    announce([...box.querySelectorAll("strong, .unseen, .row > *")].map(({ textContent }) => textContent).join(" "));
    box.scrollIntoView({ block: "nearest" });
    if (deciding) giveFocus(box.querySelector("button"));
    // The prompt has left the page by then, and the focus with it.
    return () => queueMicrotask(() => document.activeElement === document.body && giveFocus(camera.element));
  }, [entry]);
  if (!deciding && !stepping) return null;

  // Over a board, it keeps to the half where the move is not.
  const { y, scale } = camera.view.peek();
  const low = y + (camera.site(picks.at(-1) ?? "")?.y ?? 0) * scale > camera.window.top + camera.window.height / 2;
  return (
    <fieldset ref={element} class={`prompt ${low ? "high" : "low"}`}>
      {deciding && isGrave(props) && <Victims {...props} />}
      {deciding && complete.length > 1 && <Promotion {...props} />}
      <div class="row">
        {deciding && complete.length === 1 && !isGrave(props) && (
          <span>
            {picks[0] === PASS_PICK ? t.pass : t.playAt(siteName(props.position.game, picks[picks.length - 1]))}
          </span>
        )}
        {stepping && <span>{complete.length > 0 ? t.stepOn : t.mustStepOn}</span>}
        {stepping && complete.length > 0 && (
          <Button kind="primary" onClick={() => onEntry(entry.stop())}>
            {t.stop}
          </Button>
        )}
        {stepping && !entry.paired && next.has(picks[0]) && (
          <Button onClick={() => onEntry(entry.pick(picks[0]))}>
            {picks.length === 2 && entry.doomed.some(({ site }) => site === picks[1]) ? t.igui : t.goBack}
          </Button>
        )}
        {deciding && complete.length === 1 && (
          <Button kind="primary" onClick={() => onChoose(complete[0])}>
            {t.confirm}
          </Button>
        )}
        <IconButton icon="close" label={t.cancel} onClick={() => onEntry(undefined)} />
      </div>
    </fieldset>
  );
}

function isGrave({ position: { turn }, entry: { doomed, complete } }: PromptProps): boolean {
  return complete.length > 0 && (doomed.length > 1 || doomed.some(({ owner }) => owner === turn));
}

function Victims({ position: { game, turn }, entry: { doomed } }: PromptProps): VNode {
  const own = doomed.filter(({ owner }) => owner === turn).length;
  return (
    <div class="removal">
      <strong>{t.removes(doomed.length, own)}</strong>
      <div class="victims">
        {doomed.map((piece) => (
          <span key={piece.site} class={piece.owner === turn ? "own" : undefined} title={describePiece(game, piece)}>
            <PieceImage game={game} code={piece.code} owner={piece.owner} size={32} />
            <span class="unseen">{describePiece(game, piece)}</span>
          </span>
        ))}
      </div>
    </div>
  );
}

function Promotion({ position: { game, turn }, entry, onChoose }: PromptProps): VNode {
  const choices = entry.complete.toSorted((a, b) => Number(!a.becomes) - Number(!b.becomes));
  return (
    <div class="promotion">
      {choices.map((choice) => {
        const code = choice.becomes ?? choice.piece ?? "";
        return (
          <button key={choice.move} type="button" class="button" onClick={() => onChoose(choice)}>
            <strong>{choice.becomes ? t.promote : t.stay}</strong>
            <MoveDiagram game={game} code={code} />
            <span class="becoming">
              <PieceImage game={game} code={code} owner={Number(turn)} size={34} />
              {capitalised(pieceName(game, code))}
            </span>
          </button>
        );
      })}
    </div>
  );
}

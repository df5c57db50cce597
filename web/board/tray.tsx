import type { VNode } from "preact";
import type { Position } from "../../src/index.js";
import { viewOf } from "../../src/view/index.js";
import { hasChoices, PASS_PICK, partialTurn, randomMove, THROW_PICK } from "../../src/view/inside.js";
import { Button, IconButton } from "../shell/controls.js";
import { attempt } from "../shell/notices.js";
import { giveFocus } from "../shell/presses.js";
import type { Camera } from "./camera.js";
import { Dice } from "./dice.js";
import { t } from "./strings.js";
import type { Entering } from "./use-entry.js";

interface TrayProps {
  readonly position: Position;
  readonly entering: Entering;
  readonly camera: Camera;
  readonly onThrow?: () => unknown;
}

/** The dice, and the buttons for what is not done on a site: throwing, passing and putting a man back. */
export function Tray({ position, entering, camera, onThrow }: TrayProps): VNode | null {
  const { game, outcome } = position;
  const { start, entry, sent, stepBack, choose } = entering;
  const { dice } = viewOf(game);
  const pass = sent || !hasChoices(game) ? undefined : start.pick(PASS_PICK).complete[0];
  if (!dice && !pass) return null;
  const throwing = start.next.has(THROW_PICK) && !sent;
  const throwDice = (): unknown => {
    if (!throwing) return;
    // Men are to be moved next, and this button goes.
    if (hasChoices(game)) giveFocus(camera.element);
    return onThrow ? attempt(onThrow) : choose({ move: randomMove(position, Math.random) });
  };
  const unplayed =
    dice && start.lifts && !sent && hasChoices(game) ? partialTurn(position, entry.made).dice : undefined;
  const all = unplayed && partialTurn(position, []).dice;
  return (
    <div class="tray">
      {dice && <Dice {...{ position, all, unplayed }} />}
      {stepBack && <IconButton icon="undo" label={t.putBack} onClick={stepBack} />}
      {(throwing || (!hasChoices(game) && !outcome)) && (
        <Button kind="primary" icon="dice" waiting={!throwing} onClick={throwDice}>
          {t.throw}
        </Button>
      )}
      {pass && <Button onClick={() => choose(pass)}>{t.pass}</Button>}
    </div>
  );
}

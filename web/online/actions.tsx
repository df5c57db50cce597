import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Position } from "../../src/index.js";
import { viewOf } from "../../src/view/index.js";
import { hasChoices } from "../../src/view/inside.js";
import { Button, Confirm } from "../shell/controls.js";
import { attempt } from "../shell/notices.js";
import type { LiveGame } from "./live-game.js";
import type { HeldSeat } from "./seats.js";
import { t } from "./strings.js";

/** Take-back, draw and resign; and afterwards, a rematch. */
export function Actions({ live, seat }: { live: LiveGame; seat: HeldSeat }): VNode | null {
  const { game, position } = live.view.value;
  const [resigning, setResigning] = useState(false);
  const act = (route: string) => (): unknown => attempt(() => live.act(seat.token, route));
  const offered = game.offer !== null;
  if (game.outcome) {
    return game.rematch ? null : (
      <Button kind="quiet" icon="swords" disabled={offered} onClick={act("offers/rematch")}>
        {t.rematch}
      </Button>
    );
  }
  if (game.left.includes(seat.player)) return null;

  const { dice } = viewOf(position.game);
  const declared = game.turn === seat.player ? position.impasse("declared") : undefined;
  const impasse = position.impasse("agreed") !== undefined;
  const goesOn = game.names.length - game.left.length > 2;
  const resign = goesOn ? t.leave : t.resign;
  return (
    <>
      {hasChoices(position.game) && (
        <Button
          kind="quiet"
          icon="undo"
          disabled={offered || !hasMoved(position, seat.player)}
          onClick={act("offers/take-back")}
        >
          {t.takeBack}
        </Button>
      )}
      {!dice && (
        <Button kind="quiet" icon="draw" disabled={offered} onClick={act("offers/draw")}>
          {t.draw}
        </Button>
      )}
      {impasse && (
        <Button kind="quiet" icon="draw" disabled={offered} onClick={act("offers/impasse")}>
          {t.impasse}
        </Button>
      )}
      {declared && declared.scores[seat.player] > 0 && (
        <Button kind="quiet" icon="check" onClick={act("declare")}>
          {t.declare}
        </Button>
      )}
      <Button kind="quiet" icon="flag" onClick={() => setResigning(true)}>
        {resign}
      </Button>
      {resigning && (
        <Confirm
          question={goesOn ? t.askLeave : t.askResign}
          action={resign}
          onConfirm={act("resign")}
          onClose={() => setResigning(false)}
        />
      )}
    </>
  );
}

function hasMoved({ previous }: Position, player: number): boolean {
  for (let at = previous; at; at = at.previous) if (at.turn === player) return true;
  return false;
}

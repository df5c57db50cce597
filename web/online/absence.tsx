// What happened while a player was away.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Position } from "../../src/index.js";
import { type Arrow, lastMoveDetail } from "../../src/view/index.js";
import { arrowsOf } from "../../src/view/inside.js";
import { describeLastMove } from "../board/report.js";
import { Button, Dialog, IconButton } from "../shell/controls.js";
import { readDraft, writeDraft } from "../storage/draft.js";
import type { LiveGame, View } from "./live-game.js";
import { type HeldSeat, keyOf } from "./seats.js";
import { t } from "./strings.js";
import { ago } from "./words.js";

/** A tab that was hidden for less than this has not been away. */
const A_WHILE = 60_000;
const MOST_TOLD = 30;

export interface Absence {
  /** The position that the player came back to. */
  readonly position: Position;
  /** After the player's own last move, and after each that the others have made since. */
  readonly own?: Position;
  readonly missed: readonly Position[];
  readonly moved: string;
}

/** Undefined if nothing was missed, once the game has gone on, and once the function returned has been called. */
export function useAbsence(live: LiveGame, seat: HeldSeat | undefined): [Absence | undefined, () => void] {
  const [absence, setAbsence] = useState<Absence | undefined>(undefined);
  useEffect(() => {
    if (!seat) return;
    const key = `online/seen/${keyOf(seat)}`;
    let lastLooked = 0;
    let wasHidden = true;
    const look = (): void => {
      const view = live.view.peek();
      const isBack = wasHidden && Date.now() - lastLooked > A_WHILE;
      if (!document.hidden && isBack && readDraft(key) !== view.game.moved) setAbsence(absenceOf(view, seat.player));
      if (!document.hidden) writeDraft(key, view.game.moved);
      if (!document.hidden || !wasHidden) lastLooked = Date.now();
      wasHidden = document.hidden;
    };
    const unsubscribe = live.view.subscribe(look);
    document.addEventListener("visibilitychange", look);
    return () => {
      unsubscribe();
      document.removeEventListener("visibilitychange", look);
    };
  }, [live, seat]);
  return [absence?.position === live.view.value.position ? absence : undefined, () => setAbsence(undefined)];
}

export function arrowsFor({ missed }: Absence): Arrow[] {
  return missed.flatMap((position) => lastMoveDetail(position) ?? []).flatMap((detail) => arrowsOf(detail));
}

export function AbsenceBanner({ absence, onDone }: { absence: Absence; onDone: () => void }): VNode {
  const [isOpen, setOpen] = useState(false);
  const { own, missed, moved } = absence;
  return (
    <div class="banner">
      <span>{t.missed(missed.length, ago(moved))}</span>
      <Button onClick={() => setOpen(true)}>{t.show}</Button>
      <IconButton icon="close" label={t.hide} onClick={onDone} />
      {isOpen && (
        <Dialog title={t.whileAway} onClose={onDone}>
          <ol class="missed">
            {own && <li class="soft">{t.yourLastMove(describeLastMove(own))}</li>}
            {missed.map((position) => (
              <li key={position.ply}>{describeLastMove(position)}</li>
            ))}
          </ol>
        </Dialog>
      )}
    </div>
  );
}

function absenceOf({ game, position }: View, player: number): Absence | undefined {
  const missed: Position[] = [];
  let at = position;
  for (; at.previous && at.previous.turn !== player && missed.length < MOST_TOLD; at = at.previous) {
    if (at.previous.turn !== "chance") missed.unshift(at);
  }
  const own = at.previous?.turn === player ? at : undefined;
  return missed.length > 0 ? { position, own, missed, moved: game.moved } : undefined;
}

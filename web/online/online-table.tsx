import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Position } from "../../src/index.js";
import { properlyNamed } from "../../src/play/index.js";
import { recordOfGame } from "../../src/server/protocol.js";
import { hasChoices, lineTo } from "../../src/view/inside.js";
import { Button } from "../shell/controls.js";
import { attempt } from "../shell/notices.js";
import { Table } from "../table/table.js";
import { AbsenceBanner, arrowsFor, useAbsence } from "./absence.js";
import { Actions } from "./actions.js";
import { alertOf, Notice, TrialBanner, VoidBanner } from "./banners.js";
import { LinksDialog, SeatHint } from "./links-dialog.js";
import type { LiveGame } from "./live-game.js";
import { OfferBanner, useRematch } from "./offers.js";
import { appliesTo, Outbox } from "./outbox.js";
import { ConfirmSwitch, confirming, NotifySwitch } from "./preferences.js";
import { seatsOf, withoutThrow } from "./readings.js";
import type { HeldSeat } from "./seats.js";
import { t } from "./strings.js";
import { TalkDialog, useTalk } from "./talk.js";
import { myGames, noteGame } from "./turns.js";
import { useTrial } from "./use-trial.js";
import { nameOf } from "./words.js";

/** The game screen for a player, or for a spectator if there is no seat. */
export function OnlineTable({ live, seat }: { live: LiveGame; seat?: HeldSeat }): VNode {
  const view = live.view.value;
  const { game, position } = view;
  const inviting = (seat?.invitation ?? seat?.tokens) !== undefined && game.joined.includes(false) && !game.outcome;
  const [dialog, setDialog] = useState<"links" | "talk" | undefined>(inviting && !game.moveCount ? "links" : undefined);
  const [uncovered, setUncovered] = useState<Position | undefined>(undefined);
  const outbox = useMemo(() => seat && new Outbox(live, seat), [live, seat]);
  const [absence, endAbsence] = useAbsence(live, seat);
  const [trying, talk, toRematch] = [useTrial(), useTalk(live, seat), useRematch(live, seat)];
  const { trial } = trying;
  useEffect(() => live.follow(), [live]);
  useEffect(() => outbox?.open(), [outbox]);
  useEffect(() => seat && noteGame(seat, game), [game, myGames.value === undefined]);
  useEffect(() => setDialog((open) => (open === "links" && !inviting ? undefined : open)), [inviting]);
  useReturn(live, seat);

  const waiting = outbox?.unsent.value;
  const unsent = useMemo(
    () => (waiting && appliesTo(waiting, game) ? position.play(waiting.move) : undefined),
    [waiting, position, game.moved],
  );
  const mine = outbox !== undefined && game.turn === seat?.player && !unsent;
  const chooses = hasChoices(position.game);
  const open = uncovered === position || game.outcome ? position : withoutThrow(position);
  const shown = trial?.at ?? unsent ?? open;
  const send = async (move: string): Promise<void> => {
    trying.end();
    await outbox?.send(view, move);
  };
  const play = (move: string): unknown => {
    if (open !== position) return setUncovered(position);
    return confirming.value === "on" && chooses ? trying.begin(position, move) : send(move);
  };
  const record = (): ReturnType<typeof recordOfGame> => {
    const moves = lineTo(shown, shown.ply).map(({ lastMove }) => lastMove as string);
    return recordOfGame({ ...game, moves, outcome: trial ? null : game.outcome });
  };
  const arrows = useMemo(() => absence && arrowsFor(absence), [absence]);

  /** There is room for one, so the most pressing is shown. */
  function banner(): VNode | undefined {
    const message = talk.unread.at(-1);
    if (trial) return <TrialBanner trying={trying} onSend={mine && trial.from === position ? send : undefined} />;
    if (outbox?.voided.value) return <VoidBanner outbox={outbox} />;
    if (unsent) return <Notice text={t.moveIsKept} />;
    if (game.rematch) return <Notice text={t.rematchAgreed} action={t.toRematch} onClick={toRematch} />;
    if (game.offer) return <OfferBanner live={live} seat={seat} />;
    if (absence) return <AbsenceBanner absence={absence} onDone={endAbsence} />;
    if (message) {
      const text = t.said(nameOf(game, position.game, message.player), message.text);
      return <Notice text={text} action={t.reply} onClick={() => setDialog("talk")} clipped />;
    }
    if (inviting) return <Notice text={t.waiting} action={t.showLinks} onClick={() => setDialog("links")} />;
    return seat || game.outcome ? undefined : <SeatHint live={live} />;
  }

  const panel = (
    <div class="preferences">
      <Button kind="quiet" icon="link" onClick={() => setDialog("links")}>
        {t.links}
      </Button>
      {seat && chooses && <ConfirmSwitch />}
      {seat && <NotifySwitch />}
    </div>
  );
  const canOffer = seat && !game.offer && !trial && !game.left.includes(seat.player);
  return (
    <div class={`online ${trial ? "trying" : ""}`}>
      <Table
        {...{ record, panel }}
        position={shown}
        seats={seatsOf(view, seat?.player, live.outage.value)}
        side={seat?.player ?? 0}
        result={game.outcome && !trial ? properlyNamed(game.outcome, position) : undefined}
        onMove={trial ? (trial.isConfirming ? undefined : trying.play) : mine ? play : undefined}
        onThrow={trial ? undefined : () => setUncovered(position)}
        onDraw={canOffer ? () => attempt(() => live.act(seat.token, "offers/draw")) : undefined}
        arrows={shown === position ? arrows : undefined}
        unsent={shown === unsent || trial?.isConfirming}
        alert={alertOf(live, seat, { isUnsent: unsent !== undefined, trial })}
        status={banner()}
      >
        {seat && !trial && <Actions live={live} seat={seat} />}
        {chooses && !position.outcome && !trial && (
          <Button kind="quiet" icon="edit" onClick={() => trying.begin(shown)}>
            {t.tryMoves}
          </Button>
        )}
        {seat && (
          <Button
            kind="quiet"
            icon="talk"
            pressed={talk.unread.length > 0 || undefined}
            onClick={() => setDialog("talk")}
          >
            {t.talk}
            {talk.unread.length > 0 && ` (${talk.unread.length})`}
          </Button>
        )}
      </Table>
      {dialog === "links" && <LinksDialog live={live} seat={seat} onClose={() => setDialog(undefined)} />}
      {dialog === "talk" && seat && <TalkDialog {...{ live, seat, talk }} onClose={() => setDialog(undefined)} />}
    </div>
  );
}

/** Tells the server that the player is back, once a clock is held for them and the game is in view. */
function useReturn(live: LiveGame, seat: HeldSeat | undefined): void {
  const { game } = live.view.value;
  useEffect(() => {
    if (!seat || !game.clock?.held || game.turn !== seat.player) return;
    // If this fails, the hold only lasts longer.
    const report = (): unknown => !document.hidden && live.act(seat.token, "seat").catch(() => {});
    report();
    document.addEventListener("visibilitychange", report);
    return () => document.removeEventListener("visibilitychange", report);
  }, [game]);
}

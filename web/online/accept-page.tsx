import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/board.js";
import { gameName, isHandicap, playerName } from "../board/names.js";
import { RECEIVER } from "../play/handicap.js";
import { rulebookLink } from "../rulebook/links.js";
import { Button } from "../shell/controls.js";
import { useTitle } from "../shell/pending.js";
import { useOnce } from "../shell/presses.js";
import { Reason } from "../shell/reason.js";
import { navigate } from "../shell/router.js";
import { useLoaded } from "../shell/use-loaded.js";
import { mayPass } from "./api.js";
import type { LiveGame } from "./live-game.js";
import { NameField, nameIn } from "./name-field.js";
import { withoutThrow } from "./readings.js";
import { claimSeat, type HeldSeat, ownAddress, watchLink } from "./seats.js";
import { t } from "./strings.js";
import { clockText } from "./words.js";

interface AcceptProps {
  readonly live: LiveGame;
  readonly invitation: string;
  readonly name: string;
  /** The host's own seat, if the host is looking at the invitation. */
  readonly host?: HeldSeat;
}

/** An invitation: the rules, the side and the clock, and only then the seat. */
export function AcceptPage({ live, invitation, name, host }: AcceptProps): VNode {
  const { game, position } = live.view.value;
  const rules = position.game;
  const [player] = game.vacant;
  const flipped = useSignal(player === 1);
  const form = useRef<HTMLFormElement>(null);
  const [problem, setProblem] = useState<unknown>(undefined);
  const [accept, accepting] = useOnce(async () => {
    try {
      const seat = await claimSeat(game.id, rules, invitation, { player, name: nameIn(form.current) });
      navigate(ownAddress(seat), { replace: true });
    } catch (error) {
      setProblem(error);
    }
  });
  useEffect(() => live.follow(), [live]);
  useTitle(t.invitation);
  const isChanged = typeof rules.ruleset !== "string" && Object.keys(rules.ruleset.rules).some(isNoSetting);
  const { value: changes } = useLoaded(async () => (isChanged ? import("./changed-rules.js") : undefined), [isChanged]);

  const seated = game.names.filter(Boolean);
  // A claim whose answer was lost may be what took the seat, and can be made again.
  const isClosed = (player === undefined || game.outcome !== null) && !accepting && !mayPass(problem);
  const handicap = isHandicap(rules) && (player === RECEIVER ? t.youReceive : t.youGive);
  return (
    <form class="page stack online invitation" ref={form} onSubmit={accept}>
      <h1>{seated.length === 1 ? t.invitedBy(seated[0]) : t.invitation}</h1>
      <dl class="card terms">
        <dt>{t.game}</dt>
        <dd>
          <strong>{gameName(rules)}</strong>
          {isChanged && <span>{t.rulesChanged}</span>}
          {game.start && <span>{t.notUsualStart}</span>}
          <a href={rulebookLink(rules)}>{t.rules}</a>
        </dd>
        {player !== undefined && <dt>{t.yourSide}</dt>}
        {player !== undefined && (
          <dd>
            <strong>{playerName(rules, player)}</strong> {handicap}
          </dd>
        )}
        <dt>{t.clock}</dt>
        <dd>{clockText(game.clock?.control)}</dd>
        {seated.length > 1 && <dt>{t.seated}</dt>}
        {seated.length > 1 && <dd>{t.between(seated)}</dd>}
      </dl>
      {changes && <changes.ChangedRules game={rules} />}
      {game.listed && <p class="soft small">{t.isListed}</p>}
      {host || isClosed ? (
        <>
          <p class="banner">{host ? t.ownInvitation : game.outcome ? t.invitationOver : t.invitationTaken}</p>
          <a class="button primary" href={host ? ownAddress(host) : watchLink(game.id)}>
            {host ? t.toMySeat : t.watch}
          </a>
        </>
      ) : (
        <>
          <NameField name={name} />
          {problem !== undefined && (
            <p class="banner" role="alert">
              <Reason error={problem} />
            </p>
          )}
          <Button kind="primary" submit disabled={accepting}>
            {t.accept}
          </Button>
        </>
      )}
      <Board position={withoutThrow(position)} flipped={flipped} plain />
    </form>
  );
}

/** A handicap and the number of players are told with the side. */
function isNoSetting(key: string): boolean {
  return key !== "handicap" && key !== "players";
}

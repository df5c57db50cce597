import type { VNode } from "preact";
import { gameName, playerName } from "../board/names.js";
import { IconButton } from "../shell/controls.js";
import { attempt } from "../shell/notices.js";
import { useTitle } from "../shell/pending.js";
import { href } from "../shell/router.js";
import { offerUndo } from "../storage/undo.js";
import { findServer } from "./api.js";
import { FrontPage } from "./front-page.js";
import { GameList, GameRow } from "./game-list.js";
import { unsentMove } from "./outbox.js";
import { NotifySwitch } from "./preferences.js";
import { heldSeats, keyOf, ownAddress } from "./seats.js";
import { t } from "./strings.js";
import { awaitsMe, isAsked, type Listed, myGames, refreshMyGames } from "./turns.js";
import { Unavailable, useFromServer } from "./unavailable.js";
import { progressText } from "./words.js";

const GROUPS = ["yourTurn", "theirTurn", "finished", "missing"] as const;

/** The games in which this browser holds a seat, those that wait for me first, and the club's front page. */
export function MyGames(): VNode {
  const server = useFromServer(async () => {
    const info = await findServer();
    await refreshMyGames();
    return info;
  }, []);
  const frontPage = server.value?.frontPage;
  const title = frontPage?.title || t.title;
  useTitle(title);
  const listed = myGames.value;
  if (!server.value || !listed) return <Unavailable error={server.error} />;

  const rows = (group: string): VNode[] =>
    listed.filter((entry) => groupOf(entry) === group).map((entry) => <Row key={keyOf(entry.seat)} {...entry} />);
  return (
    <div class="page narrow stack online">
      <div class="row heading">
        <h1>{title}</h1>
        <a class="button primary" href={href("invite")}>
          {t.invite}
        </a>
      </div>
      {listed.length === 0 && <p class="card soft">{t.noGames}</p>}
      {GROUPS.map((group) => (
        <GameList key={group} title={t[group]} rows={rows(group)} urgent={group === "yourTurn"} />
      ))}
      {listed.length > 0 && <NotifySwitch />}
      {frontPage && <FrontPage />}
    </div>
  );
}

function Row({ seat, game }: Listed): VNode {
  const { about, player } = seat;
  const rivals = game?.names.filter((name, other) => name && other !== player) ?? [];
  const details = [
    t.playing(playerName(about, player)),
    game && progressText(game, about),
    game && !game.outcome && game.joined.includes(false) && t.notAllJoined,
    isAsked(game, player) && t.offerWaits,
    unsentMove(seat) && t.unsentInList,
  ];
  const remove = async (): Promise<void> => {
    offerUndo(t.removed, await heldSeats.delete(keyOf(seat)));
    myGames.value = myGames.peek()?.filter((entry) => keyOf(entry.seat) !== keyOf(seat));
  };
  const people = rivals.length > 0 ? t.against(rivals) : "";
  return (
    <GameRow address={ownAddress(seat)} title={gameName(about)} time={game?.updated} {...{ people, details }}>
      <IconButton icon="trash" label={t.remove} onClick={() => attempt(remove)} />
    </GameRow>
  );
}

function groupOf({ seat, game }: Listed): (typeof GROUPS)[number] {
  if (!game) return "missing";
  if (awaitsMe({ seat, game })) return "yourTurn";
  return game.outcome || game.left.includes(seat.player) ? "finished" : "theirTurn";
}

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Outcome, Position } from "../../src/index.js";
import type { GameRecord } from "../../src/records/index.js";
import type { Arrow } from "../../src/view/index.js";
import { sceneOf } from "../../src/view/index.js";
import { actorOf, hasChoices, lineTo, randomMove } from "../../src/view/inside.js";
import { Board } from "../board/board.js";
import { gameName } from "../board/names.js";
import type { Subject } from "../board/piece-card.js";
import type { MoveHandler } from "../board/use-entry.js";
import { rulebookLink } from "../rulebook/links.js";
import { Button } from "../shell/controls.js";
import { openInAnalysis } from "../shell/handover.js";
import { attempt, notifyFailure } from "../shell/notices.js";
import { useTitle } from "../shell/pending.js";
import { compact } from "../shell/screen.js";
import { useLoaded } from "../shell/use-loaded.js";
import { HelpButton, Threatened, useAids } from "./aids.js";
import { compactTable, roomyTable, type TableParts } from "./layouts.js";
import { MoveBox } from "./move-box.js";
import { MoveList } from "./move-list.js";
import { News } from "./news.js";
import { PlayerBar, type Seat } from "./player-bar.js";
import type { ShareProps } from "./share-dialog.js";
import { SideCard } from "./side-card.js";
import { clack } from "./sound.js";
import { Stepper } from "./stepper.js";
import { t } from "./strings.js";
import "./table.css";

export interface TableProps {
  /** The latest position. The table itself lets the user look back through the earlier ones. */
  readonly position: Position;
  /** In the order of `game.players`. */
  readonly seats: readonly Seat[];
  /** The player who sits nearest at first. */
  readonly side: number;
  /** How the game ended, if by an act such as resigning. */
  readonly result?: Outcome;
  /** Give it only while the user may move or throw. */
  readonly onMove?: MoveHandler;
  /** Asks for a throw. Without it the dice are thrown here, and the throw goes to `onMove`. */
  readonly onThrow?: () => unknown;
  /** The game so far, for the Analyse and Share buttons. */
  readonly record: () => GameRecord;
  /** Drawn on the latest position. */
  readonly arrows?: readonly Arrow[];
  /** Sites that a large board zooms to. */
  readonly frame?: readonly string[];
  /** In place of the game's name. */
  readonly title?: string;
  /** In place of the account of the last move, while the latest position is shown. */
  readonly news?: ComponentChildren;
  /** A few words that lead the status line, such as "Move not sent". */
  readonly alert?: string;
  /** A short banner with its buttons, such as an offer, shown under the status line. */
  readonly status?: ComponentChildren;
  /** Whether the last move is drawn as not yet sent. */
  readonly unsent?: boolean;
  /** Whether every move waits to be confirmed. */
  readonly confirms?: boolean;
  /** Whether a beginner's aids may be used. */
  readonly aided?: boolean;
  /** Offered where neither side can win any more. */
  readonly onDraw?: () => unknown;
  /** Shown by the list of moves. */
  readonly panel?: ComponentChildren;
  /** Buttons such as Resign, as `<Button kind="quiet" icon=…>`. */
  readonly children?: ComponentChildren;
}

/** How long a throw is seen before a move that leaves no choice is made. */
const GLANCE = 650;

/** The whole game screen: board, players, clocks, moves and the card of the piece pointed at. */
export function Table(props: TableProps): VNode {
  const { position, seats, side, record } = props;
  const { game } = position;
  const line = useMemo(() => lineTo(position), [position]);
  const outcome = position.outcome ?? props.result;
  const { onMove, threatened, doubt } = useAids(position, outcome ? undefined : props.onMove, props.aided === true);
  const marks = useMemo(() => ({ threatened }), [threatened]);
  const flipped = useSignal(side === 1);
  const subject = useSignal<Subject | undefined>(undefined);
  const [looking, setLooking] = useState<{ at: Position; from: Position } | undefined>(undefined);
  const [sharing, setSharing] = useState(false);
  const isOfThisGame = looking && line[looking.at.ply] === looking.at && looking.at !== position;
  const shown = isOfThisGame ? looking.at : position;
  const look = (ply: number): void => setLooking(ply === position.ply ? undefined : { at: line[ply], from: position });
  const latest = shown === position;
  const chooses = hasChoices(game);
  const title = props.title ?? gameName(game);
  useTitle(title);

  // An undo may cut the game short of the move looked at, and the next move must not bring that back.
  useEffect(() => {
    if (!isOfThisGame) setLooking(undefined);
  }, [isOfThisGame]);

  const opened = useMemo(() => position, []);
  useEffect(() => {
    if (position !== opened) clack();
  }, [position]);
  useEffect(() => {
    if (chooses || !onMove || position.turn === "chance") return;
    const timer = setTimeout(() => attempt(() => onMove(position.moves()[0])), GLANCE);
    return () => clearTimeout(timer);
  }, [position, !onMove]);

  const typed: MoveHandler = (move) => {
    setLooking(undefined);
    return onMove?.(move);
  };
  const actor = useMemo(() => actorOf(position), [position]);
  const scene = useMemo(() => sceneOf(shown), [shown]);
  const near = game.players.length > 2 ? side : Number(flipped.value);
  const parts: TableParts = {
    isLookingBack: !latest,
    near,
    far: [...game.players.keys()].filter((player) => player !== near),
    bar: (player, children) => (
      <PlayerBar
        key={player}
        {...{ game, player, scene, children }}
        seat={seats[player] ?? {}}
        active={latest && !outcome && actor === player}
      />
    ),
    title: (
      <div class="table-title">
        <h1>{title}</h1>
        <a class="small" href={rulebookLink(game)}>
          {t.rules}
        </a>
      </div>
    ),
    status: (
      <div class="table-status" role="status">
        {props.status}
      </div>
    ),
    actions: props.children,
    sharing: (
      <>
        {props.aided && <HelpButton game={game} />}
        <Button kind="quiet" icon="analyse" onClick={() => openInAnalysis(record(), shown.ply)}>
          {t.analyse}
        </Button>
        <Button kind="quiet" icon="share" onClick={() => setSharing(true)}>
          {t.share}
        </Button>
      </>
    ),
    stepper: <Stepper ply={shown.ply} last={position.ply} onSelect={look} />,
    box: (
      <MoveBox
        position={position}
        onMove={onMove && typed}
        onThrow={props.onThrow ?? (() => typed(randomMove(position, Math.random)))}
        refusal={outcome && t.over}
      />
    ),
    list: <MoveList line={line} ply={shown.ply} onSelect={look} />,
    panel: props.panel && <div class="table-extra">{props.panel}</div>,
    card: <SideCard {...{ game, subject, flipped }} />,
  };
  // Online, an ending may be only one that is being tried out, and a real one comes as `result`.
  const isReviewable = chooses && position.ply > 1 && (props.aided || props.result !== undefined);
  const news = (latest && props.news) || (
    <News
      {...{ position, shown, outcome, alert: props.alert, onDraw: props.onDraw }}
      hasGoneOn={!latest && looking?.from !== position}
      onReview={isReviewable ? () => openInAnalysis(record(), undefined, { reviews: true }) : undefined}
      onReturn={() => look(position.ply)}
    />
  );
  const layOut = compact.value ? compactTable : roomyTable;
  return (
    <>
      <Board
        {...{ flipped, subject, news, onThrow: props.onThrow, confirms: props.confirms }}
        position={(latest && doubt?.after) || shown}
        onMove={latest && !doubt ? onMove : undefined}
        arrows={latest ? (doubt?.arrows ?? props.arrows) : undefined}
        marks={latest ? marks : undefined}
        frame={props.frame}
        unsent={latest && props.unsent}
        arrange={(board) => layOut(parts, latest && doubt ? { ...board, prompt: doubt.question } : board)}
      />
      {threatened && <Threatened position={position} sites={threatened} />}
      {sharing && (
        <Sharing position={shown} flipped={flipped.value} record={record} onClose={() => setSharing(false)} />
      )}
    </>
  );
}

/** The record formats and diagrams are fetched only when they are wanted. */
function Sharing(props: ShareProps): VNode | null {
  const { value, error } = useLoaded(() => import("./share-dialog.js"), []);
  useEffect(() => {
    if (!error) return;
    notifyFailure(error);
    props.onClose();
  }, [error]);
  return value ? <value.ShareDialog {...props} /> : null;
}

import { type Signal, useSignal } from "@preact/signals";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Piece, Position } from "../../src/index.js";
import type { Arrow } from "../../src/view/index.js";
import { attackersOf, handPick, lastMoveDetail, sceneOf, viewOf } from "../../src/view/index.js";
import { hasArmy, hasChoices, knowsAttackers } from "../../src/view/inside.js";
import { announce } from "../shell/notices.js";
import { compact } from "../shell/screen.js";
import { notation } from "../shell/settings.js";
import { say } from "../shell/words.js";
import { carry } from "./drag.js";
import { type BoardParts, Frame } from "./frame.js";
import { Hand } from "./hand.js";
import { useShortcuts } from "./keys.js";
import type { Marks } from "./marks.js";
import { Message } from "./message.js";
import { Minimap } from "./minimap.js";
import { describeSite, listPieces } from "./names.js";
import type { Subject } from "./piece-card.js";
import { Prompt } from "./prompt.js";
import { alarmText, describeLastMove, inBoardTerms, siteName } from "./report.js";
import { t } from "./strings.js";
import { Surface } from "./surface.js";
import { type Query, SubjectButton, Tools } from "./tools.js";
import { Tray } from "./tray.js";
import { useCamera } from "./use-camera.js";
import { type MoveHandler, useEntry } from "./use-entry.js";
import { useMarks } from "./use-marks.js";
import { useSprites } from "./use-sprites.js";

export interface BoardProps {
  readonly position: Position;
  /** Takes a legal move. Without it the board can only be looked at. The move stays shown until its promise settles. */
  readonly onMove?: MoveHandler;
  /** Asks for the dice to be thrown. Without it the board throws them itself and calls `onMove`. */
  readonly onThrow?: () => unknown;
  /** The board's own flip button changes it. */
  readonly flipped?: Signal<boolean>;
  /** Set to the piece or space last pointed at, for a `PieceCard` elsewhere on the page. */
  readonly subject?: Signal<Subject | undefined>;
  readonly arrows?: readonly Arrow[];
  /** Drawn besides the board's own. */
  readonly marks?: Pick<Marks, "goals" | "shaded" | "threatened">;
  /** Sites that a large board zooms to whenever they change. If not all can be read at once, the last matter most. */
  readonly frame?: readonly string[];
  /** Leaves out the buttons for zooming, finding and flipping, and their keys. */
  readonly plain?: boolean;
  /** Whether every move waits to be confirmed. */
  readonly confirms?: boolean;
  /** Whether the last move has yet to reach whoever keeps the game. */
  readonly unsent?: boolean;
  /** What the line of words says while the board has nothing of its own to say. */
  readonly news?: ComponentChildren;
  /** Lays the parts out in place of `Frame`. */
  readonly arrange?: (parts: BoardParts) => VNode;
}

/** While a turn of several men is half made, what an Undo button near the board should do. */
export const StepBack = createContext<(() => void) | undefined>(undefined);

/** A finger often misses a site narrower than this by one. */
const SURE = 30;

/** A position of any game, on which moves are entered by click, drag or keyboard. */
export function Board(props: BoardProps): VNode {
  const { game } = props.position;
  const { layout } = viewOf(game);
  const [ownFlipped, ownSubject] = [useSignal(false), useSignal<Subject | undefined>(undefined)];
  const { flipped = ownFlipped, subject = ownSubject, arrange = Frame, arrows, marks: given, unsent } = props;
  const camera = useCamera(props.position, Number(flipped.value), props.onMove !== undefined, props.frame);
  const sprites = useSprites(game);
  const entering = useEntry(props.position, props.onMove, props.confirms);
  const { start, entry, refusal, sent, enter, pick, choose } = entering;
  const position = sent ?? props.position;
  const reading = useSignal(false);
  const [query, setQuery] = useState<Query>({});
  const [hovered, setHovered] = useState<string | undefined>(undefined);
  const [carried, setCarried] = useState<Piece | undefined>(undefined);
  const whole = useMemo(() => entry.scene(position), [position, entry]);
  const scene = useMemo(() => {
    const lifted = whole.pieces.findLast(({ site }) => site === carried?.site);
    return lifted ? { ...whole, pieces: whole.pieces.filter((piece) => piece !== lifted) } : whole;
  }, [whole, carried]);
  const last = useMemo(() => lastMoveDetail(position), [position]);
  const alarm = useMemo(
    () => (position.outcome ? undefined : alarmText(position)),
    [position, t.board, notation.value],
  );
  const staleSubject = useMemo(() => subject.peek(), [position]);

  const shown = useRef({ position, dropped: false });
  const slide = useMemo(() => {
    const follows = position.previous === shown.current.position && !shown.current.dropped;
    shown.current = { position, dropped: false };
    return follows && !last?.steps ? last?.path : undefined;
  }, [position]);
  useEffect(() => {
    // A throw that leaves no choice is told together with its move.
    if (hasChoices(game) || props.position.previous?.turn !== "chance") announce(describeLastMove(props.position));
    setQuery(({ asking }) => ({ asking }));
    if (layout.style === "sheet") setHovered(undefined);
  }, [props.position]);
  useShortcuts({
    Escape: () => {
      enter(undefined);
      setQuery({});
    },
  });

  const attackers = useMemo(() => (query.site ? attackersOf(position, query.site) : []), [position, query]);
  const thrower = whole.pieces.find(({ owner }) => owner === whole.thrower)?.site;
  const exits = layout.style === "sheet" ? (hovered ?? thrower) : undefined;
  const showsMovers = layout.style === "points";
  const marks = useMarks({
    scene: whole,
    entry,
    last,
    query,
    attackers,
    hovered,
    exits,
    arrows,
    given,
    unsent,
    showsMovers,
  });

  const onQuery = (asked: Query): void => {
    entering.forgetRefusal();
    setQuery(asked);
  };
  const inspect = (name: string | undefined): void => {
    const piece = whole.pieces.find(({ site }) => site === name);
    if (layout.style === "sheet" && name) subject.value = { site: name };
    else if (piece) subject.value = piece;
  };
  const ask = (site: string): void => {
    inspect(site);
    if (knowsAttackers(game)) onQuery({ asking: query.asking, site: site === query.site ? undefined : site });
  };
  const onSite = (site: string, byTouch = false): void => {
    if (query.asking) {
      ask(site);
      return;
    }
    if (entry.picks.length === 0 || !entry.next.has(site)) inspect(site);
    if (layout.style === "sheet") setHovered(site);
    if (query.site || query.told) setQuery({});
    if (start.next.size > 0) announce(describeSite(game, whole, site));
    pick(site, { rough: byTouch && camera.view.peek().scale < SURE });
  };
  const lift = (piece: Piece, event: PointerEvent): boolean => {
    const { site, code, owner } = piece;
    const base = entry.paired ? start.after(entry.made) : start;
    const held = entry.picks.length === base.picks.length + 1 && entry.picks.at(-1) === site ? entry : base.pick(site);
    // On a crowded board that is zoomed in, a finger must be able to pan from anywhere.
    const pans = event.pointerType === "touch" && camera.zoomed.peek() && held !== entry && camera.site(site);
    const size = Math.round(Math.min(80, Math.max(44, camera.view.peek().scale * 1.2)) * devicePixelRatio);
    const sprite = sprites?.get(code, owner, flipped.value, size);
    if (!sprite || pans || query.asking || sent || owner !== position.turn || !start.lifts) return false;
    subject.value = piece;
    enter(held);
    setCarried(piece);
    carry(sprite, event, camera, (target) => {
      setCarried(undefined);
      if (target === undefined || target === site) return;
      shown.current.dropped = held.next.has(target);
      pick(target, { from: held });
    });
    return true;
  };
  const hand = (owner: number): VNode => (
    <Hand
      {...{ game, scene, owner, flipped: flipped.value }}
      selected={owner === position.turn ? entry.picks[0] : undefined}
      onDrag={(code, event) => lift({ site: handPick(code), code, owner }, event)}
      onPick={(code) => {
        subject.value = { code, owner };
        if (owner === position.turn && layout.hands) pick(handPick(code));
      }}
    />
  );

  const reaching = listPieces(game, query.site ? whole.pieces.filter(({ site }) => attackers.includes(site)) : []);
  const note = query.site
    ? t.attackedBy(siteName(game, query.site), reaching)
    : query.asking
      ? t.pickSquare
      : query.told;
  // Stands that have emptied stay, so that the board keeps its place.
  const hasHands = useMemo(() => layout.hands === true || sceneOf(game.start()).hands.length > 0, [game]);
  const tray = <Tray {...{ position, entering, camera }} onThrow={props.onThrow} />;
  const prompt = <Prompt {...{ position, entry, camera }} onEntry={enter} onChoose={choose} />;
  // A promotion needs no more squares, so where there is room it is asked near the move.
  const promptsOnBoard = !compact.value && entry.next.size === 0 && entry.complete.length > 1;
  const onDrag = (name: string, event: PointerEvent): boolean => {
    const piece = whole.pieces.findLast(({ site }) => site === name);
    return piece !== undefined && lift(piece, event);
  };
  const onHover = (site: string | undefined): void => {
    setHovered(site);
    if (entry.picks.length === 0) inspect(site);
  };
  const reason = typeof refusal === "object" ? say(inBoardTerms(game, refusal.phrase)) : refusal;
  const looking = { position, flipped, subject, reading };
  return (
    <StepBack.Provider value={entering.stepBack}>
      {arrange({
        layout,
        flipped: flipped.value,
        surface: (
          <Surface
            {...{ game, scene, marks, camera, slide, onSite, onHover, onDrag }}
            flipped={flipped.value}
            onAsk={ask}
          >
            {showsMovers && !compact.value && tray}
            {promptsOnBoard && prompt}
          </Surface>
        ),
        hands: hasHands ? [hand(0), hand(1)] : undefined,
        tray: (!showsMovers || compact.value) && tray,
        prompt: !promptsOnBoard && prompt,
        message: <Message {...{ note, alarm }} refusal={reason} onNext={query.next} news={props.news} />,
        subject: !props.plain && (hasArmy(game) || layout.style === "sheet") && <SubjectButton {...looking} />,
        isSubjectFresh: subject.value !== staleSubject,
        map: <Minimap {...{ camera, scene, marks }} named={hasArmy(game)} />,
        tools: !props.plain && <Tools {...{ ...looking, camera, query, onQuery }} />,
        notice: layout.notice && <p class="board-notice">{say(layout.notice)}</p>,
      })}
    </StepBack.Provider>
  );
}

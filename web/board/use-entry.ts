import { useMemo, useState } from "preact/hooks";
import { type Position, ZushikiError } from "../../src/index.js";
import { Entry, type MoveDetail, viewOf } from "../../src/view/index.js";
import { partialTurn } from "../../src/view/inside.js";
import { attempt } from "../shell/notices.js";
import { t } from "./strings.js";

export type MoveHandler = (move: string) => unknown;

interface Manner {
  /** The entry that the pick goes on from, if not the present one. */
  readonly from?: Entry;
  /** Whether the pick may have missed its mark, so that a move made by it alone must be confirmed. */
  readonly rough?: boolean;
}

export interface Entering {
  /** The entry with nothing picked. */
  readonly start: Entry;
  readonly entry: Entry;
  /** Why the last pick was refused. */
  readonly refusal?: ZushikiError | string;
  /** The position after a move that has been handed over but has not yet come back. */
  readonly sent?: Position;
  /** Part of the way through a turn of several men, puts the last one back. */
  readonly stepBack?: () => void;
  /** Goes on to an entry, or back to the start, and plays the move if that settles it. */
  enter(entry: Entry | undefined): void;
  /** Takes a click on a site or on a piece in hand. */
  pick(pick: string, manner?: Manner): void;
  choose(move: Pick<MoveDetail, "move">): void;
  forgetRefusal(): void;
}

/** The state of entering a move in a position. Without `onMove`, every pick is ignored. */
export function useEntry(position: Position, onMove: MoveHandler | undefined, confirms = false): Entering {
  const start = useMemo(() => Entry.of(onMove && position), [position, !onMove]);
  const [state, setState] = useState<Partial<Pick<Entering, "start" | "entry" | "refusal" | "sent">>>({});
  const { entry = start, refusal, sent } = state.start === start ? state : {};
  const hold = (entry?: Entry, refusal?: Entering["refusal"]): void => setState({ start, entry, refusal });

  const choose: Entering["choose"] = async ({ move }) => {
    const waiting = { start, sent: position.play(move) };
    setState(waiting);
    await attempt(() => onMove?.(move));
    setState((now) => (now === waiting ? {} : now));
  };
  const enter: Entering["enter"] = (next) => {
    const move = !confirms && next?.settled(position.turn);
    if (move) choose(move);
    else hold(next);
  };
  /** Asks the rules about picks that were not offered. They may be another spelling of a legal move. */
  const question = (text: string, kept?: Entry): void => {
    try {
      enter(start.upTo(position.play(text).lastMove as string));
    } catch (error) {
      if (!(error instanceof ZushikiError)) throw error;
      hold(kept, error.code === "illegal-move" ? error : undefined);
    }
  };
  /** The end of a chain was picked without its landings. The way there is shown, or asked for if there are several. */
  const reach = (from: Entry, picked: string): void => {
    const ways = from.waysTo(picked);
    if (ways.length === 0) question([...from.picks, picked].join(""));
    else if (ways.length === 1) hold(ways[0]);
    else hold(from, t.pickEachLanding);
  };
  const isOwn = (from: Entry, picked: string): boolean =>
    picked.endsWith("*") ||
    from.scene(position).pieces.some(({ site, owner }) => site === picked && owner === position.turn);
  /** A piece that cannot move is picked up all the same, so that the player can try and be told why. */
  const lift = (from: Entry, picked: string): void => {
    const waits = viewOf(position.game).layout.sites.some(({ name, role }) => role === "bar" && from.next.has(name));
    if (waits && !from.next.has(picked)) hold(from, t.enterFirst);
    else enter(from.pick(picked));
  };
  /** In a turn of several men, no stray pick takes back a step that has been made. */
  const pickInTurn = (from: Entry, picked: string): void => {
    const { picks } = from;
    const before = start.after(from.made);
    if (picks.length % 2 === 0) isOwn(from, picked) ? lift(from, picked) : hold(from);
    else if (picked === picks.at(-1)) hold(before);
    else if (before.next.has(picked)) hold(before.pick(picked));
    else question(partialTurn(position, [...picks, picked]).text, before);
  };
  const pick: Entering["pick"] = (picked, { from = entry, rough = false } = {}) => {
    if (!onMove || sent || position.turn === "chance") return;
    const { picks, next, complete, paired } = from;
    const deciding = complete.length > 0 && next.size === 0;
    if (picked === picks.at(-1) && deciding && complete.length === 1) choose(complete[0]);
    else if (rough && start.pick(picked).complete.length > 0) hold(start.pick(picked));
    else if (next.has(picked)) enter(from.pick(picked));
    else if (picked === picks.at(-1) && complete.length > 0) enter(from.stop());
    else if (paired) pickInTurn(from, picked);
    else if (picked === picks.at(-1) || picked === picks[0]) hold();
    else if (start.next.has(picked) || (start.lifts && isOwn(start, picked))) lift(start, picked);
    else if (deciding) hold();
    else if (picks.length > 0) reach(from, picked);
    else if (!position.pieces().some(({ site }) => site === picked)) question(picked);
  };
  const stepBack = entry.made.length > 0 ? () => hold(start.after(entry.made.slice(0, -2))) : undefined;
  const forgetRefusal = (): void => setState((now) => (now.refusal ? { ...now, refusal: undefined } : now));
  return { start, entry, refusal, sent, stepBack, enter, pick, choose, forgetRefusal };
}

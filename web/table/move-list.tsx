import { Fragment, type VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Position } from "../../src/index.js";
import { formatLastMove } from "../../src/records/editing.js";
import type { Notation } from "../../src/records/index.js";
import { lastMoveDetail, type MoveDetail, viewOf } from "../../src/view/index.js";
import { hasArmy, hasChoices, PASS_PICK } from "../../src/view/inside.js";
import { pieceName, playerName } from "../board/names.js";
import { isPass, spelled, victimsOf } from "../board/report.js";
import { inLanguage } from "../shell/language.js";
import { notation } from "../shell/settings.js";
import { say, wordsAtHand } from "../shell/words.js";
import { t } from "./strings.js";
import "./table.css";

interface MoveListProps {
  /** From the starting position on. */
  readonly line: readonly Position[];
  /** The ply shown on the board. */
  readonly ply: number;
  readonly onSelect: (ply: number) => void;
}

/** Items are made in runs, and a run is made again only if it has changed. */
const RUN = 32;
/** The most runs in a plain list, and the most that are added to the page at one go. */
const MOST_FLAT = 12;
const MOST_ADDED = 32;
/** Milliseconds for writing moves in a notation. Those not reached are spelled plainly until the next go. */
const BUDGET = 12;

/** How moves are written. It is made anew when the notation or the words change. */
interface Style {
  readonly form: Notation;
}

interface Run {
  readonly end: Position;
  readonly written: Style | undefined;
  readonly items: VNode;
}

/** The list named "Moves", with an item a ply. It stays quick at thousands. */
export function MoveList({ line, ply, onSelect }: MoveListProps): VNode {
  const list = useRef<HTMLDivElement>(null);
  const runs = useRef<Run[]>([]);
  const [pass, setPass] = useState(0);
  const style = useMemo(() => ({ form: notation.value }), [notation.value, wordsAtHand.value]);
  const { dice } = viewOf(line[0].game);
  const wanted = Math.ceil((line.length - 1) / RUN);

  const items = useMemo(() => {
    const deadline = performance.now() + BUDGET;
    runs.current.length = Math.min(wanted, runs.current.length + MOST_ADDED);
    for (let index = runs.current.length - 1; index >= 0; index--) {
      const positions = line.slice(index * RUN + 1, (index + 1) * RUN + 1);
      const [run, end] = [runs.current[index], positions.at(-1) as Position];
      const written = performance.now() < deadline ? style : undefined;
      if (run?.end === end && (run.written === style || !written)) continue;
      const made = <Fragment key={index}>{positions.map((position) => itemOf(position, written))}</Fragment>;
      runs.current[index] = { end, written, items: made };
    }
    return runs.current.map((run) => run.items);
  }, [line, style, pass]);
  useEffect(() => {
    if (runs.current.length === wanted && runs.current.every(({ written }) => written === style)) return;
    const timer = setTimeout(() => setPass(pass + 1), 30);
    return () => clearTimeout(timer);
  }, [items]);

  // The current item is marked by hand, so that a step changes two attributes and renders no list.
  useLayoutEffect(() => {
    const box = list.current as HTMLElement;
    const item = box.querySelector(`[value="${ply}"]`);
    if (ply === 0) box.scrollTop = 0;
    if (!item) return;
    item.setAttribute("aria-current", "step");
    const [inner, outer] = [item.getBoundingClientRect(), box.getBoundingClientRect()];
    if (inner.top < outer.top || inner.bottom > outer.bottom) {
      box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
    }
    return () => item.removeAttribute("aria-current");
  }, [ply, line, runs.current.length]);

  const select = ({ target }: MouseEvent): void => {
    const item = (target as Element).closest("li");
    if (item) onSelect(item.value);
  };
  // In a long game each run has a box of its own, which the browser lays out only when it is in view.
  const long = wanted > MOST_FLAT;
  const List = (long ? "div" : "ol") as "div";
  return (
    // The arrow keys step through the game anywhere on the page. The list takes the focus so that it can be scrolled.
    <List
      ref={list}
      class={`move-list ${dice ? "with-throws" : ""}`}
      role="list"
      aria-label={t.moves}
      data-empty={t.noMoves}
      tabIndex={0}
      onClick={select}
    >
      {long
        ? items.map((run, index) => (
            <ol key={index} role="none">
              {run}
            </ol>
          ))
        : items}
    </List>
  );
}

const made = new WeakMap<Position, { style: Style; item: VNode }>();

/** What a move's text leaves out: who threw, where a marker went and why, a pass, what was taken, or else the piece. */
function noteOn(position: Position, detail: MoveDetail, form: Notation): string | undefined {
  const { game, turn } = position;
  const { piece, path, removes, why } = detail;
  const mover = (position.previous as Position).turn;
  if (mover === "chance") return playerName(game, Number(turn));
  if (!hasChoices(game)) {
    const caption = viewOf(game).layout.sites.find(({ name }) => name === path.at(-1))?.caption;
    return [caption && inLanguage(caption.english, caption.kanji), why && say(why)].filter(Boolean).join(" · ");
  }
  if (isPass(detail)) return detail.move === PASS_PICK ? undefined : t.pass;
  const victims = victimsOf(detail, mover);
  const named = hasArmy(game) && victims.length === 1;
  const taken = victims.length > 0 && `×${named ? pieceName(game, victims[0].code) : victims.length}`;
  const notes = [taken, victims.length < removes.length && t.burnt].filter(Boolean).join(" ");
  return notes || (piece && form === "plain" && hasArmy(game) ? pieceName(game, piece) : undefined);
}

function itemOf(position: Position, style: Style | undefined): VNode {
  const known = made.get(position);
  if (known && known.style === style) return known.item;
  const detail = style && lastMoveDetail(position);
  const written = style ? formatLastMove(position, style.form) : (position.lastMove as string);
  const text = inLanguage(written, detail?.faces?.join("-") ?? spelled(written));
  const note = style && detail && noteOn(position, detail, style.form);
  const item = (
    <li
      key={position.ply}
      // biome-ignore lint/a11y/noRedundantRoles: in a long game its parent is not the list
      role="listitem"
      class={position.previous?.turn === "chance" ? "throw" : undefined}
      value={position.ply}
      title={note ? `${text} ${note}` : text}
      data-note={note || undefined}
    >
      {text}
    </li>
  );
  if (style) made.set(position, { style, item });
  return item;
}

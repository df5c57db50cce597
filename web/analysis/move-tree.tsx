import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MARKS } from "../../src/engine/review.js";
import type { Position } from "../../src/index.js";
import { formatLastMove } from "../../src/records/editing.js";
import type { GameResult, Notation } from "../../src/records/index.js";
import { viewOf } from "../../src/view/index.js";
import { endingPhrase } from "../../src/view/inside.js";
import { outcomeText, sidesOf } from "../board/names.js";
import { spelled } from "../board/report.js";
import { capitalised } from "../shell/language.js";
import { notation } from "../shell/settings.js";
import { say } from "../shell/words.js";
import { evaluationAt, remarkAt } from "./evaluation.js";
import { t } from "./strings.js";
import type { Study } from "./study.js";
import type { Item, MoveNode } from "./tree.js";

/** A tree of up to `WHOLE` moves is shown whole. Of a larger, a stretch of three pages moves with the current move. */
const WHOLE = 450;
const PAGE = 40;
/** Milliseconds for writing moves in a notation. Those not reached are spelled plainly until the next go. */
const BUDGET = 10;
const DEEPEST_INDENT = 5;
const LONGEST_COMMENT = 1200;

const labels = new WeakMap<Position, { readonly form: Notation; readonly text: string }>();

/** The main line in two columns, with an item a ply, broken by its comments and variations. */
export function MoveTree({ study }: { study: Study }): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [items, current, form] = [study.items.value, study.current.value, notation.value];
  const places = useMemo(() => new Map(items.map(({ node }, index) => [node, index])), [items]);
  const page = Math.floor((places.get(current) ?? 0) / PAGE);
  const [from, to] = items.length <= WHOLE ? [0, items.length] : [Math.max(0, page - 1) * PAGE, (page + 2) * PAGE];
  const shown = items.slice(from, to);
  // Comments and verdicts live in the nodes, so their changes are heard of through these.
  void [study.changes.value, study.weighed.value];

  const [pass, setPass] = useState(0);
  const deadline = performance.now() + BUDGET;
  let isLate = false;
  const labelOf = ({ position }: MoveNode): string => {
    if (labels.get(position)?.form !== form) {
      isLate ||= performance.now() > deadline;
      if (isLate) return position.lastMove as string;
      labels.set(position, { form, text: formatLastMove(position, form) });
    }
    return labels.get(position)?.text as string;
  };
  // The moves that are in sight come first.
  const away = ({ node }: Item): number => Math.abs((places.get(node) as number) - (places.get(current) ?? 0));
  for (const { node } of shown.toSorted((a, b) => away(a) - away(b))) labelOf(node);
  useEffect(() => {
    const timer = isLate ? setTimeout(() => setPass(pass + 1), 20) : undefined;
    return () => clearTimeout(timer);
  });
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const move = element.querySelector<HTMLElement>("[aria-current]");
    const top = move?.offsetTop ?? 0;
    const isSeen = top >= element.scrollTop && top + 56 <= element.scrollTop + element.clientHeight;
    if (!isSeen) element.scrollTop = top - element.clientHeight / 2 + 14;
  }, [current, items]);

  const move = ({ node, depth }: Item): VNode => {
    const verdict = remarkAt(node)?.verdict;
    return (
      <button
        type="button"
        class={`move ${depth === 0 ? columnOf(node) : ""}`}
        tabIndex={-1}
        data-ply={node.position.ply}
        data-score={depth === 0 ? evaluationAt(node)?.text : undefined}
        aria-current={node === current ? "step" : undefined}
        onClick={() => (study.current.value = node)}
      >
        <span>{spelled(labelOf(node))}</span>
        {verdict && (
          <abbr class={verdict} title={t[verdict]}>
            {MARKS[verdict]}
          </abbr>
        )}
      </button>
    );
  };
  const jump = (index: number, text: string): VNode => (
    <button type="button" class="more" onClick={() => (study.current.value = items[index].node)}>
      {text}
    </button>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a list that scrolls must be reachable by keyboard
    <div ref={box} class="move-tree" tabIndex={0}>
      {from === 0 ? remarksAt(study.root) : jump(from - 1, t.earlier(from))}
      {items.length === 0 && <p class="empty soft">{t.empty}</p>}
      <ol aria-label={t.moves}>
        {split(shown, ({ depth }) => depth === 0).map((group) => {
          const main = group[0].depth === 0 ? group[0] : undefined;
          const others = group.slice(main ? 1 : 0);
          return (
            <li key={places.get(group[0].node)}>
              {main && move(main)}
              {main && remarksAt(main.node)}
              {split(others, (item, before) => item.opens || item.depth !== before.depth).map((row, index) => (
                <p key={index} class="variation" style={{ "--depth": Math.min(row[0].depth, DEEPEST_INDENT) }}>
                  {row.map((item) => (
                    <>
                      {remark(item.node.preface)}
                      {move(item)}
                      {remarksAt(item.node)}
                    </>
                  ))}
                </p>
              ))}
            </li>
          );
        })}
      </ol>
      {to < items.length && jump(to, t.later(items.length - to))}
    </div>
  );
}

/** Who moved decides the column, except that a throw stands beside the move that it allows. */
function columnOf({ parent }: MoveNode): string {
  const { turn, game } = (parent as MoveNode).position;
  return turn === (viewOf(game).dice ? "chance" : 0) ? "left" : "right";
}

function split(items: readonly Item[], starts: (item: Item, before: Item) => boolean): Item[][] {
  const groups: Item[][] = [];
  for (const [index, item] of items.entries()) {
    if (index === 0 || starts(item, items[index - 1])) groups.push([]);
    groups[groups.length - 1].push(item);
  }
  return groups;
}

/** A move's bookmark and comment, and how lines end with it. No component, since it is the same node that changes. */
function remarksAt({ notes, result, asides, position }: MoveNode): VNode {
  return (
    <>
      {remark([notes.bookmark && `§ ${notes.bookmark}`, notes.comment].filter(Boolean).join("\n"))}
      {result && <span class="ending">{resultText(result, position)}</span>}
      {remark(result?.comment)}
      {asides.map((aside, index) => (
        <span key={index} class="aside">
          {remark(aside.comment)} {aside.result && t.inVariation(resultText(aside.result, position))}{" "}
          {remark(aside.result?.comment)}
        </span>
      ))}
    </>
  );
}

function remark(text: string | undefined): VNode | null {
  if (!text) return null;
  return <span class="remark">{text.length > LONGEST_COMMENT ? `${text.slice(0, LONGEST_COMMENT)}…` : text}</span>;
}

export function resultText(result: GameResult, { game }: Position): string {
  if (result.scores.length > 0) return outcomeText(result, sidesOf(game));
  return capitalised(say(endingPhrase(result.rule)));
}

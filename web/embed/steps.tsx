// A game to step through.
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { outcomeText, playerName, sidesOf } from "../board/names.js";
import { describeLastMove } from "../board/report.js";
import controls from "../shell/controls.css?inline";
import { IconButton } from "../shell/controls.js";
import { inLanguage } from "../shell/language.js";
import type { Place } from "./board-element.js";
import { formatMove } from "./notation.js";
import type { Score } from "./score.js";
import { adopt, sheetOf } from "./sheet.js";
import { t } from "./strings.js";

const SHEET = sheetOf(controls);

export function steppedThrough(element: Element, place: Signal<Place>, diagram: VNode, score: Score): VNode {
  adopt(element, SHEET);
  return <Steps {...{ place, diagram, score }} />;
}

function Steps({ place, diagram, score }: { place: Signal<Place>; diagram: VNode; score: Score }): VNode {
  const { line, ply } = place.value;
  const [position, last] = [line[ply], line.length - 1];
  const { game, previous, lastMove } = position;
  const go = (to: number): void => {
    place.value = { line, ply: Math.max(0, Math.min(last, to)) };
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const to = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(to);
  };

  // A script may have played on in another way, of which the record knows nothing.
  const record = line[score.end.ply] === score.end && ply <= score.end.ply ? score.record : undefined;
  const comment = ply === 0 ? record?.comment : record?.moves[ply - 1].comment;
  const outcome = position.outcome ?? (position === score.end ? record?.result : undefined);
  const move = previous && lastMove && formatMove(previous, lastMove, inLanguage("western", "japanese"));
  const players = score.record?.players.flatMap((name, player) => (name ? `${playerName(game, player)}: ${name}` : []));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a click on the board must bring the arrow keys to it
    <figure class="steps" tabIndex={0} aria-label={t.steps} onKeyDown={onKeyDown}>
      {diagram}
      <div class="strip">
        <IconButton repeats icon="first" label={t.first} waiting={ply === 0} onClick={() => go(0)} />
        <IconButton repeats icon="previous" label={t.previous} waiting={ply === 0} onClick={() => go(ply - 1)} />
        <p role="status">
          <span class="soft">{`${ply}/${last}`}</span> <strong>{move}</strong>
          <span class="unseen">{describeLastMove(position)}</span>
        </p>
        <IconButton repeats icon="next" label={t.next} waiting={ply === last} onClick={() => go(ply + 1)} />
        <IconButton repeats icon="last" label={t.last} waiting={ply === last} onClick={() => go(last)} />
      </div>
      <figcaption>
        {outcome && <strong>{outcomeText(outcome, sidesOf(game))}</strong>}
        {comment && <p>{comment}</p>}
        {!!players?.length && <p class="soft small">{players.join(" · ")}</p>}
      </figcaption>
    </figure>
  );
}

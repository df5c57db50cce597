import type { VNode } from "preact";
import type { Clause } from "../../src/evidence/index.js";
import { type Comparison, eitherOf, type Pair, rulebookWords } from "../../src/evidence/inside.js";
import { t as shared } from "../history/strings.js";
import { say } from "../shell/words.js";
import type { Pencil } from "../versions/use-pencil.js";
import { Clauses } from "./clauses.js";
import { Gradually, nameOf, PieceFigure, PieceHeading, useGlyphs } from "./pieces.js";

interface Props {
  readonly comparison: Comparison;
  /** What each side is called. */
  readonly names: readonly string[];
  readonly changers?: readonly (Pencil["changer"] | undefined)[];
}

export function Captions({ names }: Pick<Props, "names">): VNode {
  return (
    <div class="sides captions" aria-hidden="true">
      <span>{names[0]}</span>
      <span>{names[1]}</span>
    </div>
  );
}

/** The rules of play in which two rulesets differ, side by side. */
export function RuleContrasts(props: Props): VNode {
  return (
    <>
      {props.comparison.general.map((pair) => (
        <div key={eitherOf(pair).key} class="sides card contrast">
          <Side {...props} pairs={[pair]} side={0} />
          <Side {...props} pairs={[pair]} side={1} />
        </div>
      ))}
    </>
  );
}

export function PieceContrasts(props: Props): VNode {
  const { books, pieces } = props.comparison;
  const glyphs = useGlyphs(books[0].game, books[1].game);
  return (
    <Gradually items={pieces}>
      {({ id, entries, clauses, radius, tinted }) => (
        <article key={id} class="sides card contrast">
          {entries.map((entry, side) => (
            <div key={side ? "b" : "a"} class="piece">
              {entry && <PieceHeading entry={entry} />}
              {entry && <PieceFigure game={books[side].game} {...{ entry, glyphs, radius, tinted }} />}
              <Side {...props} pairs={clauses} side={side} subject={entry && nameOf(entry.kind)} />
            </div>
          ))}
        </article>
      )}
    </Gradually>
  );
}

function Side({
  names,
  changers,
  pairs,
  side,
  subject,
}: Props & { pairs: readonly Pair<Clause>[]; side: number; subject?: string }): VNode {
  const clauses = pairs.flatMap((pair) => pair[side] ?? []);
  return (
    <div>
      <span class="unseen">{names[side]}</span>
      {clauses.length === 0 && <p class="soft">{say(rulebookWords.absent)}</p>}
      <Clauses
        clauses={clauses}
        subject={[subject, names[side]].filter(Boolean).join(shared.comma)}
        changer={changers?.[side]}
      />
    </div>
  );
}

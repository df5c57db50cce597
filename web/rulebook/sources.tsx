import type { VNode } from "preact";
import type { Rulebook } from "../../src/evidence/index.js";
import { formatYears, particularsOf, rulebookWords, wordEvidence } from "../../src/evidence/inside.js";
import { common } from "../../src/messages/index.js";
import { Citations } from "../history/citations.js";
import { Words } from "../history/words.js";
import { href } from "../shell/router.js";
import { say } from "../shell/words.js";

/** The evidence that a rulebook cites, and the rest that concerns its game. */
export function Sources({ book: { evidence, outsideEvidence } }: { book: Rulebook }): VNode {
  return (
    <section class="part">
      <h2>{say(rulebookWords.evidence)}</h2>
      {evidence.length + outsideEvidence.length === 0 && <p class="soft">{say(rulebookWords.noEvidence)}</p>}
      <ul class="sources">
        {outsideEvidence.map(({ id, cited }) => (
          <li key={id}>
            <b />
            <p>
              <code>{id}</code>
              {say(rulebookWords.outside)} {say(rulebookWords.cited(cited))}
            </p>
          </li>
        ))}
        {evidence.map(({ item, cited }) => (
          <li key={item.id}>
            <b>{formatYears(item)}</b>
            <div>
              <a href={href("history", "", { item: item.id })}>
                <Words text={wordEvidence(item, say).title} />
              </a>{" "}
              <span class="soft small">
                <code>{item.id}</code> {say(rulebookWords.cited(cited))}
              </span>
              <p class="small">
                <Words text={common.sentences(particularsOf(item, say))} />
              </p>
              <Citations item={item} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

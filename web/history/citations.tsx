import type { VNode } from "preact";
import type { Evidence } from "../../src/evidence/index.js";
import { citationPhrase } from "../../src/evidence/inside.js";
import { say } from "../shell/words.js";

/** The works in which an item of evidence is found, and where it can be read. */
export function Citations({ item }: { item: Evidence }): VNode {
  return (
    <ul class="citations soft small">
      {item.citations.map((citation) => (
        <li key={citation.work}>
          <cite>{say(citationPhrase(citation))}</cite>
        </li>
      ))}
      <li>
        <a href={item.url} rel="noreferrer">
          <code>{decodeURI(item.url).replaceAll(" ", "%20")}</code>
        </a>
      </li>
    </ul>
  );
}

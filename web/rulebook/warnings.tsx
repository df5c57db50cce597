import type { VNode } from "preact";
import { rulebookWords } from "../../src/evidence/inside.js";
import type { Text } from "../../src/messages/index.js";
import { Words } from "../history/words.js";
import { say } from "../shell/words.js";

/** Where a ruleset goes against the evidence. */
export function Warnings({ warnings }: { warnings: readonly Text[] }): VNode | false {
  return (
    warnings.length > 0 && (
      <div class="banner warnings">
        <b>{say(rulebookWords.warnings)}</b>
        <ul>
          {warnings.map((text, index) => (
            <li key={index}>
              <Words text={text} />
            </li>
          ))}
        </ul>
      </div>
    )
  );
}

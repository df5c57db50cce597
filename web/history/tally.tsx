import type { VNode } from "preact";
import { BASIS_KINDS, type BasisKind, clauseWords, meaningOf, shareOf, type Tally } from "../../src/evidence/inside.js";
import { say } from "../shell/words.js";
import { t } from "./strings.js";
import "./tally.css";

export function TallyBar({ tally }: { tally: Tally }): VNode {
  const kinds = BASIS_KINDS.filter((kind) => tally[kind] > 0);
  const label = kinds.map((kind) => `${say(clauseWords[kind])} ${tally[kind]}`).join(t.comma);
  return (
    <span class="tally-bar" role="img" aria-label={label} title={label}>
      {kinds.map((kind) => (
        <span key={kind} class={kind} style={{ flexGrow: (100 * tally[kind]) / tally.total }} />
      ))}
    </span>
  );
}

interface TallyKeyProps {
  readonly tally: Tally;
  readonly chosen: string | null;
  readonly onChoose: (kind: BasisKind | undefined) => void;
}

/** The four bases with their counts. Pressing one shows only its rules. */
export function TallyKey({ tally, chosen, onChoose }: TallyKeyProps): VNode {
  return (
    <div class="tally-key">
      {BASIS_KINDS.map((kind) => (
        <button
          key={kind}
          type="button"
          class={kind}
          aria-pressed={kind === chosen}
          disabled={tally[kind] === 0 && kind !== chosen}
          onClick={() => onChoose(kind === chosen ? undefined : kind)}
        >
          <b>{tally[kind]}</b>
          <span>
            <strong>{say(clauseWords[kind])}</strong> <span class="soft">{shareOf(tally, kind)}</span>
            <small>{say(meaningOf(kind))}</small>
          </span>
        </button>
      ))}
    </div>
  );
}

export function TallyTags({ tally }: { tally: Tally }): VNode {
  return (
    <p class="row">
      {BASIS_KINDS.map((kind) => (
        <span key={kind} class={`tag ${kind}`}>
          {say(clauseWords[kind])} {tally[kind]}
        </span>
      ))}
    </p>
  );
}

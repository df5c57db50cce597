import { createContext, Fragment, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Clause } from "../../src/evidence/index.js";
import { byBasis, clauseWords, detailOf, EVIDENCE, type Gloss, wordEvidence } from "../../src/evidence/inside.js";
import type { Basis } from "../../src/index.js";
import { t as shared } from "../history/strings.js";
import { Words } from "../history/words.js";
import { IconButton } from "../shell/controls.js";
import { href } from "../shell/router.js";
import { say } from "../shell/words.js";
import { t as editing } from "../versions/strings.js";
import type { Pencil } from "../versions/use-pencil.js";
import { t } from "./strings.js";
import "./parts.css";

/** What stands beside the rules of a rulebook, and the address of each open question's workshop. */
export const Glosses = createContext<{
  of?: ReadonlyMap<string, readonly Gloss[]>;
  linkTo?: (question: string) => string;
}>({});

interface ClausesProps {
  readonly clauses: readonly Clause[];
  /** What the rules belong to, such as a piece, to tell their buttons apart. */
  readonly subject?: string;
  readonly changer?: Pencil["changer"];
}

/** Rules in words, each in the colour of its basis. */
export function Clauses({ clauses, subject, changer }: ClausesProps): VNode {
  const glosses = useContext(Glosses);
  return (
    <>
      {byBasis(clauses).map((run) => (
        <div key={run.clauses[0].key} class={`clauses ${run.basis?.kind ?? ""}`}>
          {run.clauses.map(({ key, title, text }) => {
            const change = changer?.(key);
            return (
              <Fragment key={key}>
                <div class="clause">
                  <p title={key}>
                    <b>{say(title)}</b> <Words text={text} />
                  </p>
                  {change && <IconButton icon="edit" label={editing.change(say(title), subject)} onClick={change} />}
                </div>
                {glosses.of?.get(key)?.map(({ text, question }, index) => (
                  <p key={index} class="gloss">
                    <Words text={text} />{" "}
                    {question && (
                      <a class="on-screen" href={glosses.linkTo?.(question)}>
                        {t.otherAnswers}
                      </a>
                    )}
                  </p>
                ))}
              </Fragment>
            );
          })}
          <BasisLine basis={run.basis} />
        </div>
      ))}
    </>
  );
}

/** `brief` leaves out the remark, where the page has just given it. */
export function BasisLine({ basis, brief }: { basis: Basis | undefined; brief?: boolean }): VNode {
  if (!basis) return <p class="basis">{say(clauseWords.silent)}</p>;
  return (
    <p class="basis">
      <span class={`tag ${basis.kind}`}>{say(clauseWords[basis.kind])}</span>{" "}
      {"evidence" in basis && <EvidenceLink id={basis.evidence} />}
      {"evidence" in basis && shared.comma}
      {!brief && <Words text={detailOf(basis)} />}
    </p>
  );
}

/** An id that the catalogue lacks is only shown. */
function EvidenceLink({ id }: { id: string }): VNode {
  const item = EVIDENCE.find((known) => known.id === id);
  if (!item) return <Words text={id} />;
  return (
    <a href={href("history", "", { item: id })} title={wordEvidence(item, say).title}>
      <Words text={id} />
    </a>
  );
}

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Inquiry, Judgement, Question } from "../../src/evidence/index.js";
import type { Check } from "../../src/evidence/inside.js";
import type { Basis } from "../../src/index.js";
import { forPage, type Text } from "../../src/messages/index.js";
import { Words } from "../history/words.js";
import { BasisLine } from "../rulebook/clauses.js";
import { t } from "./strings.js";

interface Props {
  readonly inquiry: Inquiry;
  readonly question: Question;
  /** Of all the present answers. */
  readonly judgement: Judgement;
  readonly onAnswer: (answer: string) => void;
}

/** One question. Each answer says who gives it, and what choosing it would bring against the whole. */
export function QuestionField({ inquiry, question, judgement, onAnswer }: Props): VNode {
  const objections = useMemo(() => objectionsTo(inquiry, question, judgement), [inquiry, judgement]);
  const repeatsNote = (basis: Basis): boolean =>
    basis.kind === "conjecture" && question.note !== undefined && basis.reason.startsWith(forPage(question.note));
  return (
    <fieldset class="card question" id={`question-${question.id}`}>
      <legend>
        <Words text={question.title} />
      </legend>
      {question.note && (
        <p class="soft small">
          <Words text={question.note} />
        </p>
      )}
      {question.answers.map(({ id, title, proposer, basis }, index) => {
        const chosen = judgement.answers[question.id] === id;
        return (
          <div key={id} class={`answer ${chosen ? "chosen" : ""}`}>
            <label>
              <input type="radio" name={question.id} value={id} checked={chosen} onChange={() => onAnswer(id)} />
              <span>
                <Words text={title} />{" "}
                {objections[index].some(({ binding }) => binding) && <span class="tag out">{t.wouldExclude}</span>}
                {proposer && (
                  <small class="soft">
                    {!isNobody(proposer) && t.proposer} <Words text={proposer} />
                  </small>
                )}
              </span>
            </label>
            {chosen && basis && <BasisLine basis={basis} brief={repeatsNote(basis)} />}
            {chosen && objections[index].length > 0 && <Checks checks={objections[index]} />}
          </div>
        );
      })}
    </fieldset>
  );
}

function isNobody(proposer: Text): boolean {
  return typeof proposer !== "string" && proposer.id === "proposers.nobody";
}

/** For each answer, the checks that fail with it. Those that fail whatever the answer belong to other questions. */
function objectionsTo(inquiry: Inquiry, { id, answers }: Question, judgement: Judgement): Check[][] {
  const failing = answers.map((answer) =>
    inquiry.judge({ ...judgement.answers, [id]: answer.id }).checks.filter(({ holds }) => !holds),
  );
  const isAmong = (check: Check, checks: Check[]): boolean =>
    checks.some(({ text }) => forPage(text) === forPage(check.text));
  return failing.map((own) => own.filter((check) => !failing.every((checks) => isAmong(check, checks))));
}

export function Checks({ checks }: { checks: readonly Check[] }): VNode {
  return (
    <ul class="checks small">
      {checks.map(({ text, holds, binding }, index) => (
        <li key={index} class={holds ? "holds" : "fails"}>
          <Words text={text} /> {!holds && !binding && <span class="tag">{t.notBinding}</span>}
        </li>
      ))}
    </ul>
  );
}

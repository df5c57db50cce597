// Answers in an address, as `board/8x8,pawns/second`. Only those that are not the default are written.

import type { Question } from "../../src/evidence/index.js";
import type { Answers } from "../../src/evidence/inside.js";

/** `unknown` holds whatever names no answer to these questions. */
export function readAnswers(text: string, questions: readonly Question[]): { answers: Answers; unknown: string[] } {
  const pairs = text.split(",").filter(Boolean);
  const known = questions.flatMap(({ id, answers }) => answers.map((answer) => `${id}/${answer.id}`));
  return {
    answers: Object.fromEntries(pairs.filter((pair) => known.includes(pair)).map((pair) => pair.split("/"))),
    unknown: pairs.filter((pair) => !known.includes(pair)),
  };
}

export function writeAnswers(answers: Answers, questions: readonly Question[]): string | undefined {
  return (
    departures(answers, questions)
      .map((pair) => pair.join("/"))
      .join(",") || undefined
  );
}

export function departures(answers: Answers, questions: readonly Question[]): [question: string, answer: string][] {
  return questions
    .filter(({ id, answers: [usual] }) => Object.hasOwn(answers, id) && answers[id] !== usual.id)
    .map(({ id }) => [id, answers[id]]);
}

// Questions and answers: their refusals, and how a candidate stands with the evidence.
import { catalogue } from "../phrase.js";

export const inquiry = catalogue("inquiry", {
  question: (id: string) => `Question ${id}`,
  answer: (question: string, id: string) => `Question ${question}, answer ${id}`,
  tooManyQuestions: (found: number, most: number) => `The ruleset asks ${found} questions: the limit is ${most}.`,
  tooManyAnswers: (found: number, most: number) => `it has ${found} answers, and the limit is ${most}.`,
  noAnswers: "it has no answer. The first one is the default, and may be {}.",
  badId: (longest: number) => `an id is 1 to ${longest} letters, digits, "-", "_", "+" or ".".`,
  numericId:
    'an id cannot be a bare number, since JavaScript sorts those and the order matters. Add a word, as in "9-ranks".',
  noQuestions: (ruleset: string, id: string) => `${ruleset} asks no questions, so ${id} cannot be answered.`,
  unknownQuestion: (id: string, hint: string, ids: readonly string[]) =>
    `There is no question ${id}.${hint} The questions are ${ids.join(", ")}.`,
  unknownAnswer: (question: string, id: string, hint: string, ids: readonly string[]) =>
    `Question ${question} has no answer ${id}.${hint} Its answers are ${ids.join(", ")}.`,

  own: "As this ruleset has it",
  chosen: (question: string, answer: string, _asked: string, _title: string) => `${question}=${answer}`,
  conflict: (one: string, other: string) => `The answer ${one} cannot go with ${other}.`,

  board: (sizes: readonly string[]) => `a board of ${sizes.join(" or ")}`,
  eitherWay: (board: string) => `${board}, and does not say which way the longer side runs`,
  pieces: (count: number) => `${count} pieces`,
  types: (count: number) => `${count} kinds of piece`,
  spaces: (count: number) => `${count} spaces`,
  countMet: (evidence: string, stated: string) => `${evidence} gives ${stated}.`,
  countBroken: (evidence: string, stated: string, found: string) =>
    `${evidence} gives ${stated}, but this has ${found}.`,
  claimMet: (evidence: string, words: string) => `${evidence} says that ${words}.`,
  claimBroken: (evidence: string, words: string, key: string, value: string) =>
    `${evidence} says that ${words}, but ${key} is ${value}.`,
  rule: (key: string, _piece: string, _title: string) => key,
  contradicted: (evidence: string, rule: string, stated: string, found: string) =>
    `${evidence} gives ${rule} as ${stated}, but this has ${found}.`,
  bareGuess: 'A guess cannot overrule it: give the change a basis that is "emended" or "supplied".',
  notStated: (rule: string, evidence: string, value: string) =>
    `${rule} is called attested by ${evidence}, which is not known to give it as ${value}.`,
  resized: (from: string, to: string) =>
    `The board changes from ${from} to ${to} with no new setup, so the pieces keep their squares' names. Give a "setup".`,
});

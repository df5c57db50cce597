// A game's open questions, and what its evidence allows of their answers.
import type { Text } from "../../messages/phrase.js";
import type { Conditions } from "../../rules/check-questions.js";
import type { Overlay } from "../../rules/overlay.js";
import type { Rules, RuleValue } from "../../rules/rule.js";

/** The id of an answer, by the id of its question. */
export type Answers = Readonly<Record<string, string>>;

export interface Proposal {
  readonly id: string;
  readonly title: Text;
  /** Who gives this answer. Absent where that is whoever its basis names. */
  readonly proposer?: Text;
  /** Its overlay, given the rules as the earlier questions leave them. */
  change(rules: Rules): Overlay;
  /** Each of these questions must have one of these answers. */
  readonly requires?: Conditions;
  /** None of these answers may be given. */
  readonly excludes?: Conditions;
}

export interface Asked {
  readonly id: string;
  readonly title: Text;
  /** What the evidence says of the matter, or leaves open. */
  readonly note?: Text;
  /** The readings that ask it, if not all do. */
  readonly readings?: readonly string[];
  readonly answers: readonly Proposal[];
}

/** What an item says of one rule, where that is looser than a value or no reading plays it. */
export interface Claim {
  readonly evidence: string;
  readonly key: string;
  /** Completes "… says that". */
  readonly words: Text;
  readonly test:
    | { readonly oneOf: readonly RuleValue[] }
    | { readonly noneOf: readonly RuleValue[] }
    | { readonly sameAs: string }
    /** Directions, written as steps, in which a piece neither slides nor jumps. */
    | { readonly avoids: string };
  /** True where the words may bear another sense, so that a candidate which breaks the claim is not excluded. */
  readonly disputed?: boolean;
  /** True where it spells out a passage that another claim has, so that meeting it is no further support. */
  readonly isCorollary?: boolean;
}

/** What a game's `questions.ts` exports as its default. */
export interface GameQuestions {
  readonly questions: readonly Asked[];
  readonly claims?: readonly Claim[];
}

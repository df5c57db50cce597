// A ruleset's open questions, and the judgement of each way of answering them. Nothing here compiles a game.
import { inquiry as words } from "../../messages/en/inquiry.js";
import type { Text } from "../../messages/phrase.js";
import { quote, ZushikiError } from "../../rules/errors.js";
import { applyOverlay, prefixesOf } from "../../rules/overlay.js";
import {
  type Basis,
  isLabel,
  type Rule,
  type Rules,
  type RuleValue,
  type Tally,
  tallyOf,
  wordsOf,
} from "../../rules/rule.js";
import type { Ruleset, RulesetFile } from "../../rules/ruleset-file.js";
import { asFile, loadBuiltIn } from "../built-in.js";
import { resolveChanges } from "../changes/resolve.js";
import { apply, findAnswer, findQuestion, inheritedQuestions, ownQuestions } from "./asking.js";
import { checkChange, claimCheck } from "./claims.js";
import { type Check, checkCounts, countingItems, figuresOf } from "./counts.js";
import type { Answers, Asked, Proposal } from "./question.js";
import { remembering, sameValueIn } from "./values.js";

export interface Answer extends Pick<Proposal, "id" | "title" | "requires" | "excludes"> {
  /** Who gives it: a person, a program or an item of evidence. Absent if nobody is named. */
  readonly proposer?: Text;
  /** Absent for an answer that sets no rule. */
  readonly basis?: Basis;
  /** What it sets when every other question has its default. */
  readonly rules: Rules;
}

export interface Question extends Pick<Asked, "id" | "title" | "note"> {
  /** The default comes first. */
  readonly answers: readonly Answer[];
}

export interface Judgement {
  /** An answer to every question. */
  readonly answers: Answers;
  /** `broken` if its setup's rows do not fit its board. Only compiling and playing it can show other faults. */
  readonly status: "excluded" | "broken" | "untested";
  readonly reason?: Text;
  /** The evidence for it and against it. */
  readonly checks: readonly Check[];
  /** How many of its rules rest on each kind of basis. */
  readonly fidelity: Tally;
  readonly rules: Rules;
}

/** In each method, a question that is left out takes its default. */
export interface Inquiry {
  /** Of the built-in ruleset, or of a file's base. */
  readonly id: string;
  readonly questions: readonly Question[];
  judge(answers: Answers): Judgement;
  /** The answers that cannot go together. */
  conflicts(answers: Answers): Text[];
  /** The candidate, with no reference to any question: a built-in id if nothing changes. */
  rulesetOf(answers: Answers): Ruleset;
}

/** Takes what `loadGame` takes. `set` is applied after the answers. */
export async function inquiryOf(
  ruleset: string | object,
  { set = {} }: { readonly set?: Readonly<Record<string, RuleValue>> } = {},
): Promise<Inquiry> {
  const written = await asFile(ruleset);
  const { entry, reading, family, ...builtIn } = await loadBuiltIn(written.base);
  const [base, same] = [builtIn.rules(), sameValueIn(family)];
  const file = resolveChanges({ ...written, base: builtIn.ruleset }, {}, base, family);
  const start = applyOverlay(base, file);
  const options = resolveChanges({ ...file, rules: {}, remove: undefined }, set, start, family).rules;
  const { questions: usual = [], claims = [] } = (await entry.questions?.())?.default ?? {};
  const asked = written.questions
    ? ownQuestions(written, start, family)
    : inheritedQuestions(usual, reading, start, same);
  const items = countingItems(entry.id, base);
  const countChecks = remembering((figures: string) => checkCounts(items, JSON.parse(figures)));
  const claimChecks = claims.map((claim) => claimCheck(claim, same));
  const changeChecks = remembering((key: string) =>
    remembering((rule: Rule | undefined) => {
      // Where a claim speaks of a rule, it says better than one reading's value what the words allow.
      const isSettled = claims.some((claim) => claim.key === key) || same(key, start[key]?.value, rule?.value);
      return isSettled ? [] : checkChange(key, start, rule, family);
    }),
  );

  function choose(answers: Answers): Proposal[] {
    for (const id of Object.keys(answers)) {
      if (asked.length === 0) throw new ZushikiError("unknown-name", words.noQuestions(builtIn.id, quote(id)));
      findQuestion(asked, id);
    }
    return asked.map((question) =>
      Object.hasOwn(answers, question.id) ? findAnswer(question, answers[question.id]) : question.answers[0],
    );
  }

  function settle(chosen: readonly Proposal[]): { rules: Rules; changed: string[] } {
    const rules: Record<string, Rule> = { ...start };
    const changed = new Set(chosen.flatMap(({ change }) => apply(rules, change(rules), same)));
    return { rules: Object.assign(rules, options), changed: [...changed] };
  }

  function judge(given: Answers): Judgement {
    const chosen = choose(given);
    const answers = Object.fromEntries(asked.map(({ id }, index) => [id, chosen[index].id]));
    const clashes = conflictsOf(asked, chosen).map((text): Check => ({ text, holds: false, binding: true }));
    const settled = attempt(() => settle(chosen));
    if (settled instanceof ZushikiError) {
      const [status, reason] =
        clashes.length > 0 ? (["excluded", clashes[0].text] as const) : (["broken", settled.phrase] as const);
      return { answers, status, reason, checks: clashes, fidelity: tallyOf(start), rules: start };
    }
    const { rules, changed } = settled;
    const checks = [
      ...clashes,
      ...countChecks(JSON.stringify(figuresOf(rules))),
      ...claimChecks.map((check) => check(rules)).filter(({ holds }, at) => !holds || !claims[at].isCorollary),
      ...changed.flatMap((key) => changeChecks(key)(rules[key])),
    ];
    const reason = checks.find(({ holds, binding }) => binding && !holds)?.text;
    const status = reason ? "excluded" : "untested";
    return {
      answers,
      status,
      reason,
      checks,
      rules,
      get fidelity() {
        return tallyOf(rules);
      },
    };
  }

  function describe(question: number, proposal: Proposal): Answer {
    const { id, title, requires, excludes } = proposal;
    const rules = attempt(() => {
      const before = settle(choose({}).slice(0, question)).rules;
      const given = Object.entries(proposal.change(before).rules);
      return Object.fromEntries(
        given.map(([key, rule]) => [key, same(key, rule.value, before[key]?.value) ? (before[key] ?? rule) : rule]),
      );
    });
    const sets = rules instanceof ZushikiError ? {} : rules;
    const keys = Object.keys(sets).filter((key) => !isLabel(key));
    const basis = sets[keys.find((key) => sets[key] !== start[key]) ?? keys[0]]?.basis;
    return {
      id,
      title,
      proposer: proposal.proposer ?? (basis && sourceOf(basis)),
      basis,
      rules: sets,
      requires,
      excludes,
    };
  }

  return {
    id: builtIn.id,
    questions: asked.map(({ id, title, note, answers }, index) => ({
      id,
      title,
      note,
      answers: answers.map((answer) => describe(index, answer)),
    })),
    judge,
    conflicts: (answers) => conflictsOf(asked, choose(answers)),
    rulesetOf(answers) {
      const candidate = { ...file, ...differenceOf(base, settle(choose(answers)).rules) };
      const isUnchanged = typeof ruleset === "string" && !candidate.remove && Object.keys(candidate.rules).length === 0;
      return isUnchanged ? builtIn.ruleset : JSON.parse(JSON.stringify(candidate));
    },
  };
}

function conflictsOf(asked: readonly Asked[], chosen: readonly Proposal[]): Text[] {
  const named = (index: number): Text =>
    words.chosen(asked[index].id, chosen[index].id, asked[index].title, chosen[index].title);
  return chosen.flatMap(({ requires, excludes }, one) => {
    if (!requires && !excludes) return [];
    const listed = (conditions: Proposal["requires"] = {}, other: number): boolean | undefined =>
      Object.hasOwn(conditions, asked[other].id) ? conditions[asked[other].id].includes(chosen[other].id) : undefined;
    return [...asked.keys()]
      .filter((other) => listed(requires, other) === false || listed(excludes, other))
      .map((other) => words.conflict(named(one), named(other)));
  });
}

/** The overlay that turns `base` into `rules`. */
function differenceOf(base: Rules, rules: Rules): Pick<RulesetFile, "rules" | "remove"> {
  const remove = Object.keys(base).filter((key) => !rules[key]);
  // Removing `drops` takes `drops.noMate` with it, so what stays under a removed key is given again.
  const differs = ([key, { value, basis }]: [string, Rule]): boolean =>
    value !== base[key]?.value ||
    basis !== base[key].basis ||
    prefixesOf(key).some((prefix) => remove.includes(prefix));
  return {
    rules: Object.fromEntries(Object.entries(rules).filter(differs)),
    remove: remove.length > 0 ? remove : undefined,
  };
}

function sourceOf(basis: Basis): Text | undefined {
  return "evidence" in basis ? basis.evidence : wordsOf(basis).source;
}

function attempt<T>(step: () => T): T | ZushikiError {
  try {
    return step();
  } catch (error) {
    if (error instanceof ZushikiError) return error;
    throw error;
  }
}

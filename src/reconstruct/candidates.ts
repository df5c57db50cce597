// Every way of answering a ruleset's questions, held against the evidence and screened for faults.
import { loadGame } from "../catalogue/load.js";
import type { Inquiry, Judgement } from "../catalogue/questions/inquiry.js";
import type { Answers } from "../catalogue/questions/question.js";
import type { Game } from "../game/game.js";
import { seededRandom } from "../game/random.js";
import { inEnglish } from "../messages/phrase.js";
import { ZushikiError } from "../rules/errors.js";
import type { Tally } from "../rules/rule.js";
import { type ForcedWin, forcedWin } from "../search/forced-win.js";

/** Past this many combinations, only a sample is listed. */
export const MOST_LISTED = 5000;

export interface Candidate {
  /** From 1, in the order listed. The first has every default. */
  readonly number: number;
  readonly answers: Answers;
  status: "excluded" | "broken" | "playable" | "untested";
  /** Why it is excluded or broken. */
  reason: string | null;
  /** The item of evidence that excludes it. */
  readonly evidence?: string;
  readonly fidelity: Tally;
  /** Whether it has been set up and searched for a forced win. */
  screened: boolean;
  forcedWin?: ForcedWin;
  /** Once the reports are written, its ruleset file in their folder. Null if its answers do not even make a ruleset. */
  file?: string | null;
}

export interface Listing {
  /** The answers that every candidate gives. */
  readonly pinned: Answers;
  readonly combinations: number;
  /** Fewer than `combinations` if those are too many to list. */
  readonly candidates: readonly Candidate[];
}

export function listCandidates(inquiry: Inquiry, pinned: Answers = {}): Listing {
  const { answers: defaults } = inquiry.judge(pinned);
  const choices = inquiry.questions.map(({ id, answers }) =>
    Object.hasOwn(pinned, id) ? [defaults[id]] : answers.map((answer) => answer.id),
  );
  const combinations = choices.reduce((product, { length }) => product * length, 1);
  const rows = combinations > MOST_LISTED ? spread(choices) : everyRow(choices);
  const candidates = rows.map((row, index) => {
    const answers = Object.fromEntries(inquiry.questions.map(({ id }, question) => [id, row[question]]));
    return candidateOf(inquiry.judge(answers), index + 1);
  });
  return { pinned, combinations, candidates };
}

/** Sets a candidate up and looks for a forced win. Resolves with its game, unless it is broken. */
export async function screen(inquiry: Inquiry, candidate: Candidate): Promise<Game | undefined> {
  const isKnownSound = candidate.screened && candidate.status === "untested";
  candidate.screened = true;
  try {
    const game = await loadGame(inquiry.rulesetOf(candidate.answers));
    const won = isKnownSound ? undefined : await forcedWin(game);
    if (!won) return game;
    Object.assign(candidate, { status: "broken", reason: won.reason, forcedWin: won });
  } catch (error) {
    if (!(error instanceof ZushikiError)) throw error;
    Object.assign(candidate, { status: "broken", reason: `It cannot be set up. ${error.message}` });
  }
  return undefined;
}

/** The candidates that nothing has yet ruled out, those nearest the defaults first. */
export function stillOpen({ candidates }: Listing): Candidate[] {
  const open = candidates.filter(({ status }) => status === "untested");
  const changes = new Map(open.map((candidate) => [candidate, changesOf(candidate, candidates[0]).length]));
  return open.sort((a, b) => (changes.get(a) as number) - (changes.get(b) as number));
}

/** The answers in which one candidate differs from another, each as `QUESTION=ANSWER`. */
export function changesOf({ answers }: Candidate, other: Candidate): string[] {
  return Object.entries(answers).flatMap(([id, answer]) => (other.answers[id] === answer ? [] : `${id}=${answer}`));
}

function candidateOf({ answers, status, reason, checks, fidelity }: Judgement, number: number): Candidate {
  const evidence = status === "excluded" ? checks.find(({ text }) => text === reason)?.evidence : undefined;
  return { number, answers, status, reason: reason ? inEnglish(reason) : null, evidence, fidelity, screened: false };
}

function everyRow(choices: readonly (readonly string[])[]): string[][] {
  return choices.reduce<string[][]>(
    (rows, answers) => rows.flatMap((row) => answers.map((answer) => [...row, answer])),
    [[]],
  );
}

/** The defaults, each single change to them, and then rows at random, the same on every run. */
function spread(choices: readonly (readonly string[])[]): string[][] {
  const defaults = choices.map(([first]) => first);
  const near = choices.flatMap((answers, question) => answers.map((answer) => defaults.with(question, answer)));
  const rows = new Map(near.map((row) => [JSON.stringify(row), row]));
  const random = seededRandom(1);
  while (rows.size < MOST_LISTED / 5) {
    const row = choices.map((answers) => answers[Math.floor(random() * answers.length)]);
    rows.set(JSON.stringify(row), row);
  }
  return [...rows.values()];
}

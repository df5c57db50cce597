// From a ruleset's questions to the candidates that are worth playing, and what their games say.

import { isStart } from "../catalogue/questions/counts.js";
import type { Inquiry, Question } from "../catalogue/questions/inquiry.js";
import type { Answers } from "../catalogue/questions/question.js";
import { inEnglish, type Text } from "../messages/phrase.js";
import type { Figures } from "../study/figures.js";
import type { Results, Subject } from "../study/results.js";
import { type Candidate, changesOf, type Listing, listCandidates, screen, stillOpen } from "./candidates.js";
import { type Effect, effectsOf } from "./effects.js";
import { balancedSample } from "./sample.js";

/** A listing screens about this many starting pieces in all, which takes well under a second. */
const PIECES_SCREENED = 1200;
/** Before play, up to this many candidates are all screened, and past it only those drawn for the sample. */
const MOST_SCREENED = 600;

export interface Survey extends Listing {
  readonly questions: readonly Question[];
}

export interface PlayedCandidate extends Candidate {
  readonly figures: Figures;
}

export interface Reconstruction extends Survey {
  readonly played: readonly PlayedCandidate[];
  /** Whether more could have been played. */
  readonly sampled: boolean;
  readonly effects: readonly Effect[];
  /** @internal Absent if nothing could be played. */
  readonly results?: Results;
}

/** Lists the candidates and screens the nearest few, so that it is quick for any game. */
export async function surveyCandidates(inquiry: Inquiry, pinned: Answers = {}): Promise<Survey> {
  const listing = listCandidates(inquiry, pinned);
  const starts = Object.entries(inquiry.judge(pinned).rules).filter(([key]) => isStart(key));
  const pieces = 2 * starts.reduce((sum, [, { value }]) => sum + (Array.isArray(value) ? value.length : 0), 0);
  const most = Math.max(1, Math.floor(PIECES_SCREENED / (Math.max(pieces, 20) + 20)));
  for (const candidate of stillOpen(listing).slice(0, most)) await screen(inquiry, candidate);
  return { questions: inquiry.questions, ...listing };
}

/** Screens the candidates, has `play` study up to `most` of the sound ones, and measures each answer's effect. */
export async function playCandidates(
  inquiry: Inquiry,
  { pinned = {}, most }: { readonly pinned?: Answers; readonly most: number },
  play: (subjects: readonly Subject[]) => Promise<Results>,
): Promise<Reconstruction> {
  const { questions } = inquiry;
  const listing = listCandidates(inquiry, pinned);
  const open = stillOpen(listing);
  for (const candidate of open.length <= MOST_SCREENED ? open : []) await screen(inquiry, candidate);
  const subjects = new Map<Candidate, Subject>();
  const chosen = await balancedSample(stillOpen(listing), most, async (candidate) => {
    const game = await screen(inquiry, candidate);
    if (game) subjects.set(candidate, { label: labelOf(candidate, listing), game });
    return game !== undefined;
  });
  const results =
    chosen.length > 0 ? await play(chosen.map((candidate) => subjects.get(candidate) as Subject)) : undefined;
  const played = chosen.map((candidate, index) =>
    Object.assign(candidate, { status: "playable", figures: results?.figures[index] as Figures }),
  );
  const sampled = stillOpen(listing).length > 0 || listing.combinations > listing.candidates.length;
  return { questions, ...listing, played, sampled, effects: effectsOf(questions, played), results };
}

/** "7: board=9x9, bare=draws", by what it changes in the first candidate. */
export function labelOf(candidate: Candidate, { candidates: [first] }: Listing): string {
  return `${candidate.number}: ${changesOf(candidate, first).join(", ") || "the defaults"}`;
}

/** As `--json` prints it, and the folder keeps it. */
export function summaryOf(name: string, found: Reconstruction): object {
  const { questions, combinations, sampled, candidates, effects, results } = found;
  const played = { method: results?.method, engine: results?.engine };
  return {
    ruleset: name,
    questions: questionsToJson(questions),
    combinations,
    sampled,
    candidates,
    effects,
    ...played,
  };
}

/** As `--json` prints them. */
export function questionsToJson(questions: readonly Question[]): object[] {
  const english = (text: Text | undefined): string | null => (text === undefined ? null : inEnglish(text));
  return questions.map(({ id, title, note, answers }) => ({
    id,
    title: english(title),
    note: english(note),
    answers: answers.map((answer) => answer.id),
    proposals: answers.map(({ id, title, proposer, basis }) => ({
      id,
      title: english(title),
      proposer: english(proposer),
      basis: basis ?? null,
    })),
  }));
}

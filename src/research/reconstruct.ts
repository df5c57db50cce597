import { join } from "node:path";
import type { Inquiry } from "../catalogue/questions/inquiry.js";
import type { Answers } from "../catalogue/questions/question.js";
import { misuse } from "../messages/en/misuse.js";
import { terminalStudies } from "../messages/en/terminal-studies.js";
import { playCandidates, type Reconstruction, type Survey, surveyCandidates } from "../reconstruct/reconstruction.js";
import { ZushikiError } from "../rules/errors.js";
import { SETTINGS } from "../study/settings.js";
import { checkOptions, type StudyOptions } from "./options.js";

export interface ReconstructOptions extends StudyOptions {
  /** The answers that every candidate must give. */
  readonly answers?: Answers;
  /** The most to play. Of more, a balanced sample is played. */
  readonly candidates?: number;
  /** What the reports call the ruleset: its id unless given. */
  readonly title?: string;
}

/** Lists every way of answering a ruleset's questions, and screens the nearest few. It plays nothing. */
export async function survey(inquiry: Inquiry, answers: Answers = {}): Promise<Survey> {
  return surveyCandidates(checked(inquiry), answers);
}

/** Screens the candidates, plays the sound ones, measures each answer's effect, and writes the reports. */
export async function reconstruct(inquiry: Inquiry, options: ReconstructOptions): Promise<Reconstruction> {
  checkOptions(options);
  const { out, answers = {}, candidates = SETTINGS.candidates.usual, title = checked(inquiry).id } = options;
  // A misspelt answer should leave no folder behind.
  checked(inquiry).judge(answers);
  const [{ playStudy }, { checkFolder, STUDY_FOLDER, writeReconstruction }] = await Promise.all([
    import("./play-study.js"),
    import("../reconstruct/report/folder.js"),
  ]);
  checkFolder(out);
  const found = await playCandidates(inquiry, { pinned: answers, most: candidates }, (subjects) =>
    playStudy(subjects, { ...options, out: join(out, STUDY_FOLDER) }).catch((error) => {
      // The user named no rulesets, so the study's own refusal would puzzle.
      const isOther = error instanceof ZushikiError && error.message.includes(': "rulesets" ');
      throw isOther ? new ZushikiError("bad-input", terminalStudies.otherCandidates(out)) : error;
    }),
  );
  writeReconstruction(out, title, inquiry, found);
  return found;
}

function checked(inquiry: Inquiry): Inquiry {
  if (typeof inquiry?.judge !== "function") throw new ZushikiError("bad-input", misuse.noInquiry);
  return inquiry;
}

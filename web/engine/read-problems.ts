// The worker's side of opening files of mate problems.

import { type Ruleset, ZushikiError } from "../../src/index.js";
import type { Text } from "../../src/messages/index.js";
import { checkSize, eachProblem } from "../../src/records/editing.js";

export interface ProblemsToRead {
  readonly files: readonly File[];
  /** Tried first for a file that does not name its game. */
  readonly likely: Ruleset;
  readonly most: number;
}

export interface Remark {
  readonly file: string;
  readonly phrase: Text;
  /** A fault costs one problem, and a stop the rest of its file. */
  readonly kind: "warning" | "fault" | "stop";
}

export interface ProblemsRead {
  /** A set for each ruleset met. */
  readonly sets: { ruleset: Ruleset; game: string; problems: { position: string; title?: string }[] }[];
  readonly remarks: Remark[];
  /** Whether there were more than `most`. */
  readonly isCut: boolean;
}

const LONGEST_TITLE = 200;

export async function readProblems({ files, likely, most }: ProblemsToRead): Promise<ProblemsRead> {
  const sets = new Map<string, ProblemsRead["sets"][number]>();
  const remarks: Remark[] = [];
  const result = (isCut: boolean): ProblemsRead => ({ sets: [...sets.values()], remarks, isCut });
  let count = 0;
  for (const file of files) {
    const remark = (kind: Remark["kind"], phrase: Text): unknown => remarks.push({ file: file.name, phrase, kind });
    const refuse = (kind: Remark["kind"], error: unknown): void => {
      if (!(error instanceof ZushikiError)) throw error;
      remark(kind, error.phrase);
    };
    const before = count;
    try {
      checkSize(file.size);
      const options = { likely, onWarningPhrase: (phrase: Text) => remark("warning", phrase) };
      for await (const { id, open } of eachProblem(file.name, new Uint8Array(await file.arrayBuffer()), options)) {
        if (count++ === most) return result(true);
        try {
          const position = open();
          const { ruleset, id: game } = position.game;
          const key = JSON.stringify(ruleset);
          const set = sets.get(key) ?? { ruleset, game, problems: [] };
          // A folder of problems often has one in each file, and no other name for it.
          const title = String(id ?? (files.length > 1 ? file.name : "")).slice(0, LONGEST_TITLE);
          set.problems.push({ position: String(position), ...(title && { title }) });
          sets.set(key, set);
        } catch (error) {
          refuse("fault", error);
        }
      }
    } catch (error) {
      refuse(count > before ? "stop" : "fault", error);
    }
  }
  return result(false);
}

// A person's own files of problems, as the browser keeps them.
import { signal } from "@preact/signals";
import type { Ruleset } from "../../src/index.js";
import { readProblemsInWorker } from "../engine/client.js";
import type { ProblemsRead } from "../engine/read-problems.js";
import { href } from "../shell/router.js";
import { type Collection, collection, isSame, newId } from "../storage/collection.js";
import type { Problem } from "./sets.js";
import { t } from "./strings.js";

export const MOST_PROBLEMS = 5000;

export interface OwnFile {
  readonly id: string;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly added: number;
  /** The id of the game that `ruleset` loads. */
  readonly game: string;
  readonly ruleset: Ruleset;
  readonly problems: readonly Pick<Problem, "position" | "title">[];
}

export const storedFiles: Collection<OwnFile> = collection("problem-files", 1);

/** The newest first. */
export const ownFiles = signal<readonly OwnFile[]>([]);

export async function readOwnFiles(): Promise<void> {
  const all = await storedFiles.list().catch(() => undefined);
  if (all) ownFiles.value = all.sort((a, b) => b.added - a.added);
}

void readOwnFiles();
storedFiles.watch(readOwnFiles);

export function problemsOf({ problems }: OwnFile): Problem[] {
  return problems.map((problem, index) => ({ ...problem, number: index + 1 }));
}

export function fileLink({ id, game }: OwnFile, number?: number): string {
  return href("problems", game, { file: id, n: number?.toString() });
}

export interface Added extends Pick<ProblemsRead, "remarks" | "isCut"> {
  /** One for each ruleset in what was read. */
  readonly kept: readonly OwnFile[];
}

/** Reads files as one, in the order of their names. What is kept already is not kept twice. */
export async function addFiles(given: readonly File[], likely: Ruleset): Promise<Added> {
  const files = given.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  const { sets, remarks, isCut } = await readProblemsInWorker({ files, likely, most: MOST_PROBLEMS });
  const name = files.length > 1 ? t.andMore(files[0].name, files.length - 1) : files[0].name;
  const kept: OwnFile[] = [];
  for (const set of sets) {
    const known = ownFiles.peek().find((own) => isSame([own.ruleset, own.problems], [set.ruleset, set.problems]));
    const file = known ?? { id: newId(), name, added: Date.now(), ...set };
    if (!known) await storedFiles.put(file.id, file);
    kept.push(file);
  }
  await readOwnFiles();
  return { kept, remarks, isCut };
}

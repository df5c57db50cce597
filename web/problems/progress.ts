// Which problems have been solved. A problem is known by its game and position, so any set or file may hold it.
import { signal } from "@preact/signals";
import { collection } from "../storage/collection.js";
import { gameIdOf, type Problem } from "./sets.js";

/** `helped` is after a hint or a look at the solution. */
export type Solved = "unaided" | "helped";

/** An item for each problem, so that backups from two devices add up. */
const stored = collection<{ id: string; how: Solved }>("solved", 1);
const solved = signal<ReadonlyMap<string, Solved>>(new Map());

async function read(): Promise<void> {
  const all = await stored.list().catch(() => undefined);
  if (all) solved.value = new Map([...solved.peek(), ...all.map(({ id, how }) => [id, how] as const)]);
}

export const progressRead: Promise<void> = read();
stored.watch(read);

const idOf = (game: string, { position }: Problem): string => `${gameIdOf(game)} ${position}`;

export function howSolved(game: string, problem: Problem): Solved | undefined {
  return solved.value.get(idOf(game, problem));
}

export function countSolved(game: string, problems?: readonly Problem[]): number {
  if (problems) return problems.filter((problem) => howSolved(game, problem)).length;
  return [...solved.value.keys()].filter((id) => id.startsWith(`${game} `)).length;
}

/** What was once solved unaided stays so. */
export async function markSolved(game: string, problem: Problem, how: Solved): Promise<void> {
  const id = idOf(game, problem);
  if (solved.peek().get(id) !== "unaided") solved.value = new Map(solved.peek()).set(id, how);
  await stored.update(id, (before) => (before?.how === "unaided" ? before : { id, how }));
}

/** The first unsolved problem after a number, going round to the start. */
export function nextUnsolved(game: string, problems: readonly Problem[], after = 0): Problem | undefined {
  const open = problems.filter((problem) => problem.number !== after && !howSolved(game, problem));
  return open.find(({ number }) => number > after) ?? open[0];
}

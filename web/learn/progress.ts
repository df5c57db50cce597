// What the visitor has learnt. Stored format: the collection "lessons", version 1.
import { signal } from "@preact/signals";
import type { Game } from "../../src/index.js";
import type { Lesson } from "../../src/lessons/index.js";
import { collection } from "../storage/collection.js";

export interface Progress {
  /** The game's id, unless a backup brought a second record of that game. */
  readonly id: string;
  /** Without a reading: all of a game's rulesets share one record. */
  readonly game: string;
  /** The `facts` of the lessons solved there. */
  readonly learnt: readonly string[];
  /** Milliseconds since 1970. */
  readonly updated: number;
}

const stored = collection<Progress>("lessons", 1);

/** By game. It only grows, so what storage refuses still counts until the page closes. */
export const learnt = signal<ReadonlyMap<string, ReadonlySet<string>>>(new Map());

function add(records: readonly Pick<Progress, "game" | "learnt">[]): void {
  const all = new Map(learnt.peek());
  for (const record of records) all.set(record.game, new Set([...(all.get(record.game) ?? []), ...record.learnt]));
  learnt.value = all;
}

async function read(): Promise<void> {
  add(await stored.list().catch(() => []));
}

export const progressRead: Promise<void> = read();
stored.watch(read);

export function baseOf({ id }: Pick<Game, "id">): string {
  return id.split("/")[0];
}

export async function keepLearnt(game: Game, { facts }: Lesson): Promise<void> {
  const id = baseOf(game);
  add([{ game: id, learnt: facts }]);
  await stored.update(id, (before) => {
    return { id, game: id, learnt: [...new Set([...(before?.learnt ?? []), ...facts])], updated: Date.now() };
  });
}

export function isSolved(game: Game, { facts }: Lesson): boolean {
  return learnt.value.get(baseOf(game))?.has(facts[0]) === true;
}

/** The other game in which a lesson's matter was learnt, if it has not been solved in this one. */
export function knownFrom(game: Game, lesson: Lesson): string | undefined {
  return isSolved(game, lesson) ? undefined : [...learnt.value].find(([, facts]) => facts.has(lesson.facts[0]))?.[0];
}

export function isNew(game: Game, lesson: Lesson): boolean {
  return !isSolved(game, lesson) && !knownFrom(game, lesson);
}

// What the bin and backups know of each collection. One without a row here is kept and carried all the same.
import * as v from "valibot";
import { BIN, isSame } from "./collection.js";
import type { Item } from "./database.js";

export interface Kind<T = unknown> {
  /** The least that a value from a file must have, so that it cannot break the page that lists it. */
  readonly shape: v.GenericSchema<T>;
  /** Whether one version holds all the work that another does, which may then be dropped. */
  covers?(one: T, other: T): boolean;
  /** The value under another id. Where this is given, two versions can stand side by side. */
  copy?(value: T, id: string): T;
}

const text = v.string();
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const about = v.looseObject({ id: text, name: text, players: v.array(text) });
const result = v.optional(v.looseObject({ scores: v.array(v.number()), rule: text }));

export const ITEM = v.object({ collection: text, id: text, version: v.number(), value: v.nonNullish(v.unknown()) });

const kind = <T>(row: Kind<T>): Kind => row;

const KINDS: Readonly<Record<string, Kind>> = {
  games: kind({
    shape: v.looseObject({
      id: text,
      revision: v.number(),
      title: v.optional(text),
      about,
      moves: v.array(text),
      times: v.array(v.number()),
      levels: v.array(v.number()),
      result,
      updated: time,
    }),
    covers: (one, other) =>
      one.revision >= other.revision &&
      other.moves.every((move, ply) => one.moves[ply] === move) &&
      (!other.title || one.title === other.title) &&
      (!other.result || isSame(one.result, other.result)),
    copy: (game, id) => ({ ...game, id, isCopy: true }),
  }),
  analyses: kind({
    shape: v.looseObject({
      id: text,
      updated: time,
      game: v.looseObject({ id: text, name: text }),
      record: v.looseObject({
        start: v.optional(text),
        players: v.array(text),
        headers: v.optional(v.record(text, text)),
        moves: v.array(v.union([text, v.looseObject({ move: text })])),
      }),
      cuts: v.optional(v.array(v.looseObject({ at: time, ply: v.number(), record: v.looseObject({}) }))),
    }),
    covers: (one, other) =>
      isSame(one.record, other.record) &&
      (!other.review || one.review !== undefined) &&
      (other.cuts ?? []).every((cut) => one.cuts?.some((known) => isSame(known.record, cut.record))),
    copy: (study, id) => ({ ...study, id, isCopy: true }),
  }),
  rulesets: kind({ shape: v.looseObject({ id: text, file: v.looseObject({}) }) }),
  seats: kind({
    shape: v.looseObject({ game: text, player: v.number(), token: text, about }),
    covers: (one, other) =>
      one.token === other.token &&
      (["tokens", "invitation"] as const).every((key) => !other[key] || isSame(one[key], other[key])),
  }),
  lessons: kind({
    shape: v.looseObject({ id: text, game: text, learnt: v.array(text) }),
    covers: (one, other) => other.learnt.every((fact) => one.learnt.includes(fact)),
    copy: (progress, id) => ({ ...progress, id }),
  }),
  solved: kind({
    shape: v.looseObject({ id: text, how: v.picklist(["unaided", "helped"]) }),
    covers: (one) => one.how === "unaided",
  }),
  "problem-files": kind({
    shape: v.looseObject({
      id: text,
      name: text,
      added: time,
      game: text,
      problems: v.array(v.looseObject({ position: text, title: v.optional(text) })),
    }),
  }),
  name: kind({ shape: text }),
  [BIN]: kind({
    shape: v.looseObject({ id: text, at: time, why: v.picklist(["deleted", "replaced", "loaded"]), item: ITEM }),
    covers: (one, other) => isSame(one.item, other.item),
  }),
};

export function kindOf({ collection }: Pick<Item, "collection">): Kind {
  return Object.hasOwn(KINDS, collection) ? KINDS[collection] : { shape: v.unknown() };
}

export function isSound(item: Item): boolean {
  return v.is(kindOf(item).shape, item.value);
}

/** Whether nothing is lost by keeping only the first of two versions of an item. */
export function covers(one: Item, other: Item): boolean {
  const areAlike = one.version === other.version && isSound(one) && isSound(other);
  return isSame(one.value, other.value) || (areAlike && kindOf(one).covers?.(one.value, other.value) === true);
}

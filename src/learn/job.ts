// One game of a training or of a match between two evaluations: what a worker is asked, and what it answers.
import * as v from "valibot";
import type { Game } from "../game/game.js";
import { MOST_PLIES } from "../records/limits.js";
import { commonEntries, commonFields, count } from "../study/job.js";

const playerSchema = v.object({
  nodes: v.pipe(count, v.minValue(1)),
  /** One of the job's `files`, or null for the hand-made evaluation. */
  weights: v.nullable(v.string()),
  /** Changes to the search's constants. */
  tuning: v.optional(v.record(v.string(), v.number())),
});

export const boutSchema = v.object({
  ...commonEntries,
  kind: v.literal("bout"),
  /** By seat. A lone player takes both, and now and then strays, to meet more kinds of position. */
  players: v.pipe(v.array(playerSchema), v.minLength(1), v.maxLength(2)),
  seed: count,
  /** Numbers the random opening. */
  opening: count,
  maxPlies: v.pipe(count, v.maxValue(MOST_PLIES)),
});

export const foughtSchema = v.object({
  moves: v.array(v.string()),
  /** For each move, its search's score for the mover; null for a random one. */
  scores: v.array(v.nullable(v.number())),
  /** The first seat's share of the point; null if the game reached its length limit. */
  result: v.nullable(v.number()),
});

export type Player = v.InferOutput<typeof playerSchema>;
export type Bout = Omit<v.InferOutput<typeof boutSchema>, "ruleset"> & { readonly ruleset: string | object };
export type Fought = v.InferOutput<typeof foughtSchema>;

/** What all the bouts of a game have in common. */
export function boutsOf(game: Game, seed: number): Omit<Bout, "players" | "opening" | "index"> {
  return { ...commonFields(game), kind: "bout", seed, maxPlies: 200 + 5 * game.start().pieces().length };
}

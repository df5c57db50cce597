// One game of a study: what a worker is asked, and what it answers. Both may have crossed a network.
import { createHash } from "node:crypto";
import * as v from "valibot";
import { loadGame } from "../catalogue/load.js";
import type { Game } from "../game/game.js";
import { terminalStudies as words } from "../messages/en/terminal-studies.js";
import { MOST_PLIES } from "../records/limits.js";
import { quote, ZushikiError } from "../rules/errors.js";
import { isLabel } from "../rules/rule.js";
import { MAX_LEVEL } from "../search/analysis.js";
import { ENGINE_VERSION } from "../search/version.js";

/** Raise this whenever a change to this folder alters the games or the figures that a seed gives. */
export const STUDY_VERSION = 2;

export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const figure = v.nullable(v.number());

/** A player of 0 nodes moves at random. */
const strengthSchema = v.object({ nodes: count, level: v.pipe(count, v.minValue(1), v.maxValue(MAX_LEVEL)) });

const methodSchema = v.object({
  ...strengthSchema.entries,
  /** Takes each seat in turn. */
  rival: v.optional(strengthSchema),
  /** The digest of the players' weights, or "none". Without it, they have those that come with the rules. */
  weights: v.optional(v.string()),
  seed: count,
  openingPlies: count,
  maxPlies: v.pipe(count, v.maxValue(MOST_PLIES)),
});

const versionsSchema = v.object({ study: v.number(), engine: v.number() });

/** What every kind of job has. */
export const commonEntries = {
  ...versionsSchema.entries,
  ruleset: v.union([v.string(), v.record(v.string(), v.unknown())]),
  fingerprint: v.string(),
  index: count,
  /** The digests of the texts that it needs, which are too large to travel with every job. */
  files: v.optional(v.array(v.string())),
};

export const jobSchema = v.object({ ...commonEntries, method: methodSchema });

/** What is kept of a game for the figures. */
export const summarySchema = v.object({
  /** Null if the game reached the length limit. */
  outcome: v.nullable(v.object({ scores: v.array(v.number()), rule: v.string() })),
  first: count,
  rivalSeat: v.nullable(count),
  plies: count,
  /** Equal for games of the same moves. */
  digest: v.string(),
  branching: figure,
  coverage: v.number(),
  leadChanges: figure,
  drama: figure,
  decisivenessThreshold: figure,
  decisivenessMoves: figure,
  stability: figure,
});

export const playedSchema = v.object({ summary: summarySchema, moves: v.array(v.string()) });

export type Strength = v.InferOutput<typeof strengthSchema>;
export type Method = v.InferOutput<typeof methodSchema>;
export type Job = Omit<v.InferOutput<typeof jobSchema>, "ruleset"> & { readonly ruleset: string | object };
export type Summary = v.InferOutput<typeof summarySchema>;
export type PlayedGame = v.InferOutput<typeof playedSchema>;

/** A study's job has no `kind`. */
export type AnyJob = Omit<Job, "method"> & { readonly kind?: "bout" };
/** Texts by their digests. */
export type Files = Readonly<Record<string, string>>;

export interface AnyTask {
  readonly job: AnyJob;
  readonly files?: Files;
}

export interface AnyGame {
  readonly moves: readonly string[];
}

export interface Refusal {
  readonly refusal: string;
}

/** Plays jobs in any order, and hands over each game once, as `schema` reads it. */
export type Runner = <Task extends AnyTask, Played extends AnyGame>(
  tasks: Iterator<Task>,
  schema: v.GenericSchema<unknown, Played>,
  onGame: (task: Task, game: Played) => void,
) => Promise<void>;

export function commonFields(game: Game): Omit<AnyJob, "index"> {
  return { study: STUDY_VERSION, engine: ENGINE_VERSION, ruleset: game.ruleset, fingerprint: fingerprintOf(game) };
}

/** A thread's work. It refuses a job that it might play otherwise than the installation that gave it would. */
export function guarded<Checked extends AnyJob, Played>(
  schema: v.GenericSchema<unknown, Checked>,
  play: (job: Checked, files: Files) => Promise<Played>,
): (task: { job: unknown; files?: Files }) => Promise<Played | Refusal> {
  return async ({ job, files = {} }) => {
    if (v.is(versionsSchema, job) && (job.engine !== ENGINE_VERSION || job.study !== STUDY_VERSION)) {
      const [what, theirs, ours] =
        job.engine === ENGINE_VERSION ? ["study", job.study, STUDY_VERSION] : ["engine", job.engine, ENGINE_VERSION];
      return { refusal: `The job needs ${what} version ${theirs}, and the worker has version ${ours}.` };
    }
    const checked = v.safeParse(schema, job);
    if (!checked.success) return { refusal: "The job is not one of Zushiki's." };
    if (checked.output.files?.some((name) => !files[name])) return { refusal: "The job's weights are missing." };
    return play(checked.output, files).catch((error) => {
      if (error instanceof ZushikiError) return { refusal: error.message };
      throw error;
    });
  };
}

export async function openRules({ ruleset, fingerprint }: AnyJob): Promise<Game> {
  const game = await loadGame(ruleset);
  if (fingerprintOf(game) !== fingerprint) throw new ZushikiError("bad-ruleset", words.otherRules(quote(game.name)));
  return game;
}

export function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 20);
}

/** Differs if two installations mean different rules by one name. */
export function fingerprintOf({ rules }: Game): string {
  const keys = Object.keys(rules).filter((key) => !isLabel(key));
  return digestOf(keys.sort().map((key) => [key, rules[key].value]));
}

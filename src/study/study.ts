import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { shippedFor } from "../engine/weights.js";
import type { Game } from "../game/game.js";
import { terminalStudies as words } from "../messages/en/terminal-studies.js";
import { recordToJson } from "../records/json.js";
import { ZushikiError } from "../rules/errors.js";
import { ENGINE_VERSION } from "../search/version.js";
import { type FolderFormat, ResultsFolder } from "../trials/results-folder.js";
import { figuresCsv, gamesCsv } from "./csv.js";
import { figuresOf } from "./figures.js";
import {
  commonFields,
  type Files,
  fingerprintOf,
  type Job,
  type Method,
  type PlayedGame,
  playedSchema,
  type Runner,
  STUDY_VERSION,
  summarySchema,
} from "./job.js";
import { reportOf } from "./report/page.js";
import { describePlayer, type FiledGame, type Results, type Subject } from "./results.js";

interface Task {
  readonly job: Job;
  readonly files: Files;
  readonly file: string;
  readonly game: Game;
}

const FORMAT: FolderFormat<FiledGame> = {
  kind: "study",
  version: 1,
  result: v.object({ file: v.string(), ...summarySchema.entries }),
  reports: ["results.json", "results.csv", "games.csv", "report.html"],
};

/** A study in its folder: the games that it has, and those still to play. */
export class Study {
  readonly total: number;
  readonly #subjects: readonly Subject[];
  readonly #method: Method;
  readonly #files: Files;
  readonly #games: number;
  readonly #folder: ResultsFolder<FiledGame>;

  /** The number of games is not among the folder's settings, so that a study can be run again with more. */
  constructor(subjects: readonly Subject[], method: Method, games: number, out: string, files: Files = {}) {
    this.total = subjects.length * games;
    this.#subjects = subjects;
    this.#method = method;
    this.#files = files;
    this.#games = games;
    const settings = { rulesets: subjects.map(({ game }) => game.ruleset), ...method };
    const playedBy = {
      engine: ENGINE_VERSION,
      study: STUDY_VERSION,
      rules: subjects.map(({ game }) => fingerprintOf(game)),
    };
    this.#folder = new ResultsFolder(out, FORMAT, settings, playedBy);
    if (this.done < this.total && !isDeepStrictEqual(this.#folder.playedBy, playedBy)) {
      this.#folder.close();
      throw new ZushikiError("bad-input", words.otherVersion(out));
    }
    if (subjects.flatMap((_, subject) => this.#played(subject)).length < this.done) {
      this.#folder.close();
      throw new ZushikiError("bad-input", words.moreGames(out, games));
    }
  }

  get done(): number {
    return this.#folder.results.size;
  }

  /** Plays what is missing, saving each game as it ends, and then writes the reports. */
  run(runner: Runner, onProgress = (): void => {}, signal?: AbortSignal): Promise<Results> {
    return this.#complete(runner, onProgress, signal).finally(() => this.#folder.close());
  }

  async #complete(runner: Runner, onProgress: () => void, signal?: AbortSignal): Promise<Results> {
    onProgress();
    const engine = Number(this.#folder.playedBy.engine);
    const method = engine === ENGINE_VERSION ? await this.#evenMethod() : this.#method;
    if (this.done < this.total) {
      await runner(this.#tasks(method, signal), playedSchema, (task, game) => {
        this.#save(task, game);
        onProgress();
      });
    }
    signal?.throwIfAborted();
    const games = this.#subjects.map((_, subject) => this.#played(subject));
    const figures = this.#subjects.map(({ label, game: { name, players } }, subject) =>
      figuresOf({ ruleset: label, name, players }, games[subject]),
    );
    const results = { engine, method, subjects: this.#subjects, games, figures };
    this.#folder.write("results.json", `${JSON.stringify(figures, null, 2)}\n`);
    this.#folder.write("results.csv", figuresCsv(results));
    this.#folder.write("games.csv", gamesCsv(results));
    this.#folder.write("report.html", reportOf(results));
    return results;
  }

  /** Rulesets can be compared only under like players, so the weights that come with them serve all or none. */
  async #evenMethod(): Promise<Method> {
    const shipped = await Promise.all(this.#subjects.map(({ game }) => shippedFor(game)));
    const isUneven = shipped.includes(undefined) && shipped.some(Boolean);
    return isUneven ? { ...this.#method, weights: this.#method.weights ?? "none" } : this.#method;
  }

  #file(subject: number, index: number): string {
    return ResultsFolder.fileOf(index, `${subject + 1}-${this.#subjects[subject].game.id.replace("/", "-")}/`);
  }

  #played(subject: number): FiledGame[] {
    const { results } = this.#folder;
    return Array.from({ length: this.#games }, (_, index) => results.get(this.#file(subject, index)) ?? []).flat();
  }

  *#tasks(method: Method, signal?: AbortSignal): Generator<Task> {
    for (const [subject, { game }] of this.#subjects.entries()) {
      const common = { ...commonFields(game), method, files: Object.keys(this.#files) };
      for (let index = 0; index < this.#games && !signal?.aborted; index++) {
        const file = this.#file(subject, index);
        if (!this.#folder.results.has(file)) yield { job: { ...common, index }, files: this.#files, file, game };
      }
    }
  }

  #save({ job, file, game }: Task, { summary, moves }: PlayedGame): void {
    const { rival, seed } = this.#method;
    const record = recordToJson({
      ruleset: game.ruleset,
      players: game.players.map((_, seat) =>
        describePlayer(rival && seat === summary.rivalSeat ? rival : this.#method),
      ),
      headers: { Event: `Study with seed ${seed}`, Round: String(job.index + 1) },
      moves: moves.map((move) => ({ move })),
      result: summary.outcome ?? { scores: [], rule: "suspended", comment: "Unfinished at the study's length limit." },
      variations: [],
    });
    this.#folder.add({ file, ...summary }, JSON.stringify(record));
  }
}

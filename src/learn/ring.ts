// Where bouts are fought and kept: on a study's runner, in a folder from which a stopped run resumes.
import * as v from "valibot";
import type { Game } from "../game/game.js";
import { ENGINE_VERSION } from "../search/version.js";
import { digestOf, type Runner } from "../study/job.js";
import { type Estimate, mean, share } from "../trials/intervals.js";
import { type FolderFormat, ResultsFolder } from "../trials/results-folder.js";
import { type Bout, boutsOf, type Fought, foughtSchema, type Player } from "./job.js";
import { evidenceOf, type Hypotheses, isSettled } from "./sequential-test.js";

/** A player with the text of its weights. */
export interface Entrant extends Omit<Player, "weights"> {
  readonly weights?: string;
}

/** A game as the journal has it. One string of moves takes a tenth of the memory of a list. */
export interface Kept extends Omit<Fought, "moves"> {
  readonly file: string;
  readonly moves: string;
}

export interface Verdict {
  /** Whether the test, or failing that the weight of the games, favours the challenger. */
  readonly wins: boolean;
  readonly isSettled: boolean;
  readonly score: Estimate;
  readonly games: readonly Kept[];
}

/** Hears of each game played, and of those that turn out not to be needed, or were played in an earlier run. */
export interface Tally {
  advance(): void;
  spare(games: number): void;
  say(message: string): void;
}

const FORMAT: FolderFormat<Kept> = {
  kind: "training",
  version: 1,
  result: v.object({ ...foughtSchema.entries, file: v.string(), moves: v.string() }),
  reports: [],
  isJournalOnly: true,
};

/** Parts the openings of one series from those of the next. */
const SERIES_SPAN = 2 ** 22;

export class Ring {
  readonly folder: ResultsFolder<Kept>;
  readonly #common: ReturnType<typeof boutsOf>;

  /** Holds the folder until it is closed. `settings` must be the same whenever it is resumed. */
  constructor(
    game: Game,
    seed: number,
    path: string,
    settings: object,
    private readonly runner: Runner,
    private readonly tally: Tally,
  ) {
    this.#common = boutsOf(game, seed);
    this.folder = new ResultsFolder(
      path,
      FORMAT,
      { ruleset: game.ruleset, seed, ...settings },
      { engine: ENGINE_VERSION },
    );
    if (this.folder.results.size > 0) tally.say(`Resuming with ${this.folder.results.size} games played.`);
    // Its games still teach, so it is not refused as a study would be.
    if (this.folder.playedBy.engine !== ENGINE_VERSION)
      tally.say("Another engine version began this run, so a fresh one would give other results.");
  }

  /** One player's games against itself. Each series has a number of its own. */
  async practise(series: number, player: Entrant, games: number): Promise<Kept[]> {
    await this.#fight(series, [player], games, () => false);
    return Array.from({ length: games }, (_, index) => this.#kept(series, index) as Kept);
  }

  /** Pairs of games until the test is settled. It reads them in order, so the number of workers changes nothing. */
  async match(series: number, rivals: [Entrant, Entrant], mostPairs: number, test: Hypotheses): Promise<Verdict> {
    const pairs: number[] = [];
    const games: Kept[] = [];
    await this.#fight(series, rivals, 2 * mostPairs, () => {
      while (pairs.length < mostPairs && !isSettled(pairs, test)) {
        const [first, second] = [0, 1].map((seat) => this.#kept(series, 2 * pairs.length + seat));
        if (!first || !second) return false;
        pairs.push(((first.result ?? 0.5) + 1 - (second.result ?? 0.5)) / 2);
        games.push(first, second);
      }
      return true;
    });
    const byPairs = mean(pairs, 1) as Estimate;
    // A few pairs may all end alike, which is no certainty.
    const score =
      byPairs.low < byPairs.high ? byPairs : (share(byPairs.value * games.length, games.length) as Estimate);
    return { wins: evidenceOf(pairs, test) > 0, isSettled: isSettled(pairs, test), score, games };
  }

  #kept(series: number, index: number): Kept | undefined {
    return this.folder.results.get(`${series}/${index}`);
  }

  async #fight(series: number, entrants: readonly Entrant[], games: number, isOver: () => boolean): Promise<void> {
    const players = entrants.map((entrant) => ({
      ...entrant,
      weights: entrant.weights ? digestOf(entrant.weights) : null,
    }));
    const files = Object.fromEntries(
      entrants.flatMap(({ weights }, at) => (weights ? [[players[at].weights as string, weights]] : [])),
    );
    const common = { ...this.#common, files: Object.keys(files) };
    const missing = Array.from({ length: games }, (_, index) => index).filter((index) => !this.#kept(series, index));
    this.tally.spare(games - missing.length);
    let played = 0;
    function* tasks(): Generator<{ job: Bout; files: typeof files }> {
      for (const index of missing) {
        if (isOver()) return;
        const opening = series * SERIES_SPAN + Math.floor(index / players.length);
        yield { job: { ...common, index, opening, players: index % 2 ? players.toReversed() : players }, files };
      }
    }
    if (missing.length > 0 && !isOver()) {
      await this.runner(tasks(), foughtSchema, ({ job }, fought) => {
        this.folder.add({ file: `${series}/${job.index}`, ...fought, moves: fought.moves.join(" ") });
        played++;
        this.tally.advance();
      });
    }
    isOver();
    this.tally.spare(missing.length - played);
  }
}

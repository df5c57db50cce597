// A training, round by round: the best player so far plays itself, a network is fitted to all the games, and it
// becomes the best only if it wins a match.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strategyOf } from "../engine/thinker.js";
import { learnerOf } from "../engine/weights.js";
import { packWeights } from "../engine/weights-file.js";
import type { Game } from "../game/game.js";
import { digestOf, type Runner } from "../study/job.js";
import { randomFor } from "../trials/opening.js";
import { checkSimd, fitNetwork } from "./fit.js";
import { type Entrant, type Kept, Ring, type Tally, type Verdict } from "./ring.js";
import { type Samples, sampler } from "./samples.js";

export interface Plan {
  readonly seed: number;
  readonly rounds: number;
  /** Games of self-play in the first round. */
  readonly games: number;
  readonly nodes: number;
  /** The text of the weights to begin with, and to beat. */
  readonly weights?: string;
  /** The command that would train so many rounds. */
  readonly command: (rounds: number) => string;
}

export interface Round extends Omit<Verdict, "games"> {
  readonly round: number;
  /** All the games so far, and those of this round's match. */
  readonly games: number;
  readonly matchGames: number;
  /** The text of its candidate's weights. */
  readonly weights: string;
}

const GROWTH = 1.25;
const TEST = { low: 0.49, high: 0.53 };
/** The hand-made evaluation is faster, so it is given this many times the nodes. */
export const UNTRAINED_NODES = 1.3;
/** Beyond this, the oldest games are left out of the fit. */
const MOST_BYTES = 2 * 2 ** 30;

/** Rounds grow, since each must add a fair share to the games so far, and has a smaller gain to detect. */
function sizeOf({ games }: Plan, round: number): { games: number; pairs: number } {
  const own = Math.ceil(games * GROWTH ** (round - 1));
  return { games: own, pairs: Math.ceil(own / 4) };
}

/** If no match ends early. */
export function mostGames(plan: Plan): number {
  const sizes = Array.from({ length: plan.rounds }, (_, index) => sizeOf(plan, index + 1));
  return sizes.reduce((sum, { games, pairs }) => sum + games + 2 * pairs, 0);
}

/** Goes through the rounds that the folder already has without playing or fitting, and then on. */
export async function* train(
  game: Game,
  plan: Plan,
  path: string,
  runner: Runner,
  tally: Tally,
): AsyncGenerator<Round> {
  const { seed, nodes } = plan;
  const learner = await learnerOf(game);
  checkSimd();
  const samplesOf = sampler(game, await strategyOf(game));
  const settings = { games: plan.games, nodes, weights: plan.weights && digestOf(plan.weights) };
  const ring = new Ring(game, seed, path, settings, runner, tally);
  const games: Kept[] = [];
  let sampled = new Map<Kept, Samples>();

  function latestSamples(): Samples[] {
    const known = sampled;
    sampled = new Map();
    for (let at = games.length - 1, bytes = 0; at >= 0 && bytes < MOST_BYTES; at--) {
      const samples = known.get(games[at]) ?? samplesOf(games[at]);
      sampled.set(games[at], samples);
      bytes += samples.rows.byteLength;
    }
    return [...sampled.values()].reverse();
  }

  async function candidateOf(round: number): Promise<string> {
    const name = `round-${round}.json`;
    if (!existsSync(join(path, name))) {
      const rows = await fitNetwork(learner, latestSamples(), randomFor(seed, -round));
      const file = packWeights(rows, { ruleset: game.ruleset, made: plan.command(round), shape: learner.shape });
      ring.folder.write(name, `${JSON.stringify(file, null, 2)}\n`);
    }
    return readFileSync(join(path, name), "utf8");
  }

  try {
    let best: Entrant = { nodes, weights: plan.weights };
    for (let round = 1; round <= plan.rounds; round++) {
      const size = sizeOf(plan, round);
      for (const kept of await ring.practise(2 * round, best, size.games)) games.push(kept);
      const weights = await candidateOf(round);
      const holder = best.weights ? best : { nodes: Math.round(nodes * UNTRAINED_NODES) };
      const verdict = await ring.match(2 * round + 1, [{ nodes, weights }, holder], size.pairs, TEST);
      for (const kept of verdict.games) games.push(kept);
      if (verdict.wins) best = { nodes, weights };
      yield { ...verdict, round, games: games.length, matchGames: verdict.games.length, weights };
    }
  } finally {
    ring.folder.close();
  }
}

// Which network an engine plays with: the caller's, the one shipped for its rules, or none.
import { loadGame } from "../catalogue/load.js";
import { SHIPPED, type Shipped } from "../catalogue/weights/index.js";
import type { Game } from "../game/game.js";
import { comparable } from "../game/inside.js";
import type { Learner, Network } from "../game/learner.js";
import type { Strategy } from "../game/strategy.js";
import { weights as words } from "../messages/en/weights.js";
import { diffRules } from "../rules/diff.js";
import { quote, ZushikiError } from "../rules/errors.js";
import { strategyOf } from "./thinker.js";
import { readWeights, unpackWeights, type WeightsFile } from "./weights-file.js";

/** A file that `zushiki train` wrote, as its bytes, its text or its parsed JSON; or false for no weights at all. */
export type Weights = Uint8Array | string | object | false;

const shipped = new WeakMap<Game, Promise<Network | undefined>>();

export async function networkFor(game: Game, weights?: Weights): Promise<Network | undefined> {
  if (weights === false) return undefined;
  if (weights !== undefined) return checkedNetwork(game, readWeights(weights));
  const network = shipped.get(game) ?? shippedNetwork(game);
  shipped.set(game, network);
  // A download that failed may succeed later.
  network.catch(() => shipped.delete(game));
  return network;
}

export async function learnerOf(game: Game): Promise<Learner> {
  const { learner } = await strategyOf(game);
  if (!learner) throw new ZushikiError("bad-input", words.cannotLearn(game.name));
  return learner;
}

/** The weights that come with a game's rules, if any do, not yet loaded. */
export async function shippedFor(game: Game): Promise<Shipped | undefined> {
  const entry = SHIPPED[game.id];
  return entry && !firstDifference(await loadGame(entry.ruleset), game) ? entry : undefined;
}

export async function shippedWeights(game: Game): Promise<WeightsFile | undefined> {
  const entry = await shippedFor(game);
  return entry && readWeights((await entry.load()).default);
}

async function shippedNetwork(game: Game): Promise<Network | undefined> {
  const file = await shippedWeights(game);
  return file && unpackFor(game, file);
}

async function checkedNetwork(game: Game, file: WeightsFile): Promise<Network> {
  await learnerOf(game);
  const theirs = await loadGame(file.ruleset).catch((error) => {
    throw error instanceof ZushikiError ? new ZushikiError("bad-input", words.unknownRules(error.phrase)) : error;
  });
  const key = firstDifference(theirs, game);
  if (key === undefined) return unpackFor(game, file);
  const isAkin = theirs.id.split("/")[0] === game.id.split("/")[0];
  const phrase = isAkin ? words.otherRule(theirs.name, game.name, quote(key)) : words.otherGame(theirs.name, game.name);
  throw new ZushikiError("bad-input", phrase);
}

/** Checks only that the rows mean the same in this game. */
export async function unpackFor(game: Game, file: WeightsFile): Promise<Network> {
  const { shape, rows } = await learnerOf(game);
  if (file.shape !== shape) throw new ZushikiError("bad-input", words.otherPieces(game.name));
  return unpackWeights(file, rows);
}

/** A handicap changes where a game starts, and not how it is played. */
function firstDifference(a: Game, b: Game): string | undefined {
  return a === b ? undefined : diffRules(comparable(a), comparable(b)).find(({ key }) => !/^handicap\b/.test(key))?.key;
}

/** A game's engines share its strategy, so each puts its own network back whenever it takes the board. */
export function withNetwork(strategy: Strategy, network: () => Network | undefined): Strategy {
  const { learner, tactics } = strategy;
  if (!learner || !tactics) return strategy;
  const reset = (): void => {
    learner.use(network());
    tactics.reset();
  };
  return { ...strategy, tactics: { ...tactics, reset } };
}

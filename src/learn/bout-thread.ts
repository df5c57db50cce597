// What each thread of the pool runs for a training: one quick game, with the score of every move.
import { strategyOf, type Thinker } from "../engine/thinker.js";
import { createTreeThinker } from "../engine/tree-thinker.js";
import { unpackFor, withNetwork } from "../engine/weights.js";
import { readWeights } from "../engine/weights-file.js";
import type { Game } from "../game/game.js";
import { randomMove } from "../game/inside.js";
import type { Network } from "../game/learner.js";
import { winByDeclaration } from "../play/endings.js";
import { retune } from "../search/tuning.js";
import { type Files, guarded, openRules } from "../study/job.js";
import { openingMove, randomFor } from "../trials/opening.js";
import { type Bout, boutSchema, type Fought } from "./job.js";

const HASH = 16;
/** An opening has from this many random plies to twice as many. */
const OPENING = 4;
/** The share of a lone player's moves that are random. */
const STRAYING = 0.01;
/** A game is given up once this many scores in a row agree that one side is so far ahead. */
const AGREEING = 8;
const HOPELESS = 3500;

/** One searcher plays both seats, since V8 would run two at half the speed. */
let ready: { readonly fingerprint: string; readonly game: Game; readonly thinker: Thinker } | undefined;
let playing: Network | undefined;
let networks = new Map<string, Network>();

export const playJob = guarded(boutSchema, async (bout: Bout, files: Files): Promise<Fought> => {
  if (ready?.fingerprint !== bout.fingerprint) {
    const game = await openRules(bout);
    // Proving short wins would take a quarter of so small a search's time.
    const strategy = withNetwork({ ...(await strategyOf(game)), finishing: undefined }, () => playing);
    ready = { fingerprint: bout.fingerprint, game, thinker: await createTreeThinker(game, strategy, HASH, 1) };
  }
  const known = networks;
  networks = new Map();
  for (const [name, text] of Object.entries(files))
    networks.set(name, known.get(name) ?? (await unpackFor(ready.game, readWeights(text))));
  return fight(ready.game, ready.thinker, bout);
});

async function fight(game: Game, thinker: Thinker, { players, seed, opening, maxPlies }: Bout): Promise<Fought> {
  const random = randomFor(seed, opening);
  const openingPlies = OPENING + Math.floor(random() * (OPENING + 1));
  const isAlone = players.length === 1;
  const moves: string[] = [];
  const scores: (number | null)[] = [];
  /** How many scores in a row have been hopeless; negative if for the first seat. */
  let agreed = 0;
  thinker.clear();
  for (let position = game.start(); ; position = position.play(moves[moves.length - 1])) {
    const outcome = position.outcome ?? winByDeclaration(position);
    if (outcome) return { moves, scores, result: outcome.scores[0] };
    if (Math.abs(agreed) >= AGREEING) return { moves, scores, result: agreed > 0 ? 1 : 0 };
    if (moves.length >= maxPlies) return { moves, scores, result: null };
    const isOpening = moves.length < openingPlies;
    if (isOpening || (isAlone && random() < STRAYING)) {
      moves.push(isOpening ? openingMove(position, random) : randomMove(position, random));
      scores.push(null);
      continue;
    }
    const { nodes, weights, tuning } = players[isAlone ? 0 : (position.turn as number)];
    playing = weights === null ? undefined : networks.get(weights);
    retune(tuning);
    if (!isAlone) thinker.clear();
    const { move, score } = await thinker.think(position, { nodes });
    moves.push(move);
    scores.push(score);
    const leader = Math.abs(score) < HOPELESS ? 0 : Math.sign(position.turn === 0 ? score : -score);
    agreed = leader * agreed > 0 ? agreed + leader : leader;
  }
}

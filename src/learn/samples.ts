// The quiet positions of a game, as the rows that they light, and what each should be judged to be worth.
import type { Game } from "../game/game.js";
import { played } from "../game/inside.js";
import type { Learner } from "../game/learner.js";
import { MAX_EVALUATION, type Strategy } from "../game/strategy.js";
import type { Tactics } from "../game/tactics.js";
import type { Kept } from "./ring.js";

export interface Samples {
  /** Sample n has the mover's rows from `cuts[2n]`, and the other side's from `cuts[2n + 1]`. */
  readonly rows: Uint16Array;
  readonly cuts: Uint32Array;
  readonly plies: Uint32Array;
  /** The hand-made evaluation of each, for the mover. */
  readonly guesses: Float32Array;
  /** By ply: the seat that moved, and the search's score for the first seat, or NaN. */
  readonly movers: Uint8Array;
  readonly scores: Float32Array;
  readonly result: number | null;
}

export function sampler(game: Game, strategy: Strategy): (kept: Kept) => Samples {
  const learner = strategy.learner as Learner;
  const tactics = strategy.tactics as Tactics;
  const start = game.start();
  let rows = new Uint16Array(0);

  return ({ moves, scores, result }) => {
    const board = played(start).game.cursor.load(String(start));
    const cuts = [0];
    const plies: number[] = [];
    const guesses: number[] = [];
    const movers = new Uint8Array(scores.length);
    if (rows.length < scores.length * learner.mostLit) rows = new Uint16Array(scores.length * learner.mostLit);
    learner.use(undefined);
    for (const [ply, text] of (moves.match(/\S+/g) ?? []).entries()) {
      const move = board.parseMove(text);
      const side = board.turn();
      movers[ply] = side;
      tactics.reset();
      // The search evaluates only where no capture or check is pending, and sees mates for itself.
      if (Math.abs(scores[ply] ?? Infinity) < MAX_EVALUATION && !tactics.inCheck() && tactics.gain(move) <= 0) {
        for (const viewer of [side, side ^ 1]) {
          const lit = learner.lit(viewer);
          rows.set(lit, cuts[cuts.length - 1]);
          cuts.push(cuts[cuts.length - 1] + lit.length);
        }
        plies.push(ply);
        guesses.push(strategy.evaluate());
      }
      board.make(move);
      board.settle();
    }
    return {
      rows: rows.slice(0, cuts[cuts.length - 1]),
      cuts: Uint32Array.from(cuts),
      plies: Uint32Array.from(plies),
      guesses: Float32Array.from(guesses),
      movers,
      scores: Float32Array.from(scores, (score, ply) => (score ?? NaN) * (1 - 2 * movers[ply])),
      result,
    };
  };
}

const chanceAt = (score: number, scale: number): number => 1 / (1 + Math.exp(-score / scale));

/** The score that, in these games, meant odds of e to 1. Games differ widely in what a pawn is worth. */
export function scaleOf(games: readonly Samples[]): number {
  const decided = games.filter(({ result }) => result !== null).slice(-2000);
  const errorAt = (scale: number): number =>
    decided.reduce(
      (all, { scores, plies, result }) =>
        plies.reduce((sum, ply) => sum + (chanceAt(scores[ply], scale) - (result as number)) ** 2, 0) + all,
      0,
    );
  const scales = Array.from({ length: 24 }, (_, step) => Math.round(200 * 1.1 ** step));
  const errors = scales.map(errorAt);
  return scales[errors.indexOf(Math.min(...errors))];
}

/**
 * For each sample, the mover's chance of winning: a fading average of the later scores and the result, TD(λ), which
 * needs far fewer games than results alone. None reaches across a random move.
 */
export function targetsOf({ scores, plies, movers, result }: Samples, scale: number, lambda: number): Float32Array {
  const chances = new Float32Array(scores.length);
  let later = result ?? NaN;
  for (let ply = scores.length - 1; ply >= 0; ply--) {
    const now = chanceAt(scores[ply], scale);
    later = Number.isNaN(later) ? now : now + lambda * (later - now);
    chances[ply] = movers[ply] === 0 ? later : 1 - later;
  }
  return Float32Array.from(plies, (ply) => chances[ply]);
}

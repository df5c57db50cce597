// Fits a network to the samples by AdamW. What is learned is the parts that rows share; each row is their sum.
import { breathe } from "../engine/thinker.js";
import { LANE_ONE, type Learner, OUTPUT_ONE, OUTPUT_ROWS, WIDTH } from "../game/learner.js";
import type { Random } from "../game/random.js";
import { startKernel } from "../game/webassembly.js";
import { terminalStudies as words } from "../messages/en/terminal-studies.js";
import { ZushikiError } from "../rules/errors.js";
import { KERNEL } from "./kernel.js";
import { chanceAt, type Samples, scaleOf, targetsOf } from "./samples.js";

export const METHOD = {
  lambda: 0.85,
  epochs: 4,
  batch: 1024,
  rate: 0.002,
  lasting: 300,
  fleeting: 100,
  outRate: 1,
  floor: 1,
  spread: 0.01,
  output: 0.2,
  bias: 0.3,
  outPull: 0,
};
/** One game in so many is kept out of the fit, to judge it by. */
const HELD_OUT = 6;
const ROW_BYTES = 4 * WIDTH;

export interface Fitted {
  /** In the units of a `Network`, not yet rounded. */
  readonly rows: Float32Array;
  readonly positions: number;
  /** The mean squared error in the chance of winning, on the games kept out: without the network, and with it. */
  readonly errors: readonly [number, number];
}

/** See kernels/fit.ts. */
interface Kernel {
  learn(list: number, theirs: number, end: number, guess: number, target: number, sums: number, slopes: number): number;
  spread(pairs: number, end: number, swap: number, from: number, to: number): void;
  descend(from: number, to: number, span: number, rate: number, pull: number, floor: number): void;
}

interface Model {
  /** The chance that it gives a sample. If it `learns`, the miss counts toward the next `step`. */
  judge(game: Samples, sample: number, scale: number, target: number, learns: boolean): number;
  /** `share` is the part of all the samples that have been judged since the last. */
  step(rate: number, share: number): void;
  readonly rows: Float32Array;
}

/** Each row with each of its parts. The output rows' parts come first, and have their numbers. */
async function partsOf(learner: Learner): Promise<{ pairs: number[]; parts: number; lasting: number }> {
  const kinOf = await learner.loadKinship();
  const numbers = new Map<string, number>();
  const pairs: number[] = [];
  let lasting = 0;
  for (let row = 0; row < learner.rows; row++) {
    if (row === learner.firstFleeting) lasting = numbers.size;
    for (const name of kinOf(row)) {
      if (!numbers.has(name)) numbers.set(name, numbers.size);
      pairs.push(row, numbers.get(name) as number);
    }
  }
  return { pairs, parts: numbers.size, lasting };
}

async function createModel(learner: Learner, random: Random): Promise<Model> {
  const { pairs, parts, lasting } = await partsOf(learner);
  const slopes = learner.rows * ROW_BYTES;
  const weights = 2 * slopes;
  const span = parts * ROW_BYTES;
  const sums = weights + 4 * span;
  const paired = sums + 2 * ROW_BYTES;
  const listed = paired + 4 * pairs.length;
  const kernel = startKernel<Kernel>(KERNEL, listed + 2 * learner.mostLit);
  if (!kernel) throw new ZushikiError("bad-input", words.noSimd);
  const { learn, spread, descend } = kernel.exports;
  const floats = new Float32Array(kernel.buffer);
  const list = new Uint16Array(kernel.buffer, listed, learner.mostLit);
  new Uint32Array(kernel.buffer, paired).set(pairs);

  // The two sides' lanes begin with opposite weights, so that the network at first says next to nothing.
  for (let index = 0; index < parts * WIDTH; index++) {
    const [part, sign] = [Math.floor(index / WIDTH), index & 1 ? METHOD.output : -METHOD.output];
    const first = [sign, 0, -sign, 0, METHOD.bias][part] ?? (random() - 0.5) * METHOD.spread;
    floats[weights / 4 + index] = first;
  }

  function sumParts(): void {
    floats.fill(0, 0, weights / 4);
    spread(paired, listed, 4, weights, 0);
  }
  sumParts();

  return {
    rows: floats.subarray(0, slopes / 4),
    judge({ rows, cuts, guesses }, sample, scale, target, learns) {
      const first = cuts[2 * sample];
      list.set(rows.subarray(first, cuts[2 * sample + 2]));
      const [theirs, end] = [listed + 2 * (cuts[2 * sample + 1] - first), listed + 2 * (cuts[2 * sample + 2] - first)];
      return learn(listed, theirs, end, guesses[sample] / scale, target, sums, learns ? slopes : 0);
    },
    step(rate, share) {
      spread(paired, listed, 0, slopes, weights + span);
      const shared = weights + (OUTPUT_ROWS + 1) * ROW_BYTES;
      const fleeting = weights + lasting * ROW_BYTES;
      descend(weights, shared, span, rate * METHOD.outRate, share * METHOD.outPull, METHOD.floor);
      descend(shared, fleeting, span, rate, share * METHOD.lasting, METHOD.floor);
      descend(fleeting, weights + span, span, rate, share * METHOD.fleeting, METHOD.floor);
      sumParts();
    },
  };
}

function shuffle(list: Uint32Array, random: Random): void {
  for (let at = list.length - 1; at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    [list[at], list[other]] = [list[other], list[at]];
  }
}

export async function fitNetwork(learner: Learner, games: readonly Samples[], random: Random): Promise<Fitted> {
  const model = await createModel(learner, random);
  const scale = scaleOf(games);
  const targets = games.map((game) => targetsOf(game, scale, METHOD.lambda));
  const positions = targets.reduce((sum, { length }) => sum + length, 0);
  // Every sample by its game and its place in that.
  const [gameOf, sampleOf] = [new Uint32Array(positions), new Uint32Array(positions)];
  for (let game = 0, at = 0; game < games.length; at += targets[game++].length) {
    gameOf.fill(game, at, at + targets[game].length);
    sampleOf.set(Uint32Array.from(targets[game].keys()), at);
  }
  const isHeldOut = (at: number): boolean => gameOf[at] % HELD_OUT === 0;
  const all = Uint32Array.from(gameOf.keys());
  const [heldOut, order] = [all.filter(isHeldOut), all.filter((at) => !isHeldOut(at))];

  function missOn(at: number, learns: boolean): number {
    const target = targets[gameOf[at]][sampleOf[at]];
    return model.judge(games[gameOf[at]], sampleOf[at], scale, target, learns) - target;
  }
  const error = (): number => heldOut.reduce((sum, at) => sum + missOn(at, false) ** 2, 0) / (heldOut.length || 1);

  const guessed = (at: number): number => chanceAt(games[gameOf[at]].guesses[sampleOf[at]], scale);
  const before =
    heldOut.reduce((sum, at) => sum + (guessed(at) - targets[gameOf[at]][sampleOf[at]]) ** 2, 0) / heldOut.length;
  const steps = Math.ceil(order.length / METHOD.batch);
  for (let step = 0; step < METHOD.epochs * steps; step++) {
    if (step % steps === 0) shuffle(order, random);
    const first = (step % steps) * METHOD.batch;
    for (const at of order.subarray(first, first + METHOD.batch)) missOn(at, true);
    model.step(METHOD.rate * Math.min((step + 1) / 200, 1) * (1 - step / (METHOD.epochs * steps)), 1 / steps);
    await breathe();
  }
  const rows = model.rows.map((weight, at) => weight * (at < OUTPUT_ROWS * WIDTH ? scale * OUTPUT_ONE : LANE_ONE));
  return { rows, positions, errors: [before, error()] };
}

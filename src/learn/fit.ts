// Fits a network to the samples by Adam. What is learned is the parts that rows share; each row is their sum.
import { breathe } from "../engine/thinker.js";
import { LANE_ONE, type Learner, OUTPUT_ONE, OUTPUT_ROWS, WIDTH } from "../game/learner.js";
import type { Random } from "../game/random.js";
import { type Started, startKernel } from "../game/webassembly.js";
import { terminalStudies as words } from "../messages/en/terminal-studies.js";
import { ZushikiError } from "../rules/errors.js";
import { KERNEL } from "./kernel.js";
import { type Samples, scaleOf, targetsOf } from "./samples.js";

const LAMBDA = 0.85;
const EPOCHS = 6;
const RATE = 0.002;
/** How hard parts are drawn toward 0, against all the samples together. So the more games, the more a part may say. */
const PULL = { output: 100, lasting: 2000, fleeting: 300 };
/** Adam's epsilon. It is large, so that a part that is seldom met takes small steps. */
const FLOOR = 1;
const ROW_BYTES = 4 * WIDTH;

/** See kernels/fit.ts. */
interface Kernel {
  learn(list: number, theirs: number, end: number, guess: number, target: number, sums: number, slopes: number): void;
  spread(pairs: number, end: number, swap: number, from: number, to: number): void;
  descend(from: number, to: number, span: number, rate: number, pull: number, floor: number): void;
}

interface Model {
  readonly rows: Float32Array;
  /** Counts a sample toward the next step. */
  learn(game: Samples, sample: number, scale: number, target: number): void;
  /** `share` is the part of all the samples that were counted since the last. */
  step(rate: number, share: number): void;
}

function start(bytes: number): Started<Kernel> {
  const kernel = startKernel<Kernel>(KERNEL, bytes);
  if (!kernel) throw new ZushikiError("bad-input", words.noSimd);
  return kernel;
}

export function checkSimd(): void {
  start(1);
}

/** Each row with each of its parts. Parts are numbered as they are met, so the first rows' have their own numbers. */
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
  // The kernel's memory: the rows, their slopes, four spans for the parts, two sums, the pairs, and one sample's list.
  const slopes = learner.rows * ROW_BYTES;
  const weights = 2 * slopes;
  const span = parts * ROW_BYTES;
  const sums = weights + 4 * span;
  const paired = sums + 2 * ROW_BYTES;
  const listed = paired + 4 * pairs.length;
  const { exports, buffer } = start(listed + 2 * learner.mostLit);
  const { learn, spread, descend } = exports;
  const floats = new Float32Array(buffer);
  const list = new Uint16Array(buffer, listed, learner.mostLit);
  new Uint32Array(buffer, paired).set(pairs);

  // Lanes begin inside the clip and with opposite weights, so that the network at first says next to nothing.
  for (let index = 0; index < parts * WIDTH; index++) {
    const output = index & 1 ? 0.2 : -0.2;
    floats[weights / 4 + index] = [output, 0, -output, 0, 0.3][Math.floor(index / WIDTH)] ?? (random() - 0.5) / 100;
  }

  function sumParts(): void {
    floats.fill(0, 0, weights / 4);
    spread(paired, listed, 4, weights, 0);
  }
  sumParts();

  return {
    rows: floats.subarray(0, slopes / 4),
    learn({ rows, cuts, guesses }, sample, scale, target) {
      const first = cuts[2 * sample];
      list.set(rows.subarray(first, cuts[2 * sample + 2]));
      const theirs = listed + 2 * (cuts[2 * sample + 1] - first);
      learn(listed, theirs, listed + 2 * (cuts[2 * sample + 2] - first), guesses[sample] / scale, target, sums, slopes);
    },
    step(rate, share) {
      const [shared, fleeting] = [OUTPUT_ROWS + 1, lasting].map((part) => weights + part * ROW_BYTES);
      spread(paired, listed, 0, slopes, weights + span);
      descend(weights, shared, span, rate, share * PULL.output, FLOOR);
      descend(shared, fleeting, span, rate, share * PULL.lasting, FLOOR);
      descend(fleeting, weights + span, span, rate, share * PULL.fleeting, FLOOR);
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

/** The rows in the units of a `Network`, not yet rounded. */
export async function fitNetwork(learner: Learner, games: readonly Samples[], random: Random): Promise<Float32Array> {
  const model = await createModel(learner, random);
  const scale = scaleOf(games);
  const targets = games.map((game) => targetsOf(game, scale, LAMBDA));
  const count = targets.reduce((sum, { length }) => sum + length, 0);
  // Every sample by its game and its place in that.
  const [gameOf, sampleOf] = [new Uint32Array(count), new Uint32Array(count)];
  for (let game = 0, at = 0; game < games.length; at += targets[game++].length) {
    gameOf.fill(game, at, at + targets[game].length);
    sampleOf.set(Uint32Array.from(targets[game].keys()), at);
  }
  const order = Uint32Array.from(gameOf.keys());
  const batch = Math.max(128, Math.min(4096, Math.ceil(count / 200)));
  const batches = Math.ceil(count / batch);
  const steps = EPOCHS * batches;
  for (let step = 0; step < steps; step++) {
    if (step % batches === 0) shuffle(order, random);
    const first = (step % batches) * batch;
    for (const at of order.subarray(first, first + batch))
      model.learn(games[gameOf[at]], sampleOf[at], scale, targets[gameOf[at]][sampleOf[at]]);
    // The rate rises slowly, since Adam's variances begin at 0, and falls to nothing.
    model.step(RATE * Math.min((step + 1) / 200, 1) * (1 - step / steps), 1 / batches);
    await breathe();
  }
  return model.rows.map((weight, at) => weight * (at < OUTPUT_ROWS * WIDTH ? scale * OUTPUT_ONE : LANE_ONE));
}

// Training's arithmetic, in AssemblyScript: the network of kernels/evaluate.ts in 32-bit floats, and its gradient.
// A row is 32 lanes, and an address is a count of bytes. The network's rows begin at address 0.

const ROW: usize = 128;
const ROW_SHIFT: usize = 7;
const HALF: usize = 64;

/**
 * Adds to the rows at `slopes` the gradient of the cross-entropy between `target` and the chance of winning that the
 * network gives a position. Its rows are listed from `list`: the mover's, then from `theirs` to `end` the other side's.
 * `guess` is the hand-made evaluation in log-odds, and `sums` has room for two rows.
 */
export function learn(
  list: usize,
  theirs: usize,
  end: usize,
  guess: f32,
  target: f32,
  sums: usize,
  slopes: usize,
): void {
  for (let half: usize = 0; half < ROW; half += HALF) {
    gather(list, theirs, half, sums + half);
    gather(theirs, end, half, sums + ROW + half);
  }
  const chance = logistic(guess + weigh(sums, 0) + weigh(sums + ROW, 2 * ROW));
  blame(sums, 0, slopes, chance - target);
  blame(sums + ROW, 2 * ROW, slopes, chance - target);
  for (let half: usize = 0; half < ROW; half += HALF) {
    scatter(list, theirs, slopes + half, sums + half);
    scatter(theirs, end, slopes + half, sums + ROW + half);
  }
}

/** The library's `exp` keeps a table in memory, where the rows are. This one halves, sums a series, and squares. */
function logistic(odds: f32): f32 {
  const x = -max<f32>(-16, min<f32>(16, odds)) / 64;
  let power: f32 = 1 + x * (1 + (x / 2) * (1 + (x / 3) * (1 + x / 4)));
  for (let times = 0; times < 6; times++) power *= power;
  return 1 / (1 + power);
}

/** Half a row at a time, which is what fits the registers. */
function gather(list: usize, end: usize, rows: usize, sum: usize): void {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let at = list; at < end; at += 2) {
    const row = rows + (usize(load<u16>(at)) << ROW_SHIFT);
    a = f32x4.add(a, v128.load(row));
    b = f32x4.add(b, v128.load(row, 16));
    c = f32x4.add(c, v128.load(row, 32));
    d = f32x4.add(d, v128.load(row, 48));
  }
  v128.store(sum, a);
  v128.store(sum, b, 16);
  v128.store(sum, c, 32);
  v128.store(sum, d, 48);
}

function scatter(list: usize, end: usize, rows: usize, change: usize): void {
  const a = v128.load(change);
  const b = v128.load(change, 16);
  const c = v128.load(change, 32);
  const d = v128.load(change, 48);
  for (let at = list; at < end; at += 2) {
    const row = rows + (usize(load<u16>(at)) << ROW_SHIFT);
    v128.store(row, f32x4.add(a, v128.load(row)));
    v128.store(row, f32x4.add(b, v128.load(row, 16)), 16);
    v128.store(row, f32x4.add(c, v128.load(row, 32)), 32);
    v128.store(row, f32x4.add(d, v128.load(row, 48)), 48);
  }
}

function clip(lanes: v128): v128 {
  return f32x4.pmin(f32x4.pmax(lanes, f32x4.splat(0)), f32x4.splat(1));
}

function weigh(sum: usize, output: usize): f32 {
  let all = f32x4.splat(0);
  for (let at: usize = 0; at < ROW; at += 16) {
    const lanes = v128.load(sum + at);
    const clipped = clip(lanes);
    all = f32x4.add(all, f32x4.mul(f32x4.mul(clipped, clipped), v128.load(output + at)));
    all = f32x4.add(all, f32x4.mul(lanes, v128.load(output + ROW + at)));
  }
  return (
    f32x4.extract_lane(all, 0) + f32x4.extract_lane(all, 1) + f32x4.extract_lane(all, 2) + f32x4.extract_lane(all, 3)
  );
}

/** Adds to the output rows' slopes, and replaces each sum by its own. */
function blame(sum: usize, output: usize, slopes: usize, miss: f32): void {
  const error = f32x4.splat(miss);
  for (let at: usize = 0; at < ROW; at += 16) {
    const lanes = v128.load(sum + at);
    const clipped = clip(lanes);
    add(slopes + output + at, f32x4.mul(error, f32x4.mul(clipped, clipped)));
    add(slopes + output + ROW + at, f32x4.mul(error, lanes));
    const rise = v128.and(f32x4.add(clipped, clipped), f32x4.lt(lanes, f32x4.splat(1)));
    const slope = f32x4.add(f32x4.mul(rise, v128.load(output + at)), v128.load(output + ROW + at));
    v128.store(sum + at, f32x4.mul(error, slope));
  }
}

function add(at: usize, lanes: v128): void {
  v128.store(at, f32x4.add(lanes, v128.load(at)));
}

/** For each pair of row numbers from `pairs` to `end`, adds the row of `from` to that of `to`. `swap` is 0 or 4. */
export function spread(pairs: usize, end: usize, swap: usize, from: usize, to: usize): void {
  for (let pair = pairs; pair < end; pair += 8) {
    const source = from + (usize(load<u32>(pair + swap)) << ROW_SHIFT);
    const sum = to + (usize(load<u32>(pair + 4 - swap)) << ROW_SHIFT);
    for (let at: usize = 0; at < ROW; at += 32) {
      add(sum + at, v128.load(source + at));
      add(sum + at + 16, v128.load(source + at, 16));
    }
  }
}

/**
 * One step of Adam over the weights from `from` to `to`, each drawn toward 0 by `pull`. Their slopes, means and
 * variances follow at steps of `span`.
 */
export function descend(from: usize, to: usize, span: usize, rate: f32, pull: f32, floor: f32): void {
  const tiny = f32x4.splat(1e-9);
  for (let at = from; at < to; at += 16) {
    // A row that is never met would sink into subnormal numbers, which are very slow.
    const slope = f32x4.add(f32x4.add(v128.load(at + span), tiny), f32x4.mul(v128.load(at), f32x4.splat(pull)));
    const mean = blend(at + 2 * span, slope, 0.1);
    const variance = blend(at + 3 * span, f32x4.mul(slope, slope), 0.002);
    const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(variance), f32x4.splat(floor)));
    v128.store(at, f32x4.sub(v128.load(at), f32x4.mul(step, f32x4.splat(rate))));
    v128.store(at + span, f32x4.splat(0));
  }
}

function blend(at: usize, lanes: v128, share: f32): v128 {
  const old = v128.load(at);
  const fresh = f32x4.add(old, f32x4.mul(f32x4.sub(lanes, old), f32x4.splat(share)));
  v128.store(at, fresh);
  return fresh;
}

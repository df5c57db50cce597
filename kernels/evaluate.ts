// The learned evaluation's arithmetic, in AssemblyScript. All of it is in integers, so every machine agrees.
// A row is 32 lanes of 16 bits, and an address is a count of bytes. src/game/learner.ts describes the network.

const ROW_SHIFT: usize = 6;
const ONE: i16 = 1024;
/** The bits of `LANE_ONE * OUTPUT_ONE`. */
const SCORE_SHIFT: i32 = 12;

/** Keeps at `to` the sums at `from`, less the rows in one list, plus those in the other. */
export function follow(from: usize, to: usize, gone: usize, goneEnd: usize, came: usize, cameEnd: usize): void {
  let a = v128.load(from);
  let b = v128.load(from, 16);
  let c = v128.load(from, 32);
  let d = v128.load(from, 48);
  for (let at = gone; at < goneEnd; at += 2) {
    const row = usize(load<u16>(at)) << ROW_SHIFT;
    a = i16x8.sub(a, v128.load(row));
    b = i16x8.sub(b, v128.load(row, 16));
    c = i16x8.sub(c, v128.load(row, 32));
    d = i16x8.sub(d, v128.load(row, 48));
  }
  for (let at = came; at < cameEnd; at += 2) {
    const row = usize(load<u16>(at)) << ROW_SHIFT;
    a = i16x8.add(a, v128.load(row));
    b = i16x8.add(b, v128.load(row, 16));
    c = i16x8.add(c, v128.load(row, 32));
    d = i16x8.add(d, v128.load(row, 48));
  }
  v128.store(to, a);
  v128.store(to, b, 16);
  v128.store(to, c, 32);
  v128.store(to, d, 48);
}

/** The score for the side whose `turn` it is. The list has the rows of both as Black sees them, then each side's own. */
export function judge(sums: usize, list: usize, black: usize, white: usize, end: usize, turn: usize): i32 {
  return (
    share(sums, list, black, black, white, 0, turn << (ROW_SHIFT + 1)) +
    share(sums + (1 << ROW_SHIFT), list, black, white, end, 1, (turn ^ 1) << (ROW_SHIFT + 1))
  );
}

function share(sums: usize, list: usize, listEnd: usize, own: usize, ownEnd: usize, side: usize, output: usize): i32 {
  let a = v128.load(sums);
  let b = v128.load(sums, 16);
  let c = v128.load(sums, 32);
  let d = v128.load(sums, 48);
  for (let at = list; at < listEnd; at += 2) {
    const row = (usize(load<u16>(at)) ^ side) << ROW_SHIFT;
    a = i16x8.add(a, v128.load(row));
    b = i16x8.add(b, v128.load(row, 16));
    c = i16x8.add(c, v128.load(row, 32));
    d = i16x8.add(d, v128.load(row, 48));
  }
  for (let at = own; at < ownEnd; at += 2) {
    const row = usize(load<u16>(at)) << ROW_SHIFT;
    a = i16x8.add(a, v128.load(row));
    b = i16x8.add(b, v128.load(row, 16));
    c = i16x8.add(c, v128.load(row, 32));
    d = i16x8.add(d, v128.load(row, 48));
  }
  const sum = i32x4.add(
    i32x4.add(weigh(a, output), weigh(b, output + 16)),
    i32x4.add(weigh(c, output + 32), weigh(d, output + 48)),
  );
  const total =
    i32x4.extract_lane(sum, 0) + i32x4.extract_lane(sum, 1) + i32x4.extract_lane(sum, 2) + i32x4.extract_lane(sum, 3);
  return total >> SCORE_SHIFT;
}

/** Each lane counts once clipped and squared, by the row at `output`, and once as it is, by the next. */
function weigh(lanes: v128, output: usize): v128 {
  const clipped = i16x8.min_s(i16x8.max_s(lanes, i16x8.splat(0)), i16x8.splat(ONE - 1));
  const squared = i16x8.q15mulr_sat_s(i16x8.shl(clipped, 5), clipped);
  return i32x4.add(i32x4.dot_i16x8_s(squared, v128.load(output)), i32x4.dot_i16x8_s(lanes, v128.load(output, 64)));
}

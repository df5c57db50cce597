// Rules out most of a roamer's strikes at a glance, by how its square and the target's lie.
import { DIRECTIONS } from "../../../movement/betza.js";
import type { Power } from "../../../movement/movement.js";
import { BURNS } from "../encoding.js";
import type { Tables } from "../tables.js";

/** False only if the piece on `from` could not take one on `square` by a power or by fire, whatever else stood where. */
export type MayStrike = (from: number, piece: number, square: number) => boolean;

// A bearing has a bit for the direction that leads to the target, one for each that passes beside it, and one for each
// radius that it lies within. A piece has the bits of the bearings on which it may strike.
const BESIDE = 8;
const WITHIN = 16;
const ANYWHERE = 14;

/** How far off the powers that keep to no line may strike. */
const RADII: Partial<Record<Power["kind"], number>> = {
  "double-step": 2,
  lion: 2,
  "triple-lion": 3,
  area: 3,
  hook: ANYWHERE,
  emperor: ANYWHERE,
};

const within = (radius: number): number => 1 << (WITHIN + Math.min(radius, ANYWHERE));

/** `kindles` marks the pieces that burn as they promote. */
export function createBearings(tables: Tables, kindles: Uint8Array): MayStrike {
  const { traits, slides, powers, rayStart } = tables;
  const { files, ranks, rows, columns } = tables.geometry;
  const span = 2 * files - 1;
  const spread = Int16Array.from(rows, (row, square) => row * span + columns[square]);
  const same = (ranks - 1) * span + files - 1;
  const bearings = Int32Array.from({ length: 2 * same + 1 }, (_, index) =>
    bearingOf((index % span) - files + 1, ranks - 1 - Math.floor(index / span)),
  );
  const aims = Int32Array.from(powers, (own, piece) => {
    const burns = traits[piece] & BURNS || kindles[piece] ? 1 : 0;
    const along = (line: number): number => (1 | (burns << BESIDE)) << line;
    let bits = 0;
    for (const { kind, directions } of own) {
      const radius = RADII[kind];
      if (radius !== undefined) bits |= within(radius + burns);
      else if (kind !== "burn" && kind !== "pass") for (const line of directions) bits |= along(line);
    }
    if (!burns) return bits;
    const lines = DIRECTIONS.flatMap((_, line) => (slides[piece * 8 + line] > 0 ? [line] : []));
    const jumps = rayStart[piece + 1] - rayStart[piece] > lines.length;
    return lines.reduce((all, line) => all | along(line), bits | within(jumps ? ANYWHERE : 1));
  });
  return (from, piece, square) => (bearings[same + spread[square] - spread[from]] & aims[piece]) !== 0;
}

function bearingOf(right: number, forward: number): number {
  const far = Math.max(Math.abs(right), Math.abs(forward));
  let bits = 2 * within(ANYWHERE) - within(far);
  DIRECTIONS.forEach(([x, y], line) => {
    for (let steps = Math.max(1, far - 1); steps <= far + 1; steps++) {
      const miss = Math.max(Math.abs(x * steps - right), Math.abs(y * steps - forward));
      if (miss <= 1) bits |= 1 << (line + miss * BESIDE);
    }
  });
  return bits | 0;
}

// A side sees the board from its own seat, and reflected if its chief royal is on the right, so that all four images
// of a position teach the same rows. A view is the side, with a last bit for "reflected".
import { pieceOf } from "../encoding.js";
import type { Tables } from "../tables.js";
import { reflections } from "./gaits.js";

export interface Views {
  /** By `side * size +` its chief's square, which is 0 if it has none. */
  readonly views: Uint8Array;
  /** By `view * tables.kinds + piece`: the kind that it is seen as. */
  readonly kinds: Uint16Array;
}

/** By view: 1 if the board's columns run to its right, else -1. */
export const RIGHTWARDS = [1, -1, -1, 1] as const;

export function createViews(tables: Tables): Views {
  const { size, squares, columns, files } = tables.geometry;
  const twins = reflections(tables);
  const views = new Uint8Array(2 * size).fill(2, size);
  for (const square of twins ? squares : []) {
    views[square] += Number(2 * columns[square] > files - 1);
    views[size + square] += Number(2 * columns[square] < files - 1);
  }
  const kinds = new Uint16Array(4 * tables.kinds);
  for (let view = 0; view < 4; view++) {
    for (let type = 0; type < tables.variant.types.length; type++) {
      const seen = twins && view & 1 ? twins[type] : type;
      for (const owner of [0, 1]) kinds[view * tables.kinds + pieceOf(type, owner)] = 2 * seen + (owner ^ (view >> 1));
    }
  }
  return { views, kinds };
}

// The rows of where pieces stand, on the board and beside the chief royal. They hold until the piece or the chief moves.
import { pinned } from "../../common/pinned.js";
import type { Machine } from "../machine.js";
import type { Rows } from "./rows.js";
import { RIGHTWARDS, type Views } from "./views.js";

/** Each writes from `at` on and returns the new end. `chief` is the square of the side's chief royal, or 0. */
export interface Stations {
  one(side: number, chief: number, square: number, piece: number, at: number): number;
  /** With the bias. */
  all(side: number, chief: number, at: number): number;
}

export function createStations(
  { tables, state }: Machine,
  rows: Rows,
  { views, kinds }: Views,
  list: Uint16Array,
): Stations {
  const { size, squares, columns, rows: lines, files, ranks } = tables.geometry;
  const { kinds: cellValues } = tables;
  const { cells, army, armySize } = state;
  const { gridFiles, gridRanks, radius, bias, place, near } = rows;
  const span = 2 * radius + 1;
  const rightwards = pinned(Int8Array.from(RIGHTWARDS));
  const gridCells = new Uint8Array(4 * size);
  const cell = (at: number, all: number, grid: number): number => Math.floor(((at + 0.5) * grid) / all);
  for (let view = 0; view < 4; view++) {
    for (const square of squares) {
      const column = rightwards[view] > 0 ? columns[square] : files - 1 - columns[square];
      const line = view < 2 ? lines[square] : ranks - 1 - lines[square];
      gridCells[view * size + square] = cell(line, ranks, gridRanks) * gridFiles + cell(column, files, gridFiles);
    }
  }

  function one(side: number, chief: number, square: number, piece: number, at: number): number {
    const view = views[side * size + chief];
    const kind = kinds[view * cellValues + piece];
    list[at] = place + kind * gridFiles * gridRanks + gridCells[view * size + square];
    const across = Math.imul(columns[square] - columns[chief], rightwards[view]) + radius;
    const down = Math.imul(lines[square] - lines[chief], 1 - 2 * side) + radius;
    if (chief === 0 || across < 0 || across >= span || down < 0 || down >= span) return at + 1;
    list[at + 1] = near + (kind * span + down) * span + across;
    return at + 2;
  }

  function all(side: number, chief: number, at: number): number {
    let end = at;
    list[end++] = bias;
    for (let owner = 0; owner < 2; owner++) {
      for (let slot = owner * size, last = slot + armySize[owner]; slot < last; slot++)
        end = one(side, chief, army[slot], cells[army[slot]], end);
    }
    return end;
  }

  return { one, all };
}

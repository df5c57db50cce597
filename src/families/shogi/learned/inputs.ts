// The rows that a position lights, for the search and for training alike. A side sees the board from its own seat, and
// reflected if its chief royal is on the right, so that all four images of a position teach the same rows.
import { pinned } from "../../common/pinned.js";
import * as encoding from "../encoding.js";
import type { Machine } from "../machine.js";
import type { AttackMap } from "../strategy/attack-map.js";
import { reflections } from "./gaits.js";
import * as layout from "./rows.js";

const { pieceOf, WALL } = encoding;
const { MOST_HELD, OFF_BOARD, RING_STATES, TENSIONS } = layout;

/** Each writes from `at` on and returns the new end. `chief` is the square of the side's chief royal, or 0. */
export interface Inputs {
  /** The rows of one piece, which hold until it or the chief moves. */
  piece(side: number, chief: number, square: number, piece: number, list: Uint16Array, at: number): number;
  /** Those of every piece, and the bias. */
  pieces(side: number, chief: number, list: Uint16Array, at: number): number;
  /** Looks over the attack map. Call it before `fleeting`, once for both sides. */
  survey(): void;
  /** The rows of attacks and hands, too many of which change at each move to be worth following. */
  fleeting(side: number, chief: number, list: Uint16Array, at: number): number;
}

/** Guarded twice over and not attacked, as most pieces are. It lights no row. */
const AT_EASE = 2;

export function createInputs({ tables, state, drops }: Machine, map: AttackMap, rows: layout.Rows): Inputs {
  const { size, squares, columns, rows: lines, files, ranks, width } = tables.geometry;
  const { kinds: cellValues, variant } = tables;
  const { cells, army, armySize, hands } = state;
  const { word } = map;
  const { handTypes } = drops;
  const { gridFiles, gridRanks, radius, bias, place, near, ring, tension, hand } = rows;
  const span = 2 * radius + 1;
  const twins = reflections(tables);

  // A view is a side, and a last bit for "reflected".
  const views = new Uint8Array(2 * size);
  const kinds = new Uint16Array(4 * cellValues);
  const gridCells = new Uint8Array(4 * size);
  const ringSteps = new Int16Array(4 * 25);
  const rightwards = pinned(Int8Array.of(1, -1, -1, 1));
  for (let view = 0; view < 4; view++) {
    const side = view >> 1;
    for (const square of squares) {
      const column = rightwards[view] > 0 ? columns[square] : files - 1 - columns[square];
      const line = side === 0 ? lines[square] : ranks - 1 - lines[square];
      const cell = (at: number, all: number, grid: number): number => Math.floor(((at + 0.5) * grid) / all);
      gridCells[view * size + square] = cell(line, ranks, gridRanks) * gridFiles + cell(column, files, gridFiles);
      if (view === 2 * side) views[side * size + square] = view + (twins && 2 * column > files - 1 ? 1 : 0);
    }
    variant.types.forEach((_, type) => {
      const seen = twins && view & 1 ? twins[type] : type;
      for (const owner of [0, 1]) kinds[view * cellValues + pieceOf(type, owner)] = 2 * seen + (owner ^ side);
    });
    for (let index = 0; index < 25; index++)
      ringSteps[view * 25 + index] =
        ((index % 5) - 2) * rightwards[view] + (Math.floor(index / 5) - 2) * width * (1 - 2 * side);
    if (view === 2 * side) views[side * size] = view;
  }

  /** By side, a cell's colour, and White's and Black's attackers in four bits each. */
  const ringStates = Uint8Array.from({ length: 2 << 10 }, (_, index) => {
    const [side, colour, counts] = [index >> 10, (index >> 8) & 3, [index & 15, (index >> 4) & 15]];
    const holder = colour === 0 ? 0 : colour === side + 1 ? 1 : 2;
    return colour === WALL ? OFF_BOARD : holder * 12 + Math.min(counts[side ^ 1], 3) * 3 + Math.min(counts[side], 2);
  });
  /** By a piece's side and the same counts. */
  const tensions = Uint8Array.from({ length: 2 << 8 }, (_, index) => {
    const [side, counts] = [index >> 8, [index & 15, (index >> 4) & 15]];
    return Math.min(counts[side ^ 1], 2) * 3 + Math.min(counts[side], 2);
  });
  /** What `survey` found: each a piece above eight bits of tension, or of the number held. */
  const noted = new Int32Array(squares.length + 2 * handTypes.length + 17);
  const found = { tense: 0, held: 0 };

  function countsOn(square: number): number {
    const counts = word(square) >> 16;
    return ((counts >> 4) & 240) | (counts & 15);
  }

  function piece(side: number, chief: number, square: number, piece: number, list: Uint16Array, at: number): number {
    const view = views[side * size + chief];
    const kind = kinds[view * cellValues + piece];
    list[at] = place + kind * gridFiles * gridRanks + gridCells[view * size + square];
    const across = Math.imul(columns[square] - columns[chief], rightwards[view]) + radius;
    const down = Math.imul(lines[square] - lines[chief], 1 - 2 * side) + radius;
    if (chief === 0 || across < 0 || across >= span || down < 0 || down >= span) return at + 1;
    list[at + 1] = near + (kind * span + down) * span + across;
    return at + 2;
  }

  function pieces(side: number, chief: number, list: Uint16Array, at: number): number {
    let end = at;
    list[end++] = bias;
    for (let owner = 0; owner < 2; owner++) {
      for (let slot = owner * size, last = slot + armySize[owner]; slot < last; slot++)
        end = piece(side, chief, army[slot], cells[army[slot]], list, end);
    }
    return end;
  }

  function survey(): void {
    const { cells, army } = state;
    let end = 0;
    for (let owner = 0; owner < 2; owner++) {
      for (let slot = owner * size, last = slot + armySize[owner]; slot < last; slot++) {
        const square = army[slot];
        const felt = tensions[(owner << 8) | countsOn(square)];
        noted[end] = (cells[square] << 8) | felt;
        // One more unless it is at ease, without a branch that could not be predicted.
        end = (end + (((felt ^ AT_EASE) + 15) >> 4)) | 0;
      }
    }
    found.tense = end;
    for (let index = 0; index < 2 * handTypes.length; index++) {
      const held = pieceOf(handTypes[index >> 1], index & 1);
      if (hands[held] > 0) noted[end++] = (held << 8) | (Math.min(hands[held], MOST_HELD) - 1);
    }
    found.held = end;
  }

  function fleeting(side: number, chief: number, list: Uint16Array, at: number): number {
    const { cells } = state;
    const { tense, held } = found;
    const view = views[side * size + chief];
    const seen = view * cellValues;
    let end = at;
    for (let index = 0; index < tense; index++)
      list[end++] = tension + kinds[seen + (noted[index] >> 8)] * TENSIONS + (noted[index] & 255);
    for (let index = tense; index < held; index++)
      list[end++] = hand + kinds[seen + (noted[index] >> 8)] * MOST_HELD + (noted[index] & 255);
    if (chief === 0) return end;
    for (let index = 0; index < 25; index++) {
      const square = chief + ringSteps[view * 25 + index];
      const felt = ringStates[(side << 10) | ((cells[square] & 3) << 8) | countsOn(square)];
      list[end++] = ring + index * RING_STATES + felt;
    }
    return end;
  }

  return { piece, pieces, survey, fleeting };
}

// Solves an ending of a few plain pieces by retrograde analysis, with a table for each set of pieces that it can come to.
// Captures and promotions are looked up in the tables solved before.
import type { Board } from "../../../game/board.js";
import { MOST_TABLE_STATES, type Progress, type Solved, type Verdict } from "../../../game/solution.js";
import * as encoding from "../encoding.js";
import type { Machine } from "../machine.js";
import { CLOSED, DRAWN, entryOf, isPending, passAllBack, pliesOf, type Table } from "./table.js";

const { EMPTY, PROMOTES, ROYAL, SPECIAL, toOf, WALL } = encoding;

/** Undefined if the position on the board is not such an ending, or is too large. */
export function solveEnding(machine: Machine, board: Board, onProgress?: Progress): Solved | undefined {
  const { tables, state, attacks } = machine;
  const { traits, promotesTo, rayStart, rayLength, variant } = tables;
  const { size, squares } = tables.geometry;
  const { status, cells, army, armySize, put, lift } = state;
  const area = squares.length;
  const numbers = new Int32Array(size);
  for (const [number, square] of squares.entries()) numbers[square] = number;
  const list = new Int32Array(tables.maxMoves);
  const solved = new Map<number, Uint16Array>();
  const counts = { finished: 0, moverWins: 0, moverLoses: 0, drawn: 0 };

  /** Each piece with its square, as `piece * size + square`, in rising order. */
  function placed(): number[] {
    const all: number[] = [];
    for (let side = 0; side < 2; side++) {
      for (let slot = side * size, last = slot + armySize[side]; slot < last; slot++) {
        const man = cells[army[slot]] * size + army[slot];
        let at = all.length;
        for (; at > 0 && all[at - 1] > man; at--) all[at] = all[at - 1];
        all[at] = man;
      }
    }
    return all;
  }

  const keyOf = (pieces: readonly number[]): number => pieces.reduce((key, piece) => key * tables.kinds + piece, 0);

  function entryHere(): number {
    const outcome = board.ending();
    if (outcome) return finalEntry(outcome.scores[status.side]);
    let key = 0;
    let index = status.side;
    for (const man of placed()) {
      key = key * tables.kinds + ((man / size) | 0);
      index = index * area + numbers[man % size];
    }
    return (solved.get(key) as Uint16Array)[index];
  }

  /** Adds a set of pieces after all those that it can come to. */
  function plan(pieces: readonly number[], sets: Map<number, readonly number[]>): void {
    if (sets.has(keyOf(pieces))) return;
    pieces.forEach((piece, at) => {
      const others = pieces.toSpliced(at, 1);
      const isLastRoyal =
        traits[piece] & ROYAL && !others.some((other) => other & piece & WALL && traits[other] & ROYAL);
      if (!isLastRoyal) plan(others, sets);
      if (promotesTo[piece] !== 0)
        plan(
          [...others, promotesTo[piece]].sort((a, b) => a - b),
          sets,
        );
    });
    sets.set(keyOf(pieces), pieces);
  }

  /** Fills in the state on the board from its moves that leave the table, and counts those that stay. */
  function begin(index: number, { entries, undecided }: Table): void {
    const outcome = board.ending();
    const end = outcome ? 0 : board.generate(list, 0);
    if (end === 0) {
      entries[index] = finalEntry((outcome ?? board.stalemate()).scores[status.side]);
      return;
    }
    let staying = 0;
    let quickestWin = Infinity;
    let slowestLoss = 0;
    let canDraw = 0;
    for (let at = 0; at < end; at++) {
      if ((list[at] & PROMOTES) === 0 && cells[toOf(list[at])] === EMPTY) {
        staying++;
        continue;
      }
      board.make(list[at]);
      const entry = entryHere();
      board.unmake();
      if (entry === DRAWN) canDraw = 1;
      else if (entry & 1) slowestLoss = Math.max(slowestLoss, pliesOf(entry) + 1);
      else quickestWin = Math.min(quickestWin, pliesOf(entry) + 1);
    }
    // A loss holds only once no move is undecided, and a move that draws stays so for good.
    entries[index] = quickestWin < Infinity ? entryOf(true, quickestWin) : entryOf(false, slowestLoss);
    undecided[index] = staying + canDraw;
  }

  /** Puts the pieces from `next` on everywhere, and counts the states. */
  function beginAll(table: Table, next: number, index: number): number {
    const { pieces } = table;
    if (next === pieces.length) {
      if (variant.check === "binding" && attacks.inCheck(status.side ^ 1)) return 0;
      begin(index, table);
      return 1;
    }
    let states = 0;
    for (let number = 0; number < area; number++) {
      if (cells[squares[number]] !== EMPTY) continue;
      put(squares[number], pieces[next]);
      states += beginAll(table, next + 1, index * area + number);
      lift(squares[number]);
    }
    return states;
  }

  function solveSet(pieces: readonly number[]): Uint16Array {
    const half = area ** pieces.length;
    const entries = new Uint16Array(2 * half);
    const undecided = new Uint8Array(2 * half).fill(CLOSED);
    const table = { pieces, entries, undecided };
    let states = 0;
    for (status.side = 0; status.side < 2; status.side++) states += beginAll(table, 0, status.side);
    status.side = 0;
    passAllBack(machine, numbers, table);

    // Like pieces are placed in every order, and each state is counted once.
    const orders = pieces.reduce((product, piece, at) => product * (at - pieces.indexOf(piece) + 1), 1);
    let [wins, losses, draws] = [0, 0, 0];
    for (let index = 0; index < entries.length; index++) {
      if (undecided[index] === CLOSED) continue;
      if (isPending(table, index)) entries[index] = DRAWN;
      if (entries[index] === DRAWN) draws++;
      else if (entries[index] & 1) wins++;
      else losses++;
    }
    counts.finished += (states - wins - losses - draws) / orders;
    counts.moverWins += wins / orders;
    counts.moverLoses += losses / orders;
    counts.drawn += draws / orders;
    return entries;
  }

  const start = placed();
  const { when, contagion } = variant.promotion;
  const remembersMore =
    variant.drops || when === "touching-with-pause" || contagion.length > 0 || variant.check === "royal-moves";
  if (remembersMore || 2 * area ** start.length > MOST_TABLE_STATES || tables.kinds ** start.length > 2 ** 53)
    return undefined;
  const sets = new Map<number, readonly number[]>();
  plan(
    start.map((man) => (man / size) | 0),
    sets,
  );
  const all = [...sets.values()];
  const total = all.reduce((sum, { length }) => sum + 2 * area ** length, 0);
  const isPlain = (pieces: readonly number[]): boolean =>
    pieces.every((piece) => (traits[piece] & SPECIAL) === 0) &&
    pieces.reduce(
      (moves, piece) =>
        moves +
        Math.min(
          area,
          rayLength
            .subarray(rayStart[piece], rayStart[piece + 1])
            .reduce((a, b) => a + Math.min(b, Math.ceil(Math.sqrt(area))), 0),
        ),
      0,
    ) <
      CLOSED - 1;
  if (total > MOST_TABLE_STATES || !all.every(isPlain)) return undefined;

  const { side } = status;
  for (const man of start) lift(man % size);
  for (const [key, pieces] of sets) {
    onProgress?.(
      `table ${solved.size + 1} of ${sets.size}: ${pieces.map((piece) => tables.typeAt(piece).code).join(" ")}`,
    );
    solved.set(key, solveSet(pieces));
  }
  for (const man of start) put(man % size, (man / size) | 0);
  status.side = side;

  return {
    states: Object.values(counts).reduce((sum, count) => sum + count),
    scope: "every placing of these pieces, and of what captures and promotions can leave",
    counts,
    lookUp(): Verdict {
      const entry = entryHere();
      return entry === DRAWN
        ? { value: "draw", plies: 0 }
        : { value: entry & 1 ? "win" : "loss", plies: pliesOf(entry) };
    },
  };
}

function finalEntry(score: number): number {
  return score === 0.5 ? DRAWN : entryOf(score === 1, 0);
}

// One bit for each state. It finds the soldiers' wins a ply at a time until the given position is decided, and then
// finishes the counts in any order. If the soldiers do not win, a second run finds the general's wins.
import { badPosition } from "../../../game/refusals.js";
import { choose, grouped, type Progress, type SoldierCount, type Solved } from "../../../game/solution.js";
import { huntWords } from "../../../messages/en/hunt.js";
import { tooLarge } from "../../../messages/en/terminal-counts.js";
import { inTerminal } from "../../../messages/phrase.js";
import { ZushikiError } from "../../../rules/errors.js";
import { GENERAL, type HuntBoard } from "../board.js";
import { Distances } from "./distances.js";
import { Geometry } from "./geometry.js";
import { highOf, lowOf } from "./placings.js";
import { Rows } from "./rows.js";
import { Sweeps } from "./sweeps.js";
import { placingsOf, tally, tallyHandicaps, total } from "./tally.js";

const GIGABYTES = 2;
/** The most sets held at once: one for each side to move, the soldiers' wins, and nine digits of distance. */
const SETS = 12;

/** Solves every placing of the general and of as many soldiers as the board has now, or fewer. */
export function solveHunt(board: HuntBoard, onProgress?: Progress): Solved {
  const geometry = new Geometry(board);
  const soldiers = geometry.soldiersOn(board);
  const most = soldiers.length;
  if (soldiers.some((point) => point >= geometry.soldierPoints)) {
    throw badPosition(huntWords.inTriangle(inTerminal(" Try --set triangle=open.")));
  }
  checkSize(geometry, most, board);

  const rows = new Rows(geometry, most);
  const sweeps = new Sweeps(geometry, rows, board.rules, most);
  const distances = new Distances(sweeps.generalToMove.length);
  const locate = (): [word: number, bit: number] => {
    const placed = geometry.soldiersOn(board);
    const sum = (part: (point: number) => number): number => placed.reduce((set, point) => set | part(point), 0);
    return [rows.wordOf(sum(highOf), geometry.generalOn(board)), sum(lowOf)];
  };
  const root = locate();
  const rootSet = board.men.side === GENERAL ? sweeps.generalToMove : sweeps.soldiersToMove;

  /** Sweeps until nothing changes, and says whether the root did. A best line needs no distances beyond the root's. */
  const settle = (winner: "soldiers" | "general"): boolean => {
    const decided = (): boolean => has(rootSet, ...root) === (winner === "soldiers");
    for (let plies = 0; ; plies++) {
      onProgress?.(`Finding wins for the ${winner} in ${plies} plies`);
      const generalMoves = plies % 2 === (winner === "soldiers" ? 0 : 1);
      const changed = generalMoves
        ? sweeps.sweepGeneral(decided() ? undefined : distances.writer((plies >> 1) + 1))
        : sweeps.sweepSoldiers();
      if (!changed && plies > 0) return decided();
      if (winner === "soldiers" && !generalMoves && decided()) break;
    }
    for (let pass = 1; ; pass++) {
      onProgress?.(`Counting the soldiers' longer wins: pass ${pass}`);
      if (!sweeps.sweepBoth(pass % 2 === 0)) return true;
    }
  };

  const soldiersWin = settle("soldiers");
  const [soldiersToMove, generalToMove] = [sweeps.soldiersToMove, sweeps.generalToMove].map((set) =>
    tally(set, geometry, rows, most),
  );
  const general = geometry.generalOn(board);
  const handicapsWon = tallyHandicaps(soldiers, (high, low) => has(rootSet, rows.wordOf(high, general), low));
  const bySoldiers = handicapsWon.map(
    (won, count): SoldierCount => ({
      soldiers: count,
      placings: placingsOf(geometry, count),
      soldiersToMove: soldiersToMove[count],
      generalToMove: generalToMove[count],
      handicaps: choose(most, count),
      handicapsWon: won,
    }),
  );

  // Where the soldiers win, the general's wins are not worked out: any state that throws the win away reads as drawn.
  const won = soldiersWin ? sweeps.generalToMove : sweeps.generalToMove.slice();
  if (!soldiersWin) {
    distances.clear();
    sweeps.fill();
    settle("general");
  }

  return {
    states: 2 * total(bySoldiers, "placings"),
    scope: `every placing of the general and up to ${most} soldier${most === 1 ? "" : "s"}, with either side to move`,
    counts: {
      soldiersWinToMove: total(bySoldiers, "soldiersToMove"),
      soldiersWinWithGeneralToMove: total(bySoldiers, "generalToMove"),
    },
    bySoldiers,
    lookUp() {
      if (board.men.side !== GENERAL) return undefined;
      const state = locate();
      const turns = distances.read(...state) || Number.POSITIVE_INFINITY;
      if (has(won, ...state)) return { value: "loss", plies: 2 * turns - 2 };
      if (soldiersWin || has(sweeps.generalToMove, ...state)) return { value: "draw", plies: 0 };
      return { value: "win", plies: 2 * turns - 1 };
    },
  };
}

function has(set: Int32Array, word: number, bit: number): boolean {
  return ((set[word] >> bit) & 1) === 1;
}

function checkSize(geometry: Geometry, most: number, { rules }: HuntBoard): void {
  const gigabytes = (soldiers: number): number =>
    (SETS * 4 * geometry.points * Rows.estimate(geometry, soldiers)) / 1e9;
  if (gigabytes(most) <= GIGABYTES) return;
  let [states, fitting] = [0, 0];
  for (let count = 0; count <= most; count++) {
    states += 2 * placingsOf(geometry, count);
    if (gigabytes(count) <= GIGABYTES) fitting = count;
  }
  const needed = grouped(Math.ceil(gigabytes(most)));
  throw new ZushikiError("limit", tooLarge.hunt(most, rules.board, grouped(states), needed, GIGABYTES, fitting));
}

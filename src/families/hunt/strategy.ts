import type { Strategy } from "../../game/strategy.js";
import { EMPTY, LEAP, targetOf } from "../common/men.js";
import { GENERAL, type HuntBoard, SOLDIER, SOLDIERS } from "./board.js";

const MAN = 100;
/** The soldiers can usually force a win, so all but these few count as a lead and they shun a repetition. */
const PAR = 3;
/** Each point that the general could walk to, and each that he can step to now. */
const ROOM = 6;
const STEP = 14;
/** By a soldier's distance from the general. */
const STRAGGLING = [0, 5, 20, 45, 60, 65, 70];
/** Each line that leaves the general's point: he is trapped where there are few. */
const LINE = 5;
/** Each step between the general and the centre. */
const DRIVEN = 15;
/** Each soldier in place to seal the triangle with the general inside. */
const SEAL = 30;
const HIDING = 45;

/** The soldiers win by keeping their numbers while they take the general's room away. */
export function huntStrategy(board: HuntBoard): Strategy {
  const { men, points, steps, rules, triangle, seal } = board;
  const { cells } = men;
  const distances = steps[GENERAL].map((_, cell) => distancesFrom(steps[GENERAL], cell));
  const fromCentre = distances[board.field.cells.get("c3") as number];
  const queue = new Int16Array(points.length);
  const seen = new Uint8Array(cells.length);

  function room(general: number): number {
    let [end, worth] = [1, 0];
    seen.fill(0);
    queue[0] = general;
    for (let index = 0; index < end; index++) {
      for (const cell of steps[GENERAL][queue[index]]) {
        if (cells[cell] !== EMPTY || seen[cell]) continue;
        seen[cell] = 1;
        queue[end++] = cell;
        // Where confinement loses, the triangle is a trap and not room.
        if (!(rules.confinement && triangle[cell])) worth += index === 0 ? ROOM + STEP : ROOM;
      }
    }
    return worth;
  }

  return {
    pace: "slow",
    evaluate(): number {
      const general = board.general();
      const distance = distances[general];
      let worth = (men.counts[SOLDIERS] - PAR) * MAN - room(general);
      worth += fromCentre[general] * DRIVEN - steps[GENERAL][general].length * LINE;
      for (const cell of points) if (cells[cell] === SOLDIER) worth -= STRAGGLING[distance[cell]];
      if (rules.confinement && triangle[general]) {
        // Hiding there must not pay, however far behind it leaves the soldiers.
        worth += men.counts[SOLDIERS] * HIDING;
        for (const cell of seal) if (cells[cell] === SOLDIER) worth += SEAL;
      }
      return men.side === SOLDIERS ? worth : -worth;
    },
    gain(move: number): number {
      const captures = men.side === GENERAL && (move & LEAP || board.pairsAround(targetOf(move)));
      return captures ? board.victimsOf(move).length * MAN : 0;
    },
  };
}

function distancesFrom(steps: readonly (readonly number[])[], origin: number): Int8Array {
  const distances = new Int8Array(steps.length).fill(-1);
  const queue = [origin];
  distances[origin] = 0;
  for (const from of queue) {
    for (const cell of steps[from].filter((to) => distances[to] < 0)) {
      distances[cell] = distances[from] + 1;
      queue.push(cell);
    }
  }
  return distances;
}

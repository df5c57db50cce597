import type { Board } from "../../../game/board.js";
import type { Pace, Strategy } from "../../../game/strategy.js";
import { createLearned } from "../learned/index.js";
import { createTrail } from "../learned/trail.js";
import type { Machine } from "../machine.js";
import type { Variant } from "../variant.js";
import { createAttackMap } from "./attack-map.js";
import { createEvaluation } from "./evaluation.js";
import { createFinishing } from "./finishing.js";
import { valuePieces } from "./piece-values.js";
import { createPlacement } from "./placement.js";
import { createReaches } from "./reaches.js";
import { createRoamers } from "./roamers.js";
import { createTactics } from "./tactics.js";
import { type Weights, weightsFor } from "./weights.js";

/** The pieces of both sides together, in the largest small game and the largest that is not vast. */
const SMALL = 60;
const LARGE = 160;

export function createStrategy(
  machine: Machine,
  board: Board,
  weights: Weights = weightsFor(machine.tables.variant),
): Strategy {
  const pieces = valuePieces(machine.tables, weights);
  const map = createAttackMap(machine);
  const placement = createPlacement(machine, pieces, weights);
  const reaches = createReaches(machine);
  const roamers = createRoamers(machine, reaches);
  const trail = createTrail(machine.captures.victims.length + 2);
  const handMade = createEvaluation(machine, pieces, map, placement, weights);
  const { learner, evaluate } = createLearned(machine, { pieces, map, placement, trail }, handMade);
  return {
    learner,
    pace: paceOf(machine.tables.variant),
    finishing: createFinishing(machine, board, reaches, roamers),
    evaluate,
    worth: (code) => pieces.values[machine.tables.piece(code, 0)],
    tactics: createTactics(machine, { pieces, map, placement, reaches, roamers, trail }),
  };
}

function paceOf({ setup, drops }: Variant): Pace {
  if (setup.length > LARGE) return "slow";
  if (setup.some(({ type }) => type.movement.powers.some(({ kind }) => kind === "rank-jump"))) return "sharp";
  return drops || setup.length <= SMALL ? "lively" : "steady";
}

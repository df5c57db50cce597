import type { Learner, Network } from "../../../game/learner.js";
import type { Machine } from "../machine.js";
import type { AttackMap } from "../strategy/attack-map.js";
import type { PieceValues } from "../strategy/piece-values.js";
import { FIELDS, type Placement } from "../strategy/placement.js";
import { type Accumulator, createAccumulator } from "./accumulator.js";
import { createInputs, type Inputs } from "./inputs.js";
import { layRows, RING_SQUARES } from "./rows.js";
import type { Trail } from "./trail.js";

export interface Learned {
  /** Absent if the game has too many types of piece for rows to be numbered in 16 bits. */
  readonly learner: Learner | undefined;
  /** What the network in use adds for the side to move. */
  correction(): number;
}

interface Parts {
  readonly pieces: PieceValues;
  readonly map: AttackMap;
  readonly placement: Placement;
  readonly trail: Trail;
}

export function createLearned(machine: Machine, { pieces, map, placement, trail }: Parts): Learned {
  const { tables, state } = machine;
  const rows = layRows(tables.variant);
  const mostLit = 2 * (3 * tables.geometry.squares.length + rows.kinds + RING_SQUARES + 1);
  // Made when first needed, since most games have no network.
  let inputs: Inputs | undefined;
  let accumulator: Accumulator | undefined;
  let loaded: Network | undefined;
  const now: { active: Accumulator | undefined } = { active: undefined };

  function inputsOf(): Inputs {
    inputs ??= createInputs(machine, map, rows);
    return inputs;
  }

  const learner: Learner = {
    rows: rows.count,
    mostLit,
    shape: rows.shape,
    use(network) {
      if (network && network !== loaded) {
        const { status } = state;
        accumulator ??= createAccumulator({ status, placement, inputs: inputsOf(), trail, rows: rows.count, mostLit });
        accumulator?.load(network);
        loaded = network;
      }
      now.active = network && accumulator;
    },
    lit(side, list, at) {
      const { pieces, survey, fleeting } = inputsOf();
      const chief = placement.read(FIELDS.CHIEF + side);
      survey();
      return fleeting(side, chief, list, pieces(side, chief, list, at));
    },
    loadKinship: async () => (await import("./kinship.js")).kinshipOf(tables, pieces.roles, rows),
  };
  return {
    learner: rows.count <= 2 ** 16 ? learner : undefined,
    correction: () => (now.active === undefined ? 0 : now.active.evaluate()),
  };
}

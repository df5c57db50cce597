import type { Game, Position } from "../game/game.js";
import { sidesOf } from "../game/handicap.js";
import { mechanicsOf, played } from "../game/inside.js";
import { outcomePhrase } from "../game/outcome.js";
import type { MateOptions } from "../mate/index.js";
import type { MateSearch } from "../mate/report.js";
import { mate } from "../messages/en/mate.js";
import { ZushikiError } from "../rules/errors.js";
import { MAX_HASH } from "../search/analysis.js";
import { checkNumber } from "./check-number.js";
import { breathe, SLICE } from "./thinker.js";

/** Whether a game has royals to check, so that `findMate` takes its positions. */
export function hasMate(game: Game): boolean {
  return mechanicsOf(game).loadMating !== undefined;
}

/** Proves that the side to move mates by a check at every move, or that it cannot. The solver is loaded by need. */
export async function findMate(position: Position, options: MateOptions = {}): Promise<MateSearch> {
  const { game, outcome } = played(position);
  const { loadMating } = mechanicsOf(game);
  if (!loadMating) throw new ZushikiError("bad-input", mate.noMate);
  if (outcome) throw new ZushikiError("game-over", mate.over(outcomePhrase(outcome, sidesOf(game))));
  checkNumber("time", options.time, 0);
  checkNumber("nodes", options.nodes, 1);
  checkNumber("shortening", options.shortening, 0);
  checkNumber("hash", options.hash, 1, MAX_HASH);
  const { searchForMate } = await import("../mate/index.js");
  return searchForMate(position, loadMating, options, { slice: SLICE, breathe });
}

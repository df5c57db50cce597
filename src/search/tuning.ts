// The search's constants. Margins are in hundredths of the game's own `margin`. `npm run bench:tuning` tests a change.
import { engine as words } from "../messages/en/engine.js";
import { quote, suggest, ZushikiError } from "../rules/errors.js";

const STANDARD = {
  /** For each ply left: a node so far above beta is cut off, and one so far below alpha goes to quiescence. */
  reverseFutility: 100,
  razoring: 300,
  /** A quiet move is pruned if the node is below alpha by this, and by `futilityGrowth` for each ply left. */
  futility: 150,
  futilityGrowth: 100,
  /** For the square of the plies left: the most that a quiet move may lose by the exchange on its square. */
  quietLoss: 40,
  /** At the horizon, a capture must bring the score this near to alpha. */
  delta: 200,
  /** Per cent of a stand-in's usual error: a score that seems so far outside the window is not put to the network. */
  doubt: 200,
  /** Quiet moves searched at a node, and more for the square of the plies left. */
  lateMoves: 12,
  lateMovesGrowth: 4,
  /** Per cent of the usual reduction of a late move. */
  reduction: 100,
  /** The least that a skipped turn is reduced by. */
  nullReduction: 4,
};

/** The same for every search in a thread. V8 takes each for a constant until it is changed. */
export const tuning: Readonly<typeof STANDARD> = { ...STANDARD };

export function retune(changes: Readonly<Record<string, number>> = {}): void {
  const unknown = Object.keys(changes).find((name) => !Object.hasOwn(STANDARD, name));
  if (unknown === undefined) Object.assign(tuning, STANDARD, changes);
  else
    throw new ZushikiError(
      "unknown-name",
      words.unknownConstant(quote(unknown), suggest(unknown, Object.keys(STANDARD))),
    );
}

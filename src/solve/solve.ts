import type { Position } from "../game/game.js";
import { borrowBoard, mechanicsOf, played } from "../game/inside.js";
import { grouped, MOST_TABLE_STATES, type Progress, type Solved, type Value } from "../game/solution.js";
import { terminalStudies as words } from "../messages/en/terminal-studies.js";
import { ZushikiError } from "../rules/errors.js";
import { moveDetails, sceneOf } from "../view/scene.js";
import { bestLine, judgeMoves, valueFor } from "./best-line.js";
import { retrograde } from "./retrograde.js";
import { type GraphLimits, StateGraph } from "./state-graph.js";

/** These take under 1 GB. */
const LIMITS: GraphLimits = { states: 4_000_000, moves: 60_000_000 };
/** How far a position that looks too large is followed, in case its play is forced. */
const PROBE: GraphLimits = { states: 20_000, moves: 100_000 };

export interface Solution extends Omit<Solved, "lookUp"> {
  /** For the side to move. */
  readonly value: Value;
  /** To the end with best play; null for a draw. */
  readonly plies: number | null;
  /** To the end of the game; for a draw, until a position recurs or for twenty plies. */
  readonly line: readonly string[];
  /** Every move that keeps the value, the best first. */
  readonly moves: readonly string[];
  /** Where the ruleset's own treatment of repetition could change the answer. */
  readonly caveat?: string;
}

/** The exact value of a position, as if it had no history. Throws a `limit` error if it is too large. */
export async function solve(position: Position, onProgress?: Progress): Promise<Solution> {
  const { outcome, turn, game } = played(position);
  if (mechanicsOf(game).dice) {
    const odds = mechanicsOf(game).facts ? ' "zushiki rules" gives its exact odds.' : "";
    throw new ZushikiError("bad-input", words.solveDice(game.name, odds));
  }
  if (outcome) {
    const over = { states: 1, scope: "a finished game", counts: { finished: 1 } };
    return { value: valueFor(outcome, turn as number), plies: 0, line: [], moves: [], ...over };
  }
  const solved = await solveStates(position, onProgress);
  const { lookUp: _, ...figures } = solved;
  const board = borrowBoard(position);
  const judged = judgeMoves(board, solved);
  const [{ value, plies }] = judged;
  return {
    value,
    plies: value === "draw" ? null : plies,
    line: bestLine(board, solved),
    moves: judged.filter((other) => other.value === value).map(({ move }) => move),
    ...figures,
    ...caveatOf(position, value),
  };
}

/** Solves an unfinished position and all that can follow it. */
export async function solveStates(position: Position, onProgress?: Progress): Promise<Solved> {
  const ownSolver = await mechanicsOf(position.game).loadSolver?.();
  const tablebase = await mechanicsOf(position.game).loadTablebase?.();
  const digits = digitsOfSize(position);
  const board = borrowBoard(position);
  if (ownSolver) return ownSolver(onProgress);
  const explore = (limits: GraphLimits): Solved | undefined => {
    const graph = StateGraph.explore(board, limits);
    return graph && retrograde(graph);
  };
  const excess = digits - Math.log10(LIMITS.states);
  const solved =
    explore(excess > 0 ? PROBE : LIMITS) ??
    tablebase?.(onProgress) ??
    (excess > 0 && excess <= 0.5 ? explore(LIMITS) : undefined);
  if (solved) return solved;
  const size = digits < 12 ? grouped(Number((10 ** digits).toPrecision(2))) : `10^${Math.round(digits)}`;
  const tables = tablebase ? words.solveTables(grouped(MOST_TABLE_STATES)) : "";
  throw new ZushikiError(
    "limit",
    words.solveTooLarge(position.game.name, size, grouped(LIMITS.states), grouped(LIMITS.moves), tables),
  );
}

/** The logarithm of the ways to arrange the pieces, or to fill the empty points where new stones keep coming. */
function digitsOfSize(position: Position): number {
  const { pieces, hands } = sceneOf(position);
  const sites = mechanicsOf(position.game).layout.sites.length;
  const taken = new Set(pieces.map(({ site }) => site));
  const placing =
    hands.length === 0 && moveDetails(position).some(({ path }) => path.length === 1 && !taken.has(path[0]));
  if (placing) return (sites - pieces.length) * Math.log10(3);

  const held = hands.flatMap((hand) => new Array<typeof hand>(hand.count).fill(hand));
  const alike = new Map<string, number>();
  return [...pieces, ...held].slice(0, sites).reduce((digits, { owner, code }, placed) => {
    const kind = `${owner}${code}`;
    alike.set(kind, (alike.get(kind) ?? 0) + 1);
    return digits + Math.log10((sites - placed) / (alike.get(kind) as number));
  }, Math.log10(2));
}

function caveatOf({ game }: Position, value: Value): { caveat?: string } {
  const { repetition } = mechanicsOf(game);
  if (repetition.kind !== "draw" && repetition.kind !== "none") {
    if (value !== "draw") return { caveat: "These rules forbid repetition, which may allow a still quicker win." };
    throw new ZushikiError("bad-input", words.solveRepetition);
  }
  const perpetual = repetition.kind === "draw" && repetition.perpetual && value === "draw";
  return perpetual
    ? { caveat: "All endless play was counted as a draw, though these rules punish a perpetual attack." }
    : {};
}

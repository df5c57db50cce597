// What the searches for games with and without dice have in common.
import type { Game, Position } from "../game/game.js";
import { mechanicsOf, played } from "../game/inside.js";
import type { Strategy } from "../game/strategy.js";
import type { Analysis, SearchLimits } from "../search/analysis.js";

/** The limits of one search, and the means to watch and stop it. */
export interface AnalyseOptions extends SearchLimits {
  /** Stops the search, which then resolves with the best move so far. */
  readonly signal?: AbortSignal;
  /** Called after each depth. */
  readonly onProgress?: (analysis: Analysis) => void;
}

export interface Thinker {
  think(position: Position, request: AnalyseOptions): Promise<Analysis>;
  clear(): void;
  close(): Promise<void>;
}

/** Milliseconds of search between turns of the event loop. */
export const SLICE = 12;

const strategies = new WeakMap<Game, Promise<Strategy>>();

/** A game has one board, and so one strategy. */
export function strategyOf(game: Game): Promise<Strategy> {
  const strategy = strategies.get(game) ?? mechanicsOf(game).loadStrategy();
  strategies.set(game, strategy);
  // A download that failed may succeed later.
  strategy.catch(() => strategies.delete(game));
  return strategy;
}

/** The legal moves that a request lets the search begin with, as the board's integers. */
export function firstMoves(position: Position, { searchmoves }: SearchLimits): Int32Array {
  const wanted = searchmoves?.map((move) => played(position).play(move).move);
  return played(position)
    .legalMoves()
    .filter((move) => wanted?.includes(move) ?? true);
}

/** Lets the event loop turn. A timer would be held back for milliseconds. */
export function breathe(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") {
      setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(0);
  });
}

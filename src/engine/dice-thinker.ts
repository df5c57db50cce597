import type { Position } from "../game/game.js";
import { borrowBoard, played } from "../game/inside.js";
import type { Strategy } from "../game/strategy.js";
import type { Analysis } from "../search/analysis.js";
import { allowance } from "../search/analysis.js";
import { type Expectation, expectimaxInSlices } from "../search/expectimax.js";
import { LEVELS } from "../search/levels.js";
import { levelOf, randomFor, variesOpening } from "./effort.js";
import { type AnalyseOptions, breathe, firstMoves, SLICE, type Thinker } from "./thinker.js";

const MOVES_LEFT = 20;
/** How many turns each level looks ahead. Each costs some fifty times the last. */
const TURNS = [1, 1, 1, 1, 2, 2, 2, 3, 3, Infinity];
/** A seed chooses among the opening moves that are within half a percent of the best chance. */
const OPENING_NOISE = 10;

export function createDiceThinker(strategy: Strategy): Thinker {
  async function think(position: Position, request: AnalyseOptions): Promise<Analysis> {
    const began = performance.now();
    const { most } = allowance(request, MOVES_LEFT);
    const level = levelOf(request);
    const allowed = movesInMind(position, request);
    const noise = Math.max(level.noise / 2, variesOpening(position, request) ? OPENING_NOISE : 0);
    const stop = (): boolean => request.signal?.aborted === true || performance.now() - began >= most;

    function report({ moves, depth, nodes }: Expectation): Analysis {
      const board = borrowBoard(position);
      const random = randomFor(position, request);
      const judged = moves
        .filter(({ move }) => allowed.includes(move))
        .map(({ move, score }) => ({ move, score, seems: score + random() * noise }));
      const best = judged.sort((a, b) => b.seems - a.seems).slice(0, request.lines ?? 1);
      const lines = best.map(({ move, score }) => ({ score, pv: [board.moveText(move)] }));
      return { move: lines[0].pv[0], ...lines[0], depth, nodes, seconds: (performance.now() - began) / 1000, lines };
    }

    const depth = Math.min(request.depth ?? Infinity, TURNS[LEVELS.indexOf(level)]);
    const slices = expectimaxInSlices(borrowBoard(position), strategy, { depth, nodes: request.nodes, stop });
    let reported = 0;
    for (let rested = began; ; ) {
      const { done, value } = slices.next();
      if (value.depth > reported) {
        reported = value.depth;
        request.onProgress?.(report(value));
        borrowBoard(position);
      }
      if (done) return report(value);
      if (performance.now() - rested < SLICE) continue;
      await breathe();
      borrowBoard(position);
      rested = performance.now();
    }
  }

  return { think, clear() {}, async close() {} };
}

/** In haste a player finds only some of the ways to play a throw, though never missing one that wins. */
function movesInMind(position: Position, request: AnalyseOptions): number[] {
  const { haste, breadth } = levelOf(request);
  const random = randomFor(position, request);
  const moves = [...firstMoves(position, request)];
  const wins = (move: number): boolean => played(position).after(move).outcome?.scores[position.turn as number] === 1;
  if (random() >= haste.slow || moves.some(wins)) return moves;
  const drawn = moves.map((move) => ({ move, lot: random() })).sort((a, b) => a.lot - b.lot);
  return drawn.slice(0, Math.max(Math.floor(breadth / 2), request.lines ?? 1)).map(({ move }) => move);
}

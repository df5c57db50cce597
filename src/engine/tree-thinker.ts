import type { Game, Position } from "../game/game.js";
import { mechanicsOf, played } from "../game/inside.js";
import type { Network } from "../game/learner.js";
import type { Strategy } from "../game/strategy.js";
import { MAX_EVALUATION } from "../game/strategy.js";
import type { Analysis, Line } from "../search/analysis.js";
import { allowance } from "../search/analysis.js";
import { rootOf } from "../search/root.js";
import { isDecided, mateOf, WIN } from "../search/scores.js";
import { createSearcher, type Findings, type RootMove, type Task } from "../search/searcher.js";
import { bytesFor, tableBytes } from "../search/table.js";
import { effortFor } from "./effort.js";
import { startHelpers, usefulThreads } from "./helpers.js";
import { type AnalyseOptions, breathe, firstMoves, SLICE, type Thinker } from "./thinker.js";

/** Few, because a node of the largest games can take a tenth of a millisecond before the code is compiled. */
const NODES_BETWEEN_POLLS = 24;
/** The nodes that one fast thread searches in a millisecond. */
const NODE_RATE = 1000;
/** The family's own search for a forced win gets about this many nodes for each millisecond allowed. */
const FORCED_WIN_RATE = 100;
/** A limit on depth bounds that search too, so that a shallow search is shallow and quick. */
const FORCED_WIN_BRANCHING = 4;
const MOST_FORCED_WIN_NODES = 100_000;

/** Moves tried in proving a short win: for each node allowed, and for each millisecond, a small share of either. */
const TRIES_A_NODE = 16;
const TRY_RATE = 400;

export async function createTreeThinker(
  game: Game,
  strategy: Strategy,
  megabytes: number,
  threads: number,
  network?: Network,
): Promise<Thinker> {
  const shares = threads > 1 && typeof SharedArrayBuffer === "function";
  const memory = shares ? new SharedArrayBuffer(tableBytes(megabytes)) : new ArrayBuffer(tableBytes(megabytes));
  const searcher = createSearcher(mechanicsOf(game), strategy, memory);
  const helpers = await startHelpers(
    { ruleset: game.ruleset, network },
    memory,
    shares ? Math.min(Math.floor(threads), usefulThreads()) - 1 : 0,
  );
  const { control } = searcher;
  let age = 0;
  /** Only ever grows, since entries are lost when it changes. */
  let bytesInUse = 0;

  async function think(position: Position, request: AnalyseOptions): Promise<Analysis> {
    const began = performance.now();
    const { cursor } = played(position).game;
    const { signal, nodes = Infinity, lines = 1 } = request;
    const { target, most } = allowance(request, 25 + (request.clock ? position.pieces().length / 2 : 0));
    const whole = rootOf(position, firstMoves(position, request));
    const { suffices, proves, ...effort } = effortFor(position, strategy, whole, request, target);
    const { root } = effort;
    const mostNodes = Math.min(nodes, most * NODE_RATE * (shares ? threads : 1));
    bytesInUse = Math.min(memory.byteLength, Math.max(bytesInUse, bytesFor(mostNodes)));
    const proofTries = proves ? Math.min(nodes * TRIES_A_NODE, target * TRY_RATE) : -1;
    const task: Task = { ...effort, proofTries, lines, age: ++age, tableBytes: bytesInUse, firstDepth: 1 };
    const findings: Findings = { moves: [], depth: 0, unsettled: false };
    const elapsed = (): number => performance.now() - began;
    const report = (): Analysis => {
      const best = findings.moves.slice(0, lines).map((move) => lineOf(position, move));
      const counted = control.nodes + helpers.nodes();
      return {
        move: best[0].pv[0],
        ...best[0],
        depth: findings.depth,
        nodes: counted,
        seconds: elapsed() / 1000,
        lines: best,
      };
    };

    let rested = 0;
    Object.assign(control, { nodes: 0, nextPoll: 0, stopped: false, wantsPause: false });
    control.poll = (): void => {
      const now = elapsed();
      const counted = control.nodes + helpers.nodes();
      control.stopped ||= now >= most || counted >= nodes || signal?.aborted === true;
      control.stopped ||= suffices(findings.depth, counted, now);
      control.wantsPause = now - rested >= SLICE;
      control.nextPoll = Math.min(nodes, control.nodes + NODES_BETWEEN_POLLS);
    };

    cursor.load(root.text);
    const budget = Math.min(
      nodes / 2,
      most * FORCED_WIN_RATE,
      FORCED_WIN_BRANCHING ** task.depth,
      MOST_FORCED_WIN_NODES,
    );
    const narrowed = {
      ...task,
      root: { ...root, moves: movesToSearch(strategy, task, budget, () => elapsed() / target) },
    };
    let loads = cursor.loads;
    helpers.start({ ...narrowed, proofTries: -1 });
    try {
      for (const deepened of searcher.search(narrowed, findings)) {
        if (deepened) {
          request.onProgress?.(report());
          const forced = request.clock !== undefined && findings.moves.length === 1;
          if (forced || elapsed() >= target * (findings.unsettled ? 1.7 : 1)) break;
        } else {
          await breathe();
          rested = elapsed();
          control.poll();
        }
        if (cursor.loads === loads) continue;
        cursor.load(root.text);
        searcher.retrace();
        loads = cursor.loads;
      }
    } finally {
      helpers.stop();
    }
    return report();
  }

  return {
    think,
    clear() {
      new Uint8Array(memory, 0, bytesInUse).fill(0);
      age = bytesInUse = 0;
      searcher.clear();
      helpers.clear();
    },
    close: helpers.close,
  };
}

/** The root's moves, less those that the family's own search rules out. `spent` is the share of the time gone. */
function movesToSearch(
  strategy: Strategy,
  { root, proofTries, lines }: Task,
  budget: number,
  spent: () => number,
): Int32Array {
  const proves = proofTries >= 0 && lines === 1;
  const winning = proves ? strategy.forcedWin?.(budget, () => spent() > 0.25) : 0;
  // The tree then only has to put a length on the win.
  if (winning && root.moves.includes(winning)) return Int32Array.of(winning);
  const shortlist =
    strategy.shortlist?.(proves ? budget : 0, () => spent() > 0.6).filter((move) => root.moves.includes(move)) ?? [];
  return shortlist.length >= lines ? Int32Array.from(shortlist) : root.moves;
}

/** The line is played out by the real rules, and cut where the search's quicker ones let an illegal move through. */
function lineOf(position: Position, { move, score, bias, replies }: RootMove): Line {
  let at = played(position).after(move);
  const pv = [at.lastMove as string];
  for (const reply of replies) {
    if (!at.allows(reply)) break;
    at = at.after(reply);
    pv.push(at.lastMove as string);
  }
  if (!isDecided(score)) return { score: score - bias, pv };
  const mate = mateOf(Math.max(score, -WIN)) as number;
  // A mate is claimed only with its whole line. A search that was broken off may have no more than a bound.
  const isWhole = at.outcome && pv.length === Math.abs(mate);
  return isWhole ? { score, mate, pv } : { score: Math.sign(score) * MAX_EVALUATION, pv };
}

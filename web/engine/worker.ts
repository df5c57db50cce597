// Work off the page's thread. One instance runs the engine and the mate solver for one ruleset; another reads one file.

import { expose } from "comlink";
import {
  type Analysis,
  createEngine,
  type Engine,
  findMate,
  type MateOptions,
  type MateSearch,
  type SearchLimits,
} from "../../src/engine/index.js";
import { type Game, loadGame, type Position, type Ruleset } from "../../src/index.js";
import { type ForcedWin, forcedWin } from "../../src/search/forced-win.js";
import "./errors.js";
import type { FileRead, FileToRead } from "./read-file.js";
import type { ProblemsRead, ProblemsToRead } from "./read-problems.js";

const HASH_MEGABYTES = 32;
const MATE_HASH_MEGABYTES = 64;

/** A line of play, as text. */
export interface Question {
  readonly id: number;
  readonly ruleset: Ruleset;
  readonly threads: number;
  readonly start: string;
  readonly moves: readonly string[];
}

export type MateLimits = Pick<MateOptions, "time" | "nodes" | "quick" | "shortening" | "others" | "first">;

let game: Game | undefined;
let engine: Engine | undefined;
/** The last line asked about. The next usually differs from it by a move or two. */
let line: { start: string; positions: Position[] } | undefined;
let queue: Promise<unknown> = Promise.resolve();
const searches = new Map<number, AbortController>();

async function positionOf({ ruleset, start, moves }: Question): Promise<Position> {
  game ??= await loadGame(ruleset);
  if (line?.start !== start) line = { start, positions: [game.start(start)] };
  const { positions } = line;
  let shared = 0;
  while (shared < moves.length && positions[shared + 1]?.lastMove === moves[shared]) shared++;
  if (shared < moves.length) positions.length = shared + 1;
  for (let ply = shared; ply < moves.length; ply++) positions.push(positions[ply].play(moves[ply]));
  return positions[moves.length];
}

/** Questions are answered in turn. One that is stopped before it begins gets no answer. */
function inTurn<T>(
  question: Question,
  search: (position: Position, signal: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  const stopper = new AbortController();
  searches.set(question.id, stopper);
  const { signal } = stopper;
  const answer = queue.then(async () => (signal.aborted ? undefined : search(await positionOf(question), signal)));
  queue = answer.catch(() => undefined).then(() => searches.delete(question.id));
  return answer;
}

/** Offline, weights that were never fetched are out of reach, and the hand-made evaluation plays. */
function engineFor(game: Game, threads: number): Promise<Engine> {
  const options = { hash: HASH_MEGABYTES, threads };
  return createEngine(game, options).catch(() => createEngine(game, { ...options, weights: false }));
}

const service = {
  analyse(question: Question, limits: SearchLimits, onProgress?: (analysis: Analysis) => void) {
    return inTurn(question, async (position, signal) => {
      engine ??= await engineFor(position.game, question.threads);
      return engine.analyse(position, { ...limits, signal, onProgress });
    });
  },
  mate(question: Question, limits: MateLimits, onProgress?: (search: MateSearch) => void) {
    const hash = MATE_HASH_MEGABYTES;
    return inTurn(question, (position, signal) => findMate(position, { ...limits, hash, signal, onProgress }));
  },
  async forcedWin(ruleset: Ruleset): Promise<ForcedWin | undefined> {
    return forcedWin(await loadGame(ruleset));
  },
  stop(id: number): void {
    searches.get(id)?.abort();
  },
  async read(file: FileToRead): Promise<FileRead> {
    return (await import("./read-file.js")).readFile(file);
  },
  async readProblems(files: ProblemsToRead): Promise<ProblemsRead> {
    return (await import("./read-problems.js")).readProblems(files);
  },
};

export type EngineService = typeof service;

expose(service);

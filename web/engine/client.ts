import workerUrl from "virtual:engine-worker";
import { proxy, type Remote, wrap } from "comlink";
import type { Analysis, MateOptions, MateSearch, SearchLimits } from "../../src/engine/index.js";
import type { Game, Position } from "../../src/index.js";
import type { ForcedWin } from "../../src/search/forced-win.js";
import { lineTo } from "../../src/view/inside.js";
import { isApp } from "../shell/host.js";
import { strings } from "../shell/language.js";
import "./errors.js";
import type { FileRead, FileToRead } from "./read-file.js";
import type { ProblemsRead, ProblemsToRead } from "./read-problems.js";
import type { EngineService, MateLimits, Question } from "./worker.js";

const t = strings({
  failed: ["The engine could not be loaded, or has stopped.", "エンジンを読み込めなかったか、エンジンが停止しました。"],
});

export interface ThinkOptions extends SearchLimits {
  readonly signal?: AbortSignal;
  readonly onProgress?: (analysis: Analysis) => void;
}

interface Running {
  readonly service: Remote<EngineService>;
  /** Rejects if the worker dies, and resolves if it is ended. */
  readonly gone: Promise<undefined>;
  end(): void;
}

/** Threads need shared memory, and one core is left to the page. */
const threads = isApp && crossOriginIsolated ? Math.max(1, Math.min(4, navigator.hardwareConcurrency - 1)) : 1;

/** One engine at a time, for the ruleset last asked about. */
export class EngineClient {
  #running: (Running & { readonly game: Game }) | undefined;
  #questions = 0;

  /**
   * Asks about a position in which a player is to move. Questions are answered one after another, so abort one that has
   * no limit before asking the next. Resolves with nothing if it is aborted, and reports no progress after that.
   */
  readonly think = async (position: Position, options: ThinkOptions = {}): Promise<Analysis | undefined> => {
    const { signal, onProgress, ...limits } = options;
    const report = onProgress && proxy((analysis: Analysis) => signal?.aborted || onProgress(analysis));
    const analysis = await this.#ask(position, signal, (service, question) =>
      service.analyse(question, limits, report),
    );
    return signal?.aborted ? undefined : analysis;
  };

  /** Looks for a mate by checks, in turn with `think`. If it is aborted, it resolves with whatever it knows by then. */
  readonly solveMate = (
    position: Position,
    { signal, onProgress, ...limits }: MateLimits & Pick<MateOptions, "signal" | "onProgress">,
  ): Promise<MateSearch | undefined> => {
    const report = onProgress && proxy((search: MateSearch) => signal?.aborted || onProgress(search));
    return this.#ask(position, signal, (service, question) => service.mate(question, limits, report));
  };

  end(): void {
    this.#running?.end();
  }

  async #ask<T>(
    position: Position,
    signal: AbortSignal | undefined,
    call: (service: Remote<EngineService>, question: Question) => Promise<T>,
  ): Promise<T | undefined> {
    if (signal?.aborted) return undefined;
    const { game } = position;
    if (this.#running?.game !== game) this.end();
    this.#running ??= { ...startWorker(() => (this.#running = undefined)), game };
    const { service, gone } = this.#running;
    const [first, ...later] = lineTo(position);
    const id = ++this.#questions;
    const moves = later.map(({ lastMove }) => lastMove as string);
    const stop = (): unknown => service.stop(id);
    signal?.addEventListener("abort", stop);
    try {
      return await Promise.race([
        call(service, { id, ruleset: game.ruleset, threads, start: String(first), moves }),
        gone,
      ]);
    } finally {
      signal?.removeEventListener("abort", stop);
    }
  }
}

/** The app's own. */
export const { think, solveMate } = new EngineClient();

/** Reads a record in a worker of its own, so that the page stays alive. Resolves with nothing if it is aborted. */
export function readInWorker(file: FileToRead, signal: AbortSignal): Promise<FileRead | undefined> {
  return inOwnWorker(signal, (service) => service.read(file));
}

/** Reads files of problems in a worker of their own. */
export function readProblemsInWorker(files: ProblemsToRead): Promise<ProblemsRead> {
  const { service, gone, end } = startWorker();
  // Nothing else ends this worker, so `gone` can only reject.
  return Promise.race([service.readProblems(files), gone as Promise<never>]).finally(end);
}

/** Whether a game is won by force within three plies of its start. */
export function findForcedWin(game: Game, signal: AbortSignal): Promise<ForcedWin | undefined> {
  return inOwnWorker(signal, (service) => service.forcedWin(game.ruleset));
}

async function inOwnWorker<T>(
  signal: AbortSignal,
  call: (service: Remote<EngineService>) => Promise<T>,
): Promise<T | undefined> {
  if (signal.aborted) return undefined;
  const { service, gone, end } = startWorker();
  signal.addEventListener("abort", () => end());
  return Promise.race([call(service), gone]).finally(end);
}

/** A worker must be of the page's origin, so from another it is a line that imports the real one. */
const address =
  new URL(workerUrl, location.href).origin === location.origin
    ? workerUrl
    : URL.createObjectURL(new Blob([`import ${JSON.stringify(workerUrl)};`], { type: "text/javascript" }));

function startWorker(onEnd?: () => void): Running {
  const worker = new Worker(address, { type: "module" });
  let settle = (_failure?: Error): void => {};
  const gone = new Promise<undefined>((resolve, reject) => {
    settle = (failure) => (failure ? reject(failure) : resolve(undefined));
  });
  const end = (failure?: Error): void => {
    worker.terminate();
    onEnd?.();
    settle(failure);
  };
  worker.addEventListener("error", () => end(new Error(t.failed)));
  return { service: wrap<EngineService>(worker), gone, end };
}

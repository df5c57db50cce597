// Lazy SMP: helper threads search the same position and speak to the main one only through the shared hash table.
import type { Network } from "../game/learner.js";
import type { Ruleset } from "../rules/ruleset-file.js";
import type { Task } from "../search/searcher.js";

/** Word 0 of `signals` is the number of the task to work on, or 0; after it, each helper has a word for its nodes. */
export const CURRENT_TASK = 0;
/** Keeps the helpers' counters on separate cache lines. */
export const SIGNAL_SPACING = 16;
/** Counters are in units of this many nodes, so that they do not overflow in a long analysis. */
export const NODE_UNIT = 64;

/** What a helper plays, and with what. */
interface Outfit {
  readonly ruleset: Ruleset;
  readonly network: Network | undefined;
}

export type HelperMessage =
  | ({ kind: "set-up"; memory: ArrayBufferLike; signals: Int32Array; index: number } & Outfit)
  | { kind: "search"; task: Task; number: number }
  | { kind: "clear" };

export interface Helpers {
  start(task: Task): void;
  stop(): void;
  /** Searched by all helpers since `start`. */
  nodes(): number;
  clear(): void;
  close(): Promise<void>;
}

interface Thread {
  readonly ready: Promise<unknown>;
  post(message: HelperMessage): void;
  end(): unknown;
}

/** As much of the browser's `Worker` as is used here. */
declare const Worker: new (
  url: URL,
  options: { type: "module" },
) => {
  postMessage(message: unknown): void;
  addEventListener(type: "message" | "error", listener: (event: unknown) => void): void;
  terminate(): void;
};

/** Twice the cores. More threads would only cost memory and time to start. */
export function usefulThreads(): number {
  const { navigator } = globalThis as { navigator?: { hardwareConcurrency: number } };
  const node = globalThis.process?.getBuiltinModule?.("node:os");
  return 2 * (node?.availableParallelism() ?? navigator?.hardwareConcurrency ?? 2);
}

export async function startHelpers(outfit: Outfit, memory: ArrayBufferLike, count: number): Promise<Helpers> {
  const bytes = 4 * SIGNAL_SPACING * (count + 1);
  const signals = new Int32Array(count > 0 ? new SharedArrayBuffer(bytes) : new ArrayBuffer(bytes));
  const threads = Array.from({ length: count }, spawn);
  const tell = (message: HelperMessage): void => {
    for (const thread of threads) thread.post(message);
  };
  for (const [index, thread] of threads.entries())
    thread.post({ kind: "set-up", ...outfit, memory, signals, index: index + 1 });
  await Promise.all(threads.map((thread) => thread.ready));
  let number = 0;

  return {
    start(task) {
      signals.fill(0);
      Atomics.store(signals, CURRENT_TASK, ++number);
      tell({ kind: "search", task, number });
    },
    stop: () => void Atomics.store(signals, CURRENT_TASK, 0),
    nodes() {
      let units = 0;
      for (let index = 1; index <= count; index++) units += signals[index * SIGNAL_SPACING];
      return units * NODE_UNIT;
    },
    clear: () => tell({ kind: "clear" }),
    async close() {
      await Promise.all(threads.splice(0).map((thread) => thread.end()));
    },
  };
}

function spawn(): Thread {
  // Asked for at run time, so that a bundler for the browser never sees it.
  const node = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  if (!node) {
    const worker = new Worker(new URL("./helper-thread.js", import.meta.url), { type: "module" });
    const ready = new Promise((resolve, reject) => {
      worker.addEventListener("message", resolve);
      worker.addEventListener("error", () => reject(new Error("A search thread could not be started.")));
    });
    return { ready, post: (message) => worker.postMessage(message), end: () => worker.terminate() };
  }
  // Not a literal, or a bundler would copy the file as an asset. The parent's flags may not suit a worker.
  const file = "./helper-thread.js";
  const worker = new node.Worker(new URL(file, import.meta.url), { execArgv: [] });
  const ready = new Promise((resolve, reject) => worker.once("message", resolve).on("error", reject));
  // An idle helper must not keep a program alive that forgot to close its engine.
  return {
    ready: ready.then(() => worker.unref()),
    post: (message) => worker.postMessage(message),
    end: () => worker.terminate(),
  };
}

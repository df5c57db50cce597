// The entry point of a helper thread, in Node or in a browser.
import { loadGame } from "../catalogue/load.js";
import type { Board } from "../game/board.js";
import { mechanicsOf } from "../game/inside.js";
import { createSearcher, MAX_DEPTH, type Searcher, type Task } from "../search/searcher.js";
import { CURRENT_TASK, type HelperMessage, NODE_UNIT, SIGNAL_SPACING } from "./helpers.js";

interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: "message", listener: (event: { data: HelperMessage }) => void): void;
}

const port = (globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ??
  globalThis) as unknown as Port;
let helper: { board: Board; searcher: Searcher; signals: Int32Array; index: number };

port.addEventListener("message", async ({ data }) => {
  if (data.kind === "search") return search(data.task, data.number);
  if (data.kind === "clear") return helper.searcher.clear();
  const mechanics = mechanicsOf(await loadGame(data.ruleset));
  const strategy = await mechanics.loadStrategy();
  strategy.learner?.use(data.network);
  const searcher = createSearcher(mechanics, strategy, data.memory);
  helper = { board: mechanics.board, searcher, signals: data.signals, index: data.index };
  port.postMessage("ready");
});

function search(task: Task, number: number): void {
  const { board, searcher, signals, index } = helper;
  const { control } = searcher;
  Object.assign(control, { nodes: 0, nextPoll: 0, stopped: false });
  control.poll = (): void => {
    control.stopped = Atomics.load(signals, CURRENT_TASK) !== number;
    if (!control.stopped) signals[index * SIGNAL_SPACING] = control.nodes / NODE_UNIT;
    control.nextPoll = control.nodes + NODE_UNIT;
  };
  board.load(task.root.text);
  const own = { ...task, lines: 1, firstDepth: 1 + (index % 3), depth: task.noise === 0 ? MAX_DEPTH : task.depth };
  const depths = searcher.search(own, { moves: [], depth: 0, unsettled: false });
  while (!depths.next().done);
}

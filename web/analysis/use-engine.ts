// The engine's two jobs here: thinking about the position shown, and weighing a whole game.

import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Analysis } from "../../src/engine/index.js";
import { isSearchable, reviewPlan } from "../../src/engine/review.js";
import { think } from "../engine/client.js";
import { notifyFailure } from "../shell/notices.js";
import { setting } from "../shell/settings.js";
import { noteSearch, remarkAt } from "./evaluation.js";
import type { Study } from "./study.js";
import type { MoveNode } from "./tree.js";

export const engineSwitch = setting("analysis.engine", ["off", "on"]);
export const lineCount = setting("analysis.lines", ["1", "2", "3", "4", "5"], "3");

/** Milliseconds: the wait before thinking, so that stepping starts no searches; the longest think; a review's think. */
const SETTLE = 120;
const LONGEST = 60_000;
const REVIEW_TIME = 250;
/** Milliseconds between saves of a review under way. */
const SAVE_INTERVAL = 2000;

export interface Thought {
  readonly node: MoveNode;
  readonly analysis: Analysis;
  readonly isDone: boolean;
}

/** The latest lines for the current position. */
export function useLiveEngine(study: Study, isOn: boolean): Thought | undefined {
  const thought = useSignal<Thought | undefined>(undefined);
  const [node, lines] = [study.current.value, Number(lineCount.value)];
  useEffect(() => {
    if (!isOn || !isSearchable(node.position)) return;
    const asking = new AbortController();
    const show = (analysis: Analysis | undefined, isDone = false): void => {
      if (!analysis) return;
      thought.value = { node, analysis, isDone };
      noteSearch(study, node, analysis);
    };
    const timer = setTimeout(async () => {
      try {
        show(await think(node.position, { lines, time: LONGEST, signal: asking.signal, onProgress: show }), true);
      } catch (error) {
        notifyFailure(error);
        engineSwitch.value = "off";
      }
    }, SETTLE);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [node, isOn, lines]);
  return isOn && thought.value?.node === node ? thought.value : undefined;
}

/** Searches what a review of these nodes still lacks. What it finds is saved with the analysis. */
export async function weigh(
  study: Study,
  nodes: readonly MoveNode[],
  signal: AbortSignal,
  onProgress?: (done: number) => void,
): Promise<void> {
  const byPosition = new Map(nodes.map((node) => [node.position, node]));
  const plan = reviewPlan([...byPosition.keys()]);
  let saveAt = performance.now() + SAVE_INTERVAL;
  for (const [index, { position, lines }] of plan.entries()) {
    const node = byPosition.get(position) as MoveNode;
    onProgress?.(index / plan.length);
    if (node.search && (lines === 1 || node.children.every(remarkAt))) continue;
    const analysis = await think(position, { time: REVIEW_TIME, lines, signal });
    if (!analysis) break;
    noteSearch(study, node, analysis);
    if (performance.now() < saveAt) continue;
    study.edits.value++;
    saveAt = performance.now() + SAVE_INTERVAL;
  }
  study.edits.value++;
}

export interface Review {
  readonly running: Signal<boolean>;
  /** From 0 to 1. */
  readonly progress: Signal<number>;
}

/** While `running` is set, weighs each position of the main line. */
export function useReview(study: Study, beginsAtOnce = false): Review {
  const [running, progress] = [useSignal(beginsAtOnce), useSignal(0)];
  useEffect(() => {
    if (!running.value) return;
    const asking = new AbortController();
    weigh(study, study.mainLine.peek(), asking.signal, (done) => (progress.value = done))
      .catch(notifyFailure)
      .then(() => {
        if (!asking.signal.aborted) running.value = false;
      });
    return () => asking.abort();
  }, [running.value]);
  return { running, progress };
}

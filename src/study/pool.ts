import Tinypool from "tinypool";
import * as v from "valibot";
import { ZushikiError } from "../rules/errors.js";
import type { AnyGame, AnyTask, Refusal, Runner } from "./job.js";

/** A thread that has run this many milliseconds is replaced when the ruleset changes. */
const WORTH_RENEWING = 2000;

/** One thread that plays jobs. V8 runs a thread's first ruleset fastest, so another ruleset gets a new thread. */
export class Lane {
  #pool: Tinypool | undefined;
  #fingerprint: string | undefined;
  #kind: string | undefined;
  #began = 0;

  async play({ job, files }: AnyTask): Promise<AnyGame | Refusal> {
    const isStale = job.fingerprint !== this.#fingerprint && performance.now() - this.#began > WORTH_RENEWING;
    if (isStale || job.kind !== this.#kind) await this.close();
    if (!this.#pool) {
      const filename = new URL(job.kind === "bout" ? "../learn/bout-thread.js" : "./thread.js", import.meta.url).href;
      // A small young generation keeps memory flat; V8 would otherwise let it grow through a long study.
      const resourceLimits = { maxYoungGenerationSizeMb: 8 };
      // A caller's flags, such as --input-type, may not suit a thread.
      const execArgv: string[] = [];
      this.#pool = new Tinypool({ filename, name: "playJob", minThreads: 1, maxThreads: 1, resourceLimits, execArgv });
      this.#began = performance.now();
    }
    this.#fingerprint = job.fingerprint;
    this.#kind = job.kind;
    return this.#pool.run({ job, files });
  }

  async close(): Promise<void> {
    const pool = this.#pool;
    this.#pool = undefined;
    await pool?.destroy();
  }
}

export function localRunner(workers: number): Runner {
  return async (tasks, schema, onGame) => {
    const lanes = Array.from({ length: workers }, () => new Lane());
    let isOver = false;
    async function drain(lane: Lane): Promise<void> {
      let finished: (() => void) | undefined;
      while (!isOver) {
        const { done, value: task } = tasks.next();
        const playing = done ? undefined : lane.play(task);
        playing?.catch(() => {});
        // The last game is written while the thread is already playing the next.
        finished?.();
        const answer = await playing;
        if (!answer) return;
        if ("refusal" in answer) throw new ZushikiError("bad-input", answer.refusal);
        finished = () => onGame(task, v.parse(schema, answer));
      }
    }
    try {
      await Promise.all(lanes.map(drain));
    } finally {
      isOver = true;
      await Promise.all(lanes.map((lane) => lane.close()));
    }
  };
}

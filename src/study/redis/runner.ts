// The study's side of the queue. It asks rather than listens, so that no lost message or restart can lose a game.

import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import * as v from "valibot";
import { terminalStudies as words } from "../../messages/en/terminal-studies.js";
import { ZushikiError } from "../../rules/errors.js";
import { type AnyTask, digestOf, type Runner } from "../job.js";
import { type Connection, connect, FILE_KEY, isPassing, QUEUE } from "./connection.js";

/** The most jobs of one study in Redis at once. */
const WINDOW = 512;
/** All in milliseconds. */
const POLL = 100;
const AUDIT = 1000;
const QUIET = 5000;
const LONGEST_REFUSAL = 10_000;
const LONGEST_OUTAGE = 60_000;
/** A game that a stopped study has not collected waits a week for it. */
const KEEP = { age: 7 * 86_400 };

export function redisRunner(url: string, warn: (message: string) => void): Runner {
  return async (tasks, schema, onGame) => {
    const connection = await connect(url, warn);
    const queue = new Queue(QUEUE, { connection: connection.redis, skipVersionCheck: true });
    // The connection reports its own troubles.
    queue.on("error", () => {});
    try {
      await new Dispatcher(queue, connection, tasks, schema, onGame, warn).run();
    } finally {
      connection.redis.disconnect();
      queue.close().catch(() => {});
    }
  };
}

class Dispatcher<Task extends AnyTask, Played> {
  /** By job id, which depends on the job alone, so that adding a job twice adds it once. */
  readonly #open = new Map<string, Task>();
  readonly #said = new Set<string>();
  #active = new Set<string>();
  #workedAt = performance.now();
  #auditedAt = performance.now();

  constructor(
    private readonly queue: Queue,
    private readonly connection: Connection,
    private readonly tasks: Iterator<Task>,
    private readonly schema: v.GenericSchema<unknown, Played>,
    private readonly onGame: (task: Task, game: Played) => void,
    private readonly warn: (message: string) => void,
  ) {}

  async run(): Promise<void> {
    for (let fresh = this.#draw(); this.#open.size > 0; fresh = this.#draw()) {
      const deadline = new AbortController();
      const outage = sleep(LONGEST_OUTAGE, undefined, { signal: deadline.signal }).then(() => {
        throw new ZushikiError("bad-input", words.outage(this.connection.address, LONGEST_OUTAGE / 1000));
      });
      await Promise.race([this.#round(fresh), outage]).finally(() => deadline.abort());
      if (this.#open.size > 0) await sleep(POLL);
    }
  }

  /** Tries again while Redis is starting up or changing hands. */
  async #round(fresh: readonly string[]): Promise<void> {
    try {
      await this.#add(fresh);
      await this.#collect();
      if (performance.now() - this.#auditedAt > AUDIT) await this.#audit();
    } catch (error) {
      if (error instanceof ZushikiError) throw error;
      const { message } = error as Error;
      if (isPassing(message)) this.#sayOnce(`Redis: ${message}`);
      else throw new ZushikiError("bad-input", words.redisFailed(this.connection.address, message));
    }
  }

  #draw(): string[] {
    const fresh: string[] = [];
    while (this.#open.size < WINDOW) {
      const { done, value: task } = this.tasks.next();
      if (done) break;
      // Two rulesets of one study may be the same rules.
      let id = `game-${digestOf(task.job)}`;
      while (this.#open.has(id)) id += "+";
      this.#open.set(id, task);
      fresh.push(id);
    }
    return fresh;
  }

  async #add(ids: readonly string[]): Promise<void> {
    const opts = { attempts: 3, removeOnComplete: KEEP, removeOnFail: KEEP };
    const jobs = ids.map((jobId) => ({ name: "game", data: this.#open.get(jobId)?.job, opts: { ...opts, jobId } }));
    const { redis } = this.connection;
    const files = new Map(ids.flatMap((id) => Object.entries(this.#open.get(id)?.files ?? {})));
    for (const [name, text] of files)
      if (!(await redis.expire(FILE_KEY + name, KEEP.age))) await redis.set(FILE_KEY + name, text, "EX", KEEP.age);
    if (jobs.length > 0) await this.queue.addBulk(jobs);
  }

  async #ours(...states: Parameters<Queue["getRanges"]>[0]): Promise<string[]> {
    return (await this.queue.getRanges(states, 0, -1)).filter((id) => this.#open.has(id));
  }

  async #collect(): Promise<void> {
    for (const id of await this.#ours("completed", "failed")) {
      const job = await this.queue.getJob(id);
      if (!job?.finishedOn) continue;
      const answer = v.safeParse(this.schema, job.returnvalue);
      const game = answer.success ? answer.output : undefined;
      if (game) {
        this.onGame(this.#open.get(id) as Task, game);
        this.#open.delete(id);
        this.#workedAt = performance.now();
      }
      await this.queue.remove(id);
      if (!game) throw new ZushikiError("bad-input", words.gameFailed(job.failedReason ?? "its answer is unreadable."));
    }
  }

  /** Adds again what a Redis without persistence has forgotten, and explains a study that is not advancing. */
  async #audit(): Promise<void> {
    const known = new Set(await this.#ours("waiting", "delayed", "active", "completed", "failed"));
    await this.#add([...this.#open.keys()].filter((id) => !known.has(id)));
    this.#auditedAt = performance.now();
    // A job is active for a moment while it is refused, so only one that stays so is being played.
    const active = await this.queue.getRanges(["active"], 0, -1);
    if (active.some((id) => this.#active.has(id))) this.#workedAt = performance.now();
    this.#active = new Set(active);
    const idle = performance.now() - this.#workedAt;
    const [refused] = await this.#ours("delayed");
    const refusal = refused && (await this.queue.getJob(refused))?.progress;
    if (typeof refusal === "string" && refusal) {
      const problem = `A worker refuses this study. ${refusal.slice(0, 300)} Install the same Zushiki on every machine.`;
      if (idle > LONGEST_REFUSAL) throw new ZushikiError("bad-input", problem);
      this.#sayOnce(problem);
    } else if (idle > QUIET) this.#sayOnce('Waiting for a worker. Start one with "zushiki worker --redis URL".');
  }

  #sayOnce(message: string): void {
    if (!this.#said.has(message)) this.warn(message);
    this.#said.add(message);
  }
}

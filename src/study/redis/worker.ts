import { DelayedError, type Job as QueuedJob, Worker } from "bullmq";
import { LRUCache } from "lru-cache";
import * as v from "valibot";
import { terminalStudies as words } from "../../messages/en/terminal-studies.js";
import { ZushikiError } from "../../rules/errors.js";
import { type AnyGame, type AnyJob, commonEntries, type Files } from "../job.js";
import { Lane } from "../pool.js";
import { connect, FILE_KEY, isPassing, QUEUE } from "./connection.js";

/** Milliseconds after which a dead worker's game is given to another. Games run in threads, so a live one keeps its lock. */
const LOCK = 4000;
/** Milliseconds for which a refused job is set aside, before a worker that can play it has its chance. */
const REFUSED = 3000;

export interface RunningWorker {
  /** Rejects if Redis refuses what a worker needs, which no waiting would mend. */
  readonly failure: Promise<never>;
  /** Hands the games in progress back to the queue. */
  stop(): Promise<void>;
}

/** Plays the games of any study on a Redis, so many at a time. */
export async function startWorker(
  url: string,
  workers: number,
  log: (message: string) => void,
): Promise<RunningWorker> {
  const { redis, address } = await connect(url, log);
  const free = Array.from({ length: workers }, () => new Lane());
  const playing = new Map<QueuedJob, string | undefined>();
  let lastRefusal: string | undefined;

  const texts = new LRUCache<string, string>({
    max: 8,
    fetchMethod: async (name) => (await redis.get(FILE_KEY + name)) ?? undefined,
  });

  /** One that Redis has lost is left out, and the job is then refused until it is back. */
  async function filesOf(job: unknown): Promise<Files> {
    const names = v.is(v.object({ files: commonEntries.files }), job) ? (job.files ?? []) : [];
    return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await texts.fetch(name)])));
  }

  async function play(queued: QueuedJob<AnyJob>, token?: string): Promise<AnyGame> {
    const files = await filesOf(queued.data);
    const lane = free.pop() as Lane;
    playing.set(queued, token);
    const answer = await lane.play({ job: queued.data, files }).finally(() => {
      playing.delete(queued);
      free.push(lane);
    });
    if ("moves" in answer) {
      const { ruleset, index } = queued.data;
      log(
        `Played game ${index + 1} of ${typeof ruleset === "string" ? ruleset : "a changed ruleset"}, ${answer.moves.length} plies.`,
      );
      return answer;
    }
    if (answer.refusal !== lastRefusal) log(`Refused a job. ${answer.refusal}`);
    lastRefusal = answer.refusal;
    await queued.updateProgress(answer.refusal);
    await queued.moveToDelayed(Date.now() + REFUSED, token);
    throw new DelayedError();
  }

  const worker = new Worker(QUEUE, play, {
    connection: redis,
    skipVersionCheck: true,
    concurrency: workers,
    lockDuration: LOCK,
    stalledInterval: LOCK / 4,
    // A game is none the worse for the deaths of those who tried it.
    maxStalledCount: 1000,
    drainDelay: 1,
    runRetryDelay: 1000,
  });
  let lastTrouble: string | undefined;
  const failure = new Promise<never>((_, reject) => {
    worker.on("error", ({ message }) => {
      if (/NOPERM|NOAUTH|WRONGPASS|WRONGTYPE|unknown command|ACL|can't run/.test(message)) {
        reject(new ZushikiError("bad-input", words.workerRefused(address, message)));
      } else if (!isPassing(message) && !/lock/i.test(message) && message !== lastTrouble) {
        // The connection reports its own troubles, and a lock lost in a restart only means that a game is played again.
        lastTrouble = message;
        log(`Redis: ${message}`);
      }
    });
  });
  worker.on("failed", (_, { message }) => log(`A game failed: ${message}`));
  log(`Waiting for games from Redis at ${address}, to play ${workers} at a time.`);
  return {
    failure,
    async stop() {
      await worker.pause(true);
      await Promise.allSettled([...playing].map(([queued, token]) => queued.moveToWait(token)));
    },
  };
}

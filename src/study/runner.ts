import { availableParallelism } from "node:os";
import { usefulThreads } from "../engine/helpers.js";
import type { Runner } from "./job.js";
import { localRunner } from "./pool.js";

/** Where games are played. */
export interface Venue {
  /** Games to play at once: by default one for each core, and never more than two. */
  readonly workers?: number;
  /** The URL of a Redis, through which `zushiki worker` plays them in place of this process. */
  readonly redis?: string;
  /** Hears of what does not stop the work, such as a lost connection. */
  readonly onWarning?: (message: string) => void;
}

export async function runnerOf(venue: Venue): Promise<Runner> {
  if (venue.redis === undefined) return localRunner(workersOf(venue));
  const { redisRunner } = await import("./redis/runner.js");
  return redisRunner(venue.redis, (message) => venue.onWarning?.(message));
}

export function workersOf({ workers = availableParallelism(), onWarning }: Venue): number {
  const most = usefulThreads();
  if (workers > most) onWarning?.(`Using ${most} workers, which is twice this machine's cores.`);
  return Math.min(workers, most);
}

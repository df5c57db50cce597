import { isIP } from "node:net";
import { Redis } from "ioredis";
import { terminalStudies as words } from "../../messages/en/terminal-studies.js";
import { ZushikiError } from "../../rules/errors.js";

export const QUEUE = "zushiki-study";
/** Followed by its digest, the key of a text that jobs need. */
export const FILE_KEY = "zushiki-file:";

const FIRST_CONTACT = 5000;
const RETRY = 500;

export interface Connection {
  readonly redis: Redis;
  /** The server's address, without its password. */
  readonly address: string;
}

/** Fails if the server does not answer now. After that it reconnects for ever, and `warn` hears of it. */
export async function connect(url: string, warn: (message: string) => void): Promise<Connection> {
  if (!/^rediss?:\/\/[^/]/.test(url) || !URL.canParse(url)) {
    throw new ZushikiError("bad-input", words.badUrl);
  }
  if (!isDecodable(url)) {
    throw new ZushikiError("bad-input", words.barePercent);
  }
  const { host: address, hostname, protocol } = new URL(url);
  const redis = new Redis(url, {
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY,
    disconnectTimeout: 100,
    // That check, like the queue's of the version, needs INFO, which a careful host denies.
    enableReadyCheck: false,
    // A host that routes by name needs it, and ioredis does not send it.
    ...(protocol === "rediss:" && !isIP(hostname.replace(/[[\]]/g, "")) && { tls: { servername: hostname } }),
  });
  const problem = await new Promise<string | undefined>((resolve) => {
    setTimeout(() => resolve(`it did not answer within ${FIRST_CONTACT / 1000} s`), FIRST_CONTACT).unref();
    redis.on("error", ({ code, message }: NodeJS.ErrnoException) =>
      resolve(code === "ECONNREFUSED" ? "the connection was refused" : message || code),
    );
    redis.once("ready", () =>
      redis.eval("return 1", 0).then(
        () => resolve(undefined),
        ({ message }) =>
          resolve(isPassing(message) ? undefined : `it refuses the scripts that a queue needs (${message})`),
      ),
    );
  });
  if (problem !== undefined) {
    redis.disconnect();
    throw new ZushikiError("bad-input", words.unreachable(address, problem.replace(/\.$/, "")));
  }
  let isLost = false;
  const note = (lost: boolean): void => {
    if (lost !== isLost) warn(lost ? `Lost Redis at ${address}; trying again.` : `Redis at ${address} is back.`);
    isLost = lost;
  };
  redis.on("reconnecting", () => note(true)).on("ready", () => note(false));
  return { redis, address };
}

/** Whether a failure is one of those that pass while Redis starts up, changes hands or is out of reach. */
export function isPassing(message: string): boolean {
  return /LOADING|BUSY|NOSCRIPT|READONLY|onnection is closed|ECONN|EPIPE/.test(message);
}

function isDecodable(url: string): boolean {
  try {
    return decodeURIComponent(url) !== "";
  } catch {
    return false;
  }
}

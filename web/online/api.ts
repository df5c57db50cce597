// Calls the server that the app came from.
import type { Problem, ServerInfo } from "../../src/server/protocol.js";
import { loadWords, say } from "../shell/words.js";
import { t } from "./strings.js";

const PATIENCE = 15_000;
/** Faults that may mend themselves. A server that was started on the wrong folder knows no game for a while. */
const PASSING = ["unreachable", "no-server", "not-found", "too-many", "internal", "storage", "disk-full"];

/** `code` is the server's, or `unreachable`, or `no-server` where the app is on a static host. */
class ServerError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof ServerError ? error.code : undefined;
}

export function mayPass(error: unknown): boolean {
  return PASSING.includes(codeOf(error) ?? "");
}

/** Relative, so that a proxy may put the server under a path. */
export function apiUrl(path: string): URL {
  return new URL(`api${path}`, location.href);
}

export function gamePath(id: string, rest = ""): string {
  return `/games/${encodeURIComponent(id)}${rest && `/${rest}`}`;
}

export function get<T>(path: string, token?: string): Promise<T> {
  return call(path, { headers: bearing(token) });
}

export function post<T>(path: string, body: object = {}, token?: string): Promise<T> {
  const headers = { "Content-Type": "application/json", ...bearing(token) };
  return call(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/** Rejects unless a Zushiki server answers. */
export async function findServer(): Promise<ServerInfo> {
  const info = await get<ServerInfo>("");
  if (info.name !== "zushiki") throw new ServerError("no-server", t.needsServer);
  return info;
}

function bearing(token: string | undefined): Record<string, string> {
  if (token && !/^\w+$/.test(token)) throw new ServerError("wrong-token", t.wrongLink);
  return token ? { Authorization: `Bearer ${token}` } : {};
}

async function call<T>(path: string, init: RequestInit): Promise<T> {
  const unreachable = (): never => {
    throw new ServerError("unreachable", t.unreachable);
  };
  const response = await fetch(apiUrl(path), { ...init, signal: AbortSignal.timeout(PATIENCE) }).catch(unreachable);
  const body = parsed(await response.text().catch(unreachable));
  if (response.ok && body) return body as T;
  const { code, error, phrase = error } = (body ?? {}) as Partial<Problem>;
  if (code === "wrong-token") throw new ServerError(code, t.wrongLink);
  if (typeof code === "string" && phrase) {
    await loadWords(phrase);
    throw new ServerError(code, say(phrase));
  }
  // Any other answer is not Zushiki's: it comes from a proxy whose server is down, or from a static host.
  if (response.status >= 502 || response.status === 429) unreachable();
  if (response.status === 413) throw new ServerError("too-large", t.tooLarge);
  throw new ServerError("no-server", t.needsServer);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

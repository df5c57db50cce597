import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { spelled } from "../board/report.js";
import { Pending, useTitle } from "../shell/pending.js";
import { messageOf } from "../shell/reason.js";
import { href } from "../shell/router.js";
import { type Loaded, useLoaded } from "../shell/use-loaded.js";
import { codeOf } from "./api.js";
import { t } from "./strings.js";

const RETRY_AFTER = 2000;

/** Like `useLoaded`, but it keeps trying for as long as the server cannot be reached or does not know the game. */
export function useFromServer<T>(load: () => Promise<T>, inputs: readonly unknown[]): Loaded<T> {
  const [retry, setRetry] = useState<{ after: unknown } | undefined>(undefined);
  const { value, error } = useLoaded(load, [...inputs, retry]);
  useEffect(() => {
    if (codeOf(error) !== "unreachable" && codeOf(error) !== "not-found") return;
    const timer = setTimeout(() => setRetry({ after: error }), RETRY_AFTER);
    return () => clearTimeout(timer);
  }, [error]);
  return value === undefined ? { error: error ?? retry?.after } : { value };
}

/** What an online page shows until it has what it needs from the server. */
export function Unavailable({ error, unsent }: { error?: unknown; unsent?: string }): VNode {
  if (codeOf(error) === "no-server") return <NoServer />;
  return (
    <Pending error={error && unsent ? new Error(`${messageOf(error)} ${t.keptUnsent(spelled(unsent))}`) : error} />
  );
}

function NoServer(): VNode {
  useTitle(t.title);
  return (
    <div class="page narrow stack online">
      <h1>{t.needsServer}</h1>
      <p>{t.staticHost}</p>
      <pre class="card">zushiki serve</pre>
      <p class="soft">{t.restWorks}</p>
      <p>
        <a class="button primary" href={href("")}>
          {t.toGallery}
        </a>
      </p>
    </div>
  );
}

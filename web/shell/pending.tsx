import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { ZushikiError } from "../../src/index.js";
import { gamesDue } from "../online/due.js";
import { Button } from "./controls.js";
import { isUnfetched, Reason } from "./reason.js";
import { href } from "./router.js";
import { t } from "./strings.js";
import type { Loaded } from "./use-loaded.js";

/** Names the browser's tab after the page, behind the count of online games that await a move. */
export function useTitle(title: string | undefined): void {
  const due = gamesDue.value > 0 ? `(${gamesDue.value}) ` : "";
  const whole = due + (title ? `${title} · ${t.zushiki}` : t.zushiki);
  useEffect(() => {
    document.title = whole;
  }, [whole]);
}

/** What a page shows in place of a `Loaded` that has no value. */
export function Pending({ error, retry }: Loaded<unknown>): VNode {
  if (error !== undefined) return <Problem error={error} retry={retry} />;
  return (
    <p class="pending" role="status">
      {t.loading}
    </p>
  );
}

export function Problem({ error, retry }: { error: unknown; retry?: () => void }): VNode {
  useTitle(t.problem);
  return (
    <div class="page narrow stack problem">
      <h1>{t.problem}</h1>
      <p role="alert">
        <Reason error={error} />
      </p>
      <p class="row">
        <a class="button primary" href={href("")}>
          {t.toGallery}
        </a>
        {!(error instanceof ZushikiError) && (
          <Button onClick={(!isUnfetched(error) && retry) || (() => location.reload())}>{t.tryAgain}</Button>
        )}
      </p>
    </div>
  );
}

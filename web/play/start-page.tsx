import type { VNode } from "preact";
import { MAX_LEVEL } from "../../src/engine/index.js";
import { Pending } from "../shell/pending.js";
import { navigate, type Route } from "../shell/router.js";
import { useLoaded } from "../shell/use-loaded.js";
import { rulesetIn } from "./links.js";
import { createGame } from "./start-game.js";

/** `#/play/RULESET` starts a game against the computer and then takes that game's own address. */
export default function StartPage(route: Route): VNode {
  const { path, query } = route;
  const { error, retry } = useLoaded(
    async (signal) => {
      const asked = query.get("level") ?? "";
      const level = /^\d+$/.test(asked) ? Math.min(MAX_LEVEL, Number(asked)) : undefined;
      const position = query.get("position") ?? undefined;
      const address = await createGame({ ruleset: rulesetIn(route), position, level });
      if (!signal.aborted) navigate(address, { replace: true });
    },
    [path, String(query)],
  );
  return <Pending error={error} retry={retry} />;
}

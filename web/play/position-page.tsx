import type { VNode } from "preact";
import { loadGame } from "../../src/index.js";
import { recordOf } from "../../src/records/index.js";
import { actorOf } from "../../src/view/inside.js";
import { Board } from "../board/board.js";
import { gameName, outcomeText, playerName, sidesOf } from "../board/names.js";
import { rulebookLink } from "../rulebook/links.js";
import { Button } from "../shell/controls.js";
import { openInAnalysis } from "../shell/handover.js";
import { attempt } from "../shell/notices.js";
import { Pending, useTitle } from "../shell/pending.js";
import type { Route } from "../shell/router.js";
import { useLoaded } from "../shell/use-loaded.js";
import { rulesetIn } from "./links.js";
import { startGame } from "./start-game.js";
import { t } from "./strings.js";
import "./play.css";

/** `#/position/RULESET?position=TEXT` shows a position that someone has shared. */
export default function PositionPage(route: Route): VNode {
  const { path, query } = route;
  const { value: position, ...failure } = useLoaded(
    async () => (await loadGame(rulesetIn(route))).start(query.get("position") ?? undefined),
    [path, String(query)],
  );
  useTitle(position && gameName(position.game));
  if (!position) return <Pending {...failure} />;
  const { game, outcome } = position;
  const play = (): unknown => attempt(() => startGame({ ruleset: game.ruleset, position: String(position) }));
  return (
    <div class="shared-position">
      <div class="stack">
        <div>
          <h1>{gameName(game)}</h1>
          <p class="soft">
            {outcome ? outcomeText(outcome, sidesOf(game)) : t.toPlay(playerName(game, actorOf(position)))}
          </p>
        </div>
        <a href={rulebookLink(game)}>{t.rules}</a>
        <div class="row">
          <Button kind="primary" disabled={outcome !== undefined} onClick={play}>
            {t.playFromHere}
          </Button>
          <Button onClick={() => openInAnalysis(recordOf(position))}>{t.analyse}</Button>
        </div>
      </div>
      <Board position={position} />
    </div>
  );
}

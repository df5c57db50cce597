import type { VNode } from "preact";
import type { Game } from "../../src/index.js";
import { formatLastMove } from "../../src/records/editing.js";
import { recordOf } from "../../src/records/index.js";
import type { ForcedWin } from "../../src/search/forced-win.js";
import { lineTo } from "../../src/view/inside.js";
import { outcomeText, playerName, sidesOf } from "../board/names.js";
import { spelled } from "../board/report.js";
import { openInAnalysis } from "../shell/handover.js";
import { notation } from "../shell/settings.js";
import { t } from "./strings.js";

export function forcedWinTitle(game: Game, { winner, line }: ForcedWin): string {
  return line.length === 0 ? t.overAtOnce : t.forcedWin(playerName(game, winner as number), line.length);
}

/** The winning line, as a way into Analysis. */
export function ForcedLine({ game, win: { line } }: { game: Game; win: ForcedWin }): VNode {
  const start = game.start();
  if (start.outcome) return <p class="small">{outcomeText(start.outcome, sidesOf(game))}</p>;
  const end = line.reduce((position, move) => position.play(move), start);
  const moves = lineTo(end)
    .slice(1)
    .map((position) => spelled(formatLastMove(position, notation.value)));
  return (
    <p class="small forced">
      <button type="button" class="score" title={t.replay} onClick={() => openInAnalysis(recordOf(end), 0)}>
        <code>{moves.join(" ")}</code>
      </button>
    </p>
  );
}

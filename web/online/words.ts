// An online game's things in the page's language.
import type { About, ClockTerms, GameSummary } from "../../src/server/protocol.js";
import { outcomeText, playerName, sidesOf } from "../board/names.js";
import { t as play } from "../play/strings.js";
import { language } from "../shell/settings.js";
import { t } from "./strings.js";

/** A player by name, or else by side. */
export function nameOf({ names }: GameSummary, about: Pick<About, "players" | "isHandicap">, player: number): string {
  return names[player] || playerName(about, player);
}

export function clockText(control: ClockTerms | undefined): string {
  if (!control) return t.noClock;
  if (control.kind === "days") return t.daysEach(control.days);
  const minutes = Math.round(control.main / 600) / 100;
  if (control.kind === "increment") return play.increment(minutes, control.increment / 1000);
  return play.byoyomi(minutes, control.byoyomi / 1000) + (control.periods > 1 ? ` ×${control.periods}` : "");
}

/** The result, or the number of the move to be made. */
export function progressText({ outcome, ending, moveCount }: GameSummary, about: About): string {
  return outcome
    ? outcomeText({ ...outcome, rule: ending ?? outcome.rule }, sidesOf(about))
    : t.moveNumber(moveCount + 1);
}

export function ago(time: string): string {
  const format = new Intl.RelativeTimeFormat(language.value, { numeric: "auto", style: "short" });
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  if (minutes < 1) return t.justNow;
  if (minutes < 60) return format.format(-minutes, "minute");
  return minutes < 1440
    ? format.format(-Math.floor(minutes / 60), "hour")
    : format.format(-Math.floor(minutes / 1440), "day");
}

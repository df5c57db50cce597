// USI's `go mate`.
import { findMate, hasMate } from "../../engine/mate.js";
import type { Position } from "../../game/game.js";
import type { MateSearch } from "../../mate/report.js";
import { mate } from "../../messages/en/mate.js";
import { Inbox, type Watcher } from "./inbox.js";
import type { Session } from "./session.js";
import { DEFAULT_TIME } from "./thinker.js";

/** A host shows nothing until the answer, so shortening the line has only this share of the time, up to 5 s. */
const SHORTENING_SHARE = 0.1;
const MOST_SHORTENING = 5000;

/** `limit` is what follows `go mate`: milliseconds, or `infinite`. Without a position, the last was refused. */
export async function goMate(
  { inbox, say, thinker }: Session,
  position: Position | undefined,
  limit: string,
): Promise<void> {
  if (!position) {
    say("info string error: There is no position to search, since the last was refused.");
    return say("checkmate timeout");
  }
  if (!hasMate(position.game)) {
    say(`info string error: ${mate.noMate.english}`);
    return say("checkmate notimplemented");
  }
  if (position.outcome) return say("checkmate nomate");
  const time = /^\d{1,15}\b/.test(limit) ? Number.parseInt(limit, 10) : undefined;
  const stop = new AbortController();
  const watch: Watcher = (command, late) => {
    if (command === "isready") {
      say("readyok");
      return "taken";
    }
    const isOrder = command === "stop" || (late && (command === "quit" || command === "gameover"));
    const isLast = ["go", "quit", "gameover", Inbox.END].includes(command);
    if (isOrder) stop.abort();
    // Commands that were piped in together leave nobody to say "stop".
    else if (isLast && time === undefined) setTimeout(() => stop.abort(), DEFAULT_TIME).unref();
    return isOrder || isLast ? "closed" : "kept";
  };
  const onProgress = ({ nodes, seconds, plies, line }: MateSearch): void => {
    const work = `nodes ${nodes} nps ${Math.round(nodes / Math.max(seconds, 0.001))} time ${Math.round(seconds * 1000)}`;
    say(plies === null ? `info ${work}` : `info score mate ${plies} ${work} pv ${line.join(" ")}`);
  };
  const shortening = Math.min((time ?? Infinity) * SHORTENING_SHARE, MOST_SHORTENING);
  const options = { time, hash: thinker.get("hash"), shortening, signal: stop.signal, onProgress };
  const search = await inbox.during(watch, () => findMate(position, options));
  onProgress(search);
  say(`checkmate ${{ mate: search.line.join(" "), "no-mate": "nomate", unknown: "timeout" }[search.result]}`);
}

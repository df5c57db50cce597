// What the table is told of an online game: its seats, its clocks, and as much of its dice as may be seen.
import type { Position } from "../../src/index.js";
import { hasChoices } from "../../src/view/inside.js";
import type { ClockReading } from "../table/clock.js";
import type { Seat } from "../table/player-bar.js";
import type { Outage, View } from "./live-game.js";
import { t } from "./strings.js";

/** On a picture board the throw is all that a player does, so the server's is covered until its player asks for it. */
export function withoutThrow(position: Position): Position {
  const { game, previous, outcome } = position;
  return !hasChoices(game) && !outcome && previous?.turn === "chance" ? previous : position;
}

export function seatsOf(view: View, me: number | undefined, outage: Outage | undefined): Seat[] {
  const { names, joined, left, whyLeft } = view.game;
  return names.map((name, player) => {
    const departure = left.includes(player) && (whyLeft[left.indexOf(player)] === "time" ? t.timedOut : t.hasLeft);
    return {
      name: player !== me ? name : name ? t.named(name) : t.you,
      note: departure || (joined[player] || player === me ? undefined : t.notJoined),
      clock: clockOf(view, player, outage),
    };
  });
}

function clockOf({ game: { clock, turn }, at }: View, player: number, outage?: Outage): ClockReading | undefined {
  if (!clock) return undefined;
  const { control, running, elapsed } = clock;
  const periods = clock.periods[player];
  const byoyomi = control.kind === "byoyomi" && periods > 0 ? control.byoyomi : undefined;
  // The clock's face knows one period, so the spare ones show as main time.
  const remaining = clock.remaining[player] + (periods - 1) * (byoyomi ?? 0);
  if (turn !== player || !(running || clock.held)) return { remaining, byoyomi };
  if (running && !outage) return { remaining, byoyomi, since: at - elapsed };
  const unseen = running && outage ? Math.max(0, outage.at - at) : 0;
  return { remaining: remaining - elapsed - unseen, byoyomi, held: true };
}

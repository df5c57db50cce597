import type { Game, Position } from "./game.js";
import { mechanicsOf } from "./inside.js";

const starts = new WeakMap<Game, Position>();

/**
 * What a player has left as a share of what the opponent has, royals aside. Each is taken against its own force at the
 * game's start, so unequal armies begin at 1. So do games that start from an empty board, and there it stays.
 */
export function relativeForce(position: Position, player: number, worth: (code: string) => number = () => 1): number {
  const { game } = position;
  if (!starts.has(game)) starts.set(game, game.start());
  const [now, first] = [position, starts.get(game) as Position].map((at) => forcesOf(at, worth));
  if (first.includes(0) || Math.max(...now) === 0) return 1;
  return now[player] / first[player] / (now[1 - player] / first[1 - player]);
}

function forcesOf(position: Position, worth: (code: string) => number): number[] {
  const { layout, pieces } = mechanicsOf(position.game);
  const royals = pieces.filter(({ royal }) => royal).map(({ code }) => code);
  const forces = [0, 0];
  for (const { code, owner } of position.pieces()) if (!royals.includes(code)) forces[owner] += worth(code);
  if (layout.hands) for (const { code, owner, count } of position.hands()) forces[owner] += count * worth(code);
  return forces;
}

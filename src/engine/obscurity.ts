// How easily a person overlooks a move. It is judged from the move's shape on the board, so it serves every game.
import type { Game, Position } from "../game/game.js";
import { lineTo, mechanicsOf } from "../game/inside.js";
import type { MoveDetail, Site } from "../game/view.js";
import { lastMoveDetail } from "../view/scene.js";

/** 0 for a step forward beside the last move. Each 1 more makes a move about a third as likely to come to mind. */
export type Obscurity = (move: MoveDetail, mover: number) => number;

/** For each square travelled after the first, and for each square away from the last moves, up to `FARTHEST`. */
const LONG = 0.2;
const REMOTE = 0.15;
const FARTHEST = 8;
/** The same where stones are only placed, and the eye has nothing to go by but the last ones. */
const REMOTE_STONE = 1.5;
const BACKWARD = 0.7;
const JUMP = 0.7;
const DROP = 0.7;
const SECOND_STEP = 1;
const PASS = 12;

const sitesByGame = new WeakMap<Game, Map<string, Site>>();

export function obscurityIn(position: Position): Obscurity {
  const { game } = position;
  const { layout, army } = mechanicsOf(game);
  const sites = sitesByGame.get(game) ?? new Map(layout.sites.map((site) => [site.name, site]));
  sitesByGame.set(game, sites);
  const siteOf = (name: string): Site => sites.get(name) as Site;
  const occupied = new Set(position.pieces().map(({ site }) => `${siteOf(site).x} ${siteOf(site).y}`));
  // The opponent's move comes first, and holds the eye more than one's own before it.
  const latest = lineTo(position, 2)
    .reverse()
    .flatMap((at) => lastMoveDetail(at)?.path.slice(-1) ?? []);
  const watched = latest.length > 0 ? latest.map(siteOf) : [{ x: layout.width / 2, y: layout.height / 2 }];

  function jumps(from: Site, to: Site): boolean {
    const [right, down, length] = [to.x - from.x, to.y - from.y, distance(from, to)];
    if (right !== 0 && down !== 0 && Math.abs(right) !== Math.abs(down)) return true;
    for (let step = 1; step < length; step++) {
      if (occupied.has(`${from.x + (right * step) / length} ${from.y + (down * step) / length}`)) return true;
    }
    return false;
  }

  return (move, mover) => {
    const path = move.path.map(siteOf);
    if (path.length === 0 || (path.length > 1 && path[0] === path.at(-1) && move.removes.length === 0)) return PASS;
    const [from, to] = [path[0], path[path.length - 1]];
    const away = Math.max(0, Math.min(...watched.map((site, age) => distance(site, to) + age)) - 1);
    const remoteness = REMOTE * Math.min(away, FARTHEST);
    if (path.length === 1) return army ? DROP + remoteness : REMOTE_STONE * away;
    const isBackward = mover === 0 ? to.y > from.y : to.y < from.y;
    return (
      remoteness +
      LONG * Math.min(Math.max(0, distance(from, to) - 1), FARTHEST) +
      (isBackward ? BACKWARD : 0) +
      (jumps(from, path[1]) ? JUMP : 0) +
      (path.length > 2 || move.removes.length > 1 ? SECOND_STEP : 0)
    );
  };
}

function distance(one: Pick<Site, "x" | "y">, other: Pick<Site, "x" | "y">): number {
  return Math.max(Math.abs(one.x - other.x), Math.abs(one.y - other.y));
}

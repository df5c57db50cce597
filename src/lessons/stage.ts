// Small boards that play by a game's own rules, and the search for a position on one that makes a point.
import { CompiledGame } from "../game/compiled-game.js";
import type { Game, Piece, PiecesInHand, Position } from "../game/game.js";
import { familyOf } from "../game/inside.js";
import { seededRandom } from "../game/random.js";
import type { Site } from "../game/view.js";
import { ZushikiError } from "../rules/errors.js";
import { based, conjecture, type Rules, type RuleValue } from "../rules/rule.js";
import { setupText, viewOf } from "../view/scene.js";

/** The side of a practice board of squares: large enough for a slide, and for a finger on a phone. */
export const SMALL = 7;

const TRIES = 400;

/** A game like this one, with some rules set otherwise. `kept` are the rules that it starts from. */
export function stageOf(game: Game, set: Readonly<Record<string, RuleValue>>, kept: Rules = game.rules): Game {
  const { id, name, ruleset } = game;
  const rules = { ...kept, ...based(conjecture("A practice board."), set) };
  return new CompiledGame(familyOf(game), { id, name, ruleset, rules });
}

/** Undefined if the rules refuse what is tried. */
export function ifAllowed<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof ZushikiError) return undefined;
    throw error;
  }
}

export function setUp(game: Game, pieces: readonly Piece[], side = 0, hands: readonly PiecesInHand[] = []): Position {
  return game.start(setupText(game, { pieces, hands, side }));
}

/** The same pieces with a player to move, whoever moved last. */
export function withTurn(position: Position, side: number): Position {
  return setUp(position.game, position.pieces(), side, position.hands());
}

/** One player's like pieces, on sites parted by spaces. */
export function men(code: string, owner: number, sites: string): Piece[] {
  return sites.split(" ").flatMap((site) => (site ? { site, code, owner } : []));
}

export function siteOf(game: Game, name: string): Site {
  return viewOf(game).layout.sites.find((site) => site.name === name) as Site;
}

/** The sites of the rectangle with these corners. */
export function between(game: Game, corner: string, opposite: string): string[] {
  const [one, other] = [siteOf(game, corner), siteOf(game, opposite)];
  const isInside = ({ x, y }: Site): boolean => (x - one.x) * (x - other.x) <= 0 && (y - one.y) * (y - other.y) <= 0;
  return viewOf(game).layout.sites.flatMap((site) => (isInside(site) ? site.name : []));
}

/** A piece, and the site or sites where it may be put. */
export type Spot = readonly [code: string, owner: number, sites: string | readonly string[]];

export function several(count: number, spot: Spot): Spot[] {
  return new Array<Spot>(count).fill(spot);
}

export interface Arranging {
  readonly side?: number;
  readonly hands?: readonly PiecesInHand[];
  readonly tries?: number;
}

/**
 * Scatters pieces over their spots, the same way every time, until `make` makes something of a position. It is also
 * told where each piece went. This is how a lesson fits pieces whose moves are not known beforehand.
 */
export function arrange<T>(
  game: Game,
  spots: readonly Spot[],
  make: (position: Position, sites: readonly string[]) => T | false | undefined,
  { side = 0, hands = [], tries = TRIES }: Arranging = {},
): T | undefined {
  const random = seededRandom(spots.length);
  const seen = new Set<string>();
  for (let tried = 0; tried < tries; tried++) {
    const taken = new Set<string>();
    for (const [, , allowed] of spots) {
      const free = typeof allowed === "string" ? [allowed] : allowed.filter((site) => !taken.has(site));
      if (free.length > 0) taken.add(free[Math.floor(random() * free.length)]);
    }
    const sites = [...taken];
    if (sites.length < spots.length || seen.has(String(sites))) continue;
    seen.add(String(sites));
    const pieces = spots.map(([code, owner], index) => ({ site: sites[index], code, owner }));
    const position = ifAllowed(() => setUp(game, pieces, side, hands));
    const made = position && !position.outcome && make(position, sites);
    if (made) return made;
  }
  return undefined;
}

// What makes a position a problem with one solution. The miner and the test of the shipped sets both ask this.
import { findMate } from "../../dist/engine/index.js";
import { ZushikiError } from "../../dist/index.js";
import { attackersOf, sceneOf, viewOf } from "../../dist/view/index.js";
import { moveDetails } from "../../dist/view/scene.js";

/** The nodes for each kind of search. One costs far more on a large board. */
const NODES = { scan: [150, 50], solve: [5000, 600], prove: [20_000, 1500] };

export const isLarge = (game) => viewOf(game).layout.sites.length > 144;
export const limitsFor = (game, search) => ({ nodes: NODES[search][Number(isLarge(game))], hash: 8 });

export function royalsOf(position) {
  const codes = new Set(
    viewOf(position.game)
      .pieces.filter(({ royal }) => royal)
      .map(({ code }) => code),
  );
  return sceneOf(position).pieces.filter(({ code }) => codes.has(code));
}

const distances = new WeakMap();

/** Measures from one square of a game's board to another, in a king's steps. */
export function distanceIn(game) {
  if (!distances.has(game)) {
    const sites = new Map(viewOf(game).layout.sites.map((site) => [site.name, site]));
    const between = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
    distances.set(game, (one, other) => between(sites.get(one), sites.get(other)));
  }
  return distances.get(game);
}

/** Whether no royal of either side could be taken where it stands. */
export function isQuiet(position) {
  const owners = new Map(sceneOf(position).pieces.map(({ site, owner }) => [site, owner]));
  return royalsOf(position).every(({ site, owner }) =>
    attackersOf(position, site).every((from) => owners.get(from) === owner),
  );
}

/** Undefined for a position that cannot be played, is over, or has a royal under attack. */
export function startIfSound(game, text) {
  try {
    const start = game.start(text);
    return start.outcome || !isQuiet(start) ? undefined : start;
  } catch (error) {
    if (error instanceof ZushikiError) return undefined;
    throw error;
  }
}

/** The start, and the position after each move. */
export function positionsOf(start, line) {
  const positions = [start];
  for (const move of line) positions.push(positions.at(-1).play(move));
  return positions;
}

/**
 * Proves that a line is the only solution, and returns how many wrong checks it has; otherwise undefined. At each of
 * the attacker's turns the line's move must mate in just the plies that are left, against the longest defence, and
 * every other legal move must be proved to give no mate of any length. At the last turn of a longer problem, as is the
 * custom, another move may mate more slowly.
 */
export async function proveOnlySolution(start, line) {
  const royals = royalsOf(start).map(({ site }) => site);
  // A fire demon takes a royal without moving on to its square.
  const takesRoyal = ({ removes }) => removes.some(({ site, owner }) => owner !== start.turn && royals.includes(site));
  if (!isQuiet(start) || moveDetails(start).some(takesRoyal)) return undefined;
  const positions = positionsOf(start, line);
  const limits = limitsFor(start.game, "prove");
  let wrongChecks = 0;
  for (let ply = 0; ply < line.length; ply += 2) {
    const position = positions[ply];
    const own = await findMate(position, { ...limits, first: line[ply] });
    if (!own.shortest || own.plies !== line.length - ply || own.futile.length > 0) return undefined;
    const isLast = ply > 0 && own.plies === 1;
    for (const first of position.moves().filter((move) => move !== line[ply])) {
      // A mate at once is the first thing that the solver looks for.
      const other = await findMate(position, { ...limits, first, quick: true, ...(isLast && { nodes: 10 }) });
      if (isLast ? other.plies === 1 : other.result !== "no-mate") return undefined;
      if (other.escape !== undefined || other.result !== "no-mate") wrongChecks++;
    }
  }
  return wrongChecks;
}

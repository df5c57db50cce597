// From a mate in a game to a problem with one solution, by taking off what the mate does not need.
import { findMate } from "../../dist/engine/index.js";
import { lastMoveDetail, sceneOf, setupText } from "../../dist/view/index.js";
import { distanceIn, limitsFor, positionsOf, proveOnlySolution, royalsOf, startIfSound } from "./proof.js";

const MOST_TRIES = 8;
/** An attacker further from the royal than this is left where it stands. */
const NEAR = 5;

/** The squares of the pieces that play in a line, as they stand at its start. */
function castOf(positions) {
  const details = positions.slice(1).map(lastMoveDetail);
  const sites = details.flatMap(({ path, removes }) => [...path, ...removes.map(({ site }) => site)]);
  return new Set([...sites, ...royalsOf(positions[0]).map(({ site }) => site)]);
}

/** A position at move 1, without some pieces of the board, and with spare ones passed from the attacker's hand. */
function setUp(position, removed, spare) {
  const { game, turn } = position;
  const gone = new Set(removed.map(({ site }) => site));
  const pieces = sceneOf(position).pieces.filter(({ site }) => !gone.has(site));
  const hands = sceneOf(position).hands.map((hand) => ({ ...hand }));
  for (const { code, count } of spare) {
    hands.find((hand) => hand.code === code && hand.owner === turn).count -= count;
    const held = hands.find((hand) => hand.code === code && hand.owner !== turn);
    if (held) held.count += count;
    else hands.push({ code, owner: 1 - turn, count });
  }
  return startIfSound(game, setupText(game, { pieces, hands, side: turn }));
}

/** What the attacker holds from the first move to the last. */
function spareOf(positions) {
  const [{ turn }] = positions;
  const held = (position, code) => position.hands().find((hand) => hand.code === code && hand.owner === turn)?.count;
  return positions[0]
    .hands()
    .map(({ code, owner }) => ({ code, owner, count: Math.min(...positions.map((each) => held(each, code) ?? 0)) }))
    .filter(({ owner, count }) => owner === turn && count > 0);
}

/** The attacker's pieces that play in another solution, but not in the line. */
function cooksOf(positions, others) {
  const cast = castOf(positions);
  const casts = others.map(({ ply, line }) => castOf(positionsOf(positions[ply], line)));
  const isCook = ({ site, owner }) =>
    owner === positions[0].turn && !cast.has(site) && casts.some((other) => other.has(site));
  return positions[0].pieces().filter(isCook);
}

/** Without those of the attacker's pieces near the royal that the mate can do without. */
async function withoutIdlers(start, line) {
  const cast = castOf(positionsOf(start, line));
  let lean = start;
  const apart = distanceIn(start.game);
  const hunted = royalsOf(start).find(({ owner }) => owner !== start.turn).site;
  const isIdle = ({ site, owner }) => owner === start.turn && !cast.has(site) && apart(site, hunted) <= NEAR;
  for (const piece of start.pieces().filter(isIdle)) {
    const pared = setUp(lean, [piece], []);
    const search = pared && (await findMate(pared, { ...limitsFor(start.game, "scan"), quick: true }));
    if (search?.result === "mate" && search.plies <= line.length) lean = pared;
  }
  return lean;
}

/** The part of a line from a ply on, as a problem of its own. */
const restOf = (positions, ply) => setUp(positions[ply], [], spareOf(positions.slice(ply)));

/**
 * Pares a mate until it has one solution. Failing that, tries its later part, and the ends of its other solutions.
 * `wants` says which lengths are worth proving, and `tried` holds the positions that have been looked at.
 */
export async function problemFrom(position, line, wants, tried) {
  const limits = limitsFor(position.game, "solve");
  const waiting = [restOf(positionsOf(position, line), 0)];
  for (let tries = 0; waiting.length > 0 && tries < MOST_TRIES; ) {
    const start = waiting.pop();
    if (!start || tried.has(String(start))) continue;
    tried.add(String(start));
    tries++;
    const search = await findMate(start, { ...limits, others: true });
    const { plies, others = [], futile } = search;
    if (search.result !== "mate") continue;
    const positions = positionsOf(start, search.line);
    const spare = spareOf(positions);
    const flaws = [...others.map(({ ply }) => ply + 2), ...futile.map((ply) => ply + 1)];
    if (flaws.length + spare.length === 0 && search.othersComplete && wants(plies)) {
      const wrongChecks = await proveOnlySolution(start, search.line);
      // With no wrong check to try, there is nothing to solve.
      if (wrongChecks > 0) return { position: String(start), line: search.line.join(" "), wrongChecks };
    }
    for (const other of others.filter(({ line }) => line.length > 1).slice(0, 2)) {
      const ply = other.line.length > 3 ? other.line.length - 3 : 2;
      if (wants(other.line.length - ply)) waiting.unshift(restOf(positionsOf(positions[other.ply], other.line), ply));
    }
    const from = Math.max(2, ...flaws);
    if (from < plies && wants(plies - from)) waiting.push(restOf(positions, from));
    if (!search.othersComplete && wants(plies)) waiting.push(await withoutIdlers(start, search.line));
    const cooks = cooksOf(positions, others);
    if (cooks.length + spare.length > 0) waiting.push(setUp(start, cooks.slice(0, 1), spare));
  }
  return undefined;
}

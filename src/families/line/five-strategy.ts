import type { Strategy } from "../../game/strategy.js";
import type { FiveBoard } from "./five-board.js";
import { ThreatSearch } from "./threat-search.js";
import { MAKES_FIVE, Threats, UNSTOPPABLE } from "./threats.js";

/** A win by fours that the search has not yet played out. */
const WON = 20_000;
/** How many quiet moves are searched in a position, and at the root. */
const WIDTH = 9;
const ROOT_WIDTH = 18;
/** The nodes that an evaluation may spend in looking for a win by fours. */
const LEAF_PROOF_NODES = 12;

/** Searches only the most urgent points, and only the answers when a threat stands. */
export function fiveStrategy(board: FiveBoard): Strategy {
  const { men } = board;
  const threats = new Threats(board);
  const search = new ThreatSearch(board, threats);
  const rootMoves = new Int32Array(board.maxMoves);

  function evaluate(): number {
    const { side } = men;
    threats.update();
    if (threats.count(MAKES_FIVE, side) > 0) return WON + 2;
    const five = threats.find(MAKES_FIVE, side ^ 1);
    if (five !== 0) {
      if (threats.count(MAKES_FIVE, side ^ 1) > 1 || !board.allows(five, side)) return -WON - 1;
      board.make(five);
      const worth = -evaluate();
      board.unmake();
      return worth;
    }
    // The player to move can make the first threat.
    const worth = (3 * threats.totals[side] - 2 * threats.totals[side ^ 1]) >> 2;
    return threats.canMakeFour(side) && search.prove(LEAF_PROOF_NODES, undefined, 0) !== 0
      ? WON
      : Math.max(-WON / 2, Math.min(worth, WON / 2));
  }

  function urgentPoints(list: Int32Array, at: number, width: number): number {
    const { side } = men;
    const only =
      threats.find(MAKES_FIVE, side) || threats.find(MAKES_FIVE, side ^ 1) || threats.find(UNSTOPPABLE, side);
    if (only !== 0) return search.insert(only, list, at, at);
    if (threats.find(UNSTOPPABLE, side ^ 1) !== 0) return search.defences(list, at);
    let [end, least] = [at, 0];
    for (let index = 0; index < threats.points.length; index++) {
      if (search.urgency(threats.points[index]) <= least) continue;
      end = Math.min(search.insert(threats.points[index], list, at, end), at + width);
      if (end === at + width) least = search.urgency(list[end - 1]);
    }
    return end;
  }

  function candidates(list: Int32Array, at: number, width = WIDTH): number {
    if (men.counts[0] + men.counts[1] === 0) return search.insert(board.centre, list, at, at);
    threats.update();
    const end = urgentPoints(list, at, width);
    const last = end > at ? end : Math.min(board.generate(list, at), at + width);
    // To answer a pass with a pass is to take a draw.
    if (board.passes === 0 || list[last - 1] === board.pass) return last;
    list[last] = board.pass;
    return last + 1;
  }

  function shortlist(nodes: number, late?: () => boolean): number[] {
    const moves = Array.from(rootMoves.subarray(0, candidates(rootMoves, 0, ROOT_WIDTH)));
    const safe = moves.filter((move) => {
      board.make(move);
      const loses = !board.ending() && search.prove(nodes / moves.length, late) !== 0;
      board.unmake();
      return !loses;
    });
    return safe.length > 0 ? safe : moves;
  }

  /** The first stone loses nothing by standing a point off the centre. */
  function openings(): number[] {
    if (men.counts[0] + men.counts[1] > 0) return [];
    const { stride } = board.field;
    return [-stride, 0, stride].flatMap((row) => [-1, 0, 1].map((column) => board.centre + row + column));
  }

  return {
    pace: "stones",
    evaluate,
    candidates,
    shortlist,
    openings,
    forcedWin: (nodes, late) => search.prove(nodes, late),
  };
}

// What a level and a seed make of one move: how hard it is searched, with what noise, and from which first moves.
import { relativeForce } from "../game/forces.js";
import type { Position } from "../game/game.js";
import { borrowBoard, isUsualStart, lineTo, played } from "../game/inside.js";
import { mix, type Random, seededRandom } from "../game/random.js";
import type { Strategy } from "../game/strategy.js";
import { MAX_LEVEL, type SearchLimits } from "../search/analysis.js";
import { LEVELS, type Level } from "../search/levels.js";
import type { Root } from "../search/root.js";
import { MAX_DEPTH } from "../search/searcher.js";
import { inHaste, inSight } from "./haste.js";

/** By ply from the usual start: a seed chooses among the moves that are within this of the best, and less than a man. */
const OPENING_NOISE = [90, 90, 60, 60, 40, 40, 30, 30, 30, 30];
/** Once its opponent is down to this share of its own force, a weak level takes care, and looks as far as this level. */
const WON = 1 / 3;
const FINISHER = 7;
const FINISHING_DEPTH = 4;
/** A weak level searches this deep whatever its share. So is a hasty move searched, so that its score and line are true. */
const LEAST_DEPTH = 2;
/** A weak level takes its share of no more than this, so that it ends without a limit too. */
const MOST_NODES = 2_000_000;
/** A share of a time is taken as so many nodes a millisecond, so that a weak level is the same on every machine. */
const NOMINAL_RATE = 300;
/** From this share up, a slow game or machine would leave no difference between the levels, so the clock counts too. */
const TIMED_SHARE = 0.1;
/** Every stone beside the last ones bears on the game, so the best of a few is a better move than elsewhere. */
const FEWER_STONES = 2;
/** Where a lucky blow wins, the levels lie close together unless haste sees less. */
const SHARP_GLANCES = 0.5;

export interface Effort {
  readonly root: Root;
  readonly depth: number;
  /** Whether a search that has finished a depth, in so many nodes and milliseconds, has done enough. */
  readonly suffices: (depth: number, nodes: number, elapsed: number) => boolean;
  readonly noise: number;
  readonly seed: number;
  /** Whether forced wins are sought apart from the tree. */
  readonly proves: boolean;
}

export function levelOf({ level = MAX_LEVEL }: SearchLimits): Level {
  return LEVELS[Math.floor(level) - 1];
}

/** With the ply in it, one seed for a whole game does not answer a repeated position in the same way for ever. */
export function randomFor(position: Position, { seed = 0 }: SearchLimits): Random {
  return seededRandom(mix(mix(seed) + position.ply) ^ played(position).key);
}

export function variesOpening(position: Position, { seed }: SearchLimits): boolean {
  return seed !== undefined && position.ply < OPENING_NOISE.length && isUsualStart(lineTo(position)[0]);
}

/** `time` is what full strength would spend. */
export function effortFor(
  position: Position,
  strategy: Strategy,
  root: Root,
  limits: SearchLimits,
  time: number,
): Effort {
  const { lines = 1, depth = MAX_DEPTH, nodes = Infinity } = limits;
  const random = randomFor(position, limits);
  const own = levelOf(limits);
  const isWeak = own.share < 1;
  const isWon = isWeak && relativeForce(position, 1 - root.turn, strategy.worth) <= WON;
  const level = isWon ? LEVELS[Math.max(LEVELS.indexOf(own), FINISHER - 1)] : own;
  const varies = variesOpening(position, limits);
  const least = isWon ? FINISHING_DEPTH : LEAST_DEPTH;
  const ownNodes = level.share * Math.min(nodes, time * NOMINAL_RATE, MOST_NODES);
  const ownTime = level.share >= TIMED_SHARE ? level.share * time : Infinity;
  const effort: Effort = {
    root,
    depth: Math.min(depth, level.share > 0 ? MAX_DEPTH : LEAST_DEPTH),
    suffices: (finished, used, elapsed) => isWeak && finished >= least && (used >= ownNodes || elapsed >= ownTime),
    noise: isWon ? 0 : Math.max(level.noise, varies ? OPENING_NOISE[position.ply] : 0),
    seed: (random() * 2 ** 32) | 0,
    proves: !isWeak || isWon,
  };
  const among = (moves: readonly number[]): Root => ({ ...root, moves: Int32Array.from(moves) });

  if (varies && lines === 1 && strategy.openings) {
    borrowBoard(position);
    const alike = strategy.openings().filter((move) => root.moves.includes(move));
    if (alike.length > 0) return { ...effort, root: among([alike[Math.floor(random() * alike.length)]]) };
  }
  if (!isWeak || isWon) return effort;
  const pace = strategy.pace ?? "steady";
  const haste = level.haste[pace];
  if (random() >= haste) {
    // Where one blow decides, two plies find it as surely as ten, so the levels must differ in whether they see it.
    const seen = pace === "sharp" ? inSight(position, root.moves, 1 - haste, random) : [];
    return seen.length >= lines ? { ...effort, root: among(seen) } : effort;
  }
  const glances =
    pace === "stones" ? level.breadth - FEWER_STONES : level.breadth * (pace === "sharp" ? SHARP_GLANCES : 1);
  const breadth = Math.max(lines, Math.floor(glances + random()));
  const considered = inHaste(position, strategy, root, { ...level, breadth }, random);
  return { ...effort, root: among(considered.slice(0, lines)), depth: Math.min(effort.depth, LEAST_DEPTH) };
}

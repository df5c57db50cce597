/** The time left to the side to move, in milliseconds. The engine decides how much of it to spend. */
export interface Clock {
  readonly remaining: number;
  readonly increment?: number;
  readonly byoyomi?: number;
  /** Moves until more time is added. */
  readonly movesToGo?: number;
}

/** The search stops at the first limit that it reaches. With none, it runs until it is aborted or has solved the game. */
export interface SearchLimits {
  /** Milliseconds. */
  readonly time?: number;
  readonly depth?: number;
  readonly nodes?: number;
  readonly clock?: Clock;
  /** The only first moves to consider, in any legal spelling. */
  readonly searchmoves?: readonly string[];
  /** How many best moves to report. 1 by default. */
  readonly lines?: number;
  /** From 1, which a beginner can beat, to `MAX_LEVEL`, the default, which is full strength. */
  readonly level?: number;
  /** Seeds the mistakes of the weaker levels, and varies the opening at every level. Leave it out for analysis. */
  readonly seed?: number;
}

/** The `level` of full strength. */
export const MAX_LEVEL = 10;
export const MAX_THREADS = 64;
/** Megabytes. */
export const MAX_HASH = 2048;

/** One move and the play expected after it. */
export interface Line {
  /** For the side to move, in hundredths of a pawn or man. */
  readonly score: number;
  /** Plies to a forced end, if one was found: positive if the side to move wins. */
  readonly mate?: number;
  readonly pv: readonly string[];
}

/** What a search has found. Its own score and line are those of `move`. */
export interface Analysis extends Line {
  readonly move: string;
  readonly depth: number;
  readonly nodes: number;
  readonly seconds: number;
  /** Best first. */
  readonly lines: readonly Line[];
}

/** Milliseconds: no new depth is begun after `target`, and the search is broken off at `most`. */
export interface Allowance {
  readonly target: number;
  readonly most: number;
}

/** Kept back from a clock for the move to reach it. */
const LAG = 30;

/** `movesLeft` is a guess at how many more moves the side will make. */
export function allowance({ time = Infinity, clock }: SearchLimits, movesLeft: number): Allowance {
  if (!clock) return { target: time, most: time };
  const { remaining, increment = 0, byoyomi = 0, movesToGo = movesLeft } = clock;
  const all = Math.max(remaining, 0) + byoyomi;
  const safe = Math.max(1, all - Math.min(LAG + all / 50, all / 2));
  const share = Math.max(remaining, 0) / (Math.min(movesToGo, movesLeft) + 1) + increment * 0.8;
  const most = Math.min(time, safe, byoyomi + Math.min(3 * share, Math.max(share, remaining / 3)));
  // Byoyomi that is not used is lost.
  return { target: Math.min(most, byoyomi + 0.6 * share), most };
}

// The solver's findings as a caller sees them. Every line is replayed through `Position` on the way.
import type { PiecesInHand, Position } from "../game/game.js";
import { played } from "../game/inside.js";
import type { Mating } from "../game/mating.js";
import type { Findings, Step } from "./solver.js";

/** A mate by another check than the main line's. */
export interface OtherMate {
  /** How many moves of the main line come first. */
  readonly ply: number;
  /** From the other check to the move that mates. */
  readonly line: readonly string[];
}

/** What is known of a mate by checks for the side to move. */
export interface MateSearch {
  /** `mate` and `no-mate` are proved. */
  readonly result: "mate" | "no-mate" | "unknown";
  /** The length of `line`, within which every defence is mated. Null without a mate. */
  readonly plies: number | null;
  /** The main line, which ends with the move that mates. Empty without a mate. */
  readonly line: readonly string[];
  /** Whether it is proved that no mate is shorter, and that no defence in the line could be longer. */
  readonly shortest: boolean;
  /** The places in `line`, from 0, of futile interpositions. A composer leaves out each and its capture. */
  readonly futile: readonly number[];
  /** What the attacker still holds at the end, futile interpositions aside. */
  readonly leftover: readonly PiecesInHand[];
  /** If asked for: the other solutions found, and whether every other check was decided. */
  readonly others?: readonly OtherMate[];
  readonly othersComplete?: boolean;
  /** If `first` was given and fails: a defence after which there is no mate. Absent if it is no check, or ends the game. */
  readonly escape?: string;
  readonly nodes: number;
  readonly seconds: number;
}

export type Solution = Omit<MateSearch, "nodes" | "seconds">;

/** The start and the position after each move; undefined if the rules on repetition forbid one. */
function replay(start: Position, line: readonly Step[]): Position[] | undefined {
  const positions = [played(start)];
  for (const { move } of line) {
    const last = positions[positions.length - 1];
    if (!last.allows(move)) return undefined;
    positions.push(last.after(move));
  }
  return positions;
}

const movesOf = (positions: readonly Position[]): string[] =>
  positions.slice(1).map(({ lastMove }) => lastMove as string);

/**
 * An interposition is futile if it is taken at once, the piece is never used, and the mate that follows is no longer
 * than after some other kind of defence. Later ones are judged first, as they do not count toward that length.
 */
function judge(
  positions: readonly Position[],
  line: readonly Step[],
  mating: Mating,
): Pick<Solution, "futile" | "leftover"> {
  const owner = positions[0].turn as number;
  const held = positions.map(
    (position) => new Map(position.hands().flatMap((hand) => (hand.owner === owner ? [[hand.code, hand.count]] : []))),
  );
  const futile: number[] = [];
  for (let ply = line.length - 2; ply > 0; ply -= 2) {
    const { move, otherwise } = line[ply];
    if (otherwise === undefined || !mating.retakes(move, line[ply + 1].move)) continue;
    if (line.length - ply - 2 - 2 * futile.length > otherwise + 1) continue;
    const later = held.slice(ply + 2);
    const gained = [...later[0].keys()].find((code) => (later[0].get(code) as number) > (held[ply].get(code) ?? 0));
    if (gained !== undefined && later.some((hand) => !hand.get(gained))) continue;
    if (gained !== undefined) for (const hand of later) hand.set(gained, (hand.get(gained) as number) - 1);
    futile.unshift(ply);
  }
  const leftover = [...held[line.length]].flatMap(([code, count]) => (count > 0 ? [{ code, owner, count }] : []));
  return { futile, leftover };
}

/** Undefined if a line cannot be played. */
export function describe(
  start: Position,
  findings: Findings,
  mating: Mating,
  withOthers: boolean,
): Solution | undefined {
  const { result, line, shortest, othersComplete } = findings;
  const positions = replay(start, line);
  if (!positions) return undefined;
  if (result !== "mate") {
    const [, defence] = movesOf(positions);
    const failure = { result, plies: null, line: [], shortest: false, futile: [], leftover: [] };
    return defence === undefined ? failure : { ...failure, escape: defence };
  }
  const others = findings.others.flatMap(({ ply, line }) => {
    const branch = replay(positions[ply], line);
    return branch ? [{ ply, line: movesOf(branch) }] : [];
  });
  return {
    result,
    plies: line.length,
    line: movesOf(positions),
    shortest,
    ...judge(positions, line, mating),
    ...(withOthers && { others: others.sort((a, b) => a.ply - b.ply), othersComplete }),
  };
}

// A step that one move solves.
import type { Position } from "../game/game.js";
import type { MoveDetail } from "../game/view.js";
import { common } from "../messages/en/common.js";
import { lessonWords as words } from "../messages/en/lessons.js";
import type { Text } from "../messages/phrase.js";
import { ZushikiError } from "../rules/errors.js";
import { lastMoveDetail, moveDetails } from "../view/scene.js";
import type { Guidance, Step } from "./lesson.js";

export type Goal = (move: MoveDetail, after: Position) => boolean;

export interface Puzzle extends Guidance {
  readonly goal: Goal;
  /** The answer to a wrong try. */
  readonly tip: Text | ((move: MoveDetail) => Text);
  /** The reply that shows what is wrong with a try. */
  readonly refute?: (after: Position) => MoveDetail | undefined;
  /** A move that must be illegal, and the key of the rule that must make it so. */
  readonly ban?: readonly [move: string, key: string];
  readonly praise?: Text;
  /** The step that follows, if the lesson is not over. */
  readonly next?: (after: Position) => Step | undefined;
}

/** Undefined unless some move meets the goal, and the ban holds. */
export function puzzle(position: Position, given: Puzzle): Step | undefined {
  const { goal, tip, refute, ban, praise, next, ...guidance } = given;
  if (ban && !isBanned(position, ...ban)) return undefined;
  // Of several ways to do it, the hint shows the plainest.
  const moves = moveDetails(position).sort((a, b) => a.path.length - b.path.length);
  const solution = moves.find((detail) => goal(detail, position.play(detail.move)));
  if (!solution || (next && !next(position.play(solution.move)))) return undefined;
  return {
    ...guidance,
    position,
    forbidden: ban?.[0],
    hint: () => solution,
    play(move) {
      const after = position.play(move);
      const detail = lastMoveDetail(after) as MoveDetail;
      if (!goal(detail, after)) {
        const says = typeof tip === "function" ? tip(detail) : tip;
        return { kind: "wrong", position: after, says, refutation: refute?.(after) };
      }
      const step = next?.(after);
      return step ? { kind: "onward", step } : { kind: "solved", position: after, says: praise };
    },
  };
}

function isBanned(position: Position, move: string, key: string): boolean {
  try {
    position.play(move);
    return false;
  } catch (error) {
    if (error instanceof ZushikiError) return error.rule === key;
    throw error;
  }
}

export function takenOf({ removes }: MoveDetail, sites: readonly string[]): number {
  return sites.filter((name) => removes.some(({ site }) => site === name)).length;
}

/** The puzzle of taking all the pieces on some sites in one move. */
export function takeAll(
  position: Position,
  marked: readonly string[],
  tip: Text,
  more: Partial<Puzzle> = {},
): Step | undefined {
  return puzzle(position, {
    marked,
    task: words.takeMarked(marked.length),
    goal: (move) => takenOf(move, marked) === marked.length,
    tip: (move) => common.sentences([words.tookOnly(takenOf(move, marked), marked.length), tip]),
    ...more,
  });
}

/** The goal of winning, by one rule if that is given. */
export function wins(rule?: string): Goal {
  return (_, { outcome, previous }) =>
    outcome?.scores[Number(previous?.turn)] === 1 && (rule === undefined || outcome.rule === rule);
}

/** The goal of ending a move on a site. */
export function reaches(...sites: string[]): Goal {
  return ({ path }) => sites.includes(path[path.length - 1]);
}

export const captures: Goal = ({ removes }) => removes.length > 0;

// A step of several moves: one piece captures its targets while the other side stands still.
import type { Game, Piece, Position } from "../game/game.js";
import type { MoveDetail } from "../game/view.js";
import { lessonWords as words } from "../messages/en/lessons.js";
import type { Text } from "../messages/phrase.js";
import { lastMoveDetail, moveDetails } from "../view/scene.js";
import type { Step } from "./lesson.js";
import { setUp } from "./stage.js";

/** More than one piece can bring about with four targets on a small board. */
const MOST_STATES = 1000;

export interface Errand {
  readonly pieces: readonly Piece[];
  /** The site of the piece that runs it, which is player 0's. */
  readonly hero: string;
  readonly targets: readonly string[];
}

/** Undefined if it cannot be done. `name` is the hero's. */
export function errand(game: Game, start: Errand, name: Text): Step | undefined {
  const shortest = routeOf(game, start);
  const stepOf = (now: Errand, route: readonly MoveDetail[], made: number): Step => {
    const position = setUp(game, now.pieces);
    const isIdle = made > 0 && now.targets.length === start.targets.length && route.length >= (shortest?.length ?? 0);
    return {
      position,
      marked: now.targets,
      task: isIdle ? words.noNearer(route.length) : words.errand(name, now.targets.length, made === 0),
      hint: () => route[0],
      play(move) {
        const after: Position = position.play(move);
        const detail = lastMoveDetail(after) as MoveDetail;
        if (detail.path[0] !== now.hero) return { kind: "wrong", position: after, says: words.otherPiece(name) };
        const next = advance(now, detail);
        const rest = routeOf(game, next);
        if (!rest) return { kind: "wrong", position: after, says: words.stranded(name) };
        if (rest.length > 0) return { kind: "onward", step: stepOf(next, rest, made + 1) };
        const fewest = shortest?.length ?? 0;
        return { kind: "solved", position: after, says: made >= fewest ? words.quicker(made + 1, fewest) : undefined };
      },
    };
  };
  return shortest?.length ? stepOf(start, shortest, 0) : undefined;
}

export function movesOf(game: Game, { pieces, hero }: Errand): MoveDetail[] {
  return moveDetails(setUp(game, pieces)).filter(({ path }) => path[0] === hero);
}

export function advance({ pieces, hero, targets }: Errand, { path, removes }: MoveDetail): Errand {
  const to = path[path.length - 1];
  const stays = (name: string): boolean => !removes.some(({ site }) => site === name);
  const left = pieces.filter(({ site }) => stays(site));
  return {
    pieces: left.map((piece) => (piece.site === hero ? { ...piece, site: to } : piece)),
    hero: to,
    targets: targets.filter(stays),
  };
}

/** The fewest moves that finish it, breadth first. */
function routeOf(game: Game, start: Errand): MoveDetail[] | undefined {
  if (start.targets.length === 0) return [];
  const keyOf = ({ pieces }: Errand): string => String(pieces.map(({ site }) => site));
  const seen = new Set([keyOf(start)]);
  const queue: [Errand, MoveDetail[]][] = [[start, []]];
  for (const [now, route] of queue) {
    for (const move of movesOf(game, now).sort((a, b) => a.path.length - b.path.length)) {
      const next = advance(now, move);
      if (next.targets.length === 0) return [...route, move];
      if (seen.has(keyOf(next)) || seen.size > MOST_STATES) continue;
      seen.add(keyOf(next));
      queue.push([next, [...route, move]]);
    }
  }
  return undefined;
}

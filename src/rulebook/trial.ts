// A lesson in one piece's move: on a small board, capture every pawn while nothing else moves.
import { CompiledGame } from "../game/compiled-game.js";
import type { Game, Piece, Position } from "../game/game.js";
import { squareName } from "../game/grid.js";
import { familyOf } from "../game/inside.js";
import type { Random } from "../game/random.js";
import type { MoveDetail } from "../game/view.js";
import { based, conjecture } from "../rules/rule.js";
import { moveDetails } from "../view/scene.js";

export interface Trial {
  readonly start: Position;
  /** One way to do it, which may not be the shortest. */
  readonly solution: readonly MoveDetail[];
}

const GRID = { files: 7, ranks: 7 };
const SQUARES = Array.from({ length: 49 }, (_, index) => squareName(GRID, index % 7, Math.floor(index / 7)));
/** Starting squares to try in turn, since a piece that cannot retreat runs out of board. */
const HOMES = ["4f", "4g", "4g", "4d", "4a"];
const MOVES = 4;
const MOST_EXTRAS = 3;
const OBSTACLES = 3;
const PAWN = "P";
/** The rules that say how a power works. */
const POWER_KEYS = /^(lionDog|rankJump|rangeCapture|fire|emperor)\./;

/** Undefined for a piece that can capture nothing on so small a board. */
export function trialOf(game: Game, code: string, random: Random): Trial | undefined {
  const hero = code.startsWith("+") ? "+X" : "X";
  const small = practiceGame(game, code, hero);
  let best: Trial | undefined;
  for (const site of HOMES) {
    const trial = compose(small, { site, code: hero, owner: 0 }, random);
    if (trial.solution.length > (best?.solution.length ?? 0)) best = trial;
    if (trial.solution.length === MOVES) break;
  }
  return best;
}

function compose(game: Game, hero: Piece, random: Random): Trial {
  let [pieces, stops, solution]: [Piece[], string[], MoveDetail[]] = [[hero], [], []];
  // A pawn is kept only if the piece can still make its stops and clear the board.
  const scatter = (count: number, owner: number, stopsWith: (site: string) => string[]): void => {
    const untried = SQUARES.filter((site) => !pieces.some((piece) => piece.site === site));
    for (const wanted = pieces.length + count; pieces.length < wanted && untried.length > 0; ) {
      const [site] = untried.splice(Math.floor(random() * untried.length), 1);
      const more = [...pieces, { site, code: PAWN, owner }];
      const line = solve(setUp(game, more), stopsWith(site));
      if (line) [pieces, stops, solution] = [more, stopsWith(site), line];
    }
  };
  for (let move = 0; move < MOVES; move++) scatter(1, 1, (site) => [...stops, site]);
  // Only a power can take these as well.
  scatter(MOST_EXTRAS, 1, () => stops);
  scatter(OBSTACLES, 0, () => stops);
  return { start: setUp(game, pieces), solution };
}

/** The position after a move, with the learner to move again. */
export function advance(position: Position, move: string): Position {
  return setUp(position.game, position.play(move).pieces());
}

export function targetsLeft(position: Position): number {
  return position.pieces().filter(({ owner }) => owner === 1).length;
}

function practiceGame(game: Game, code: string, hero: string): Game {
  const { letter: _, ...names } = (game.rules[`piece.${code}.names`]?.value ?? {}) as Record<string, string>;
  const own = based(conjecture("A practice board."), {
    "board.files": GRID.files,
    "board.ranks": GRID.ranks,
    "promotion.when": "never",
    repetition: "none",
    [`piece.${hero}.names`]: { english: code, ...names },
    [`piece.${hero}.moves`]: game.rules[`piece.${code}.moves`].value,
    [`piece.${hero}.rank`]: 1,
    [`piece.${PAWN}.names`]: { english: "pawn", kanji: "歩兵" },
    [`piece.${PAWN}.moves`]: "",
  });
  const powers = Object.fromEntries(Object.entries(game.rules).filter(([key]) => POWER_KEYS.test(key)));
  return new CompiledGame(familyOf(game), {
    id: game.id,
    name: game.name,
    ruleset: game.ruleset,
    rules: { ...powers, ...own },
  });
}

function setUp(game: Game, pieces: readonly Piece[]): Position {
  const tokens = new Map(pieces.map(({ site, code, owner }) => [site, owner === 0 ? code : code.toLowerCase()]));
  const ranks = Array.from({ length: GRID.ranks }, (_, row) => {
    return SQUARES.slice(row * GRID.files, (row + 1) * GRID.files)
      .map((site) => tokens.get(site) ?? "1")
      .join(",");
  });
  return game.start(`${ranks.join("/")} b - 1`);
}

/** The greediest move to each stop in turn, if each captures and together they take every target. */
function solve(start: Position, stops: readonly string[]): MoveDetail[] | undefined {
  const line: MoveDetail[] = [];
  let position = start;
  for (const stop of stops) {
    const captures = moveDetails(position).filter(({ path, removes }) => path.at(-1) === stop && removes.length > 0);
    const best = captures.sort((a, b) => b.removes.length - a.removes.length)[0];
    if (!best) return undefined;
    line.push(best);
    position = advance(position, best.move);
  }
  return targetsLeft(position) === 0 ? line : undefined;
}

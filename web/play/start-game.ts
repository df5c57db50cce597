import { MAX_LEVEL } from "../../src/engine/index.js";
import { loadGame, type Ruleset } from "../../src/index.js";
import { actorOf } from "../../src/view/inside.js";
import { isHandicap } from "../board/names.js";
import { href, navigate } from "../shell/router.js";
import { setting } from "../shell/settings.js";
import { newId } from "../storage/collection.js";
import { RECEIVER } from "./handicap.js";
import { PERSON, type SavedGame, savedGames, type TimeControl, unsavedGames } from "./saved-game.js";

const DEFAULT_LEVEL = 4;

/** The computer's level as last chosen. */
export const level = setting(
  "level",
  Array.from({ length: MAX_LEVEL }, (_, index) => String(index + 1)),
  String(DEFAULT_LEVEL),
);

export interface NewGame {
  /** A built-in ruleset's name or a user's ruleset, as `game.ruleset` gives them. */
  readonly ruleset: Ruleset;
  /** The ruleset's own start unless given. */
  readonly position?: string;
  /** Moves already played from there. */
  readonly moves?: readonly string[];
  /** The visitor's side. By default, whoever moves first or, at the start of a handicap game, receives it. */
  readonly side?: number;
  /** The computer's level for all other sides, or `PERSON`. */
  readonly level?: number;
  /** How many of the sides people play, from the visitor's on. 1 unless given. */
  readonly people?: number;
  readonly clock?: TimeControl;
}

/** Saves a new game at this screen and goes to it. Rejects with a `ZushikiError` if it cannot be played. */
export async function startGame(options: NewGame, { replace = false } = {}): Promise<void> {
  const address = await createGame(options);
  navigate(address, { replace });
}

/** Starts a game on the same terms as another, the handicap and the sides included, or at another level. */
export function playAgain({ ruleset, start, clock, levels }: SavedGame, level = Math.max(...levels)): Promise<void> {
  const side = levels.findIndex((seat, player) => seat === PERSON && levels.at(player - 1) !== PERSON);
  const people = levels.filter((seat) => seat === PERSON).length;
  return startGame({ ruleset, position: start, clock, side: Math.max(0, side), level, people });
}

/** Saves a new game and returns its address. */
export async function createGame(options: NewGame): Promise<string> {
  const { level = DEFAULT_LEVEL, people = 1, clock } = options;
  const game = await loadGame(options.ruleset);
  const start = game.start(options.position);
  const moves: string[] = [];
  let position = start;
  for (const move of options.moves ?? []) {
    position = position.play(move);
    moves.push(position.lastMove as string);
  }
  const { id, name, players } = game;
  const side =
    options.side ?? (isHandicap(game) && !options.position && moves.length === 0 ? RECEIVER : actorOf(position));
  const saved: SavedGame = {
    id: newId(),
    revision: 0,
    ruleset: game.ruleset,
    about: { id, name, players },
    ...(String(start) !== String(game.start()) && { start: String(start) }),
    moves,
    times: moves.map(() => 0),
    spent: 0,
    levels: players.map((_, player) => ((player - side + players.length) % players.length < people ? PERSON : level)),
    ...(clock && { clock }),
    ...(position.outcome && { result: position.outcome }),
    created: Date.now(),
    updated: Date.now(),
  };
  await savedGames.put(saved.id, saved).catch(() => unsavedGames.set(saved.id, saved));
  return href("game", saved.id);
}

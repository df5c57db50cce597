import type { Game, Outcome, Ruleset } from "../../src/index.js";
import { recordToJson } from "../../src/records/editing.js";
import type { GameRecord } from "../../src/records/index.js";
import { download } from "../shell/files.js";
import { collection } from "../storage/collection.js";

/** In milliseconds. */
export interface TimeControl {
  readonly initial: number;
  readonly increment: number;
  readonly byoyomi: number;
}

/** A game played at this screen, as it is stored. Any change but an optional field needs a new version, an upgrade and a fixture. */
export interface SavedGame {
  readonly id: string;
  /** Goes up with every change, so that a tab can tell that another has got there first. */
  readonly revision: number;
  /** Pinned: an id with its revision, or a user's ruleset in full. */
  readonly ruleset: Ruleset;
  /** Enough to list the game without loading its rules. */
  readonly about: Pick<Game, "id" | "name" | "players">;
  /** A name that the person gave it. */
  readonly title?: string;
  /** Whether it was kept beside another version of itself. */
  readonly isCopy?: boolean;
  readonly start?: string;
  readonly moves: readonly string[];
  /** The milliseconds that each move took. */
  readonly times: readonly number[];
  /** The milliseconds spent on the present turn, when last noted. */
  readonly spent: number;
  /** By player: the computer's level, or `PERSON`. */
  readonly levels: readonly number[];
  readonly clock?: TimeControl;
  readonly result?: Outcome;
  /** Whether the person has turned down the computer's resignation, so that it plays to the end. */
  readonly playsOn?: boolean;
  readonly created: number;
  readonly updated: number;
}

export const PERSON = 0;

export const savedGames = collection<SavedGame>("games", 1);

/** Games that storage does not hold, or not up to date. They last until the page is closed. */
export const unsavedGames = new Map<string, SavedGame>();

export function recordOfSaved({ ruleset, start, moves, times, levels, clock, result, created }: SavedGame): GameRecord {
  return {
    ruleset,
    ...(start !== undefined && { start }),
    players: levels.map((level) => (level === PERSON ? "" : `Zushiki level ${level}`)),
    // Swedish dates are ISO dates in local time.
    headers: { Date: new Date(created).toLocaleDateString("sv") },
    moves: moves.map((move, ply) => (clock ? { move, time: times[ply] } : { move })),
    ...(result && { result }),
    variations: [],
  };
}

/** Offers the game as a record. It needs nothing fetched, so it works when all else has failed. */
export function downloadSaved(saved: SavedGame): void {
  download(`${saved.about.id}-${saved.id}.json`, JSON.stringify(recordToJson(recordOfSaved(saved))));
}

// What the server says, as docs/server.md describes it. The web app reads these types too.

import type { Game, Outcome } from "../game/game.js";
import type { Phrase } from "../messages/phrase.js";
import type { ClockTimes, TimeControl } from "../play/clock.js";
import type { Declined, Departure, Offer } from "../play/sitting.js";
import type { GameRecord } from "../records/record.js";
import type { Ruleset } from "../rules/ruleset-file.js";

export const DAY = 86_400_000;

/** A game's clock, as requests and the database give it. Times are milliseconds. */
export type ClockTerms =
  | { readonly kind: "increment"; readonly main: number; readonly increment: number }
  | { readonly kind: "byoyomi"; readonly main: number; readonly byoyomi: number; readonly periods: number }
  | { readonly kind: "days"; readonly days: number };

export function controlOf(terms: ClockTerms): TimeControl {
  return terms.kind === "days" ? { main: Math.round(terms.days * DAY), perMove: true } : terms;
}

/** All that changes in a game, apart from its moves. Arrays run by player, as `game.players` does. */
export interface Status {
  /** Rises with every change, so that a client can tell which of two answers is the later. */
  readonly serial: number;
  readonly ply: number;
  /** The plies that are not throws. */
  readonly moveCount: number;
  /** The player to move, or null once the game is over. Never chance: the server throws at once. */
  readonly turn: number | null;
  readonly outcome: Outcome | null;
  /** The outcome's rule under its own name, which for a win by declaration is not `impasse`. */
  readonly ending: string | null;
  readonly names: readonly string[];
  /** Whether each seat's token has been used. */
  readonly joined: readonly boolean[];
  /** The seats that wait for an invitation to be accepted. */
  readonly vacant: readonly number[];
  /** Those who have left a game of three or more. The server moves for them. */
  readonly left: readonly number[];
  readonly whyLeft: readonly Departure[];
  readonly offer: Offer | null;
  readonly declined: Declined | null;
  /** How many messages the players have sent. */
  readonly messages: number;
  readonly clock: ClockStatus | null;
  /** The id of the game that followed, in which the same tokens work. */
  readonly rematch: string | null;
  /** When it last changed, in ISO 8601. */
  readonly updated: string;
  /** When the moves or the outcome last changed. */
  readonly moved: string;
}

export interface ClockStatus extends ClockTimes {
  readonly control: ClockTerms;
  /** Whether the time of the player to move is running. */
  readonly running: boolean;
  /** Milliseconds of this turn already gone, and not yet taken from `remaining`. */
  readonly elapsed: number;
  /** Whether it has stopped to wait for the player to move, after the server was away. */
  readonly held: boolean;
}

export interface GameSummary extends Status {
  readonly id: string;
}

export interface NamedRuleset {
  /** A plain id such as `chu`, or a user's ruleset in full. */
  readonly ruleset: Ruleset;
  /** Of that id. Null for a user's ruleset, whose `base` has its own. */
  readonly revision: number | null;
}

export function nameRuleset(pinned: Ruleset): NamedRuleset {
  if (typeof pinned !== "string") return { ruleset: pinned, revision: null };
  const [ruleset, revision] = pinned.split("@");
  return { ruleset, revision: Number(revision) };
}

/** What loads exactly the game's rules. */
export function pinRuleset({ ruleset, revision }: NamedRuleset): Ruleset {
  return revision === null ? ruleset : `${ruleset}@${revision}`;
}

export interface GameState extends GameSummary, NamedRuleset {
  /** The starting position, if it is not the ruleset's own. */
  readonly start: string | null;
  readonly moves: readonly string[];
  readonly created: string;
  /** Whether its maker put it on the front page. */
  readonly listed: boolean;
}

/** What only a seat's holder is told. */
export interface OwnSeat {
  readonly player: number;
  /** The key of the seat's Atom feed. It cannot act for the seat. */
  readonly feed: string;
}

export interface Message {
  /** From 0, within its game. */
  readonly number: number;
  readonly player: number;
  readonly text: string;
  readonly sent: string;
}

/** Enough to list a game without loading its rules. */
export type About = Pick<Game, "id" | "name" | "players"> & { readonly isHandicap?: boolean };

export interface ListedGame extends GameSummary {
  readonly about: About;
}

export interface FrontPage {
  readonly invitations: readonly ListedGame[];
  readonly playing: readonly ListedGame[];
  readonly finished: readonly ListedGame[];
}

export interface ServerInfo {
  readonly name: "zushiki";
  /** Null unless the host has switched it on. */
  readonly frontPage: { readonly title: string } | null;
}

/** Keep the first `from` moves and add `moves`. */
export interface GameUpdate extends GameSummary {
  readonly from: number;
  readonly moves: readonly string[];
}

export interface NewGame {
  readonly id: string;
  /** A token for each seat, the first mover's first; or the host's alone. */
  readonly seats: readonly string[];
  /** The player that each of those seats plays. */
  readonly players: readonly number[];
  /** What claims the other seats of a game that has a host. */
  readonly invitation?: string;
}

export type SocketMessage =
  ({ readonly type: "game" } & GameState) | ({ readonly type: "update" } & GameUpdate) | { readonly type: "alive" };

/** Milliseconds between a socket's `alive` messages. */
export const ALIVE_INTERVAL = 20_000;
export const LONGEST_NAME = 40;
export const LONGEST_MESSAGE = 300;
export const MOST_SUMMARIES = 100;
/** Games in each list of one front page. */
export const MOST_LISTED = 50;
/** What neither a name nor a message may hold: it would break the line, turn the text round or spoil a feed. */
export const NOT_IN_A_LINE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_C}]/gu;

export interface Problem {
  readonly error: string;
  readonly code: string;
  /** `error` as an id with parameters, for other languages. */
  readonly phrase?: Phrase;
  /** The rule that forbids a move. */
  readonly rule?: string;
  /** The game's own ply, when a request gave another. */
  readonly ply?: number;
}

/** An online game as a record. `spent` gives the milliseconds that each move took, where they are known. */
export function recordOfGame(game: GameState, spent: readonly (number | null)[] = []): GameRecord {
  const { start, names, moves, outcome, clock, created } = game;
  return {
    ruleset: pinRuleset(game),
    ...(start !== null && { start }),
    players: [...names],
    headers: { Date: created.slice(0, 10), ...(clock && { TimeControl: describe(clock.control) }) },
    moves: moves.map((move, ply) => ({ move, ...(typeof spent[ply] === "number" && { time: spent[ply] }) })),
    ...(outcome && { result: outcome }),
    variations: [],
  };
}

/** In seconds, in PGN's manner where it has one. */
function describe(control: ClockTerms): string {
  if (control.kind === "days") return `1/${control.days * 86_400}`;
  if (control.kind === "increment") return `${control.main / 1000}+${control.increment / 1000}`;
  return `${control.main / 1000}, byoyomi ${control.periods}x${control.byoyomi / 1000}`;
}

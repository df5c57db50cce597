// Applies the rules to games. It keeps each one's last position, so that a move costs the same at any ply, within a
// bound on memory. All that it takes and gives is plain data, so it can work in any thread.

import { LRUCache } from "lru-cache";
import { loadGame } from "../catalogue/load.js";
import type { Game, Position } from "../game/game.js";
import { isHandicap } from "../game/handicap.js";
import { lineTo, mechanicsOf } from "../game/inside.js";
import { server } from "../messages/en/server.js";
import { draft, opening, type Request } from "./draft.js";
import type { Change, HostedGame } from "./hosted-game.js";
import type { About, ClockTerms } from "./protocol.js";
import { Refusal, type Refused, refusedBy } from "./refusal.js";
import type { GameRequest } from "./requests.js";
import { digest } from "./secrets.js";

/** A game is light while its tables and the milliseconds of its steps stay within these. */
const LIGHT_BYTES = 8 * 2 ** 20;
const LIGHT_STEP = 100;

export interface OpenJob extends Pick<GameRequest, "ruleset" | "set" | "position"> {
  readonly control: ClockTerms | null;
  readonly now: number;
}

export interface ActJob {
  readonly game: HostedGame;
  readonly request: Request;
  readonly now: number;
  /** Without it, the position that this referee last reached is trusted. */
  readonly history?: History;
}

/** What is stored of a game. */
export interface History {
  /** As JSON. */
  readonly ruleset: string;
  readonly moves: readonly string[];
}

export interface Opened {
  readonly key: string;
  /** As JSON. */
  readonly ruleset: string;
  readonly start: string | null;
  readonly about: About;
  readonly change: Change;
}

export type Job = OpenJob | ActJob;

/** `behind` asks for the job again, with the game's history. `unplayable` says why that cannot be replayed. */
export type Verdict = { readonly heavy?: boolean } & (
  | { readonly opened: Opened }
  | { readonly change: Change }
  | { readonly refused: Refused }
  | { readonly behind: true }
  | { readonly unplayable: string }
);

export interface Means {
  readonly rulesetBytes: number;
  readonly positionBytes: number;
  /** Milliseconds for which a replay may keep other games waiting. */
  readonly slice: number;
  /** Whether its thread runs at a low priority. */
  readonly givesWay?: boolean;
}

export class Referee {
  readonly #latest: LRUCache<string, Position>;
  readonly #games: LRUCache<string, Game>;
  /** Unfinished replays are not dropped for room, or several large ones would undo each other for ever. */
  readonly #replays = new LRUCache<string, Position>({ ttl: 600_000, ttlAutopurge: true });
  readonly #slice: number;

  constructor({ rulesetBytes, positionBytes, slice }: Means) {
    this.#slice = slice;
    this.#latest = new LRUCache({
      maxSize: positionBytes,
      sizeCalculation: (position) => Math.min(lineBytes(position), positionBytes / 2),
    });
    this.#games = new LRUCache({
      maxSize: rulesetBytes,
      // The catalogue holds on to built-in rulesets in any case.
      sizeCalculation: (game) => (typeof game.ruleset === "string" ? 1 : Math.min(tableBytes(game), rulesetBytes / 2)),
      // A position would keep its ruleset's tables alive.
      dispose: (game) => {
        for (const [id, position] of [...this.#latest]) if (position.game === game) this.#latest.delete(id);
      },
    });
  }

  judge(job: Job): Promise<Verdict> {
    return "request" in job ? this.#act(job) : this.#open(job).catch(asVerdict);
  }

  async #open({ ruleset, set, position, control, now }: OpenJob): Promise<Verdict> {
    const compiled = await loadGame(ruleset, { set });
    const json = JSON.stringify(compiled.ruleset);
    const key = typeof compiled.ruleset === "string" ? compiled.ruleset : digest(json);
    const game = this.#share(key, compiled);
    return weighed(game, () => {
      const first = game.start(position ?? undefined);
      if (first.outcome) throw new Refusal("bad-request", server.alreadyOver);
      const start = typeof position === "string" ? String(first) : null;
      const about = {
        id: game.id,
        name: game.name,
        players: game.players,
        ...(isHandicap(game) && { isHandicap: true }),
      };
      return { opened: { key, ruleset: json, start, about, change: opening(first, control, now) } };
    });
  }

  async #act({ game, request, now, history }: ActJob): Promise<Verdict> {
    let position: Position | undefined;
    try {
      position = history ? await this.#replay(game, history) : this.#latest.get(game.id);
    } catch (error) {
      return { unplayable: (error as Error).message };
    }
    if (!position) return { behind: true };
    this.#keep(game, position);
    return weighed(position.game, () => {
      const next = draft(game, position, request, now);
      this.#keep(game, next.position);
      return { change: next.change };
    });
  }

  /** Goes on from as much of a known line as is the same game. Undefined if there is still further to go. */
  async #replay({ id, ruleset, start }: HostedGame, history: History): Promise<Position | undefined> {
    const { moves } = history;
    let known = this.#replays.get(id) ?? this.#latest.get(id);
    this.#replays.delete(id);
    if (!known) {
      const game = this.#games.get(ruleset) ?? this.#share(ruleset, await loadGame(JSON.parse(history.ruleset)));
      known = game.start(start ?? undefined);
    }
    const line = lineTo(known);
    let position = line[line.findIndex((_, ply) => ply === moves.length || line[ply + 1]?.lastMove !== moves[ply])];
    const end = performance.now() + this.#slice;
    while (position.ply < moves.length && performance.now() < end) position = position.play(moves[position.ply]);
    if (position.ply === moves.length) return position;
    this.#replays.set(id, position);
    return undefined;
  }

  /** The one compiled copy of these rules that all their games share. */
  #share(key: string, game: Game): Game {
    if (!this.#games.has(key)) this.#games.set(key, game);
    return this.#games.get(key) as Game;
  }

  #keep({ id, ruleset }: HostedGame, position: Position): void {
    this.#latest.delete(id);
    if (this.#games.get(ruleset) === position.game) this.#latest.set(id, position);
  }
}

function weighed(game: Game, step: () => Verdict): Verdict {
  const began = performance.now();
  let verdict: Verdict;
  try {
    verdict = step();
  } catch (error) {
    verdict = asVerdict(error);
  }
  return { ...verdict, heavy: performance.now() - began > LIGHT_STEP || tableBytes(game) > LIGHT_BYTES };
}

function asVerdict(error: unknown): Verdict {
  const refused = refusedBy(error);
  if (!refused) throw error;
  return { refused };
}

const estimates = new WeakMap<Game, number>();

/** An estimate: 70 MB for taikyoku and 0.3 for shogi. */
function tableBytes(game: Game): number {
  const bytes =
    estimates.get(game) ?? 200_000 + 14 * mechanicsOf(game).board.maxMoves + 8 * JSON.stringify(game.ruleset).length;
  estimates.set(game, bytes);
  return bytes;
}

/** An estimate that counts the text of the board, which is kept now and then along a line. */
function lineBytes({ game, ply }: Position): number {
  return (ply + 16) * (250 + Math.ceil(mechanicsOf(game).layout.sites.length / 4));
}

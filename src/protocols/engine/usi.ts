import { FOLK_GAMES } from "../../catalogue/folk-games.js";
import { rulesetId } from "../../catalogue/games.js";
import { SHOGIS } from "../../catalogue/shogis.js";
import type { Position } from "../../game/game.js";
import { terminalProtocols } from "../../messages/en/terminal-protocols.js";
import { openGame } from "../../node/open-game.js";
import { winByDeclaration } from "../../play/endings.js";
import { checkPlies } from "../../records/limits.js";
import { quote, suggest, ZushikiError } from "../../rules/errors.js";
import type { Analysis, SearchLimits } from "../../search/analysis.js";
import { checkDuel } from "../duel.js";
import { Inbox, type Watcher } from "./inbox.js";
import { playOn, unrepeated } from "./play-on.js";
import type { Protocol, Session } from "./session.js";
import { SETTINGS, type Setting, untilAborted } from "./thinker.js";
import { readGo } from "./usi-go.js";
import { goMate } from "./usi-mate.js";

const OPTIONS: Readonly<Record<string, Setting>> = {
  USI_Hash: "hash",
  Threads: "threads",
  MultiPV: "lines",
  Level: "level",
  ResignValue: "resign",
};
/** How USI writes an empty text. */
const EMPTY = "<empty>";
const ALIASES: Readonly<Record<string, string>> = {
  hash: "usi_hash",
  uci_variant: "usi_variant",
  usi_multipv: "multipv",
  evalfile: "weights",
};

export class UsiEngine implements Protocol {
  readonly #session: Session;
  #position: Position;
  /** Whether the last `position` was refused, so that `#position` is not the one that the host means. */
  #isAstray = false;
  /** The words of the last `position`. The next usually adds two moves, and only those need be played. */
  #setUp: { readonly start: string | undefined; readonly moves: readonly string[] } | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.#position = session.game.start();
  }

  async handle(command: string, rest: string): Promise<void> {
    const { say, thinker } = this.#session;
    switch (command) {
      case "usi":
        return this.#introduce();
      case "isready":
        await thinker.prepare(this.#position.game).finally(() => say("readyok"));
        return;
      case "setoption":
        return this.#setOption(rest);
      case "usinewgame":
        return thinker.newGame();
      case "position":
        return this.#setPosition(rest);
      case "go":
        if (/^mate\b/.test(rest))
          return goMate(this.#session, this.#isAstray ? undefined : this.#position, rest.slice(4).trim());
        return this.#go(rest);
      case "stop":
      case "ponderhit":
      case "gameover":
      case "debug":
        return;
      default:
        throw new ZushikiError("bad-input", terminalProtocols.noCommand);
    }
  }

  complain(line: string, problem: string): void {
    this.#session.say(`info string error: ${quote(line)} was ignored. ${problem}`);
  }

  /** Under USI it is the host that starts pondering. */
  async idle(): Promise<void> {}

  #introduce(): void {
    const { say, name, ruleset } = this.#session;
    const ids = [...SHOGIS, ...FOLK_GAMES].flatMap((game) => game.readings.map(({ id }) => rulesetId(game, id)));
    const choices = [...new Set([...ids, ruleset])].map((id) => `var ${id}`);
    say(`id name ${name}`);
    say("id author The Zushiki project");
    say(`option name USI_Variant type combo default ${ruleset} ${choices.join(" ")}`);
    for (const [option, setting] of Object.entries(OPTIONS)) {
      const { initial, min, max } = SETTINGS[setting];
      say(`option name ${option} type spin default ${initial} min ${min} max ${max}`);
    }
    say(`option name Weights type filename default ${this.#session.thinker.weights || EMPTY}`);
    say("option name USI_Ponder type check default false");
    say("usiok");
  }

  async #setOption(text: string): Promise<void> {
    const [, name, value = ""] = /^name\s+(\S+)(?:\s+value\s+(.*))?$/s.exec(text) ?? [];
    if (name === undefined) throw new ZushikiError("bad-input", terminalProtocols.badSetoption);
    const key = Object.hasOwn(ALIASES, name.toLowerCase()) ? ALIASES[name.toLowerCase()] : name.toLowerCase();
    const option = Object.keys(OPTIONS).find((known) => known.toLowerCase() === key);
    if (option) return this.#session.thinker.set(OPTIONS[option], value);
    if (key === "usi_variant") {
      const { game, ruleset } = this.#session;
      this.#position = (value === ruleset ? game : checkDuel(await openGame(value))).start();
      this.#setUp = undefined;
      this.#isAstray = false;
    } else if (key === "weights") {
      this.#session.thinker.weights = value === EMPTY ? "" : value.replace(/^"(.*)"$/s, "$1");
    } else if (key !== "usi_ponder") {
      const hint = suggest(name, ["USI_Variant", "Weights", ...Object.keys(OPTIONS)]);
      throw new ZushikiError("unknown-name", terminalProtocols.noOption(quote(name), hint));
    }
  }

  #setPosition(text: string): void {
    this.#isAstray = true;
    const words = text.split(/\s+/);
    const cut = words.includes("moves") ? words.indexOf("moves") : words.length;
    if (words[0] === "startpos" ? cut > 1 : words[0] !== "sfen") {
      throw new ZushikiError("bad-input", terminalProtocols.badPosition);
    }
    const start = words[0] === "sfen" ? words.slice(1, cut).join(" ") : undefined;
    const moves = words.slice(cut + 1);
    checkPlies(moves.length);
    const before = this.#setUp;
    const continues = before && before.start === start && before.moves.every((move, ply) => move === moves[ply]);
    let position = continues ? this.#position : this.#position.game.start(start);
    for (const move of moves.slice(continues ? before.moves.length : 0)) position = playOn(position, move);
    this.#position = unrepeated(position);
    this.#isAstray = false;
    this.#setUp = { start, moves };
  }

  async #go(text: string): Promise<void> {
    const { inbox, say } = this.#session;
    const side = this.#position.turn as number;
    let { limits, infinite, ponder, skipped } = readGo(text, side);
    if (skipped.length > 0) this.complain(skipped.join(" "), '"go" does not take it.');
    const stop = new AbortController();
    const hit = new AbortController();
    const isEndless = (): boolean => infinite || (ponder && !hit.signal.aborted);
    const halt = (): void => {
      stop.abort();
      hit.abort();
    };
    const watch: Watcher = (command, late, rest) => {
      // A host that ponders early sends the clocks only now.
      if (command === "ponderhit") limits = readGo(`${text} ${rest}`, side).limits;
      if (command === "isready" || command === "ponderhit") {
        if (command === "isready") say("readyok");
        else hit.abort();
        return "taken";
      }
      const isOrder = command === "stop" || (late && (command === "quit" || command === "gameover"));
      const isLast = ["go", "quit", "gameover", "usinewgame", Inbox.END].includes(command);
      if (isOrder || (isLast && isEndless())) halt();
      return isOrder || (isLast && command !== "usinewgame") ? "closed" : "kept";
    };
    const answer = await inbox.during(watch, async () => {
      // Pondering fills the hash table, from which the timed search then starts.
      const pondered = ponder ? await this.#choose({ searchmoves: limits.searchmoves }, hit.signal) : undefined;
      if (ponder) await untilAborted(hit.signal);
      if (pondered && stop.signal.aborted) return pondered;
      const chosen = await this.#choose(limits, stop.signal);
      if (infinite) await untilAborted(stop.signal);
      return chosen;
    });
    say(`bestmove ${answer}`);
  }

  async #choose(limits: SearchLimits, signal: AbortSignal): Promise<string> {
    const { thinker, say } = this.#session;
    if (this.#isAstray) say("info string error: There is no position to search, since the last was refused.");
    if (this.#isAstray || this.#position.outcome) return "resign";
    const searchmoves = this.#playable(limits.searchmoves ?? []);
    if (!searchmoves && winByDeclaration(this.#position)) return "win";
    try {
      const analysis = await thinker.think(this.#position, { ...limits, searchmoves }, signal, (so) =>
        this.#report(so),
      );
      this.#report(analysis);
      if (thinker.resigns(analysis)) return "resign";
      return analysis.pv.length > 1 ? `${analysis.move} ponder ${analysis.pv[1]}` : analysis.move;
    } catch (error) {
      // The host waits for an answer whatever has happened.
      say(`info string error: The search failed. ${(error as Error).message}`);
      return "resign";
    }
  }

  /** Undefined if none is legal, and then all moves are searched. */
  #playable(moves: readonly string[]): string[] | undefined {
    const legal = [...new Set(moves)].filter((move) => {
      try {
        return this.#position.play(move);
      } catch (error) {
        this.complain(move, (error as Error).message);
        return false;
      }
    });
    return legal.length > 0 ? legal : undefined;
  }

  #report({ depth, nodes, seconds, lines }: Analysis): void {
    const work = `nodes ${nodes} nps ${Math.round(nodes / Math.max(seconds, 0.001))} time ${Math.round(seconds * 1000)}`;
    lines.forEach(({ score, mate, pv }, index) => {
      const value = mate === undefined ? `cp ${Math.round(score)}` : `mate ${mate}`;
      this.#session.say(`info depth ${depth} multipv ${index + 1} score ${value} ${work} pv ${pv.join(" ")}`);
    });
  }
}

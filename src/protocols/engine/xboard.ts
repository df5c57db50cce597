import { loadGame } from "../../catalogue/load.js";
import { SHOGIS } from "../../catalogue/shogis.js";
import type { Game, Outcome, Position } from "../../game/game.js";
import { reasonOf } from "../../game/refusals.js";
import { terminalProtocols as words } from "../../messages/en/terminal-protocols.js";
import { inEnglish } from "../../messages/phrase.js";
import { winByDeclaration } from "../../play/endings.js";
import { fromFen, fromXboardMove, fromXboardSquare, toXboardMove } from "../../records/xboard.js";
import { rulesetOfVariant, variantOf, XBOARD_VARIANTS } from "../../records/xboard-variants.js";
import { ZushikiError } from "../../rules/errors.js";
import type { Analysis } from "../../search/analysis.js";
import { hasArmy } from "../../view/scene.js";
import { checkShogi } from "../duel.js";
import type { Watcher } from "./inbox.js";
import { playOn, unrepeated } from "./play-on.js";
import type { Protocol, Session } from "./session.js";
import { SETTINGS, type Setting } from "./thinker.js";
import { XboardClock } from "./xboard-clock.js";
import { Highlighter } from "./xboard-highlight.js";
import { setupLines } from "./xboard-setup.js";

const OPTIONS: Readonly<Record<string, Setting>> = { Level: "level", MultiPV: "lines", ResignValue: "resign" };
const IGNORED = "xboard accepted rejected random computer name rating ics otim draw hover bk . ? white black".split(
  " ",
);
/** The commands that end a search without its move. */
const CANCELLING = ["force", "new", "result", "quit", "undo", "remove", "setboard", "analyze"];
/** XBoard's name for whatever the engine chooses to play. */
const OWN_VARIANT = "fairy";
const MATE_SCORE = 100_000;

export class XboardEngine implements Protocol {
  readonly #session: Session;
  readonly #clock = new XboardClock();
  readonly #highlighter = new Highlighter();
  #position: Position;
  /** The side that the engine plays; undefined in force mode. */
  #side: number | undefined = 1;
  /** Whether the last `setboard` or `variant` was refused, so that `#position` is not the one that the host means. */
  #isAstray = false;
  #analyses = false;
  #ponders = false;
  #posts = false;
  #hint: string | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.#position = session.game.start();
  }

  async handle(command: string, rest: string): Promise<void> {
    if (IGNORED.includes(command) || this.#clock.handle(command, rest) || this.#configure(command, rest)) return;
    const { say, thinker, game } = this.#session;
    switch (command) {
      case "protover":
        return this.#introduce();
      case "ping":
        return say(`pong ${rest}`);
      case "new":
        this.#setUp(game.start());
        this.#side = this.#analyses ? undefined : 1;
        this.#clock.newGame();
        return thinker.newGame();
      case "variant":
        return this.#setVariant(rest);
      case "setboard":
        this.#isAstray = true;
        return this.#setUp(this.#shogi.start(fromFen(this.#shogi, rest)));
      case "force":
      case "result":
        this.#side = undefined;
        return;
      case "playother":
        this.#side = 1 - (this.#position.turn as number);
        return;
      case "go":
        this.#side = this.#position.turn as number;
        return this.#reply();
      case "usermove":
        return this.#userMove(rest);
      case "undo":
        return this.#takeBack(this.#position.previous);
      case "remove":
        return this.#takeBack(this.#position.previous?.previous);
      case "hint":
        return this.#hint === undefined ? undefined : say(`Hint: ${this.#hint}`);
      case "lift":
      case "put":
        return this.#highlight(command, rest);
      default:
        if (/^([a-z]{1,2}\d+[a-z]{1,2}\d|[A-Z]*@)/.test(command)) return this.#userMove(command);
        throw new ZushikiError("bad-input", words.unknownCommand);
    }
  }

  complain(line: string, problem: string): void {
    if (line.startsWith("setboard")) this.#session.say(`tellusererror Illegal position: ${problem}`);
    else this.#session.say(`Error (${problem.replace(/\.$/, "")}): ${line}`);
  }

  /** Analyses, or ponders all of the opponent's moves into the hash table, until a command comes. */
  async idle(): Promise<void> {
    const ponders = this.#ponders && this.#side === 1 - (this.#position.turn as number) && this.#position.ply > 0;
    if (this.#isAstray || this.#position.outcome || !(this.#analyses || ponders)) return;
    const { inbox, thinker } = this.#session;
    const stop = new AbortController();
    const watch: Watcher = (command) => {
      if (IGNORED.includes(command)) return "taken";
      stop.abort();
      return "closed";
    };
    const report = this.#analyses ? (analysis: Analysis): void => this.#report(analysis) : undefined;
    await inbox.during(watch, () => thinker.think(this.#position, {}, stop.signal, report));
  }

  get #shogi(): Game {
    return checkShogi(this.#position.game);
  }

  /** False if the command sets no mode or option. */
  #configure(command: string, rest: string): boolean {
    const { thinker } = this.#session;
    if (command === "post" || command === "nopost") this.#posts = command === "post";
    else if (command === "hard" || command === "easy") this.#ponders = command === "hard";
    else if (command === "analyze" || command === "exit")
      [this.#analyses, this.#side] = [command !== "exit", undefined];
    else if (command === "memory") thinker.set("hash", rest);
    else if (command === "cores") thinker.set("threads", rest);
    else if (command === "option" && rest.startsWith("Weights=")) thinker.weights = rest.slice("Weights=".length);
    else if (command === "option") {
      const [name, value] = rest.split("=");
      if (!Object.hasOwn(OPTIONS, name)) throw new ZushikiError("unknown-name", words.unknownOption);
      thinker.set(OPTIONS[name], value);
    } else return false;
    return true;
  }

  #introduce(): void {
    const { say, name } = this.#session;
    const others = SHOGIS.map(({ id }) => id).filter((id) => !XBOARD_VARIANTS.some(({ ruleset }) => ruleset === id));
    const variants = [...XBOARD_VARIANTS.map(({ names }) => names[0]), ...others, OWN_VARIANT];
    say(`feature myname="${name}" variants="${variants.join(",")}"`);
    say("feature ping=1 setboard=1 playother=1 usermove=1 analyze=1 memory=1 smp=1 nps=1 highlight=1");
    say("feature colors=0 draw=0 sigint=0 sigterm=0");
    for (const [option, setting] of Object.entries(OPTIONS)) {
      const { initial, min, max } = SETTINGS[setting];
      say(`feature option="${option} -spin ${initial} ${min} ${max}"`);
    }
    say(`feature option="Weights -file ${this.#session.thinker.weights}"`);
    say("feature done=1");
  }

  async #setVariant(name: string): Promise<void> {
    const { say, game: own, thinker } = this.#session;
    this.#isAstray = true;
    const isOwn = name === OWN_VARIANT || name === own.id || (hasArmy(own) && variantOf(own)?.names.includes(name));
    const game = checkShogi(isOwn ? own : await loadGame(rulesetOfVariant(name) ?? name));
    this.#setUp(game.start());
    const lines = setupLines(game, name);
    for (const line of lines ?? [`telluser ${game.name} has more squares, pieces or powers than XBoard can show.`]) {
      say(line);
    }
    await thinker.prepare(game);
  }

  #setUp(position: Position): void {
    [this.#position, this.#isAstray] = [position, false];
  }

  #takeBack(earlier: Position | undefined): void {
    if (!earlier) throw new ZushikiError("bad-input", words.nothingToTakeBack);
    [this.#position, this.#hint] = [earlier, undefined];
  }

  #highlight(command: "lift" | "put", text: string): void {
    // XBoard also reports the squares of the hands, which are off the board.
    let square: string;
    try {
      square = fromXboardSquare(this.#shogi, text);
    } catch {
      return;
    }
    const colours = command === "put" ? this.#highlighter.put(square) : this.#highlighter.lift(this.#position, square);
    if (colours) this.#session.say(`highlight ${colours}`);
  }

  async #userMove(text: string): Promise<void> {
    checkShogi(this.#position.game);
    if (this.#isAstray) return this.#session.say(`Illegal move (the position was refused): ${text.slice(0, 100)}`);
    try {
      this.#position = playOn(this.#position, fromXboardMove(unrepeated(this.#position), text));
    } catch (error) {
      if (!(error instanceof ZushikiError)) throw error;
      // The protocol gives brackets and colons a meaning.
      const reason = inEnglish(reasonOf(error) ?? error.phrase)
        .replace(/[()]|\.$/g, "")
        .replaceAll(":", ",");
      return this.#session.say(`Illegal move (${reason}): ${text.slice(0, 100)}`);
    }
    this.#hint = undefined;
    if (this.#side === this.#position.turn) await this.#reply();
  }

  async #reply(): Promise<void> {
    const { inbox, thinker, say } = this.#session;
    const position = unrepeated(this.#position);
    checkShogi(position.game);
    if (this.#isAstray) return say("resign");
    if (position.outcome) return say(resultLine(position.outcome));
    if (winByDeclaration(position)) return say(resultLine(position.impasse("declared") as Outcome));
    const stop = new AbortController();
    let cancelled = false;
    const watch: Watcher = (command, late) => {
      cancelled = late && CANCELLING.includes(command);
      if (cancelled || command === "?") stop.abort();
      return stop.signal.aborted || command === "go" || command === "usermove" ? "closed" : "kept";
    };
    const report = this.#posts ? (analysis: Analysis): void => this.#report(analysis) : undefined;
    const limits = this.#clock.limits(position.ply);
    const analysis = await inbox.during(watch, () => thinker.think(position, limits, stop.signal, report));
    if (cancelled) return;
    report?.(analysis);
    if (thinker.resigns(analysis)) return say("resign");
    const [move, hint] = spellLine(position, analysis.pv.length > 0 ? analysis.pv.slice(0, 2) : [analysis.move]);
    for (const step of move.split(/(?<=,)/)) say(`move ${step}`);
    [this.#position, this.#hint] = [position.play(analysis.move), hint];
    if (this.#position.outcome) say(resultLine(this.#position.outcome));
  }

  #report({ depth, nodes, seconds, lines }: Analysis): void {
    for (const { score, mate, pv } of lines) {
      const value = mate === undefined ? score : Math.sign(mate) * (MATE_SCORE + Math.ceil(Math.abs(mate) / 2));
      const line = spellLine(this.#position, pv).join(" ");
      this.#session.say(`${depth} ${Math.round(value)} ${Math.round(seconds * 100)} ${nodes} ${line}`);
    }
  }
}

function spellLine(from: Position, moves: readonly string[]): string[] {
  const spelled: string[] = [];
  for (let position = from; spelled.length < moves.length && !position.outcome; ) {
    const move = moves[spelled.length];
    spelled.push(toXboardMove(position, move));
    position = position.play(move);
  }
  return spelled;
}

function resultLine({ scores, rule }: Outcome): string {
  return `${scores[0] === scores[1] ? "1/2-1/2" : scores.join("-")} {${rule.replaceAll("-", " ")}}`;
}

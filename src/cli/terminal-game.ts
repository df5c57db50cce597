// A game between a person at the terminal and the computer: whose turn it is, what is printed and what is saved.

import type { Engine } from "../engine/index.js";
import { lineTo, randomMove } from "../game/inside.js";
import { describeOutcome } from "../game/outcome.js";
import { seededRandom } from "../game/random.js";
import type { Game, Position } from "../index.js";
import { ZushikiError } from "../index.js";
import { terminalCommands as words } from "../messages/en/terminal-commands.js";
import { checkMayOverwrite, writeRecordFile } from "../node/record-files.js";
import { type Act, perform } from "../play/acts.js";
import { resigns } from "../play/computer.js";
import { winByDeclaration } from "../play/endings.js";
import { IN_TERMINAL } from "../play/policy.js";
import { playMove, type Sitting, sitDown } from "../play/sitting.js";
import { type GameRecord, recordOf } from "../records/index.js";
import { formatLastMove } from "../records/notation/index.js";
import { quote, suggest } from "../rules/errors.js";
import type { PositionOptions } from "./options.js";
import { warn } from "./output.js";
import type { Source } from "./source.js";
import { drawPosition } from "./terminal-board.js";

export interface PlayOptions extends PositionOptions {
  readonly side?: string;
  readonly level: number;
  readonly time: number;
  readonly seed?: number;
  readonly save?: string;
  /** Whether the computer gives up a hopeless game. */
  readonly resign: boolean;
}

/** The terminal keeps no clock. */
const NOW = 0;

export class TerminalGame {
  /** The players whose moves are typed. */
  readonly people: readonly number[];
  readonly #source: Source;
  readonly #engine: Engine;
  readonly #options: PlayOptions;
  readonly #seed: number;
  /** The files that this game has been written to, and so may be written to again after an undo. */
  readonly #files = new Set<string>();
  #sitting: Sitting;
  #shown: Sitting | undefined;
  #warned = false;

  constructor(source: Source, engine: Engine, options: PlayOptions) {
    this.#source = source;
    this.#engine = engine;
    this.#options = options;
    this.people = readSides(source.position, options.side);
    this.#seed = options.seed ?? Math.floor(Math.random() * 2 ** 31);
    // Moves given by --moves can be taken back, but not a resumed record's.
    const [first, ...given] = lineTo(source.position).slice(source.record?.moves.length ?? 0);
    const start = sitDown(first ?? source.position, IN_TERMINAL, null, NOW);
    this.#sitting = given.reduce((sitting, { lastMove }) => playMove(sitting, lastMove as string, NOW), start);
  }

  get position(): Position {
    return this.#sitting.position;
  }

  /** Plays the dice and the computer's sides. True when it is a person's turn, false when the game is over. */
  async advance(): Promise<boolean> {
    for (; this.#sitting !== this.#shown; await this.#moveItself()) {
      const { outcome, turn, position } = this.#sitting;
      if (this.#options.save) await this.save(this.#options.save);
      if (!outcome && !this.people.includes(turn as number)) continue;
      this.#shown = this.#sitting;
      const isByAct = outcome && !position.outcome;
      console.log(isByAct ? describeOutcome(outcome, position.game.players) : `${drawPosition(position)}\n`);
      return !outcome;
    }
    return true;
  }

  perform(act: Act): void {
    this.#sitting = perform(this.#sitting, act, NOW);
    if (act.kind !== "move" && act.kind !== "throw") return;
    const { position } = this;
    const spellings = new Set([position.lastMove, formatLastMove(position, "western")]);
    const mover = act.kind === "throw" ? "Dice" : position.game.players[act.player];
    console.log(`${position.ply}. ${mover}: ${[...spellings].join("  ")}`);
  }

  async hint(): Promise<string> {
    return (await this.#engine.analyse(this.position, { time: this.#options.time })).move;
  }

  async save(path: string = this.#options.save ?? "game.json"): Promise<void> {
    const record = this.#record();
    if (!this.#files.has(path)) await checkMayOverwrite(path, record);
    const losses = await writeRecordFile(path, record);
    this.#files.add(path);
    if (!this.#warned) losses.forEach(warn);
    this.#warned ||= losses.length > 0;
  }

  async #moveItself(): Promise<void> {
    const { position, turn: player } = this.#sitting;
    if (player === null)
      this.perform({ kind: "throw", move: randomMove(position, seededRandom(this.#seed + position.ply)) });
    else if (winByDeclaration(position)) this.perform({ kind: "declare", player });
    else this.perform(await this.#choose(player));
  }

  async #choose(player: number): Promise<Act> {
    const { time, level, resign } = this.#options;
    const analysis = await this.#engine.analyse(this.position, { time, level, seed: this.#seed });
    const givesUp = resign && resigns(this.position, analysis, level);
    return givesUp ? { kind: "resign", player } : { kind: "move", player, move: analysis.move };
  }

  /** A resumed record keeps its names, comments and variations. */
  #record(): GameRecord {
    const { position, outcome } = this.#sitting;
    const result = outcome ?? undefined;
    const { record } = this.#source;
    if (!record) {
      const players = position.game.players.map((_, player) =>
        this.people.includes(player) ? "" : `Zushiki level ${this.#options.level}`,
      );
      return recordOf(position, { players, result });
    }
    const added = lineTo(position, position.ply - record.moves.length).map(({ lastMove }) => ({
      move: lastMove as string,
    }));
    const hasChanged = added.length > 0 || (outcome && !position.outcome);
    return { ...record, moves: [...record.moves, ...added], result: hasChanged ? result : record.result };
  }
}

/** The players whose moves are typed: by default, whoever is to move. */
function readSides({ game, turn }: Position, side: string | undefined): number[] {
  if (side === undefined) return [turn === "chance" ? 0 : turn];
  if (side === "all" || side === "none") return side === "all" ? [...game.players.keys()] : [];
  return [findPlayer(game, side)];
}

function findPlayer({ players }: Game, side: string): number {
  const player = players.findIndex(
    (name, index) => name.toLowerCase() === side.toLowerCase() || String(index + 1) === side,
  );
  if (player >= 0) return player;
  const known = [...players, "all", "none"];
  throw new ZushikiError(
    "bad-input",
    words.noSide(quote(side), known.join(", "), players.length, suggest(side, known)),
  );
}

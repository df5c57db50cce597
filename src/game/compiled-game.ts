import { refusals } from "../messages/en/refusals.js";
import { quote, ZushikiError } from "../rules/errors.js";
import { checkKeys } from "../rules/keys.js";
import type { Rules } from "../rules/rule.js";
import type { Ruleset } from "../rules/ruleset-file.js";
import { Cursor } from "./cursor.js";
import type { Family, Mechanics } from "./family.js";
import type { Game } from "./game.js";
import { Listings } from "./listings.js";
import { PlayedPosition } from "./position.js";

const LONGEST_POSITION = 65_536;

/** The one implementation of `Game`. */
export class CompiledGame implements Game {
  readonly id: string;
  readonly name: string;
  readonly ruleset: Ruleset;
  readonly players: readonly string[];
  readonly rules: Rules;
  readonly family: Family;
  readonly mechanics: Mechanics;
  readonly cursor: Cursor;
  /** Scratch space for one position's moves. */
  readonly moveList: Int32Array;
  readonly listings = new Listings();
  #usualStart: string | undefined;

  constructor(family: Family, { id, name, ruleset, rules }: Pick<Game, "id" | "name" | "ruleset" | "rules">) {
    checkKeys(family.keys, rules);
    this.id = id;
    this.name = name;
    this.ruleset = ruleset;
    this.rules = rules;
    this.family = family;
    this.mechanics = family.compile(rules);
    this.players = this.mechanics.players;
    this.cursor = new Cursor(this.mechanics.board);
    this.moveList = new Int32Array(this.mechanics.board.maxMoves);
  }

  start(position: string = this.mechanics.startText): PlayedPosition {
    if (typeof position !== "string" || position.length > LONGEST_POSITION) {
      throw new ZushikiError("bad-position", refusals.notAPosition(quote(position), LONGEST_POSITION));
    }
    this.cursor.load(position.normalize("NFKC").trim());
    return new PlayedPosition(this);
  }

  /** The text of `start()`. */
  usualStart(): string {
    this.#usualStart ??= String(this.start());
    return this.#usualStart;
  }

  toJSON(): Ruleset {
    return this.ruleset;
  }

  [Symbol.for("nodejs.util.inspect.custom")](): string {
    return `Game(${this.id})`;
  }
}

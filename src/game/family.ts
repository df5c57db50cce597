import type { EndingName } from "../messages/en/endings.js";
import type { Phrase, Text } from "../messages/phrase.js";
import type { KeySpecs } from "../rules/keys.js";
import type { Rules, RuleValue } from "../rules/rule.js";
import type { Board } from "./board.js";
import type { Mating } from "./mating.js";
import type { Progress, Solved } from "./solution.js";
import type { Strategy } from "./strategy.js";
import type { Layout, PieceKind, Setup } from "./view.js";

/** What happens when a position recurs. With `perpetual`, the side that harasses (see `Board`) must vary. */
export type Repetition =
  | { readonly kind: "none"; readonly perpetual?: undefined }
  | { readonly kind: "illegal"; readonly perpetual?: EndingName }

  /**
   * At that occurrence the game is drawn, or lost by whoever brought it about, or by player 0. With `vary` it goes on,
   * but the side to move may not play what it has played there before.
   */
  | {
      readonly kind: "draw" | "vary" | "mover-loses" | "first-loses";
      readonly occurrence: number;
      readonly perpetual?: EndingName;
    };

/** Something that follows from the rules, for a reader: "Expected throws to arrive", "20.190476". */
export interface Fact {
  readonly label: Phrase;
  readonly figure: Text;
}

/** Pieces of many kinds on numbered squares: what the shogis' notations, record formats and piece sets describe. */
export interface Army {
  /** Whether commas part the cells of a position text. */
  readonly commas: boolean;
  /** By code, a piece as a position text writes it for Black. */
  readonly tokens: ReadonlyMap<string, string>;
  /** By name, the squares that each handicap empties: those that the rules list, or else our own. */
  readonly handicaps: ReadonlyMap<string, readonly string[]>;
}

/** A ruleset compiled by its family. Shared code asks these what a game can do, never which game it is. */
export interface Mechanics {
  readonly players: readonly string[];
  readonly dice: boolean;
  /** True where the dice decide everything, so that there is nothing to think about, hint at or take back. */
  readonly pureChance?: boolean;
  /** Who may share a site: one side's men in a pile, or the players' single markers. Absent if nobody may. */
  readonly sharing?: "piles" | "markers";
  readonly army?: Army;
  readonly startText: string;
  readonly repetition: Repetition;
  readonly layout: Layout;
  readonly pieces: readonly PieceKind[];
  /** Exact figures to show beside the rules. They may be worked out when first read. */
  readonly facts?: readonly Fact[];
  /** The ruleset's only board. V8 specialises a closure on its constants only while it has a single instance. */
  readonly board: Board;
  /** The position text of a setup. Whether that can be played is for `Game.start` to say. */
  compose(setup: Setup): string;
  /** Loads a solver of the family's own, which solves whatever position `board` holds when it is called. */
  loadSolver?(): Promise<(onProgress?: Progress) => Solved>;
  /** Loads what the mate solver needs of `board`. Absent if the game has no royal to check. */
  loadMating?(): Promise<Mating>;
  /** The same for endings of a few pieces that are too large for the plain solver. It gives nothing for any other position. */
  loadTablebase?(): Promise<(onProgress?: Progress) => Solved | undefined>;
  /** Loads the evaluation for `board`. It is asynchronous so that a program that only plays moves never loads it. */
  loadStrategy(): Promise<Strategy>;
}

/** A set of games that share their mechanisms. */
export interface Family {
  readonly name: string;
  readonly keys: KeySpecs;
  /** Takes rules that have passed `checkKeys`, and throws a `badRule` for any that cannot be played. */
  compile(rules: Rules): Mechanics;
  /** One spelling for values that mean the same, so that a diff shows only real differences. */
  canonical?(key: string, value: RuleValue): RuleValue;
}

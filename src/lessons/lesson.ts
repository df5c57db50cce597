// What a course is made of. A lesson is a chain of immutable steps, so a page needs to keep only the present one.
import type { Game, Position } from "../game/game.js";
import type { MoveDetail } from "../game/view.js";
import type { Text } from "../messages/phrase.js";
import type { RuleReader } from "../rules/keys.js";

/** What the learner is told and shown. */
export interface Guidance {
  readonly task: Text;
  /** The sites that the task speaks of. */
  readonly marked?: readonly string[];
  /** A zone that the lesson speaks of. */
  readonly shaded?: readonly string[];
  /** Where the action is, on a board that may be too large to show whole. */
  readonly focus?: readonly string[];
}

export interface Step extends Guidance {
  readonly position: Position;
  /** Whether the computer is to move or throw. */
  readonly waits?: boolean;
  /** The throw that a loaded die will show. */
  readonly loaded?: string;
  /** A tempting move that the lesson's rule forbids. */
  readonly forbidden?: string;
  /** A move that leads to the solution. Against the computer none may be known, and the engine must be asked. */
  hint(): MoveDetail | undefined;
  /** Takes a legal move or throw. */
  play(move: string): Verdict;
}

export type Verdict =
  | { readonly kind: "onward"; readonly step: Step }
  | { readonly kind: "solved"; readonly position: Position; readonly says?: Text }
  | { readonly kind: "wrong"; readonly position: Position; readonly says: Text; readonly refutation?: MoveDetail };

export interface Topic {
  /** Unique within its course. */
  readonly id: string;
  readonly title: Text;
  readonly text: Text;
  /** What is worth knowing, but not needed for the task. */
  readonly aside?: Text;
  /** The rules that it rests on. */
  readonly keys: readonly string[];
  /** The piece whose move it shows. */
  readonly piece?: string;
  /** What it teaches, if not its rules' values. See `Lesson`. */
  readonly facts?: readonly string[];
  /** Undefined if the rules leave no way to set it up, and it can only be read. */
  begin(): Step | undefined;
}

export interface Lesson extends Topic {
  /**
   * What it teaches, in texts that are equal wherever two games agree. Whoever has learnt the first knows the lesson.
   * Progress is stored as these, so their spelling is fixed.
   */
  readonly facts: readonly string[];
  /** An estimate. */
  readonly seconds: number;
}

/** What there is to teach of one kind of game. A rule that a ruleset lacks leaves a `false` in its topic's place. */
export interface Syllabus {
  readonly aim: Topic;
  readonly pieces: readonly { readonly title: Text; readonly topics: readonly Topic[] }[];
  readonly rules: readonly (Topic | false)[];
  readonly finish: Pick<Topic, "text" | "begin">;
}

/** Gives nothing for a game whose rules have none of its mechanisms. */
export type Teacher = (game: Game, rule: RuleReader) => Syllabus | undefined;

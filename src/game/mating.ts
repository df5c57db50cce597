// What a family tells the mate solver. The attacker is the side to move at `begin`, and must check with every move.

// A position's identity is four integers: three of hash, then the attacker's hand. The hand is packed so that two can
// be compared, and whatever it holds is left out of the hash.

/** From `expand`: the game has ended otherwise than by mate. */
export const ENDED = -1;

// A move's weight is a first guess at its proof number (8 bits) and its disproof number (8 bits), and these marks.

/** Not worth a thought until the move before it in the list has failed. */
export const WAITS = 1 << 16;
/** A check that certainly has an answer. */
export const ANSWERED = 1 << 17;
/** A defence that puts a piece in the way. */
export const INTERPOSES = 1 << 18;

/** Packed hands of the attacker. A mate holds with any hand that covers it, and an escape with any that it covers. */
export interface Hands {
  covers(hand: number, other: number): boolean;
  /** The greater count of each kind. */
  union(hand: number, other: number): number;
  /** The lesser count of each kind. */
  common(hand: number, other: number): number;
  /** The hand that becomes `hand` by a move that turned `before` into `after`. */
  undo(hand: number, before: number, after: number): number;
  /** What both sides hold now. */
  pool(): number;
  /** With the attacker to move: the most that it could hold and have no other check. */
  mostWithSameChecks(): number;
  /** With the defender to move: the least that the attacker could hold and meet no other defence. */
  leastWithSameDefences(): number;
}

export interface Mating {
  /** Whether two positions that count as a repetition can still allow different moves. */
  readonly hidesState: boolean;
  readonly hands: Hands;
  /** Takes the board's position as a problem, and writes its identity. Unless `compareHands`, every hand packs as 0. */
  begin(compareHands: boolean, identities: Int32Array, at: number): void;
  /** Writes at `to` the identity after a move, given the present one at `from`. */
  identify(move: number, identities: Int32Array, from: number, to: number): void;
  /**
   * Writes the attacker's checks, or the defender's moves that do not lose the last royal, each followed by its weight,
   * in an order that depends on the position alone. Returns their number, or `ENDED`.
   */
  expand(list: Int32Array): number;
  /** A move that takes the last royal of the side that is not to move, or 0. */
  winningCapture(): number;
  /** Whether a move lands where the one before it did. */
  retakes(before: number, move: number): boolean;
}

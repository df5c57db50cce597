// What a family offers so that its evaluation can be learned. The network is a table of rows. A position lights some
// rows as each side sees it, and each side's are summed. Every lane of the two sums then counts twice, once as it is
// and once clipped and squared, and the total is added to the hand-made evaluation.

/** The lanes of a row. The kernels are written for this many. */
export const WIDTH = 32;
/** The first rows weigh the lanes: the mover's squared and plain, then the other side's. The next is always lit. */
export const OUTPUT_ROWS = 4;
/** A lane is clipped at this. */
export const LANE_ONE = 1024;
/** The output rows count so many to a hundredth of a pawn. */
export const OUTPUT_ONE = 4;

/** `WIDTH` numbers for each row. */
export type Network = Int16Array;

export interface Learner {
  readonly rows: number;
  /** Rows before this stay lit for many moves on end, so a game says less about each of them. */
  readonly firstFleeting: number;
  /** The most rows that one position can light. */
  readonly mostLit: number;
  /** What the rows mean. A network fits only the learner whose shape it was trained in. */
  readonly shape: string;
  /** From the tactics' next `reset` on. Without WebAssembly SIMD, it is as if there were no network. */
  use(network: Network | undefined): void;
  isInUse(): boolean;
  /** The hand-made evaluation alone, while a network is in use. */
  guess(): number;
  /** The rows that the tactics' position lights for one side. They hold until the next call. Needs SIMD. */
  lit(side: number): Uint16Array;
  /** For each row, names that it shares with the rows like it. Training learns a part for each name. */
  loadKinship(): Promise<(row: number) => string[]>;
}

/** The deepest that a search goes, quiescence included. */
export const MAX_PLY = 120;

/**
 * A family's own way through its moves, for games in which listing every legal move at every node would be too slow.
 * It stands between the search and the board. Nothing may depend on the order in which pieces happen to be stored.
 */
export interface Tactics {
  /** What one move may be expected to change the evaluation by; 0 if moves should not be pruned on that guess. */
  readonly margin: number;
  /** Plies from a position in which `make` refuses every move to the real end of the game. */
  readonly pliesPastMate: number;
  /** Takes in the position that the board has just loaded. */
  reset(): void;
  /** What the side to move at the last `reset` would give to avoid a draw by repetition. */
  contempt(): number;
  /** Makes a move, unless it is illegal or pointless and not `anyway`. */
  make(move: number, anyway: boolean): boolean;
  unmake(): void;
  /** Gives the opponent a free move, unless having to move may be the very trouble. */
  skipTurn(): boolean;
  unskipTurn(): void;
  /** Whether the side to move has no quiet move to fall back on. The lists may then leave out what `make` would refuse. */
  inCheck(): boolean;
  /** Whether the move just made leaves no way back to any earlier position. */
  irreversible(): boolean;
  /** As `Board.harasses`. */
  harasses(): boolean;
  /** What the board's hash leaves out but the moves depend on. */
  extraKey(): number;
  /** Writes the moves that capture. At the horizon, leave out those that gain less than `least` and near twins. */
  captures(list: Int32Array, at: number, least: number): number;
  /** Writes the other moves, less `lastResorts`, and beside each, in `orderScores`, how likely it is to be good, in thousands. */
  quiets(list: Int32Array, at: number, orderScores: Int32Array): number;
  /** Writes the quiet moves that are so many and so poor that they are listed only once all others have been tried. */
  lastResorts?(list: Int32Array, at: number): number;
  /** Writes the few quiet moves that are worth trying at the horizon. */
  threats(list: Int32Array, at: number): number;
  /** Whether a move from another position is among this one's. */
  isPlayable(move: number): boolean;
  /** The material that a move takes, positive exactly for `captures`. */
  gain(move: number): number;
  /** Static exchange evaluation: whether a move is likely to have won so much once the exchange is over. */
  seeAtLeast(move: number, least: number): boolean;
  /** Higher for the captures and threats to try first. */
  captureScore(move: number): number;
  /** Whether a quiet move is likely to force a reply, and so should not be pruned. */
  isForcing(move: number): boolean;
  /** Bits to invert in moves of equal score before taking the highest, so that both sides break ties alike. */
  mirror(): number;
  /** Equal for moves that tend to be good in the same positions. */
  historyKey(move: number): number;
}

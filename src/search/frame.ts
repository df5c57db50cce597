/** What the search keeps for one node on the line that it is following. All its numbers are whole. */
export class Frame {
  readonly ply: number = 0;

  /** What the parent asks for: a score to this depth, exact between `floor` and `beta`. */
  depth = 0;
  floor = 0;
  beta = 0;

  /** The static evaluation, and the same improved by the table; -INFINITE in check. */
  staticEval = 0;
  /** What a network added to the hand-made evaluation here, or failing that at the node before. */
  correction = 0;
  estimate = 0;
  hashMove = 0;
  improving = false;

  alpha = 0;
  best = 0;
  bestMove = 0;
  /** The moves searched or passed over so far. */
  count = 0;
  refused = false;
  skipsQuiets = false;

  /** The move being searched, or 0 for a skipped turn, with the depth that it has now and the depth unreduced. */
  move = 0;
  quiet = false;
  childDepth = 0;
  fullDepth = 0;

  /** The best line from here. */
  readonly line: Int32Array;
  lineLength = 0;

  constructor(ply: number, longest: number) {
    this.ply = ply;
    this.line = new Int32Array(longest);
  }

  /** Makes the present move, followed by the child's line, the best line. */
  keepLine(child: Frame): void {
    this.line[0] = this.move;
    for (let index = 0; index < child.lineLength; index++) this.line[index + 1] = child.line[index];
    this.lineLength = child.lineLength + 1;
  }
}

import { useState } from "preact/hooks";
import type { Position } from "../../src/index.js";
import { lineTo } from "../../src/view/inside.js";

/** Moves that only this page has seen: a line on the private board, or one move that waits to be confirmed. */
export interface Trial {
  readonly from: Position;
  readonly at: Position;
  readonly isConfirming: boolean;
}

export interface Trying {
  readonly trial?: Trial;
  /** After the first move of the line. */
  readonly first?: Position;
  begin(from: Position, toConfirm?: string): void;
  play(move: string): void;
  undo(): void;
  end(): void;
}

export function useTrial(): Trying {
  const [trial, setTrial] = useState<Trial | undefined>(undefined);
  return {
    trial,
    first: trial && lineTo(trial.at, trial.at.ply - trial.from.ply)[0],
    begin: (from, move) => setTrial({ from, at: move ? from.play(move) : from, isConfirming: move !== undefined }),
    play: (move) => setTrial(trial && { ...trial, at: trial.at.play(move) }),
    undo: () =>
      setTrial(trial && { ...trial, at: trial.at === trial.from ? trial.at : (trial.at.previous as Position) }),
    end: () => setTrial(undefined),
  };
}

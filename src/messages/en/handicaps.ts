// The handicaps' names. In English each is its id, but for those of our own making, which say so.
import { catalogue, type Text } from "../phrase.js";

export const handicaps = catalogue("handicaps", {
  none: "none",
  lance: "lance",
  "right-lance": "right-lance",
  bishop: "bishop",
  rook: "rook",
  "rook-lance": "rook-lance",
  "two-piece": "two-piece",
  "three-piece": "three-piece",
  "four-piece": "four-piece",
  "five-piece": "five-piece",
  "six-piece": "six-piece",
  "seven-piece": "seven-piece",
  "eight-piece": "eight-piece",
  "nine-piece": "nine-piece",
  "ten-piece": "ten-piece",
  "left-quail": "left-quail",
  falcon: "falcon",
  strongest: (count: number) => `${count === 1 ? "strongest piece" : `${count} strongest pieces`}, devised by Zushiki`,
});

/** The id of the handicap of so many pieces, in a shogi whose rules list none. */
export function ourHandicap(count: number): string {
  return `strongest-${count}`;
}

/** A user's own handicap keeps its id. */
export function handicapPhrase(id: string): Text {
  const count = Number(/^strongest-(\d+)$/.exec(id)?.[1]);
  if (count) return handicaps.strongest(count);
  return Object.hasOwn(handicaps, id) && id !== "strongest" ? handicaps[id as "none"] : id;
}

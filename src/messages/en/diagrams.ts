// Diagrams of positions and pieces.
import { catalogue } from "../phrase.js";

export const diagramWords = catalogue("diagrams", {
  title: (game: string) => `${game}, a position`,
  titleAfter: (game: string, move: string) => `${game}, after ${move}`,
  option: (name: string, choices: readonly string[], given: string) =>
    `A diagram's ${name} is ${choices.join(" or ")}, not ${given}.`,
  severalPieces: (name: string, pieces: string) => `${name} could be ${pieces}. Give a code or a whole name.`,
  noPiece: (game: string, name: string, hint: string) => `${game} has no piece ${name}.${hint}`,
  noMovement: (game: string) => `The pieces of ${game} have no moves of their own.`,
  notAList: (name: string, given: string) => `A diagram's ${name} are a list, not ${given}.`,
});

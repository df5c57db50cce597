import { catalogue } from "../phrase.js";

export const engine = catalogue("engine", {
  otherGame: (name: string) => `This engine plays ${name}; the position is of another game.`,
  over: (result: string) => `There is nothing to search: the game is over (${result}).`,
  diceFirst: "There is nothing to search until the dice are thrown.",
  badNumber: (name: string, min: number | null, max: number | null, given: string) => {
    const range = max !== null ? ` from ${min} to ${max}` : min !== null ? ` of at least ${min}` : "";
    return `The engine's ${name} should be a number${range}, not ${given}.`;
  },
  badSearchmoves: (given: string) => `The engine's searchmoves should be a list of one or more moves, not ${given}.`,
  unknownConstant: (name: string, hint: string) => `The search has no constant ${name}.${hint}`,
  unknownOption: (name: string, hint: string) => `The engine has no option ${name}, so it was ignored.${hint}`,
});

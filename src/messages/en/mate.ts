// Why a mate cannot be looked for.
import { catalogue } from "../phrase.js";

export const mate = catalogue("mate", {
  noMate: "This game has no royal piece to check, so it has no mate to find.",
  over: (result: string) => `There is no mate to find: the game is over (${result}).`,
});

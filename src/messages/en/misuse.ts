// A program's mistakes in calling the library.
import { catalogue } from "../phrase.js";

export const misuse = catalogue("misuse", {
  stranger:
    "Something else was given where a game or a position belongs: await loadGame(id) gives a game, and game.start() a position.",
  gameForRuleset: "A game was given where a ruleset belongs: give an id, or game.ruleset.",
  impasse: (text: string) => `An impasse is "declared" or "agreed", not ${text}.`,
  notListed: (move: string) =>
    `${move} is not among the board's moves() here. A move belongs to one position, and parseMove reads a text.`,
  nothingToUnmake: "The board has no move to take back: it is at the position that it was opened on.",
  wholeNumber: (name: string, least: number, most: number, given: string) =>
    `${name} must be a whole number from ${least} to ${most}, not ${given}.`,
  noSite: (name: string, first: string, last: string) =>
    `The board has no site ${name}. Its sites run from ${first} to ${last}.`,
  noFolder: "The option out must name a folder for the records and reports.",
  noRulesets: "A study needs a list of one game or more.",
  sameLabel: (label: string) => `Two rulesets are called ${label}. Give each as { label, game }.`,
  noInquiry: "Something else was given where an inquiry belongs: await inquiryOf(ruleset) gives one.",
});

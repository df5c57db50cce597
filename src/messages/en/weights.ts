// Why a file of weights cannot be used.
import { catalogue } from "../phrase.js";

export const weights = catalogue("weights", {
  foreign: 'These are not Zushiki\'s weights. Give the contents of a file that "zushiki train" wrote.',
  damaged: "The weights are damaged or cut short. Copy the file again.",
  newer: (theirs: number, ours: number) =>
    `The weights have format version ${theirs}, newer than this Zushiki's ${ours}. Upgrade Zushiki.`,
  tooLarge: (megabytes: number) => `Weights may take at most ${megabytes} MB.`,
  cannotLearn: (game: string) => `${game} has no learned evaluation: only the shogis do.`,
  unknownRules: (cause: string) => `The rules that the weights were trained on cannot be loaded. ${cause}`,
  otherGame: (theirs: string, ours: string) => `The weights were trained on ${theirs}, not ${ours}.`,
  otherRule: (theirs: string, ours: string, key: string) =>
    `The weights were trained on ${theirs}, which differs from this ${ours} in the rule ${key}.`,
  otherPieces: (game: string) => `The weights do not list the pieces as ${game} does.`,
});

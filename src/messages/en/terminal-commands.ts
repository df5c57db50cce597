// Why a command cannot do as it was asked.
import { catalogue } from "../phrase.js";

export const terminalCommands = catalogue("terminal-commands", {
  searchmovesInReview: "--searchmoves is for one position, and a review searches all.",
  plyWithoutRecord: "--ply picks a position of a record. With a ruleset, give --moves.",
  plyPastEnd: (ply: number, plies: number) => `--ply ${ply} is past the end: the game has ${plies} plies.`,
  noEvidenceType: (type: string, types: string) => `There is no type of evidence ${type}. The types are: ${types}.`,
  noProgram: (engine: string) => `The engine ${engine} names no program.`,
  positionAndFile: "Give --position or a file, not both.",
  changesWithoutRuleset: "--set and --answer need a ruleset to change: name one before the file.",
  inMoves: (number: number, problem: string) => `Move ${number} of --moves: ${problem}`,
  recordHasRules: (path: string) =>
    `${path} is a record, which has its own rules and start; --position, --set and --answer do not apply.`,
  tooManyRulesets: (count: number, most: number) => `That makes ${count} rulesets: the limit for one study is ${most}.`,
  namedTwice: (label: string) =>
    `${label} is named twice. --set changes every ruleset; to compare values of a rule, use --vary KEY=A,B.`,
  noSide: (side: string, known: string, players: number, hint: string) =>
    `--side ${side} is not one of ${known}, or a number from 1 to ${players}.${hint}`,
  noSuchGame: (game: number, games: number) => `There is no game ${game}: the file holds ${games}.`,
  wouldBeLost: (path: string, held: string, advice: string) =>
    `${path} holds ${held}, which would be lost. Name another file.${advice}`,
  answerWithoutRuleset: "--answer needs --ruleset, since a record has its own rules.",
  notReconstruction: (folder: string, file: string) =>
    `${folder} holds no reconstruction, and its ${file} would be overwritten. Choose another folder.`,
});

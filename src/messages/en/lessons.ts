// What every course says.
import { catalogue } from "../phrase.js";

export const lessonWords = catalogue("lessons", {
  aim: "The aim",
  pieces: "The pieces",
  rules: "Special rules",
  firstWin: "A first win",
  finish: "Finish the game",

  errand: (name: string, left: number, isFirst: boolean) =>
    isFirst
      ? `Take the ${left === 1 ? "marked piece" : `${left} marked pieces`} with the ${name}. The other side stands still.`
      : `${left} more to take.`,
  noNearer: (moves: number) => `That brought you no nearer. From here it takes ${moves} moves.`,
  otherPiece: (name: string) => `That piece is only there to watch. Move the ${name}.`,
  stranded: (name: string) => `From there the ${name} can never take the rest. Look at the ways in which it cannot go.`,
  quicker: (made: number, fewest: number) => `That took ${made} moves. It can be done in ${fewest}.`,
  takeMarked: (count: number) =>
    count === 1
      ? "Take the marked piece in one move."
      : `Take ${count === 2 ? "both" : `all ${count}`} marked pieces in one move.`,
  tookOnly: (taken: number, wanted: number) => (taken === 0 ? "" : `That takes only ${taken} of the ${wanted}.`),
  takeAllowed: "The rules let you take only one of the marked pieces. Take it.",
  playAllowed: "Only one of the marked points is allowed. Play there.",
  pass: "Pass the turn.",
  pressPass: "That is a move. Press Pass to leave everything where it is.",

  winIn: (moves: number) =>
    moves === 1 ? "You can win with this move." : `You can win in ${moves} moves, whatever the computer does.`,
  slipped: "The quick win has slipped away. Take the move back, or play on.",
  computersTurn: "The computer is to play.",
  result: (outcome: string) => `${outcome}.`,
  notThisTime: "Have another go.",
});

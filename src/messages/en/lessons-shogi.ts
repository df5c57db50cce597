// The shogis' lessons in pieces, royals, promotion and drops.
import { catalogue } from "../phrase.js";

export const shogiLessons = catalogue("lessons-shogi", {
  steppers: "Pieces that step",
  shortSliders: "Pieces that slide a little",
  sliders: "Pieces that slide far",
  jumpers: "Pieces that jump",
  strangers: "Pieces with strange powers",
  isRoyal: "It is royal.",
  promotedFrom: (names: readonly string[]) => `It is a promoted ${names.join(" or ")}.`,
  promotesTo: (name: string) => `It promotes to the ${name}.`,
  movesAlike: (names: readonly string[]) => `The same move: ${names.join(", ")}.`,

  aim: (king: string, mates: boolean) => (mates ? `Checkmate the ${king}` : `Capture the ${king}`),
  "aim.text": (king: string, mates: boolean) =>
    `Your pieces point up the board. In turn each side moves one, and captures by landing on an enemy. ${mates ? `You win by attacking the enemy ${king} so that it has no escape.` : `You win by capturing the enemy ${king}.`}`,
  "aim.task": (king: string, mates: boolean) =>
    `${mates ? "Give checkmate" : `Take the ${king}`}: pick your piece, then the square that the arrow points to.`,
  "aim.tip": "That does not win yet. Follow the arrow.",
  noRoyal: "Leave the enemy no move",
  "noRoyal.text": "No piece is royal in these rules, so play goes on until a side has no move.",
  "finish.text": (king: string, mates: boolean) =>
    `This is the real board, and the computer will defend. Give check, and close in until the ${king} has nowhere to go${mates ? "" : "; then take it"}.`,

  check: "Check",
  "check.text": (king: string, binds: boolean) =>
    `An attack on your ${king} is check, and its square turns red. Move it away, block the attack or take the attacker. ${binds ? "No other move is allowed." : "If you overlook it, you will lose."}`,
  "check.task": (king: string) => `Bring your ${king} to safety.`,
  "check.tip": (king: string) =>
    `The ${king} would be taken there, as the arrow shows. Find a square that no enemy reaches.`,
  twoRoyals: "A second royal",
  "twoRoyals.text": (king: string, heir: string) =>
    `The ${heir} is royal too. A side that has both it and the ${king} plays on until both are captured.`,
  bare: "A bare king",
  "bare.text": (king: string) =>
    `There is a second way to win: take the rest of the army, and leave the enemy ${king} bare.`,
  "bare.task": "Win by taking the last defender.",
  "bare.tip": "Only one defender is left, and one of your pieces reaches it.",
  repetition: "Repetition",
  "repetition.draw": (count: number) =>
    `When the same position has occurred ${count} times, the game is drawn. That can save a side that is losing.`,
  "repetition.illegal": (_count: number) =>
    "No move may bring back a position that has occurred before, so nobody can mark time.",
  "repetition.vary": (count: number) =>
    `When the same position has occurred ${count} times, the side to move must play something new.`,
  "repetition.mover-loses": (count: number) => `Whoever makes the same position occur ${count} times loses.`,
  "repetition.first-loses": (count: number) =>
    `When the same position has occurred ${count} times, the first player loses.`,
  perpetual: (isAnyAttack: boolean) =>
    `A side that forces it by endless ${isAnyAttack ? "attacks" : "checks"} must give way, or lose.`,
  "repetition.task": "Both sides have gone to and fro. Step back to the mark once more, and draw.",
  "repetition.tip": "That is a new position, so the game goes on. Step to the mark.",
  "repetition.avoid": "Both sides have gone to and fro, and the marked square would repeat. Play something else.",
  "repetition.lost": "That repeats once too often, and loses.",
  impasse: "Entering the enemy camp",
  "impasse.declare": (king: string) =>
    `A ${king} deep in the enemy camp is hard to mate. With ten more pieces there, and enough points there and in hand, you may declare a win.`,
  "impasse.try": (king: string) => `Your ${king} also wins by safely reaching the square on which the enemy's began.`,
  "impasse.kings-entered": (king: string) => `When each ${king} stands in the other's camp, the game is drawn.`,
  "impasse.task": (king: string, isToThrone: boolean) =>
    `Bring your ${king} ${isToThrone ? "to the marked square" : "into the shaded camp"}.`,
  "impasse.praise": "In a game, a Declare button would appear on your next turn.",

  promotion: "Promotion",
  "promotion.text": (zone: number, alsoLeaving: boolean) =>
    `The far ${zone === 1 ? "rank is" : `${zone} ranks are`} the enemy's camp. Most pieces can promote by moving into it${alsoLeaving ? ", within it or out of it" : ""}: they turn over, and gain a new move.`,
  "promotion.capturing":
    "Many pieces promote when they capture, anywhere on the board: they turn over, and gain a new move.",
  "choice.optional": "You may decline.",
  "choice.compulsory": "You cannot decline.",
  "choice.promoted-victim": "You may decline, unless you took a promoted piece.",
  smallerZone: (zone: number) => `On this small board the camp has only ${zone} ranks.`,
  "promotion.task": (name: string) => `Promote the ${name}.`,
  "promotion.zone": "That move does not reach the shaded camp.",
  "promotion.capture": "That move captures nothing, so it cannot promote.",
  "promotion.last": "It must reach the last rank.",
  declined: "The right move, but you declined. Choose Promote.",
  becomes: (name: string) => `It now moves as the ${name}.`,
  inside: "Promoting inside the camp",
  "inside.text":
    "A piece that entered the camp without promoting gets another chance whenever it captures from there. A quiet move gives none.",
  lastRank: "The last rank",
  "lastRank.text": (names: readonly string[]) =>
    `The ${names.join(" or ")} would be stuck on the last rank, so it may promote there even without capturing.`,
  contagion: "Contagion",
  "contagion.text": (names: readonly string[]) =>
    `Whatever captures the ${names.join(" or ")} turns into that piece's promoted form.`,

  drops: "Drops",
  "drops.text":
    "A piece that you capture joins your hand. Instead of moving, you may drop it on an empty square as your own, unpromoted.",
  noDeadDrop: "It may not go where it could never move.",
  "drops.first": "First capture the marked piece.",
  "drops.task": (name: string) => `The ${name} is now in your hand, beside the board. Drop it on the marked square.`,
  "drops.tip": "Pick the piece beside the board, and then a marked square.",
  fileLimit: (most: number) => (most === 1 ? "One to a file (nifu)" : `At most ${most} to a file`),
  "fileLimit.text": (name: string, most: number) =>
    `You may not drop a ${name} on a file, or column, that already holds ${most === 1 ? "one" : most} of your own, unpromoted.`,
  "fileLimit.task": (name: string) => `Drop the ${name} on the one marked square where it may go.`,
  dropMate: "A forbidden mate",
  "dropMate.text": (name: string) =>
    `A ${name} may be dropped to give check, but not to give checkmate. Other pieces may.`,
  "dropMate.task": (name: string) => `Give checkmate without dropping the ${name}.`,
  "dropMate.tip": (name: string) => `That is not checkmate. Try dropping the ${name} where a friend protects it.`,
});

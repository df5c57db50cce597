// The shogis' lessons in powers, and in the rules on capturing lions.
import { catalogue } from "../phrase.js";

export const powerLessons = catalogue("lessons-powers", {
  lion: "Two steps in a turn",
  "lion.text": (name: string) =>
    `The ${name} may take two steps in one turn, each in any direction, and capture on both.`,
  "lion.tip": "Pick the nearer victim first, and then the other.",
  igui: "Capture in place (igui)",
  "igui.text": (name: string) =>
    `The ${name} can take a neighbour and stay where it is, out of reach of any recapture there.`,
  "igui.task": "Take the marked piece, and end where you began.",
  "igui.tip": "Pick the victim, and then press “Take and stay”.",
  "triple-lion": "Three steps in a turn",
  "triple-lion.text": (name: string) =>
    `The ${name} may take three steps in one turn, each in any direction, and capture on all of them.`,
  "triple-lion.tip": "Pick each victim in turn, the nearest first.",
  "lion-line": "Capturing along a line",
  "lion-line.text": (name: string) =>
    `In certain directions the ${name} takes several steps along one line, and can capture on each.`,
  "lion-line.tip": "Pick each victim in turn, the nearest first.",
  "double-step": "A double step",
  "double-step.text": (name: string) =>
    `The ${name} may step twice in a turn in certain directions. It can turn between the steps, and capture on both.`,
  "double-step.tip": "Pick the victim next to it first, and then the other.",
  "line-capture": "Capturing on the way",
  "line-capture.text": (name: string) =>
    `The ${name} jumps a short way along a line, and takes whichever of the enemies between it likes.`,
  "line-capture.tip": "Pick each victim in turn, the nearest first.",
  hook: "Turning a corner",
  "hook.text": (name: string) =>
    `The ${name} slides, and may turn once at a right angle on an empty square to slide on.`,
  "hook.tip": "Pick the marked piece itself: the corner is found for you.",
  "jump-slide": "A jump, then a slide",
  "jump-slide.text": (name: string) =>
    `The ${name} jumps over whatever stands close by and, if it lands on an empty square, may slide on.`,
  "jump-slide.tip": "Your own piece is not in the way. Pick the marked piece.",
  area: "Walking round",
  "area.text": (name: string) =>
    `The ${name} may walk a few steps through empty squares, turning as it likes. A capture ends the walk.`,
  "area.tip": "Pick the marked piece itself: the way round is found for you.",
  "range-jump": "Sliding over pieces",
  "range-jump.text": (name: string) =>
    `In certain directions the ${name} slides over pieces of either side, and leaves them unharmed.`,
  "range-jump.tip": "The pieces between are not in the way. Pick the marked one.",
  "rank-jump": "Flying to capture",
  "rank-jump.text": (name: string) =>
    `To capture, the ${name} flies over any number of lesser pieces, of either side. One of its own rank or higher stops it.`,
  "rank-jump.tip": "The pieces between are of lower rank. Pick the marked one.",
  "range-capture": "Range capture",
  "range-capture.text": (name: string) =>
    `The ${name} flies over lesser pieces and removes every one that it passes, your own included.`,
  "range-capture.tip": "Fly as far as the farthest marked piece. Your own must go too.",
  emperor: "Going anywhere",
  "emperor.text": (name: string) => `The ${name} jumps to any square of the board.`,
  "emperor.tip": "No distance is too far. Pick the marked piece.",
  spares: "Safe under guard",
  "spares.text": (name: string, onlyRoyals: boolean) =>
    `The ${name} may not take a ${onlyRoyals ? "royal" : "piece"} that is protected, which means that it could be taken back there.`,
  "spares.tip": "Take the marked piece that has no friend near it.",
  burn: "Burning",
  "burn.text": (name: string) => `Wherever the ${name} stops, it burns every enemy on the eight squares around it.`,
  "burn.tip": "Stop on the empty square that touches all three.",
  burnt: "Keeping out of the fire",
  "burnt.text": (name: string) =>
    `The enemy's ${name} burns on your turn too: a piece that stops next to it is lost at once.`,
  "burnt.task": "Take one of the marked pieces without being burnt.",
  "burnt.tip": "Take the marked piece that is not next to the fire.",
  pass: "Passing (jitto)",
  "pass.text": (name: string) => `The ${name} may step to an empty square and straight back, which passes the turn.`,

  trading: "Lion against lion",
  "trading.text": (lion: string) =>
    `Lions may not simply be traded. Your ${lion} may not take one two squares away if that is protected, so that yours could be taken back.`,
  "trading.tip": "Jump onto the one that has no friend near it.",
  tsukegui: "A double meal (tsukegui)",
  "tsukegui.text": (lion: string, minor: readonly string[]) =>
    `Your ${lion} may take even a protected one if it takes another piece with its first step.${minor.length > 0 ? ` A ${minor.join(" or ")} is not enough.` : ""}`,
  "tsukegui.tip": "Pick the piece next to yours first, and then the lion.",
  counterStrike: "No counter-strike",
  "counterStrike.text": (lion: string, onlyProtected: boolean) =>
    `Your ${lion} has just been taken by another kind of piece. For one turn, only a lion may take ${onlyProtected ? "a protected" : "an enemy"} lion in revenge.`,
  "counterStrike.tip": "Take the piece that has just captured yours.",
});

// The lessons of the games of capture, of rows and of the hunt.
import { catalogue } from "../phrase.js";

export const folkLessons = catalogue("lessons-folk", {
  sandwich: "Sandwich to capture",
  "sandwich.text": (goal: number) =>
    `Your men point up the board. Capture an enemy by moving so that it stands between two of yours, in a row or a column. The first to capture ${goal} wins.`,
  "sandwich.tip": "Slide a man to the empty square beside the enemy, opposite your other man.",
  "sandwich.finish":
    "This is the real board, and one more capture wins. Make a threat that the computer cannot escape.",
  "slide.text": "A man slides any distance along a row or a column. It cannot jump, and never moves diagonally.",
  man: "How a man moves",
  nearerMan: "lower man",
  rows: "Men in a row",
  "rows.text": (fall: boolean) =>
    fall
      ? "An unbroken row of enemies between two of your men falls together."
      : "Only a single man can be caught. Two or more in a row are safe along that line.",
  "rows.tip": "Close the open end of the row.",
  directions: "Two ways at once",
  "directions.text": "One move can catch enemies in several directions, and takes them all.",
  "directions.tip": "One square is next to both.",
  entering: "Moving between enemies",
  "entering.text": "Only the side that moves captures, so it is safe to stop between two enemies.",
  "entering.tip": "Slide right in between the two enemies.",
  corners: "Corners",
  "corners.text": "A man in a corner is captured by filling both squares beside it.",
  "corners.tip": "Fill the square just below the corner.",
  edges: "Shut in at the edge",
  "edges.text": "A group that touches the edge falls when you fill the last empty square beside it.",
  "edges.tip": "One square beside the group is still empty.",
  lead: "A lead of three",
  "lead.text": "You also win if you are three men ahead after the opponent's reply.",

  leap: "Leap to capture",
  "leap.text":
    "Your men point up the board. Capture an enemy next to you by leaping over it to the empty square beyond. Take them all to win.",
  "leap.tip": "Pick your man, and then the empty square beyond the enemy.",
  "leap.finish":
    "This is the real board, and the computer is nearly beaten. Find the move that leaves it no good answer.",
  "step.text": "When it does not leap, a man steps one square forward or sideways. It never goes back.",
  chain: "Chains of leaps",
  "chain.text": "After a leap the same piece can leap again in the same turn, and may change direction.",
  "chain.task": "Take two in one move.",
  "chain.tip": "Pick each landing place in turn.",
  forced: "Forced capture",
  "forced.text": "Whoever can capture must do so. You can use that to lure an enemy into a trap.",
  "forced.task": "Try a quiet step, and then make a move that is allowed.",
  passed: "Armies that pass",
  "passed.text": (counts: boolean) =>
    `Once all your men are beyond all of theirs, nothing more can be captured. ${counts ? "The side with more men then wins." : "The game is then drawn."}`,
  "passed.task": "End the game by taking your last man past.",
  "passed.tip": "One of your men is still level with an enemy. Step it forward.",

  five: "Five in a row",
  "five.text":
    "You have the black stones. In turn each side puts one where two lines cross, and it never moves. Five in a row wins: across, down or diagonally.",
  "five.task": "Make five in a row.",
  "five.tip": "That is not five. Look for the gap in your longest row.",
  "five.finish":
    "This is the real board. Make a four and an open three with one stone: the computer can block only one.",
  threats: "Threats",
  four: "Blocking a four",
  "four.text": "Four in a row with room for a fifth must be blocked at once.",
  openThree: "Blocking an open three",
  "openThree.text":
    "Three in a row with both ends open must be blocked too. Otherwise it becomes a four with two open ends, which nobody can stop.",
  "openThree.task": "Block White's open three.",
  "openThree.tip": "White would make an open four at the red mark. Play right at one end of the three.",
  overline: "Six in a row",
  "overline.wins": (_both: boolean) => "A row of six or more wins as well.",
  "overline.nothing": (_both: boolean) => "Only exactly five wins. A row of six or more counts for nothing.",
  "overline.banned": (both: boolean) =>
    `${both ? "Neither side may" : "Black has the first move, and pays for it with bans. Black may not"} make a row of six or more.`,
  "overline.tip": "That does not make exactly five. Count the stones in each row.",
  "double-three": "No double three",
  "double-three.text": (both: boolean) =>
    `${both ? "Neither side may" : "Black may not"} make two open threes with one stone.`,
  "double-four": "No double four",
  "double-four.text": (both: boolean) =>
    `${both ? "Neither side may" : "Black may not"} make two fours with one stone. A four together with a three is allowed.`,
  centre: "The first stone",
  "centre.text": "The first stone goes on the centre of the board.",
  "centre.task": "Open the game.",
  pass: "Passing",
  "pass.text": "You may pass instead of placing a stone. If both sides do, the game is drawn.",

  three: "Three in a row",
  "three.text": (men: number, diagonals: boolean) =>
    `You are Black. Each side has ${men} men, and in turn puts one on an empty point. Three on one line wins${diagonals ? "" : "; diagonals do not count"}.`,
  "three.task": "Make three in a row.",
  "three.tip": "Find the line that holds two of yours and an empty point, and fill it with a third.",
  "three.finish": "Now the computer defends. Make a threat that it cannot meet.",
  block: "Blocking",
  "block.text": "When the enemy has two on a line, take the third point before it does.",
  "block.task": "Stop White from winning.",
  "block.tip": "White would win at once, as the red mark shows.",
  moving: "When all are placed",
  "moving.text": (steps: boolean) =>
    `Once all your men are on the board, you move one each turn ${steps ? "along a line to the next point" : "to any empty point"}.`,

  trap: "Trap the general",
  "trap.text":
    "One side has many soldiers, and the other a single general. All step along the lines. The soldiers win by leaving the general no move.",
  "trap.task": "Move a soldier so that the general cannot move.",
  "trap.tip": "The general still has a way out, as the arrow shows.",
  "trap.finish":
    "You have the soldiers, and the computer has the general. Close the net without leaving him a capture.",
  "general.text": (leaps: boolean) =>
    `The general steps along a line to the next point. ${leaps ? "He captures by leaping over a soldier to the empty point beyond." : "When he steps between two soldiers on one line, he captures both."}`,
  "general.task": "Now you are the general. Make a capture.",
  "general.tip": (leaps: boolean) =>
    leaps
      ? "Look along each line for a soldier with an empty point behind him."
      : "Look for an empty point with a soldier on each side of it.",
  "soldiers.text": (leaps: boolean) =>
    `A soldier steps along a line to the next point, and never captures. ${leaps ? "He is safe with a friend or the edge behind him." : "Two are in danger when they leave a gap between them."}`,
  "soldiers.task": "The mark shows the danger. Move so that the general can take nobody.",
  "soldiers.tip": "The general could still capture, as the arrow shows.",
  triangle: "The triangle",
  "triangle.text": "Only the general may enter the shaded triangle. Soldiers may go as far as its tip.",
  confine: "Shut in the triangle",
  "confine.text": (leaps: boolean) =>
    `The soldiers also win by shutting the general in the triangle. They must hold its tip${leaps ? ", and the three points to which he could leap over it" : ""}.`,
  "confine.task": "Shut the general in.",
  "confine.tip": "The way out through the tip of the triangle is not yet sealed.",
  few: "How the general wins",
  "few.text": (few: number) =>
    few === 0
      ? "The general wins by capturing all the soldiers. Long before that, too few are left to trap him."
      : `The general wins by bringing the soldiers down to ${few}.`,
  "few.task": "Win as the general.",
});

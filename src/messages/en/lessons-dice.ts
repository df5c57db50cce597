// The sugorokus' lessons.
import { catalogue } from "../phrase.js";

export const diceLessons = catalogue("lessons-dice", {
  home: "Race your men home",
  "home.text": (bearsOff: boolean) =>
    `Your black men run down the numbers from 24 to 1, each die moving one man. The shaded six points are home. ${bearsOff ? "Bring all there, then bear them off, to win." : "The first to bring all its men there wins."}`,
  "home.task": (bearsOff: boolean) =>
    bearsOff
      ? "Bear off your last men: pick a man, then the tray."
      : "Bring your last men home: pick a man, then its point.",
  "home.tip": "Use the larger die for the man that is farther away.",
  "home.finish":
    "You are far ahead, and now the dice are real. Throw, and spend each die on a man that still has to move.",
  throwDice: "Throw the dice.",
  move: "One man or two",
  "move.text": "The two dice may move two men, or one man twice. No man may land where two or more enemies stand.",
  "move.task": "Take one man from 24 to 13. The 5 is blocked at first.",
  "move.tip": "Play the 6 from 24 to 18, and then the 5 with the same man.",
  hit: "Hitting",
  "hit.text": "Land on a lone enemy man, and it is lifted to the bar. It must start its whole journey again.",
  "hit.task": "Hit the lone man on 9.",
  "hit.tip": "Count back from 9: you have men four points away.",
  close: "Closing a point",
  "close.text": "Two men on a point cannot be hit, and they block the enemy. Try to move in pairs.",
  "close.task": "Bring two men to point 5.",
  "close.tip": "Play the 3 from point 8, and the 1 from point 6.",
  enter: "Entering from the bar",
  "enter.text":
    "A man that was hit waits on the bar, and must enter before any other moves. A 1 enters on 24, a 2 on 23, and so on, if the point is open.",
  "enter.task": "Enter your man from the middle of the board, then play the other die.",
  "enter.tip": "The 6 is blocked, so enter with the 3.",
  doubles: "Doubles",
  "doubles.text": (four: boolean) =>
    four
      ? "A double is played four times."
      : "A double is played twice, like any other throw, and not four times as in backgammon.",
  "doubles.task": (men: number) => `Bring ${men} men to point 10.`,
  "doubles.tip": "Play each 3 from point 13.",
  larger: "The larger die",
  "larger.text": "You must use both dice if you can. If you can use either but not both, it must be the larger.",
  "larger.task": "Move your last man to the marked point that is allowed.",
  "larger.tip": "Play the 6.",
  "prime.wins": "Six points in a row",
  "prime.wins.text": "Close six points in a row while an enemy man is on the bar, and you win outright.",
  "prime.wins.task": "Close the sixth point.",
  "prime.wins.tip": "Play the 6 from point 9, and the 1 from point 4.",
  "prime.forbidden": "No six points in a row",
  "prime.forbidden.text": "You may not close six points in a row, since no enemy could ever pass them.",
  "prime.forbidden.task": "Two men on point 3 would make six. Play the throw another way.",
  "prime.forbidden.tip": "Leave point 3 open.",

  arrive: "Reach the goal",
  "arrive.text":
    "Each player has one marker, and yours is black. The die alone decides where it goes. The first to reach the goal wins.",
  "arrive.finish":
    "You are one throw from the goal, and the computer is at the start. Now the die is fair, so luck decides.",
  throwDie: "Throw the die.",
  throwLoaded: "Throw the die. It is loaded, to show you what happens.",
  jump: "From square to square",
  "jump.text": "Each square lists where the faces of the die lead. The red frames show the ways out of yours.",
  track: "Along the road",
  "track.text": "Your marker advances along the numbered squares by the number that you throw.",
  stay: "A face that leads nowhere",
  "stay.text": "If your square does not list the face that you throw, you stay where you are.",
  sends: "Sent on",
  "sends.text": "Some squares send a marker that lands on them straight to another.",
  rests: "Losing a turn",
  "rests.text": "Some squares make you miss turns.",
  trap: "No way out",
  "trap.text": "Some squares have no way out. Whoever lands on one has lost.",
  "overshoot.back": "An exact throw",
  "overshoot.back.text": "The goal needs an exact throw. What is left over is counted back from it.",
  "overshoot.stay": "An exact throw",
  "overshoot.stay.text": "The goal needs an exact throw. With too high a one you stay where you are.",
  "overshoot.arrive": "Passing the goal",
  "overshoot.arrive.text": "Any throw that reaches or passes the goal arrives.",
});

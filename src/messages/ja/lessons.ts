import type { lessonWords } from "../en/lessons.js";
import type { Translation } from "../phrase.js";

export default {
  aim: "目的",
  pieces: "駒",
  rules: "特別なルール",
  firstWin: "はじめての勝ち",
  finish: "勝ち切る",

  errand: (name, left, isFirst) =>
    isFirst ? `${name}で、印の駒${left}枚を取りましょう。相手は動きません。` : `あと${left}枚です。`,
  noNearer: (moves) => `その手では近づいていません。ここからは${moves}手かかります。`,
  otherPiece: (name) => `その駒は動かさずに、${name}を動かしてください。`,
  stranded: (name) => `そこからでは、${name}は残りの駒を取れません。進めない方向に注意しましょう。`,
  quicker: (made, fewest) => `${made}手かかりました。最短は${fewest}手です。`,
  takeMarked: (count) => (count === 1 ? "印の駒を1手で取りましょう。" : `印の駒${count}枚を1手で取りましょう。`),
  tookOnly: (taken, wanted) => (taken === 0 ? "" : `それでは${wanted}枚のうち${taken}枚しか取れません。`),
  takeAllowed: "印の駒のうち、ルールで取れるのは1枚だけです。その駒を取りましょう。",
  playAllowed: "印の点のうち、許されるのは一つだけです。そこを選びましょう。",
  pass: "パスしてみましょう。",
  pressPass: "それでは局面が変わります。「パス」を押しましょう。",

  winIn: (moves) => (moves === 1 ? "この1手で勝てます。" : `相手がどう応じても、あと${moves}回の手番で勝てます。`),
  slipped: "早い勝ちを逃しました。待ったをするか、このまま続けましょう。",
  computersTurn: "コンピューターの番です。",
  result: (outcome) => `${outcome}。`,
  notThisTime: "もう一度やってみましょう。",
} satisfies Translation<typeof lessonWords>;

import { strings } from "../shell/language.js";

export const t = strings({
  lede: [
    "The sources of these games leave questions open. Answer them, see what the evidence says of the result, and play it.",
    "これらのゲームには、史料だけでは決まらない問いが残っています。問いに答えて、その復元案を史料と照らし合わせ、実際に遊んでみましょう。",
  ],
  ownQuestions: [
    "A ruleset file may ask questions of its own, and then opens here.",
    "独自の問いを書いたルールファイルも、ここで開けます。",
  ],
  title: [(game: string): string => `${game}: workshop`, (game: string): string => `${game}の復元工房`],
  howTo: [
    "Each question's first answer is this ruleset's. Choose others, and the board and the evidence follow.",
    "それぞれの問いの最初の答えが、このルールの採るものです。別の答えを選ぶと、盤と史料の照合結果が変わります。",
  ],
  noQuestions: ["This ruleset has no open questions.", "このルールに未解決の問いはありません。"],
  readings: ["Starting from", "出発点とする読み方"],
  proposer: ["Given by", "提唱："],
  wouldExclude: ["ruled out", "成り立たない"],
  unknown: [
    (answers: string): string => `The link's answer ${answers} is not known here, so it is left out.`,
    (answers: string): string => `リンクにある答え ${answers} は見つからないため、使っていません。`,
  ],

  candidate: ["Your reconstruction", "この復元案"],
  verdicts: [
    {
      untested: "Nothing rules it out.",
      excluded: "It is ruled out.",
      broken: "It cannot be set up.",
    },
    {
      untested: "退ける理由はありません。",
      excluded: "この案は成り立ちません。",
      broken: "この案では駒を並べられません。",
    },
  ],
  forcedWin: [
    (player: string, plies: number): string =>
      `${player} wins by force in ${plies === 1 ? "1 ply" : `${plies} plies`}.`,
    (player: string, plies: number): string => `${player}が${plies}手で必勝です。`,
  ],
  overAtOnce: ["It is over before the first move.", "初手の前に終局しています。"],
  replay: ["Replay this line", "この手順を盤で見る"],
  notProof: [
    "That the evidence allows a game does not show that it was played. No manuscript was seen: all are quoted at second hand.",
    "史料に反しないことは、そう遊ばれた証拠にはなりません。また、原本は未見で、引用はすべて孫引きです。",
  ],
  score: [
    (met: number, broken: number): string => `${met} for, ${broken} against`,
    (met: number, broken: number): string => `合う点${met}、合わない点${broken}`,
  ],
  for: ["For it", "合う点"],
  against: ["Against it", "合わない点"],
  nothing: ["Nothing that the program can check.", "機械的に照合できるものはありません。"],
  notBinding: ["does not rule it out", "決定的ではない"],
  reset: ["Start again", "最初に戻す"],
});

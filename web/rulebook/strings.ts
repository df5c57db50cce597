import { plural } from "../history/strings.js";
import { strings } from "../shell/language.js";

export const t = strings({
  shelfLede: [
    "A source seldom gives a whole game. Each bar shows how much had to be added before a ruleset could be played, and each figure how much is attested.",
    "ゲームの全体を伝える史料はまれです。帯は遊ぶために補った部分の割合を、数字は史料で確かめられる割合を示します。",
  ],
  yourVersions: ["Your own readings", "自分の読み方"],
  yourVersionsLede: [
    "Change any rule in a rulebook and your version is kept in this browser. Share it by its link, or export it for the command line.",
    "ルールブックでルールを書き換えると、自分の版としてこのブラウザに残ります。リンクで人に渡したり、書き出してコマンドラインで使ったりできます。",
  ],

  readings: ["Readings", "読み方"],
  savePage: ["Save as a page", "HTMLで保存"],
  whatPlayShows: ["What play shows", "対局から分かること"],
  onlyBasis: ["Only the rules with this basis are shown.", "この根拠のルールだけを表示しています。"],
  onlyCiting: [
    (id: string): string => `Only the rules that rest on ${id} are shown.`,
    (id: string): string => `${id} に基づくルールだけを表示しています。`,
  ],
  setupAndPlay: ["Setup and play", "配置と進め方"],
  otherOptions: [
    (count: number): string => `Options that it leaves alone (${count})`,
    (count: number): string => `定めのない項目（${count}）`,
  ],
  toPieces: ["To the pieces", "駒の一覧へ"],
  findPiece: ["Find a piece", "駒を探す"],

  tryIt: ["Try it", "試す"],
  tryPiece: [(piece: string): string => `Try it: ${piece}`, (piece: string): string => `${piece}を試す`],
  learn: ["Learn to play", "遊び方を覚える"],
  trialGoal: [
    (left: number, moves: number): string =>
      moves === 0
        ? "Capture every white pawn. Nothing else will move."
        : `${plural(left, "pawn")} left after ${plural(moves, "move")}.`,
    (left: number, moves: number): string =>
      moves === 0 ? "白い歩兵をすべて取りましょう。ほかの駒は動きません。" : `${moves}手で、残り${left}枚。`,
  ],
  trialDone: [
    (moves: number, known: number): string =>
      `All taken in ${plural(moves, "move")}.${moves > known ? ` It can be done in ${known}.` : " Well played."}`,
    (moves: number, known: number): string =>
      `${moves}手ですべて取りました。${moves > known ? `${known}手でもできます。` : "お見事。"}`,
  ],
  trialStuck: ["It can go no further. Start again.", "もう動けません。やり直しましょう。"],
  noTrial: ["This piece can capture nothing on a small board.", "この駒は小さな盤では何も取れません。"],
  again: ["Start again", "やり直す"],
  showMe: ["Show me", "手本"],
  another: ["Another", "次の問題"],

  howToChange: [
    "Read a source differently? The pencil beside a rule changes it, and you can play the result at once.",
    "史料を別の読み方で試すには、ルールの横の鉛筆で書き換えます。そのまますぐ対局できます。",
  ],
  otherAnswers: ["Try other answers", "別の答えを試す"],
  workshop: [
    (count: number): string => `Answer its ${plural(count, "open question")}, and play the result`,
    (count: number): string => `未解決の問い${count}件に答えて、遊んでみる`,
  ],
  print: ["Print", "印刷"],
  noPiece: ["No piece answers to that.", "該当する駒はありません。"],
  theRest: [
    "All else is as in the base ruleset. The whole rulebook follows.",
    "ほかは元のルールと同じです。以下はルールブックの全文です。",
  ],
  earlierRevision: [
    (revision: string): string => `These rules are ${revision}, which has since been revised.`,
    (revision: string): string => `このルールは ${revision} で、その後に改訂されています。`,
  ],
  seeRevision: ["See what has changed", "改訂点を見る"],
});

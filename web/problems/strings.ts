import { strings } from "../shell/language.js";

const grouped = (count: number): string => count.toLocaleString("en");

export const t = strings({
  problems: ["Mate problems", "詰将棋"],
  problemsOf: [(game: string) => `${game}: mate problems`, (game: string) => `詰将棋：${game}`],
  lead: [
    "Give check with every move until the king has no escape. Both sides’ moves are counted, so a mate in 3 is check, defence, mate.",
    "王手の連続で玉を詰ませてください。手数は双方の手を数えます。3手詰なら、王手、応手、詰みの3手です。",
  ],
  noRoyal: [
    (game: string) => `${game} has no king to mate. These games have problems.`,
    (game: string) => `${game}には詰ませる玉がありません。詰将棋があるのは次のゲームです。`,
  ],
  otherGames: ["Other games", "ほかのゲーム"],
  begin: ["Start", "解き始める"],
  goOn: ["Continue", "続きを解く"],
  solvedCount: [(count: number) => `${count} solved`, (count: number) => `${count}問正解`],
  solvedOf: [
    (count: number, all: number) => `${count} of ${all} solved`,
    (count: number, all: number) => `${all}問中${count}問正解`,
  ],
  allSolved: [(all: number) => `All solved: ${all} of ${all}`, (all: number) => `全${all}問正解です`],
  grade: [(plies: number) => `Mate in ${plies}`, (plies: number) => `${plies}手詰`],
  orMore: [(plies: number) => `Mate in ${plies} or more`, (plies: number) => `${plies}手詰以上`],
  run: [
    (first: number, last: number) => (first === last ? `Problem ${first}` : `Problems ${first} to ${last}`),
    (first: number, last: number) => (first === last ? `第${first}問` : `第${first}問〜第${last}問`),
  ],
  labelled: [
    (number: number, more: string[]) => [`Problem ${number}`, ...more].join(", "),
    (number: number, more: string[]) => [`第${number}問`, ...more].join("、"),
  ],
  how: [
    { unaided: "Solved", helped: "Solved with help" },
    { unaided: "正解", helped: "ヒントつきで正解" },
  ],
  generated: ["Generated", "自動生成"],
  provenance: [
    "A program found these problems in its own games, and took off pieces that gave a second solution. None is a historical composition.",
    "プログラムが自己対局から見つけ、余詰の原因になる駒を取り除いた問題です。古典の作品ではありません。",
  ],
  oneSolution: [
    "Each is proved to have one solution, though another last move may mate more slowly.",
    "最終手で遠回りする場合を除き、余詰がないことを証明してあります。",
  ],
  rechecked: [
    (count: number, all: number) =>
      `They were made for other rules. Under these, ${count} of the ${all} mate with the same first move and length, and may have other solutions too.`,
    (count: number, all: number) =>
      `もとは別のルール用の問題です。このルールでは${all}問中${count}問が同じ初手・同じ手数で詰みます。余詰があるかもしれません。`,
  ],
  noneHere: ["No generated problem holds under these rules.", "このルールで成立する自動生成の問題はありません。"],
  toUsual: ["See those of the usual rules", "標準ルールの問題を見る"],
  rules: ["Rules", "ルール"],
  noSuchProblem: [
    (number: string) => `There is no problem ${number} here.`,
    (number: string) => `第${number}問はありません。`,
  ],

  ownProblems: ["Your own problems", "手持ちの問題"],
  ownLead: [
    (megabytes: number, most: number) =>
      `Open one file or many: records such as KIF, KI2, CSA or SFEN, or JSON lines with a position in each. A file may have ${megabytes}\u00a0MB, and ${grouped(most)} problems are read at a time. They stay in this browser.`,
    (megabytes: number, most: number) =>
      `KIF・KI2・CSA・SFENなどの棋譜や、1行に1局面を書いたJSONを開けます。複数のファイルも選べます。上限は1ファイル${megabytes} MB、一度に${grouped(most)}問です。問題はこのブラウザーに保存されます。`,
  ],
  openFiles: ["Open files of problems", "問題のファイルを開く"],
  reading: ["Reading…", "読み込んでいます…"],
  andMore: [
    (name: string, more: number) => `${name} and ${more} more`,
    (name: string, more: number) => `${name} ほか${more}件`,
  ],
  remove: [(name: string) => `Delete ${name}`, (name: string) => `${name} を削除`],
  deleted: [(name: string) => `Deleted ${name}.`, (name: string) => `${name} を削除しました。`],
  noneRead: ["No problem could be read.", "問題を読み込めませんでした。"],
  someLeftOut: ["Not everything could be read.", "読み込めなかった箇所があります。"],
  restUnread: ["The rest of that file was not read.", "このファイルの続きは読み込んでいません。"],
  moreRemarks: [(count: number) => `And ${count} more.`, (count: number) => `ほかに${count}件あります。`],
  onlyFirst: [
    (most: number) => `Only the first ${grouped(most)} problems were read, which is the limit.`,
    (most: number) => `上限のため、最初の${grouped(most)}問だけを読み込みました。`,
  ],
  severalGames: [
    (count: number) => `The problems are of ${count} rulesets. Each has a list of its own, on its game’s page.`,
    (count: number) => `${count}種類のルールの問題があったため、ルールごとに分けて各ゲームのページに保存しました。`,
  ],
  noSuchFile: [
    "This browser does not hold that file of problems. Open the file here to solve it.",
    "その問題ファイルはこのブラウザーにありません。ファイルを開き直してください。",
  ],

  title: [
    (game: string, number: number) => `${game}, problem\u00a0${number}`,
    (game: string, number: number) => `${game} 第${number}問`,
  ],
  you: ["You", "攻方"],
  thinking: ["thinking…", "考慮中…"],
  defender: ["Defender", "玉方"],
  task: [
    (number: number, side: string, plies: number) => `Problem ${number}: ${side} mates in ${plies}.`,
    (number: number, side: string, plies: number) => `第${number}問：${side}番、${plies}手詰。`,
  ],
  everyMove: ["Every move must give check.", "王手の連続で詰ませてください。"],
  withoutFutile: [
    (plies: number) => `That is ${plies} without futile interpositions.`,
    (plies: number) => `無駄合を除くと${plies}手です。`,
  ],
  orLess: ["There may be a shorter mate.", "より短い手順があるかもしれません。"],
  right: [(plies: number) => `Right. Now mate in ${plies}.`, (plies: number) => `その調子です。あと${plies}手。`],
  slower: [
    (plies: number) => `That works, but more slowly. Now mate in ${plies}.`,
    (plies: number) => `遠回りですが詰みます。あと${plies}手。`,
  ],
  moveThe: [
    (piece: string, site: string) => `Move the ${piece} on ${site}.`,
    (piece: string, site: string) => `${site}の${piece}を動かします。`,
  ],
  dropThe: [(piece: string) => `Drop the ${piece}.`, (piece: string) => `${piece}を打ちます。`],
  moveTo: [
    (piece: string, sites: string[]) => `Move the ${piece} from ${sites.join(" to ")}.`,
    (piece: string, [from, ...sites]: string[]) => `${from}の${piece}を${sites.join("、")}へ動かします。`,
  ],
  dropOn: [
    (piece: string, site: string) => `Drop the ${piece} on ${site}.`,
    (piece: string, site: string) => `${piece}を${site}に打ちます。`,
  ],
  becomes: [(piece: string) => `It promotes to ${piece}.`, (piece: string) => `${piece}に成ります。`],
  noCheck: ["That is not check.", "王手になっていません。"],
  escapes: ["No mate follows this defence.", "こう受けられると詰みません。"],
  refuted: ["This defence ends the game.", "この応手で終局してしまいます。"],
  notMate: ["That is not mate.", "詰みではありません。"],
  endsOtherwise: ["It ends the game by another rule.", "この手は、別の規則で終局になります。"],
  undecided: [
    "The solver could not tell in time whether that check leads to mate. There is another that does.",
    "その王手で詰むかどうか、時間内に判定できませんでした。確実に詰む手がほかにあります。",
  ],
  solved: ["Mate. Solved!", "詰みました。正解です！"],
  noReply: ["No reply saves the king.", "どう応じても玉を取れます。"],
  shown: ["That is the solution.", "これが正解手順です。"],
  stepThrough: ["Step back through it, or try it yourself.", "見直してから、解き直せます。"],
  preparing: ["Working out the solution…", "正解手順を調べています…"],
  noMate: [
    (side: string) => `This problem has no solution: ${side} has no mate by checks.`,
    (side: string) => `この問題は不詰です。${side}が王手を続けても詰みません。`,
  ],
  tooHard: [
    (seconds: number) => `The solver found no answer in ${seconds} seconds. Analysis can search for longer.`,
    (seconds: number) => `${seconds}秒では解けませんでした。検討画面ではもっと長く探索できます。`,
  ],
  tryAgain: ["Try again", "やり直す"],
  nextProblem: ["Next problem", "次の問題"],
  allProblems: ["All problems", "問題一覧"],
  hint: ["Hint", "ヒント"],
  solution: ["Solution", "答え"],
  skip: ["Skip", "とばす"],
  again: ["Start again", "もう一度"],
  toAnalysis: ["Analysis", "検討へ"],
  list: ["List", "一覧"],
});

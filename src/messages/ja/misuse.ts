import type { misuse } from "../en/misuse.js";
import type { Translation } from "../phrase.js";

export default {
  stranger:
    "ゲームか局面を渡すところに、別のものが渡されました。ゲームはloadGame(id)、局面はgame.start()で得られます。",
  gameForRuleset: "ルールを渡すところに、ゲームが渡されました。IDかgame.rulesetを渡してください。",
  impasse: (text) => `入玉の判定は${text}ではなく、"declared"か"agreed"で指定してください。`,
  notListed: (move) =>
    `${move}は、この局面のmoves()にありません。指し手は一つの局面でだけ通用します。文字の指し手はparseMoveで読めます。`,
  nothingToUnmake: "戻せる手がありません。盤は開いたときの局面にあります。",
  wholeNumber: (name, least, most, given) =>
    `${name}は${given}ではなく、${least}から${most}までの整数で指定してください。`,
  noSite: (name, first, last) => `この盤に${name}という場所はありません。${first}から${last}までです。`,
  noFolder: "オプションoutに、棋譜と報告を入れるフォルダを指定してください。",
  noRulesets: "研究には、ゲームを一つ以上並べた配列が必要です。",
  sameLabel: (label) => `${label}という名前のルールが二つあります。{ label, game }の形で名前をつけてください。`,
  noInquiry: "検討事項を渡すところに、別のものが渡されました。inquiryOf(ruleset)で得られます。",
} satisfies Translation<typeof misuse>;

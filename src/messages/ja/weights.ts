import type { weights } from "../en/weights.js";
import type { Translation } from "../phrase.js";

export default {
  foreign: "図式の評価ファイルではありません。学習で書き出したファイルの内容を渡してください。",
  damaged: "評価ファイルが壊れているか、途中で切れています。もう一度コピーしてください。",
  newer: (theirs, ours) =>
    `評価ファイルの形式（第${theirs}版）は、この図式の第${ours}版より新しいものです。図式を更新してください。`,
  tooLarge: (megabytes) => `評価ファイルは${megabytes} MBまでです。`,
  cannotLearn: (game) => `${game}には学習した評価がありません。学習できるのは将棋類だけです。`,
  unknownRules: (cause) => `評価ファイルの学習に使われたルールを読み込めません。${cause}`,
  otherGame: (theirs, ours) => `この評価ファイルは${theirs}で学習したもので、${ours}には使えません。`,
  otherRule: (theirs, ours, key) =>
    `この評価ファイルは${theirs}で学習したもので、この${ours}とはルール ${key} が異なります。`,
  otherPieces: (game) => `評価ファイルの駒の並びが${game}と異なります。`,
} satisfies Translation<typeof weights>;

import type { problemFiles } from "../en/problem-files.js";
import type { Translation } from "../phrase.js";

export default {
  noProblem: "ファイルに問題がありません。",
  badLine: (line) => `${line}行目は、局面の文字列 "position" を持つJSONオブジェクト1つにしてください。`,
  atLine: (line, problem) => `${line}行目：${problem}`,
  atRecord: (number, problem) => `${number}番目の棋譜：${problem}`,
} satisfies Translation<typeof problemFiles>;

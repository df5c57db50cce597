import type { inquiry } from "../en/inquiry.js";
import type { Translation } from "../phrase.js";

export default {
  question: (id) => `問い${id}`,
  answer: (question, id) => `問い${question}の答え${id}`,
  tooManyQuestions: (found, most) => `問いが${found}個あります。上限は${most}個です。`,
  tooManyAnswers: (found, most) => `答えが${found}個あります。上限は${most}個です。`,
  noAnswers: "答えがありません。最初の答えが既定になります。中身は{}でも構いません。",
  badId: (longest) => `名前は、文字・数字・"-"・"_"・"+"・"."を使い、${longest}字以内で付けてください。`,
  numericId: '数字だけの名前は、順序が入れ替わってしまうので使えません。"9-ranks"のように語を添えてください。',
  noQuestions: (ruleset, id) => `${ruleset}には問いがないので、${id}には答えられません。`,
  unknownQuestion: (id, hint, ids) => `${id}という問いはありません。${hint}問いは${ids.join("、")}です。`,
  unknownAnswer: (question, id, hint, ids) =>
    `問い${question}に${id}という答えはありません。${hint}答えは${ids.join("、")}です。`,

  own: "このルールのまま",
  chosen: (_question, _answer, asked, title) => `「${asked}」への答え「${title}」`,
  conflict: (one, other) => `${one}は、${other}と両立しません。`,

  board: (sizes) => `${sizes.join("か")}の盤`,
  eitherWay: (board) => `${board}（縦横は不明）`,
  pieces: (count) => `駒${count}枚`,
  types: (count) => `駒${count}種`,
  spaces: (count) => `${count}升`,
  countMet: (evidence, stated) => `${evidence} は${stated}とする。`,
  countBroken: (evidence, stated, found) => `${evidence} は${stated}とするが、このルールでは${found}である。`,
  claimMet: (evidence, words) => `${evidence} によれば、${words}。`,
  claimBroken: (evidence, words) => `${evidence} によれば、${words}。このルールはそれに反する。`,
  rule: (_key, piece, title) => (piece ? `${piece}の「${title}」` : `「${title}」`),
  contradicted: (evidence, rule) => `${rule}が、${evidence} の記述と食い違う。`,
  bareGuess: "推測だけでは史料を覆せない。変更の根拠として、校訂の理由か別の資料を示す必要がある。",
  notStated: (rule, evidence) =>
    `${rule}は ${evidence} に記載があるとされているが、その史料にそうした記述は確認できない。`,
  resized: (from, to) =>
    `盤を${from}から${to}に変えていますが、配置の指定がないため、駒は元と同じ名の升に置かれます。配置も指定してください。`,
} satisfies Translation<typeof inquiry>;

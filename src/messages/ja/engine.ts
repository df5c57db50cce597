import type { engine } from "../en/engine.js";
import type { Translation } from "../phrase.js";

export default {
  otherGame: (name) => `このエンジンは${name}用ですが、局面は別のゲームのものです。`,
  over: (result) => `対局が終了しているため、読む手がありません。${result}。`,
  diceFirst: "賽を振るまでは、読む手がありません。",
  badNumber: (name, min, max, given) => {
    const range = max !== null ? `${min}から${max}までの` : min !== null ? `${min}以上の` : "";
    return `エンジンの ${name} には、${given} ではなく${range}数を指定してください。`;
  },
  badSearchmoves: (given) => `エンジンの searchmoves には、${given} ではなく一つ以上の指し手の並びを指定してください。`,
  unknownConstant: (name, hint) => `探索に ${name} という定数はありません。${hint}`,
  unknownOption: (name, hint) => `エンジンに ${name} という設定はないため、無視しました。${hint}`,
} satisfies Translation<typeof engine>;

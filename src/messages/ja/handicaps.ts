import type { handicaps } from "../en/handicaps.js";
import type { Translation } from "../phrase.js";

export default {
  none: "平手",
  lance: "香落ち",
  "right-lance": "右香落ち",
  bishop: "角落ち",
  rook: "飛車落ち",
  "rook-lance": "飛香落ち",
  "two-piece": "二枚落ち",
  "three-piece": "三枚落ち",
  "four-piece": "四枚落ち",
  "five-piece": "五枚落ち",
  "six-piece": "六枚落ち",
  "seven-piece": "七枚落ち",
  "eight-piece": "八枚落ち",
  "nine-piece": "九枚落ち",
  "ten-piece": "十枚落ち",
  "left-quail": "左鶉落ち",
  falcon: "鷹落ち",
  strongest: (count) => `強い駒${count}枚落ち・Zushiki独自`,
} satisfies Translation<typeof handicaps>;

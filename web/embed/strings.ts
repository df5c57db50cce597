import { strings } from "../shell/language.js";

export const t = strings({
  oneOf: [
    (choices: readonly string[]) => `Expected ${choices.map((each) => `"${each}"`).join(" or ")}.`,
    (choices) => `${choices.map((each) => `"${each}"`).join("か")}で指定してください。`,
  ],
  between: [
    (least: number, most: number) => `Expected a whole number from ${least} to ${most}.`,
    (least, most) => `${least}から${most}までの整数で指定してください。`,
  ],
  noAttribute: [
    (known: readonly string[]) => `There is no such attribute. It takes ${known.join(", ")}.`,
    (known) => `この属性はありません。使えるのは${known.join("、")}です。`,
  ],
  noRuleset: ['Name a game, such as "chu".', '"chu"のように、ゲームを指定してください。'],
  noPiece: ['Name a piece, such as "lion".', '"獅子"のように、駒を指定してください。'],
  notWithSrc: ["The record in src has its own.", "srcの棋譜と同時には指定できません。"],
  unreachable: [
    (address: string) => `${address} could not be fetched. If it is on another site, that must allow it (CORS).`,
    (address) => `${address}を取得できません。別のサイトにある場合は、そのサイトの許可（CORS）が必要です。`,
  ],
  refused: [
    (address: string, status: number) => `${address} could not be fetched: status ${status}.`,
    (address, status) => `${address}を取得できません（ステータス${status}）。`,
  ],
  notLoaded: ["The board has not loaded.", "盤がまだ読み込まれていません。"],
  steps: ["A game to step through with the arrow keys", "矢印キーで再生できる棋譜"],
  first: ["Start", "最初へ"],
  previous: ["Previous move", "一手戻る"],
  next: ["Next move", "一手進む"],
  last: ["End", "最後へ"],
  yourMove: [(player: string) => `You are ${player}. It is your turn.`, (player) => `あなたは${player}です。どうぞ。`],
  thinking: ["Thinking…", "考え中…"],
  computer: [(level: number) => `Computer, level ${level}`, (level) => `コンピュータ レベル${level}`],
  undo: ["Undo", "待った"],
  again: ["Start again", "はじめから"],
});

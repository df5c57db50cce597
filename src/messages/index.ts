export { common, playerPhrase } from "./en/common.js";
export { handicapPhrase } from "./en/handicaps.js";
export { default as commonInJapanese } from "./ja/common.js";
export { default as endingsInJapanese } from "./ja/endings.js";
export { foldText, isCalled, yearIn } from "./matching.js";
export {
  areasOf,
  forPage,
  inEnglish,
  type Phrase,
  type Text,
  translate,
  type Wordings,
} from "./phrase.js";

// What an editor of records needs beyond `zushiki/records`.
export { sameResult } from "./endings.js";
export { RECORD_FORMATS } from "./format-list.js";
export { recordFromJson, recordToJson } from "./json.js";
export { checkDepth, checkPlies, checkSize, RECORD_MEGABYTES } from "./limits.js";
export { formatLastMove } from "./notation/index.js";
export { kanjiNumber } from "./notation/kanji.js";
export { eachProblem } from "./problems.js";
export { eachRecord } from "./read.js";
export { lossBy, type Notes, type RecordLine } from "./record.js";
export { treeOf } from "./tree.js";

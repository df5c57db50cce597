// Loaded only by an element that names a file.
export { parseRulesetFile } from "../../src/evidence/inside.js";
export { readRecord } from "../../src/records/index.js";

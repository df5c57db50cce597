// Loaded only when a rulebook is saved.
export { rulebookHtml } from "../../src/evidence/index.js";

export { evidenceBibtex, evidenceCsv } from "../catalogue/evidence/formats.js";
export {
  type Evidence,
  type EvidenceFilter,
  filterEvidence,
  findEvidence,
  formatCitation,
} from "../catalogue/evidence/index.js";
export { type Answer, type Inquiry, inquiryOf, type Judgement, type Question } from "../catalogue/questions/inquiry.js";
export { inEnglish, type Text } from "../messages/phrase.js";
export type { Clause } from "../rulebook/clause.js";
export { diffGames } from "../rulebook/comparison.js";
export { rulebookHtml } from "../rulebook/html.js";
export { type Rulebook, rulebookOf } from "../rulebook/rulebook.js";
export type { Difference } from "../rules/diff.js";
export { type Citation, citationOf } from "./citation.js";

// What the app's own pages need beyond `zushiki/evidence`: the catalogue's words, and the editing of rules.
export type { GameEntry } from "../catalogue/entry.js";
export {
  CREDIT_PHRASE,
  citationPhrase,
  EVIDENCE,
  EVIDENCE_TYPES,
  formatYears,
  termPhrase,
  wordEvidence,
} from "../catalogue/evidence/index.js";
export { FOLK_GAMES } from "../catalogue/folk-games.js";
export { GAMES, rulesetId } from "../catalogue/games.js";
export { INTRODUCTIONS } from "../catalogue/introductions.js";
export { findGame, findRuleset, gamePhrase, rulesetPhrase } from "../catalogue/names.js";
export type { Check } from "../catalogue/questions/counts.js";
export type { Answers } from "../catalogue/questions/question.js";
export { SHOGIS } from "../catalogue/shogis.js";
export { SUGOROKUS } from "../catalogue/sugorokus.js";
export { keysOf } from "../game/inside.js";
export { clauseWords } from "../messages/en/clauses.js";
export { rulebookWords } from "../messages/en/rulebook.js";
export { type Apparatus, apparatusOf, type Gloss } from "../rulebook/apparatus.js";
export {
  BASIS_KINDS,
  type BasisKind,
  citationsOf,
  detailOf,
  isUnexplained,
  meaningOf,
  shareOf,
} from "../rulebook/bases.js";
export { byBasis, clauseReader } from "../rulebook/clause.js";
export { type Comparison, changesIn, compareGames, eitherOf, type Pair } from "../rulebook/comparison.js";
export { hasMark, type MoveTool, toggleMark } from "../rulebook/edit-move.js";
export { particularsOf } from "../rulebook/particulars.js";
export { otherNames, type PieceEntry } from "../rulebook/rulebook.js";
export { advance, type Trial, targetsLeft, trialOf } from "../rulebook/trial.js";
export { type Run, typeset } from "../rulebook/typeset.js";
export { type KeySpec, ruleReader, specOf } from "../rules/keys.js";
export { type Tally, tallyOf } from "../rules/rule.js";
export { parseRulesetFile, parseRulesetText, RULESET_MEGABYTES } from "../rules/ruleset-text.js";

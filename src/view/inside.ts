// What the app's own boards need beyond `zushiki/view`: the parts of drawings, and the words for them.
export { type Drawing, FALLBACK_FONT } from "../diagrams/drawing.js";
export { GLYPH_UNITS, type Glyphs, loadGlyphs } from "../diagrams/glyphs.js";
export { arrowsOf } from "../diagrams/marks.js";
export { moveChart } from "../diagrams/move-chart.js";
export { markSvg, moveDiagramSvg } from "../diagrams/move-diagram.js";
export { MARKS, marksOf } from "../diagrams/move-text.js";
export { describeMovement } from "../diagrams/move-words.js";
export { COUNTERS, INDIGO, INK, LINE, VERMILION, WOOD } from "../diagrams/palette.js";
export { drawPiece, inscriptions, PIECE_UNITS } from "../diagrams/piece.js";
export { drawPieceOf, movementOf, type PieceSet } from "../diagrams/piece-set.js";
export { isHandicap, type Sides, sidesOf } from "../game/handicap.js";
export { lineTo, randomMove } from "../game/inside.js";
export { endingPhrase, outcomePhrase } from "../game/outcome.js";
export { seededRandom } from "../game/random.js";
export {
  PASS_PICK,
  piecePhrase,
  THROW_PICK,
} from "../game/view.js";
export { NotationError, type Offset } from "../movement/betza.js";
export { formatMovement, type Movement, parseMovement } from "../movement/movement.js";
export { type Standing, standingsOf, turnLayout } from "./placement.js";
export {
  actorOf,
  factsOf,
  handicapsOf,
  hasArmy,
  hasChoices,
  knowsAttackers,
  partialTurn,
} from "./scene.js";

export type { Arrow, Highlight } from "../diagrams/marks.js";
export { type DiagramOptions, positionSvg } from "../diagrams/position.js";
export {
  handPick,
  type Layout,
  type MoveDetail,
  type PieceKind,
  type Scene,
  type Setup,
  type Site,
} from "../game/view.js";
export { Entry } from "./entry.js";
export { findKind, movementSvg, type PieceOptions, pieceSvg } from "./pieces.js";
export { type GameView, lastMoveDetail, moveDetails, sceneOf, setupText, viewOf } from "./scene.js";
export { attackersOf, inCheck, moveDetail, pieceAt, targetsOf } from "./squares.js";

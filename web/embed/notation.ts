// Loaded only by a board that has moves.
export { formatMove, parseMove } from "../../src/records/index.js";

export type { Board, Playout } from "./board.js";
export { openBoard } from "./open-board.js";

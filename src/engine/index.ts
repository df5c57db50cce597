export type { MateOptions } from "../mate/index.js";
export type { MateSearch, OtherMate } from "../mate/report.js";
export { type Analysis, type Clock, type Line, MAX_LEVEL, type SearchLimits } from "../search/analysis.js";
export { analyse, createEngine, type Engine, type EngineOptions } from "./engine.js";
export { findMate, hasMate } from "./mate.js";
export type { AnalyseOptions } from "./thinker.js";

export type { Candidate } from "../reconstruct/candidates.js";
export type { Effect } from "../reconstruct/effects.js";
export type { Reconstruction, Survey } from "../reconstruct/reconstruction.js";
export { type Solution, solve } from "../solve/solve.js";
export type { Figures } from "../study/figures.js";
export type { Estimate } from "../trials/intervals.js";
export type { StudyOptions } from "./options.js";
export { type ReconstructOptions, reconstruct, survey } from "./reconstruct.js";
export { study } from "./study.js";

// For beginners: a course for each game, and what to warn them of while they play.
export { type Chapter, courseOf, hasFinished } from "./course.js";
export { type Blunder, blunderOf, hasBlunders, hasCaptures, threatenedSites } from "./danger.js";
export type { Lesson, Step, Verdict } from "./lesson.js";

import type { Game } from "../../src/index.js";
import type { Lesson } from "../../src/lessons/index.js";
import { linkTo } from "../rulebook/links.js";
import { rulesetOf } from "../versions/use-game.js";

/** A lesson, or without one the course's contents. */
export function lessonLink(game: Game, lesson?: Lesson): string {
  return linkTo("learn", rulesetOf(game), { lesson: lesson?.id });
}

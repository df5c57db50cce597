// A game's course, made from its rules: the aim, the pieces, the special rules, and a won position to finish.
import type { Game } from "../game/game.js";
import { keysOf } from "../game/inside.js";
import { lessonWords as words } from "../messages/en/lessons.js";
import type { Text } from "../messages/phrase.js";
import { ruleReader } from "../rules/keys.js";
import { teachHunt } from "./hunt.js";
import type { Lesson, Syllabus, Teacher, Topic } from "./lesson.js";
import { teachInterception, teachLeaping } from "./like-men.js";
import { teachFive, teachThree } from "./rows.js";
import { teachSheet } from "./sheet.js";
import { teachShogi } from "./shogi/syllabus.js";
import { ifAllowed } from "./stage.js";
import { teachTables } from "./tables.js";

export interface Chapter {
  readonly title: Text;
  readonly lessons: readonly Lesson[];
}

const TEACHERS: readonly Teacher[] = [
  teachShogi,
  teachInterception,
  teachLeaping,
  teachFive,
  teachThree,
  teachHunt,
  teachTables,
  teachSheet,
];

/** Allowances for reading a lesson and solving it. */
const SECONDS = { aim: 30, piece: 15, rule: 30, finish: 75 };

const FINISH = "finish";

/** Whether a course's last lesson is among some facts. */
export function hasFinished(facts: Iterable<string>): boolean {
  return [...facts].some((fact) => fact.startsWith(`${FINISH} `));
}

/** It is quick, since no position is made until a lesson begins. */
export function courseOf(game: Game): Chapter[] {
  const rule = ruleReader(keysOf(game), game.rules);
  const { aim, pieces, rules, finish } = TEACHERS.flatMap((teach) => teach(game, rule) ?? [])[0] as Syllabus;
  const lessonOf = (topic: Topic, seconds: number, scope = ""): Lesson => {
    // Which pieces a rule names, and how they move, is for other lessons to teach.
    const values = topic.keys.filter((key) => !key.startsWith("piece.")).map((key) => rule<unknown>(key));
    const fact = [topic.id, scope, ...values.filter((value) => typeof value !== "object")].filter(
      (part) => part !== "",
    );
    return { facts: [fact.join(" ")], ...topic, seconds, begin: () => ifAllowed(topic.begin) };
  };
  const [base] = game.id.split("/");
  const last = { ...finish, id: FINISH, title: words.finish, keys: aim.keys };
  const chapters = [
    { title: words.aim, lessons: [lessonOf(aim, SECONDS.aim, base)] },
    ...pieces.map(({ title, topics }) => ({ title, lessons: topics.map((topic) => lessonOf(topic, SECONDS.piece)) })),
    { title: words.rules, lessons: rules.flatMap((topic) => (topic ? lessonOf(topic, SECONDS.rule) : [])) },
    { title: words.firstWin, lessons: [lessonOf(last, SECONDS.finish, game.id)] },
  ];
  return chapters.filter(({ lessons }) => lessons.length > 0);
}

import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../src/index.js";
import { courseOf } from "../../src/lessons/index.js";
import { linkTo } from "../rulebook/links.js";
import { Pending } from "../shell/pending.js";
import { navigate, type Route } from "../shell/router.js";
import { useLoaded } from "../shell/use-loaded.js";
import { addressIn, useGame } from "../versions/use-game.js";
import { Contents } from "./contents.js";
import { Courses } from "./courses.js";
import { LessonScreen } from "./lesson-screen.js";
import { progressRead } from "./progress.js";
import "./learn.css";

/** `#/learn` lists the games, `#/learn/RULESET` is one's course, and `?lesson=ID` a lesson of it. */
export default function LearnPage(route: Route): VNode {
  const read = useLoaded(() => progressRead.then(() => true), []);
  if (!read.value) return <Pending {...read} />;
  const address = addressIn(route);
  return address ? <Opening key={address} address={address} lesson={route.query.get("lesson")} /> : <Courses />;
}

function Opening({ address, lesson }: { address: string; lesson: string | null }): VNode {
  const loaded = useGame(address, (ruleset) => navigate(linkTo("learn", ruleset), { replace: true }));
  return loaded.value ? <Course game={loaded.value} id={lesson} /> : <Pending {...loaded} />;
}

function Course({ game, id }: { game: Game; id: string | null }): VNode {
  const chapters = useMemo(() => courseOf(game), [game]);
  const lessons = chapters.flatMap((chapter) => chapter.lessons);
  const lesson = lessons.find((one) => one.id === id);
  return lesson ? <LessonScreen key={id} {...{ game, lessons, lesson }} /> : <Contents {...{ game, chapters }} />;
}

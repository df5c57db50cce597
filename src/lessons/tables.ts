// Races on the 24 points. Each lesson begins with its dice already thrown.
import type { Position } from "../game/game.js";
import { diceLessons as words } from "../messages/en/lessons-dice.js";
import { threatenedSites } from "./danger.js";
import { against } from "./finish.js";
import type { Teacher, Topic } from "./lesson.js";
import { captures, type Goal, type Puzzle, puzzle, wins } from "./puzzle.js";

/** Each side's men by its own count of the points, as position texts give them. */
const OPENING = "24:2,13:5,8:3,6:5";
const FAR_BEHIND = "13:8,12:4,8:3";
const HOME = ["1", "2", "3", "4", "5", "6"];

function countOn(position: Position, point: string): number {
  return position.pieces().filter(({ site, owner }) => site === point && owner === 0).length;
}

const anyMove: Goal = () => true;

export const teachTables: Teacher = (game, rule) => {
  if (!rule("hitting")) return undefined;
  const bearsOff = rule<boolean>("bearing-off");
  const four = rule("doubles") === "four";
  const prime = rule<"allowed" | "forbidden" | "wins">("prime");
  const topic = (
    id: "move" | "hit" | "close" | "enter" | "larger" | "prime.wins" | "prime.forbidden",
    key: string,
    text: string,
    given: Partial<Puzzle>,
  ): Topic => ({
    id,
    title: words[id],
    text: words[`${id}.text`],
    keys: [key],
    begin: () =>
      puzzle(game.start(text), { task: words[`${id}.task`], tip: words[`${id}.tip`], goal: anyMove, ...given }),
  });
  const fivePoints = "13:3,9:1,8:2,7:2,6:2,5:2,4:3";
  return {
    aim: {
      id: "aim",
      title: words.home,
      text: words["home.text"](bearsOff),
      keys: ["bearing-off"],
      begin: () =>
        puzzle(game.start(`${bearsOff ? "4,2" : "10,8,6:5,5:4,4:4"}/${FAR_BEHIND} b 4-2 1`), {
          shaded: HOME,
          task: words["home.task"](bearsOff),
          tip: words["home.tip"],
          goal: wins(),
        }),
    },
    pieces: [],
    rules: [
      topic("move", "move", `${OPENING}/${OPENING} b 6-5 1`, {
        marked: ["24", "13"],
        goal: (_, after) => countOn(after, "13") === 6,
      }),
      topic("hit", "hitting", `${OPENING}/24:2,16,13:4,8:3,6:5 b 4-2 1`, { marked: ["9"], goal: captures }),
      topic("close", "move", `${OPENING}/${OPENING} b 3-1 1`, {
        marked: ["5"],
        goal: (_, after) => countOn(after, "5") === 2 && threatenedSites(after, 0).length === 0,
      }),
      topic("enter", "hitting", `bar,24,13:5,8:3,6:5/${OPENING} b 6-3 1`, {
        marked: ["22"],
        ban: ["13/7,13/10", "hitting"],
      }),
      {
        id: "doubles",
        title: words.doubles,
        text: words["doubles.text"](four),
        keys: ["doubles"],
        begin: () =>
          puzzle(game.start(`${OPENING}/${OPENING} b 3-3 1`), {
            marked: ["10"],
            task: words["doubles.task"](four ? 4 : 2),
            tip: words["doubles.tip"],
            goal: (_, after) => countOn(after, "10") === (four ? 4 : 2),
          }),
      },
      rule("unplayable") === "larger" &&
        topic("larger", "unplayable", "24,1:14/12:5,9:5,4:5 b 6-5 1", {
          marked: ["18", "19"],
          ban: ["24/19", "unplayable"],
        }),
      prime === "wins" &&
        topic("prime.wins", "prime", `${fivePoints}/bar,13:6,8:3,6:5 b 6-1 1`, { marked: ["3"], goal: wins() }),
      prime === "forbidden" &&
        topic("prime.forbidden", "prime", `${fivePoints}/${OPENING} b 6-1 1`, {
          marked: ["3"],
          ban: ["9/3,4/3", "prime"],
        }),
    ],
    finish: {
      text: words["home.finish"],
      // White needs more turns than Black's worst throws can take.
      begin: () =>
        against(
          game.start(`${bearsOff ? "4,2,1" : "9,8,7,6:4,5:4,4:4"}/${FAR_BEHIND} b - 1`),
          { shaded: HOME },
          ({ turn }) => [turn === "chance" ? words.throwDice : words["home.task"](bearsOff)],
        ),
    },
  };
};

// Games of stones in a row.
import type { Game, Position } from "../game/game.js";
import { lessonWords } from "../messages/en/lessons.js";
import { folkLessons as words } from "../messages/en/lessons-folk.js";
import { viewOf } from "../view/scene.js";
import { wonIn } from "./finish.js";
import type { Step, Teacher, Topic } from "./lesson.js";
import { type Goal, type Puzzle, puzzle, reaches, wins } from "./puzzle.js";
import { arrange, between, men, setUp, several, stageOf } from "./stage.js";
import { shortWin } from "./wins.js";

/** The lines of a practice board, on which the stones below are given. */
const LINES = 9;

/** Won positions, the longest first: Black's stones, White's, and the moves that the win takes. */
const FIVES = [
  ["c5 d5 e5 f6 f7", "b5 e6 d4 g7 e3", 3],
  ["d5 e5 f5", "e6 d4 f4", 2],
  ["c5 d5 e5 f5", "e6 d4 f4 d6", 1],
] as const;

function stones(game: Game, black: string, white: string): Position {
  const [{ code }] = viewOf(game).pieces;
  return setUp(game, [...men(code, 0, black), ...men(code, 1, white)]);
}

const staysAlive: Goal = (_, after) => !shortWin(after, 1);
const BLOCK = { task: words["block.task"], tip: words["block.tip"], goal: staysAlive } as const;
const refute: Puzzle["refute"] = (after) => shortWin(after, 1)?.move;

export const teachFive: Teacher = (game, rule) => {
  if (rule("win") !== "five") return undefined;
  const pose = (black: string, white: string, given: Puzzle, opening = "free"): Step | undefined =>
    puzzle(stones(stageOf(game, { "board.size": LINES, opening }), black, white), given);
  const isBanned = (shape: string): boolean => rule(`forbidden.${shape}`) !== "nobody";
  const ban = (shape: "double-three" | "double-four", black: string, white: string, allowed: string): Topic | false => {
    const key = `forbidden.${shape}`;
    const choice = { marked: ["f5", allowed], task: lessonWords.playAllowed, tip: lessonWords.playAllowed };
    return (
      isBanned(shape) && {
        id: shape,
        title: words[shape],
        text: words[`${shape}.text`](rule(key) === "both"),
        keys: [key],
        begin: () => pose(black, white, { ...choice, goal: reaches(allowed), ban: ["f5", key] }),
      }
    );
  };
  const five = { task: words["five.task"], tip: words["five.tip"], goal: wins() };
  const overline = isBanned("overline") ? "banned" : rule<"wins" | "nothing">("overline");
  const six = "b7 c7 d7 f7 g7";
  const finish = (): Step | undefined => {
    // The stones move with the centre.
    const shift = (rule<number>("board.size") >> 1) - (LINES >> 1);
    const size = rule<number>("board.size");
    const within = (line: number): number => Math.max(0, Math.min(size - 1, line + shift));
    const moved = (points: string): string =>
      points.replace(/(\w)(\d)/g, (_, file: string, rank: string) => {
        return String.fromCharCode(97 + within(file.charCodeAt(0) - 97)) + (within(Number(rank) - 1) + 1);
      });
    const focus = between(game, moved("b2"), moved("h9"));
    const lines = [...between(game, moved("b5"), moved("h5")), ...between(game, moved("f3"), moved("f9"))];
    for (const [black, white, moves] of FIVES) {
      const step = wonIn(stones(game, moved(black), moved(white)), moves, { focus, near: lines });
      if (step) return step;
    }
    return undefined;
  };
  return {
    aim: {
      id: "aim",
      title: words.five,
      text: words["five.text"],
      keys: ["win", "move"],
      begin: () => pose("c5 d5 e5 f5", "b5 d4 e6 f4", five),
    },
    pieces: [
      {
        title: words.threats,
        topics: [
          {
            id: "four",
            title: words.four,
            text: words["four.text"],
            keys: ["win"],
            begin: () => pose("b2 d5 e4 g4", "c3 d4 e5 f6", { ...BLOCK, refute }),
          },
          {
            id: "open-three",
            title: words.openThree,
            text: words["openThree.text"],
            keys: ["win"],
            begin: () =>
              pose("e5 d4 g4", "d6 e6 f6", {
                task: words["openThree.task"],
                tip: words["openThree.tip"],
                goal: reaches("c6", "g6"),
                refute: (after) => shortWin(after, 2, ["b6", "c6", "g6", "h6"])?.move,
              }),
          },
        ],
      },
    ],
    rules: [
      {
        id: "overline",
        title: words.overline,
        text: words[`overline.${overline}`](rule("forbidden.overline") === "both"),
        keys: ["overline", ...(isBanned("overline") ? ["forbidden.overline"] : [])],
        begin: () =>
          overline === "wins"
            ? pose(six, "c6 d5 f6 g5 e4", five)
            : pose(`${six} b3 c3 d3 e3`, "a3 c6 d5 f6 g5 e4 b4 h2 c8", {
                ...five,
                marked: ["e7", "f3"],
                tip: words["overline.tip"],
                ...(overline === "banned" && { ban: ["e7", "forbidden.overline"] }),
              }),
      },
      ban("double-three", "d5 e5 f6 f7", "e6 d3 g3 h7", "c5"),
      ban("double-four", "c5 d5 e5 f6 f7 f8", "b5 f9 e6 d3 g3 h7", "g5"),
      rule("opening") === "centre" && {
        id: "opening",
        title: words.centre,
        text: words["centre.text"],
        keys: ["opening"],
        begin: () =>
          pose("", "", { task: words["centre.task"], tip: words["centre.text"], goal: reaches("e5") }, "centre"),
      },
      rule<boolean>("pass") && {
        id: "pass",
        title: words.pass,
        text: words["pass.text"],
        keys: ["pass"],
        begin: () =>
          pose("e5", "f6", {
            task: lessonWords.pass,
            tip: lessonWords.pressPass,
            goal: ({ path }) => path.length === 0,
          }),
      },
    ],
    finish: { text: words["five.finish"], begin: finish },
  };
};

export const teachThree: Teacher = (game, rule) => {
  if (rule("win") !== "three") return undefined;
  const [{ code }] = viewOf(game).pieces;
  const all = rule<number>("men");
  const among = (each: number, make: (position: Position) => Step | false | undefined): Step | undefined =>
    arrange(
      game,
      [0, 1].flatMap((owner) => several(each, [code, owner, between(game, "a1", "c3")])),
      make,
    );
  const three = (position: Position): Step | undefined =>
    puzzle(position, { task: words["three.task"], tip: words["three.tip"], goal: wins("three-in-a-row") });
  const block = (position: Position): Step | false | undefined =>
    !shortWin(position, 1) &&
    position.moves().some((move) => shortWin(position.play(move), 1)) &&
    puzzle(position, { ...BLOCK, refute });
  const winIn = (moves: number, each: number): Step | undefined => among(each, (position) => wonIn(position, moves));
  return {
    aim: {
      id: "aim",
      title: words.three,
      text: words["three.text"](all, rule("board") === "diagonals"),
      keys: ["win", "board", "men", "place"],
      begin: () => among(2, three),
    },
    pieces: [],
    rules: [
      { id: "block", title: words.block, text: words["block.text"], keys: ["win"], begin: () => among(2, block) },
      {
        id: "move",
        title: words.moving,
        text: words["moving.text"](rule("move") === "step"),
        keys: ["move"],
        begin: () => among(all, three),
      },
    ],
    finish: { text: words["three.finish"], begin: () => winIn(2, 2) ?? winIn(2, all) ?? winIn(1, all) },
  };
};

// Two armies of like men, which capture by interception (hasami) or by leaping (tobi).
import type { Game, Position } from "../game/game.js";
import { squareName } from "../game/grid.js";
import { piecePhrase } from "../game/view.js";
import { lessonWords } from "../messages/en/lessons.js";
import { folkLessons as words } from "../messages/en/lessons-folk.js";
import type { Text } from "../messages/phrase.js";
import type { RuleValue } from "../rules/rule.js";
import { viewOf } from "../view/scene.js";
import { errand } from "./errand.js";
import { wonIn } from "./finish.js";
import type { Step, Teacher, Topic } from "./lesson.js";
import { captures, puzzle, takeAll, wins } from "./puzzle.js";
import { arrange, between, men, SMALL, type Spot, setUp, several, stageOf } from "./stage.js";
import { newBudget, shortWin } from "./wins.js";

function smallBoard(game: Game, set: Readonly<Record<string, RuleValue>>): Game {
  return stageOf(game, { "board.files": SMALL, "board.ranks": SMALL, "setup.ranks": 1, ...set });
}

/** A win in two, or failing that in one, among so many men near the far edge of the real board. */
function finishAmong(game: Game, own: number, theirs: number): Step | undefined {
  const { layout, pieces } = viewOf(game);
  const grid = { files: layout.width, ranks: layout.height };
  const side = Math.max(6, Math.ceil(Math.sqrt(3 * (own + theirs))));
  const far = squareName(grid, Math.max(0, grid.files - side), Math.min(side, grid.ranks) - 1);
  const field = between(game, "1a", far);
  const spots = [...several(theirs, [pieces[0].code, 1, field]), ...several(own, [pieces[0].code, 0, field])];
  const tries = Math.ceil(3000 / spots.length);
  const winIn = (moves: number, suits: (step: Step) => boolean = () => true): Step | undefined => {
    const budget = newBudget();
    const make = (position: Position): Step | false | undefined => {
      const step = wonIn(position, moves, { budget });
      return step && suits(step) && step;
    };
    return arrange(game, spots, make, { tries });
  };
  return winIn(2, endsInCapture) ?? winIn(2) ?? winIn(1);
}

/** A win by counting the men would be a dull first one. */
function endsInCapture(step: Step): boolean {
  const after = step.position.play(step.hint()?.move as string);
  return after.moves().every((reply) => shortWin(after.play(reply), 1)?.move.removes.length);
}

export const teachInterception: Teacher = (game, rule) => {
  if (rule("capture") !== "interception") return undefined;
  const [kind] = viewOf(game).pieces;
  const small = (): Game => smallBoard(game, { "win.captures": SMALL, "win.lead": false });
  const army = (own: string, theirs: string): ReturnType<typeof men> => [
    ...men(kind.code, 0, own),
    ...men(kind.code, 1, `${theirs} 7a`),
  ];
  const take = (own: string, targets: string, tip: Text, others = ""): Step | undefined =>
    takeAll(setUp(small(), army(own, `${targets} ${others}`)), targets.split(" "), tip);
  const topic = (
    id: "directions" | "entering" | "corners" | "edges",
    own: string,
    targets: string,
    others = "",
  ): Topic => ({
    id,
    title: words[id],
    text: words[`${id}.text`],
    keys: [`capture.${id}`],
    begin: () => take(own, targets, words[`${id}.tip`], others),
  });
  const goal = rule<number>("win.captures");
  const rows = rule<boolean>("capture.rows");
  const whole = rule<number>("board.files") * rule<number>("setup.ranks");
  const slide: Topic = {
    id: "move",
    title: words.man,
    text: words["slide.text"],
    keys: ["move"],
    begin: () => errand(small(), { pieces: army("2f 3b", "4b 2d"), hero: "2f", targets: ["4b"] }, words.nearerMan),
  };
  return {
    aim: {
      id: "aim",
      title: words.sandwich,
      text: words["sandwich.text"](goal),
      keys: ["capture", "win.captures"],
      begin: () => take("5c 3f", "4c", words["sandwich.tip"]),
    },
    pieces: [{ title: lessonWords.pieces, topics: [slide] }],
    rules: [
      {
        id: "rows",
        title: words.rows,
        text: words["rows.text"](rows),
        keys: ["capture.rows"],
        begin: () =>
          rows
            ? take("6c 2f", "5c 4c 3c", words["rows.tip"])
            : puzzle(setUp(small(), army("7c 4f 1f", "6c 5c 2f")), {
                marked: ["6c", "5c", "2f"],
                task: lessonWords.takeAllowed,
                tip: words["sandwich.tip"],
                goal: captures,
              }),
      },
      topic("directions", "6c 4a 4f", "5c 4b"),
      topic("entering", "4b 4g", "4c", "5d 3d"),
      rule<boolean>("capture.corners") && topic("corners", "2a 1e", "1a"),
      rule<boolean>("capture.edges") && topic("edges", "5a 2a 4b 3f", "4a 3a"),
      rule<boolean>("win.lead") && {
        id: "lead",
        title: words.lead,
        text: words["lead.text"],
        keys: ["win.lead"],
        begin: () => take("5c 3f 6g 1g", "4c", words["sandwich.tip"]),
      },
    ],
    finish: {
      text: words["sandwich.finish"],
      begin: () => finishAmong(game, Math.min(whole, Math.max(4, whole - goal + 2)), whole - goal + 1),
    },
  };
};

export const teachLeaping: Teacher = (game, rule) => {
  if (rule("win") !== "all-captured") return undefined;
  const [kind] = viewOf(game).pieces;
  const { code } = kind;
  /** The learner's man on 4f, with so many enemies before it and one far off. */
  const facing = (
    count: number,
    make: (position: Position, enemies: string[]) => Step | undefined,
    others: Spot[] = [],
  ): Step | undefined => {
    const small = smallBoard(game, { "end.passed": "none" });
    const near = between(small, count > 1 ? "5c" : "5d", "2e");
    const spots: Spot[] = [...several(count, [code, 1, near]), [code, 0, "4f"], [code, 1, "7a"], ...others];
    return arrange(small, spots, (position, sites) => make(position, sites.slice(0, count)));
  };
  const walk = (position: Position, targets: string[]): Step | undefined => {
    const step = errand(position.game, { pieces: position.pieces(), hero: "4f", targets }, piecePhrase(kind));
    return step?.hint()?.removes.length === 0 ? step : undefined;
  };
  const passed = rule<string>("end.passed");
  const pass = (): Step | undefined =>
    puzzle(setUp(smallBoard(game, {}), [...men(code, 0, "6b 3c 2d"), ...men(code, 1, "6d 4f")]), {
      task: words["passed.task"],
      tip: words["passed.tip"],
      goal: passed === "count" ? wins() : (_, after) => after.outcome !== undefined,
    });
  const step: Topic = {
    id: "move",
    title: words.man,
    text: words["step.text"],
    keys: ["move", "move.range"],
    begin: () => facing(1, walk),
  };
  return {
    aim: {
      id: "aim",
      title: words.leap,
      text: words["leap.text"],
      keys: ["capture", "capture.directions", "win"],
      begin: () => facing(1, (position, targets) => takeAll(position, targets, words["leap.tip"])),
    },
    pieces: [{ title: lessonWords.pieces, topics: [step] }],
    rules: [
      rule<boolean>("capture.chain") && {
        id: "chain",
        title: words.chain,
        text: words["chain.text"],
        keys: ["capture.chain"],
        begin: () => facing(2, (position, targets) => takeAll(position, targets, words["chain.tip"])),
      },
      rule<boolean>("capture.forced") && {
        id: "forced",
        title: words.forced,
        text: words["forced.text"],
        keys: ["capture.forced"],
        begin: () => {
          const more = { marked: [], task: words["forced.task"], ban: ["7g7f", "capture.forced"] } as const;
          return facing(1, (position, targets) => takeAll(position, targets, words["leap.tip"], more), [
            [code, 0, "7g"],
          ]);
        },
      },
      passed !== "none" && {
        id: "passed",
        title: words.passed,
        text: words["passed.text"](passed === "count"),
        keys: ["end.passed"],
        begin: pass,
      },
    ],
    finish: { text: words["leap.finish"], begin: () => finishAmong(game, 4, 2) },
  };
};

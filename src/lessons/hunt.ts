// One general against many soldiers. The learner takes each side in turn.
import type { Piece, Position } from "../game/game.js";
import { piecePhrase } from "../game/view.js";
import { lessonWords } from "../messages/en/lessons.js";
import { folkLessons as words } from "../messages/en/lessons-folk.js";
import { moveDetails, viewOf } from "../view/scene.js";
import { threatenedSites } from "./danger.js";
import { wonIn } from "./finish.js";
import type { Step, Teacher } from "./lesson.js";
import { captures, type Puzzle, puzzle, reaches, wins } from "./puzzle.js";
import { arrange, between, several, withTurn } from "./stage.js";

export const teachHunt: Teacher = (game, rule) => {
  if (!rule("win.immobility")) return undefined;
  const { pieces: kinds, layout } = viewOf(game);
  const [generalKind, soldierKind] = kinds.toSorted((a, b) => Number(!a.royal) - Number(!b.royal));
  const start = game.start().pieces();
  const [general, soldier] = [generalKind, soldierKind].map(
    (kind) => start.find(({ code }) => code === kind.code) as Piece,
  );
  const square = between(game, "a1", "e5");
  const triangle = layout.sites.flatMap(({ name }) => (square.includes(name) ? [] : name));
  const leaps = rule("capture") === "leap";
  const few = rule<number>("win.few");

  /** The general on one of some points, and at least enough soldiers to play on. */
  const scatter = (
    mover: Piece,
    [lair, count, field = square]: [lair: string | string[], soldiers: number, field?: string[]],
    make: (position: Position) => Step | false | undefined,
  ): Step | undefined => {
    const soldiers = several(Math.max(count, few + 1), [soldier.code, soldier.owner, field]);
    return arrange(game, [[general.code, general.owner, lair], ...soldiers], make, { side: mover.owner, tries: 2000 });
  };
  const pose = (given: Puzzle) => (position: Position) => puzzle(position, given);
  const capture = { task: words["general.task"], tip: words["general.tip"](leaps), goal: captures };
  const rescue = (position: Position): Step | false | undefined => {
    const marked = threatenedSites(position, soldier.owner);
    const refute: Puzzle["refute"] = (after) => moveDetails(after).find(({ removes }) => removes.length > 0);
    const given = { marked, refute, task: words["soldiers.task"], tip: words["soldiers.tip"] };
    return marked.length > 0 && puzzle(position, { ...given, goal: (_, after) => !refute(after) });
  };
  const keepOut = (position: Position): Step | undefined =>
    puzzle(position, {
      shaded: triangle,
      marked: ["c6", "b5"],
      task: lessonWords.playAllowed,
      tip: lessonWords.playAllowed,
      goal: reaches("b5"),
      ban: ["c5c6", "triangle"],
    });
  /** The net must still be open, so that a waiting move will not do. */
  const trap = (ending: string, shaded?: string[]) => (position: Position) =>
    !withTurn(position, general.owner).outcome &&
    puzzle(position, {
      shaded,
      task: words[shaded ? "confine.task" : "trap.task"],
      tip: words[shaded ? "confine.tip" : "trap.tip"],
      goal: wins(ending),
      refute: (after) => (shaded ? undefined : moveDetails(after)[0]),
    });
  const winIn = (moves: number): Step | undefined =>
    scatter(soldier, [square, 13], (position) => wonIn(position, moves));
  return {
    aim: {
      id: "aim",
      title: words.trap,
      text: words["trap.text"],
      keys: ["win.immobility"],
      begin: () => scatter(soldier, ["a1", 8, between(game, "a1", "d4")], trap("immobility")),
    },
    pieces: [
      {
        title: lessonWords.pieces,
        topics: [
          {
            id: "general",
            title: piecePhrase(generalKind),
            text: words["general.text"](leaps),
            keys: ["move", "capture"],
            begin: () => scatter(general, ["c3", few + 4], pose(capture)),
          },
          {
            id: "soldiers",
            title: piecePhrase(soldierKind),
            text: words["soldiers.text"](leaps),
            keys: ["move", "capture"],
            begin: () => scatter(soldier, ["c3", few + 4], rescue),
          },
        ],
      },
    ],
    rules: [
      rule<boolean>("capture.chain") && {
        id: "chain",
        title: words.chain,
        text: words["chain.text"],
        keys: ["capture.chain"],
        begin: () => {
          const given: Puzzle = {
            task: words["chain.task"],
            tip: words["chain.tip"],
            goal: (move) => move.removes.length > 1,
          };
          return scatter(general, ["c3", few + 5], pose(given));
        },
      },
      rule<boolean>("capture.forced") && {
        id: "forced",
        title: words.forced,
        text: words["forced.text"],
        keys: ["capture.forced"],
        begin: () =>
          scatter(
            general,
            ["c3", few + 4],
            pose({ ...capture, task: words["forced.task"], ban: ["c3c2", "capture.forced"] }),
          ),
      },
      rule("triangle") === "barred" &&
        triangle.length > 0 && {
          id: "triangle",
          title: words.triangle,
          text: words["triangle.text"],
          keys: ["triangle"],
          begin: () => scatter(soldier, ["c2", 3, ["c5", "e5", "d4", ...(few > 2 ? square : [])]], keepOut),
        },
      rule<boolean>("confinement") &&
        triangle.length > 0 && {
          id: "confinement",
          title: words.confine,
          text: words["confine.text"](leaps),
          keys: ["confinement", "confinement.test"],
          begin: () => scatter(soldier, ["c7", 5, between(game, "a3", "e5")], trap("confinement", triangle)),
        },
      {
        id: "few",
        title: words.few,
        text: words["few.text"](few),
        keys: ["win.few"],
        begin: () =>
          scatter(general, ["c3", leaps ? 1 : 2], pose({ ...capture, task: words["few.task"], goal: wins() })),
      },
    ],
    finish: { text: words["trap.finish"], begin: () => winIn(2) ?? winIn(1) },
  };
};

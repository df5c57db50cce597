// The rules that keep the lions on the board.
import type { Position } from "../../game/game.js";
import { lessonWords } from "../../messages/en/lessons.js";
import { powerLessons as words } from "../../messages/en/lessons-powers.js";
import type { RuleReader } from "../../rules/keys.js";
import type { Step, Topic } from "../lesson.js";
import { takeAll } from "../puzzle.js";
import { arrange, between, ifAllowed, type Spot } from "../stage.js";
import { type Cast, smallBoard } from "./cast.js";

export function lionTopics(cast: Cast, rule: RuleReader): (Topic | false)[] {
  const { guard, runner, member } = cast;
  const [lion] = rule<string[]>("lion.pieces");
  if (!lion) return [];
  const { name } = member(lion);
  const minor = rule<string[]>("lion.minorPieces").map((code) => member(code).name);
  const counterStrike = rule<string>("lion.counterStrike");
  /** `spots` are joined by a guard for the enemy lion, which is the first of them. */
  const guarded = (spots: Spot[], make: (position: Position) => Step | undefined, side = 0): Step | undefined => {
    const small = smallBoard(cast, [lion], { keeps: /^lion\./ });
    return arrange(small, [...spots, [guard, 1, between(small, "7b", "3b")]], make, { side });
  };
  const trades = rule<boolean>("lion.trading");
  return [
    trades && {
      id: "lion-trading",
      title: words.trading,
      text: words["trading.text"](name),
      keys: ["lion.trading"],
      begin: () =>
        guarded(
          [
            [lion, 1, "6c"],
            [lion, 1, "2d"],
            [lion, 0, "4e"],
          ],
          (position) =>
            takeAll(position, ["2d"], words["trading.tip"], {
              marked: ["6c", "2d"],
              task: lessonWords.takeAllowed,
              ban: ["4e6c", "lion.trading"],
            }),
        ),
    },
    trades && {
      id: "tsukegui",
      title: words.tsukegui,
      text: words["tsukegui.text"](name, minor),
      keys: ["lion.trading", "lion.minorPieces"],
      begin: () =>
        guarded(
          [
            [lion, 1, "4c"],
            [runner, 1, "3d"],
            [lion, 0, "4e"],
          ],
          (position) => takeAll(position, ["3d", "4c"], words["tsukegui.tip"], { ban: ["4e4c", "lion.trading"] }),
        ),
    },
    counterStrike !== "allowed" && {
      id: "counter-strike",
      title: words.counterStrike,
      text: words["counterStrike.text"](name, counterStrike === "okazaki"),
      keys: ["lion.counterStrike"],
      begin: () => {
        const spots: Spot[] = [
          [lion, 1, "6c"],
          [runner, 0, "6g"],
          [runner, 1, "2b"],
          [lion, 0, "2f"],
          [guard, 0, "2g"],
        ];
        const answer = (before: Position): Step | undefined => {
          const position = ifAllowed(() => before.play("2b2f"));
          const more = {
            marked: ["6c", "2f"],
            task: lessonWords.takeAllowed,
            ban: ["6g6c", "lion.counterStrike"],
          } as const;
          return position && takeAll(position, ["2f"], words["counterStrike.tip"], more);
        };
        return guarded(spots, answer, 1);
      },
    },
  ];
}

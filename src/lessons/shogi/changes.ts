// The rules by which a piece changes its form or its side: promotion, contagion and drops.
import type { Game, Position } from "../../game/game.js";
import { rankName } from "../../game/grid.js";
import type { MoveDetail } from "../../game/view.js";
import { common } from "../../messages/en/common.js";
import { shogiLessons as words } from "../../messages/en/lessons-shogi.js";
import type { RuleReader } from "../../rules/keys.js";
import { moveDetails } from "../../view/scene.js";
import type { Step, Topic } from "../lesson.js";
import { puzzle, reaches, takeAll, wins } from "../puzzle.js";
import { arrange, between, SMALL, type Spot, several, withTurn } from "../stage.js";
import { type Cast, smallBoard } from "./cast.js";

/** The deepest zone that leaves room on a small board. */
const DEEPEST = 3;

export function promotionTopics(cast: Cast, rule: RuleReader): (Topic | false)[] {
  const { members, pawn, guard, runner, member } = cast;
  const when = rule<string>("promotion.when");
  const promoters = members.filter(({ promotesTo, royal }) => promotesTo && !royal).map(({ code }) => code);
  const hero = [runner, guard, pawn].find((code) => promoters.includes(code)) ?? promoters[0];
  const depth = rule<number>("promotion.zone");
  if (when === "never" || !hero || (when !== "capturing" && depth === 0)) return [];
  const zone = Math.min(depth, DEEPEST);
  const choice = rule<"optional">("promotion.choice");
  const [lastRanker] = rule<string[]>("promotion.lastRank").filter((code) => promoters.includes(code));
  const [carrier] = rule<string[]>("promotion.contagion");

  /** `spots` begin with the piece that is to promote. */
  const promote = (
    codes: string[],
    spots: (small: Game) => Spot[],
    tip: "zone" | "capture" | "last",
  ): Step | undefined => {
    const small = smallBoard(cast, codes, { keeps: /^promotion\./, set: { "promotion.zone": zone } });
    return arrange(small, spots(small), (position) =>
      puzzle(position, {
        shaded: when === "capturing" ? undefined : between(small, "7a", `1${rankName(zone - 1)}`),
        task: words["promotion.task"](member(codes[0]).name),
        goal: ({ becomes }) => becomes !== undefined,
        tip: (move) => (couldPromote(position, move) ? words.declined : words[`promotion.${tip}`]),
        praise: words.becomes(member(member(codes[1] ?? codes[0]).promotesTo ?? codes[1]).name),
      }),
    );
  };
  const outside = (small: Game): string[] => between(small, `5${rankName(zone)}`, `3${rankName(zone + 2)}`);
  const byCapture =
    (code: string, victim: string, rows: [string, string]) =>
    (small: Game): Spot[] => [
      [code, 0, between(small, `6${rows[0]}`, `2${rows[1]}`)],
      [victim, 1, between(small, "6a", `2${rows[0]}`)],
    ];
  const asides = [words[`choice.${choice}`], depth > zone && when !== "capturing" ? words.smallerZone(zone) : ""];
  return [
    {
      id: "promotion",
      title: words.promotion,
      text:
        when === "capturing"
          ? words["promotion.capturing"]
          : words["promotion.text"](depth, when.startsWith("touching")),
      aside: common.sentences(asides),
      keys: ["promotion.when", ...(when === "capturing" ? [] : ["promotion.zone"]), "promotion.choice"],
      begin: () =>
        when === "capturing"
          ? promote([hero], byCapture(hero, pawn, ["d", "f"]), "capture")
          : promote(
              [hero],
              (small) => [
                [hero, 0, outside(small)],
                [pawn, 1, "1b"],
              ],
              "zone",
            ),
    },
    when === "entering" && {
      id: "promotion-inside",
      title: words.inside,
      text: words["inside.text"],
      keys: ["promotion.when"],
      begin: () => promote([hero], byCapture(hero, pawn, [rankName(zone - 1), rankName(zone - 1)]), "capture"),
    },
    when === "entering" &&
      lastRanker !== undefined && {
        id: "last-rank",
        title: words.lastRank,
        text: words["lastRank.text"](rule<string[]>("promotion.lastRank").map((code) => member(code).name)),
        keys: ["promotion.lastRank"],
        begin: () =>
          promote(
            [lastRanker],
            () => [
              [lastRanker, 0, ["4b", "4c"]],
              [guard, 1, "1a"],
            ],
            "last",
          ),
      },
    carrier !== undefined && {
      id: "contagion",
      title: words.contagion,
      text: words["contagion.text"](rule<string[]>("promotion.contagion").map((code) => member(code).name)),
      keys: ["promotion.contagion"],
      begin: () => promote([hero, carrier], byCapture(hero, carrier, ["d", "f"]), "capture"),
    },
  ];
}

function couldPromote(position: Position, { path }: MoveDetail): boolean {
  return moveDetails(position).some((other) => other.becomes !== undefined && String(other.path) === String(path));
}

export function dropTopics(cast: Cast, rule: RuleReader): (Topic | false)[] {
  if (!rule("drops")) return [];
  const { king, member } = cast;
  const [single] = rule<string[]>("drops.onePerFile");
  const [limited, most] = single
    ? [single, 1]
    : (Object.entries(rule<Record<string, number>>("drops.perFile"))[0] ?? []);
  const limitKey = most === 1 ? "drops.onePerFile" : "drops.perFile";
  const [mateless] = rule<string[]>("drops.noMate");
  return [
    {
      id: "drops",
      title: words.drops,
      text: words["drops.text"],
      aside: rule("drops.deadPiece") ? undefined : words.noDeadDrop,
      keys: ["drops", "drops.deadPiece"],
      begin: () => takeAndDrop(cast),
    },
    limited !== undefined && {
      id: `file-limit-${most}`,
      title: words.fileLimit(most),
      text: words["fileLimit.text"](member(limited).name, most),
      keys: [single ? "drops.onePerFile" : "drops.perFile"],
      begin: () => dropOnFreeFile(cast, limited, most, limitKey),
    },
    mateless !== undefined &&
      king !== undefined && {
        id: "drop-mate",
        title: words.dropMate,
        text: words["dropMate.text"](member(mateless).name),
        keys: ["drops.noMate"],
        begin: () => mateOtherwise(cast, king, mateless),
      },
  ];
}

function takeAndDrop(cast: Cast): Step | undefined {
  const small = smallBoard(cast, [], { keeps: /^drops/ });
  const { name } = cast.member(cast.guard);
  const spots: Spot[] = [
    [cast.guard, 1, between(small, "6c", "5d")],
    [cast.runner, 0, between(small, "6e", "4f")],
    [cast.pawn, 1, "1a"],
  ];
  const drop = (after: Position): Step | undefined =>
    puzzle(withTurn(after, 0), {
      marked: ["2d"],
      task: words["drops.task"](name),
      tip: words["drops.tip"],
      goal: (move, next) => move.path.length === 1 && reaches("2d")(move, next),
    });
  return arrange(small, spots, (position, [victim]) =>
    takeAll(position, [victim], words["drops.first"], { next: drop }),
  );
}

function dropOnFreeFile(cast: Cast, code: string, most: number, key: string): Step | undefined {
  const small = smallBoard(cast, [code], { keeps: /^drops/ });
  const fileOf = (file: number): Spot => [code, 0, between(small, `${file}${rankName(SMALL - 1 - most)}`, `${file}f`)];
  const spots = [...[6, 5, 4, 2].flatMap((file) => several(most, fileOf(file))), ...several(most - 1, fileOf(3))];
  const make = (position: Position): Step | undefined =>
    puzzle(position, {
      marked: ["5c", "4c", "3c"],
      task: words["fileLimit.task"](cast.member(code).name),
      tip: words["drops.tip"],
      goal: (move, after) => move.path.length === 1 && reaches("3c")(move, after),
      ban: [`${code}*4c`, key],
    });
  return arrange(small, [...spots, [cast.guard, 1, "4a"]], make, { hands: [{ code, owner: 0, count: 1 }] });
}

/** Two pieces in hand would mate, and only one may. */
function mateOtherwise(cast: Cast, king: string, code: string): Step | undefined {
  const small = smallBoard(cast, [code], { keeps: /^(drops|check$)/ });
  const spots: Spot[] = [[king, 1, "1a"], [king, 0, "4g"], ...several(2, [cast.guard, 0, between(small, "3a", "1c")])];
  const hands = [code, cast.guard].map((held) => ({ code: held, owner: 0, count: 1 }));
  const make = (position: Position): Step | undefined =>
    puzzle(position, {
      task: words["dropMate.task"](cast.member(code).name),
      tip: words["dropMate.tip"](cast.member(cast.guard).name),
      goal: wins("checkmate"),
      ban: [`${code}*1b`, "drops.noMate"],
    });
  return arrange(small, spots, make, { hands });
}

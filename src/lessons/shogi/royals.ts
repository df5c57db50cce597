// How a shogi is won, lost and drawn.
import type { Position } from "../../game/game.js";
import { squareName } from "../../game/grid.js";
import { shogiLessons as words } from "../../messages/en/lessons-shogi.js";
import type { RuleReader } from "../../rules/keys.js";
import { sceneOf, viewOf } from "../../view/scene.js";
import { errand } from "../errand.js";
import { wonIn } from "../finish.js";
import type { Step, Syllabus, Topic } from "../lesson.js";
import { puzzle, reaches, takeAll, wins } from "../puzzle.js";
import { arrange, between, ifAllowed, type Spot, several, withTurn } from "../stage.js";
import { newBudget, shortWin } from "../wins.js";
import { type Cast, smallBoard } from "./cast.js";

const CHECK = /^check$/;
/** The corner of the real board in which the last lesson is played out. */
const CORNER = { files: 6, ranks: 5 };

function isQuiet(position: Position): boolean {
  return !sceneOf(position).alarms?.length;
}

export function aimTopic(cast: Cast, rule: RuleReader): Topic {
  const { king, pawn, guard, runner } = cast;
  const mates = rule("check") === "binding";
  const about = { id: "aim", keys: ["check"] };
  if (!king) return { ...about, title: words.noRoyal, text: words["noRoyal.text"], begin: () => undefined };
  const { name } = cast.member(king);
  const begin = (): Step | undefined => {
    const small = smallBoard(cast, [], { keeps: CHECK });
    const kings: Spot[] = [
      [king, 1, "4a"],
      [king, 0, "4g"],
    ];
    const attack: Spot[] = mates
      ? [
          [guard, 0, between(small, "5c", "3c")],
          [pawn, 0, "4c"],
        ]
      : [
          [runner, 0, ["4d", "4e"]],
          [guard, 1, "3a"],
          [pawn, 1, "5c"],
        ];
    const anyhow: Spot[] = [guard, guard, runner].map((code) => [code, 0, between(small, "7a", "1d")]);
    const make = (position: Position): Step | undefined =>
      puzzle(position, {
        marked: ["4a"],
        task: words["aim.task"](name, mates),
        tip: words["aim.tip"],
        goal: wins(mates ? "checkmate" : "royal-captured"),
      });
    return arrange(small, [...kings, ...attack.toReversed()], make) ?? arrange(small, [...kings, ...anyhow], make);
  };
  return { ...about, title: words.aim(name, mates), text: words["aim.text"](name, mates), begin };
}

export function royalTopics(cast: Cast, rule: RuleReader): (Topic | false)[] {
  const { king, members } = cast;
  if (!king) return [];
  const { name, promotesTo } = cast.member(king);
  const heirs = members.filter(({ royal, code }) => royal && code !== king && code !== promotesTo);
  const [bare, repetition, impasse] = ["end.bareKing", "repetition", "impasse"].map((key) => rule<string>(key));
  return [
    {
      id: "check",
      title: words.check,
      text: words["check.text"](name, rule("check") === "binding"),
      keys: ["check"],
      begin: () => escapeCheck(cast, king),
    },
    heirs.length > 0 && {
      id: "two-royals",
      title: words.twoRoyals,
      text: words["twoRoyals.text"](name, heirs[0].name),
      keys: [`piece.${heirs[0].code}.royal`],
      begin: () => takeBoth(cast, king, heirs[0].code),
    },
    bare !== "none" && {
      id: "bare-king",
      title: words.bare,
      text: words["bare.text"](name),
      keys: ["end.bareKing"],
      begin: () => strip(cast, king),
    },
    repetition !== "none" && {
      id: "repetition",
      title: words.repetition,
      text: words[`repetition.${repetition as "draw"}`](rule("repetition.count")),
      aside:
        rule("repetition.perpetual") === "none"
          ? undefined
          : words.perpetual(rule("repetition.perpetual") === "attack"),
      keys: ["repetition", "repetition.count", "repetition.perpetual"],
      begin: () => repeat(cast, king, rule),
    },
    impasse !== "none" && {
      id: "impasse",
      title: words.impasse,
      text: words[
        impasse === "try" || impasse === "kings-entered" ? (`impasse.${impasse}` as const) : "impasse.declare"
      ](name),
      keys: ["impasse"],
      begin: () => enter(cast, king, rule),
    },
  ];
}

function escapeCheck(cast: Cast, king: string): Step | undefined {
  const small = smallBoard(cast, [], { keeps: CHECK });
  const spots = (attacker: readonly string[]): Spot[] => [
    [king, 0, "4g"],
    [king, 1, "2a"],
    [cast.runner, 1, attacker],
    [cast.guard, 1, between(small, "6e", "5e")],
  ];
  const make = (position: Position): Step | false | undefined =>
    !isQuiet(position) &&
    puzzle(position, {
      task: words["check.task"](cast.member(king).name),
      tip: words["check.tip"](cast.member(king).name),
      goal: (_, after) => isQuiet(after),
      refute: (after) => shortWin(after, 1)?.move,
    });
  return arrange(small, spots(["4c"]), make) ?? arrange(small, spots(between(small, "7c", "1f")), make);
}

function takeBoth(cast: Cast, king: string, heir: string): Step | undefined {
  const small = smallBoard(cast, [heir]);
  const spots: Spot[] = [
    [cast.runner, 0, "5f"],
    [king, 1, between(small, "5b", "5d")],
    [heir, 1, between(small, "3a", "2c")],
  ];
  return arrange(small, spots, (position, [hero, ...targets]) => {
    const step = errand(small, { pieces: position.pieces(), hero, targets }, cast.member(cast.runner).name);
    const next = step?.play(step.hint()?.move as string);
    return next?.kind === "onward" && next.step.hint()?.removes.length === 1 && step;
  });
}

function strip(cast: Cast, king: string): Step | undefined {
  const small = smallBoard(cast, [], { keeps: /^(check|end\.)/ });
  const spots: Spot[] = [
    [cast.runner, 1, between(small, "3c", "1d")],
    [king, 1, "6a"],
    [king, 0, "4g"],
    [cast.runner, 0, between(small, "3e", "1g")],
    [cast.guard, 0, "5f"],
  ];
  return arrange(
    small,
    spots,
    (position, [last]) =>
      isQuiet(position) &&
      takeAll(position, [last], words["bare.tip"], { task: words["bare.task"], goal: wins("bare-king") }),
  );
}

/** Both royals go to and fro until the rule is about to bite the learner's next step. */
function repeat(cast: Cast, king: string, rule: RuleReader): Step | undefined {
  const small = smallBoard(cast, [], { keeps: /^repetition/ });
  const kind = rule<string>("repetition");
  const cycle = ["4a5a", "4g3g", "5a4a", "3g4g"];
  const spots: Spot[] = [
    [king, 0, "4g"],
    [king, 1, "4a"],
    [cast.guard, 1, "2b"],
    [cast.runner, 1, "7b"],
  ];
  const make = (start: Position): Step | undefined => {
    let position = start;
    for (let ply = 0; ply < 4 * rule<number>("repetition.count") + 4; ply++) {
      const move = cycle[ply % 4];
      const after = ifAllowed(() => position.play(move));
      if (after && !after.outcome) position = after;
      // Where it is the side to move that must vary, the rule bites the other side first.
      else if (position.turn === 1) return undefined;
      else {
        const back = move.slice(2);
        if (kind === "draw")
          return puzzle(position, {
            marked: [back],
            task: words["repetition.task"],
            tip: words["repetition.tip"],
            goal: reaches(back),
          });
        return puzzle(position, {
          marked: [back],
          task: words["repetition.avoid"],
          tip: words["repetition.lost"],
          goal: (_, next) => !next.outcome,
          ...(!after && { ban: [move, "repetition"] }),
        });
      }
    }
    return undefined;
  };
  const asWhite = arrange(small, spots, make, { side: 1 });
  cycle.push(cycle.shift() as string);
  return asWhite ?? arrange(small, spots.with(1, [king, 1, "5a"]), make);
}

/** On the real board, whose zone and points the rule depends on. The royal is a step short of where it must be. */
function enter({ game, guard, runner, member }: Cast, king: string, rule: RuleReader): Step | undefined {
  const grid = { files: rule<number>("board.files"), ranks: rule<number>("board.ranks") };
  const at = (column: number, row: number): string => squareName(grid, column, row);
  const zone = Math.min(Math.max(1, rule<number>("promotion.zone")), grid.ranks - 1);
  const declares = rule<string>("impasse").endsWith("declaration");
  const start = game.start().pieces();
  const throne = start.find(({ code, owner }) => code === king && owner === 1)?.site ?? at(0, 0);
  const camp = between(game, at(0, 0), at(grid.files - 1, zone - 1));
  const counts = new Map<string, number>();
  for (const { code, owner } of start) if (owner === 0 && code !== king) counts.set(code, (counts.get(code) ?? 0) + 1);
  const officers = [...counts]
    .sort((a, b) => a[1] - b[1])
    .flatMap(([code, count]) => new Array<string>(count).fill(code));
  const army = declares ? officers.slice(0, 10) : [guard, runner];
  const tries = rule("impasse") === "try";
  const spots: Spot[] = [
    [king, 0, tries ? between(game, at(0, 1), at(grid.files - 1, 1)) : at(grid.files >> 1, zone)],
    [king, 1, at(0, grid.ranks - 1)],
    [guard, 1, at(1, grid.ranks - 1)],
    ...army.map(
      (code): Spot => [
        member(code).promotesTo ?? code,
        0,
        between(game, at(0, zone - 1), at(grid.files - 1, Math.max(0, zone - 2))),
      ],
    ),
  ];
  const held = declares && rule("drops") ? officers.slice(0, 6) : [];
  const hands = [...new Set(held)].map((code) => ({
    code,
    owner: 0,
    count: held.filter((one) => one === code).length,
  }));
  const make = (position: Position): Step | false | undefined =>
    isQuiet(position) &&
    puzzle(position, {
      ...(tries ? { marked: [throne] } : { shaded: camp }),
      task: words["impasse.task"](member(king).name, tries),
      tip: words["impasse.task"](member(king).name, tries),
      praise: declares ? words["impasse.praise"] : undefined,
      goal: (_, after) =>
        declares
          ? ifAllowed(() => withTurn(after, 0).impasse("declared")?.scores[0]) === 1
          : after.outcome !== undefined,
    });
  return arrange(game, spots, make, { hands, tries: 40 });
}

/** A mate in two that begins with a check, or else in one. Where check binds nobody, a third move takes the royal. */
export function finishOf(cast: Cast, rule: RuleReader): Syllabus["finish"] {
  const { game, king, pawn, guard, runner } = cast;
  if (!king) return { text: words["noRoyal.text"], begin: () => undefined };
  const mates = rule("check") === "binding";
  const begin = (): Step | undefined => {
    const { width: files, height: ranks } = viewOf(game).layout;
    const at = (fromRight: number, row: number): string =>
      squareName({ files, ranks }, Math.max(0, files - 1 - fromRight), Math.min(row, ranks - 1));
    const corner = between(game, at(0, 0), at(CORNER.files - 1, CORNER.ranks - 1));
    const drops = rule<boolean>("drops");
    const spots: Spot[] = [
      [king, 0, at(files >> 1, ranks - 1)],
      [king, 1, between(game, at(0, 0), at(2, 0))],
      ...several(2, [pawn, 1, between(game, at(0, 1), at(3, 2))]),
      [guard, 1, between(game, at(0, 0), at(5, 1))],
      [runner, 0, between(game, at(0, 2), at(5, 4))],
      ...several(drops ? 1 : 2, [guard, 0, between(game, at(0, 1), at(4, 3))]),
    ];
    const hands = drops ? [{ code: guard, owner: 0, count: 1 }] : [];
    const winIn = (moves: number): Step | undefined => {
      const proving = { focus: corner, budget: newBudget() };
      const make = (position: Position, [, , one, other]: readonly string[]): Step | false | undefined => {
        const arePawnsApart = Number.parseInt(one, 10) !== Number.parseInt(other, 10);
        const step = arePawnsApart && isQuiet(position) && wonIn(position, moves, proving);
        return step && !isQuiet(position.play(step.hint()?.move as string)) && step;
      };
      return arrange(game, spots, make, { hands });
    };
    return winIn(mates ? 2 : 3) ?? winIn(mates ? 1 : 2);
  };
  return { text: words["finish.text"](cast.member(king).name, mates), begin };
}

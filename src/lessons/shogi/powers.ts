// A lesson for each power that the army has: what no diagram of steps and slides can show.
import { squareName } from "../../game/grid.js";
import { lessonWords } from "../../messages/en/lessons.js";
import { powerLessons as words } from "../../messages/en/lessons-powers.js";
import { DIRECTIONS, type Offset } from "../../movement/betza.js";
import type { Power, PowerKind } from "../../movement/movement.js";
import type { RuleReader } from "../../rules/keys.js";
import { moveDetails } from "../../view/scene.js";
import type { Step, Topic } from "../lesson.js";
import { type Puzzle, puzzle, takeAll, takenOf } from "../puzzle.js";
import { arrange, between, SMALL, type Spot, setUp } from "../stage.js";
import { type Cast, type Member, smallBoard } from "./cast.js";

/** Squares as steps along the power's direction, and steps to its right. */
interface Pattern {
  readonly targets: readonly Offset[];
  readonly friends?: readonly Offset[];
  /** Enemies that are only in the way. */
  readonly bystanders?: readonly Offset[];
}

const line = (...steps: number[]): Offset[] => steps.map((along) => [along, 0]);
const upTo = (last: number): Offset[] => line(1, 2, 3, 4).slice(0, last);

/** For each power, targets that only it can take in one move. */
const PATTERNS = {
  lion: () => ({ targets: [...line(1), [2, 1]] }),
  igui: () => ({ targets: line(1) }),
  "triple-lion": () => ({ targets: [...line(1), [2, 1], [3, 1]] }),
  "lion-line": ({ reach }) => ({ targets: upTo(reach) }),
  "double-step": () => ({ targets: [...line(1), [1, 1]] }),
  "line-capture": ({ reach }) => ({ targets: upTo(reach) }),
  hook: ({ onward }) => ({ targets: [[2, Math.min(onward, 1)]], bystanders: line(3) }),
  "jump-slide": ({ reach }) => ({ targets: line(reach + 1), friends: line(1) }),
  area: () => ({ targets: [[2, 1]], friends: line(1) }),
  "range-jump": ({ reach }) => ({ targets: line(4), friends: line(1), bystanders: reach > 1 ? line(2) : [] }),
  "rank-jump": () => ({ targets: line(4), friends: line(1, 3), bystanders: line(2) }),
  "range-capture": () => ({ targets: line(1, 3, 4), friends: line(2) }),
  emperor: () => ({ targets: [[5, 2]], friends: line(1), bystanders: [[3, 1]] }),
} satisfies Partial<Record<PowerKind, (power: Power) => Pattern>>;

const KEYS: Partial<Record<PowerKind, string[]>> = {
  "rank-jump": ["rankJump.captures"],
  "range-capture": ["rangeCapture.passes", "rangeCapture.blocker"],
};

/** Forward first, since that is how a learner thinks of a move. */
const PREFERRED = [0, 1, 7, 2, 6, 3, 5, 4];

export function powerTopics(cast: Cast, rule: RuleReader): (Topic | false)[] {
  /** The plainest piece with the farthest reach in one of these powers. */
  const bearerOf = (...kinds: PowerKind[]): [Member, Power] | undefined => {
    const bearers = cast.members.flatMap((member) =>
      member.movement.powers.flatMap((power): [Member, Power][] =>
        kinds.includes(power.kind) ? [[member, power]] : [],
      ),
    );
    return bearers.sort(([, a], [, b]) => Math.min(b.reach, SMALL) - Math.min(a.reach, SMALL))[0];
  };
  const about = (id: string, { code }: Member, keys: readonly string[] = []): Pick<Topic, "id" | "piece" | "keys"> => ({
    id,
    piece: code,
    keys: [`piece.${code}.moves`, ...keys],
  });
  const patterned = (Object.keys(PATTERNS) as (keyof typeof PATTERNS)[]).map((kind): Topic | false => {
    const [member, power] = (kind === "igui" ? bearerOf("lion", "igui") : bearerOf(kind)) ?? [];
    if (!member || !power) return false;
    const stays: Partial<Puzzle> = {
      task: words["igui.task"],
      tip: words["igui.tip"],
      goal: ({ path, removes }) => removes.length > 0 && path[0] === path.at(-1),
    };
    return {
      // A lion dog is new to someone who knows the falcon.
      ...about(kind === "lion-line" && power.reach > 2 ? `${kind}-${power.reach}` : kind, member, KEYS[kind]),
      title: words[kind],
      text: words[`${kind}.text`](member.name),
      begin: () => takePattern(cast, member, power, kind, kind === "igui" ? stays : {}),
    };
  });
  const [passer] = bearerOf("lion", "pass") ?? [];
  const [burner] = bearerOf("burn") ?? [];
  const [emperor] = bearerOf("emperor") ?? [];
  const spares = rule<string>("emperor.spares");
  return [
    ...patterned,
    !!emperor &&
      spares !== "nothing" && {
        ...about("emperor-limit", emperor, ["emperor.spares"]),
        title: words.spares,
        text: words["spares.text"](emperor.name, spares === "protected-royal"),
        begin: () => spare(cast, emperor.code, (spares === "protected-royal" && cast.king) || cast.pawn),
      },
    !!burner && {
      ...about("burn", burner),
      title: words.burn,
      text: words["burn.text"](burner.name),
      begin: () => burn(cast, burner.code),
    },
    !!burner && {
      ...about("burnt", burner),
      title: words.burnt,
      text: words["burnt.text"](burner.name),
      begin: () => keepClear(cast, burner.code),
    },
    !!passer && {
      ...about("jitto", passer),
      title: words.pass,
      text: words["pass.text"](passer.name),
      begin: () => pass(cast, passer.code),
    },
  ];
}

/** Tries the pattern in each of the power's directions, and mirrored, until it fits. */
function takePattern(
  cast: Cast,
  { code }: Member,
  power: Power,
  kind: keyof typeof PATTERNS,
  more: Partial<Puzzle>,
): Step | undefined {
  const small = smallBoard(cast, [code], { set: { "emperor.spares": "nothing" } });
  const { targets, friends = [], bystanders = [] }: Pattern = PATTERNS[kind](power);
  const middle = (SMALL - 1) / 2;
  const back = Math.ceil(Math.max(...targets.map(([along]) => along)) / 2);
  for (const way of PREFERRED.filter((way) => power.directions.includes(way))) {
    for (const hand of [1, -1]) {
      const [right, forward] = DIRECTIONS[way];
      const at = ([along, aside]: Offset): string => {
        const [x, y] = [
          (along - back) * right + hand * aside * forward,
          (along - back) * forward - hand * aside * right,
        ];
        return squareName({ files: SMALL, ranks: SMALL }, middle + x, middle - y);
      };
      const pieces = [
        { site: at([0, 0]), code, owner: 0 },
        ...friends.map((offset) => ({ site: at(offset), code: cast.pawn, owner: 0 })),
        ...[...targets, ...bystanders].map((offset) => ({ site: at(offset), code: cast.pawn, owner: 1 })),
      ];
      const step = takeAll(setUp(small, pieces), targets.map(at), words[`${kind}.tip`], more);
      if (step) return step;
    }
  }
  return undefined;
}

function spare(cast: Cast, emperor: string, spared: string): Step | undefined {
  const small = smallBoard(cast, [emperor]);
  const spots: Spot[] = [
    [emperor, 0, "4g"],
    [spared, 1, "6b"],
    [cast.pawn, 1, "2c"],
    [cast.guard, 1, between(small, "7a", "5a")],
  ];
  return arrange(small, spots, (position) =>
    takeAll(position, ["2c"], words["spares.tip"], {
      marked: ["6b", "2c"],
      task: lessonWords.takeAllowed,
      ban: ["4g6b", "emperor.spares"],
    }),
  );
}

function burn(cast: Cast, burner: string): Step | undefined {
  const small = smallBoard(cast, [burner]);
  const targets = ["5b", "4b", "3c"];
  const spots: Spot[] = [[burner, 0, between(small, "7e", "1g")], ...targets.map((site): Spot => [cast.pawn, 1, site])];
  return arrange(small, spots, (position) => takeAll(position, targets, words["burn.tip"]));
}

/** Two captures are on offer, and one of them ends beside the fire. */
function keepClear(cast: Cast, burner: string): Step | undefined {
  const small = smallBoard(cast, [burner]);
  const spots: Spot[] = [
    [cast.pawn, 1, between(small, "6c", "4c")],
    [cast.pawn, 1, between(small, "3d", "1g")],
    [cast.runner, 0, between(small, "7d", "2g")],
    [burner, 1, "5b"],
  ];
  return arrange(small, spots, (position, [bait, free, runner]) => {
    const isTempting = moveDetails(position).some((move) => takenOf(move, [bait, runner]) === 2);
    const task = words["burnt.task"];
    return isTempting && takeAll(position, [free], "", { marked: [bait, free], task, tip: words["burnt.tip"] });
  });
}

function pass(cast: Cast, code: string): Step | undefined {
  const pieces = [
    { site: "4e", code, owner: 0 },
    { site: "4a", code: cast.guard, owner: 1 },
  ];
  return puzzle(setUp(smallBoard(cast, [code]), pieces), {
    task: lessonWords.pass,
    tip: lessonWords.pressPass,
    goal: (_, after) => after.pieces().some(({ site }) => site === "4e"),
  });
}

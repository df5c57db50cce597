import { describe, expect, test } from "vitest";
import { createEngine } from "../../dist/engine/index.js";
import { randomMove } from "../../dist/game/inside.js";
import { seededRandom } from "../../dist/game/random.js";
import { listGames, loadGame } from "../../dist/index.js";
import { courseOf, hasFinished } from "../../dist/lessons/index.js";
import { formatMovement, parseMovement } from "../../dist/movement/movement.js";
import { Entry } from "../../dist/view/entry.js";
import { moveDetails } from "../../dist/view/scene.js";

const lessonsOf = (game) => courseOf(game).flatMap(({ lessons }) => lessons);
const idsOf = async (ruleset, set = {}) => lessonsOf(await loadGame(ruleset, { set })).map(({ id }) => id);
const begin = async (ruleset, id) =>
  lessonsOf(await loadGame(ruleset))
    .find((lesson) => lesson.id === id)
    .begin();

/** Follows the hints. The other side, and the learner where no hint is known, play as `choose` does. */
async function follow(first, choose) {
  let step = first;
  for (let plies = 1; plies < 400; plies++) {
    const hint = step.waits ? undefined : step.hint();
    // The picks that a person would make must enter the move.
    if (hint && plies === 1)
      expect(
        Entry.of(step.position)
          .after(hint.picks)
          .complete.map(({ move }) => move),
      ).toContain(hint.move);
    const verdict = step.play(hint?.move ?? step.loaded ?? (await choose(step)));
    if (verdict.kind !== "onward") return { ...verdict, plies };
    step = verdict.step;
  }
  throw new Error("The lesson does not end.");
}

async function solveAll(game) {
  const random = seededRandom(1);
  // Where nothing is proved, the learner runs the rearmost man.
  const rearmostFirst = ({ position }) =>
    position.turn === "chance" ? randomMove(position, random) : position.moves().sort((a, b) => b.localeCompare(a))[0];
  const isBuiltIn = typeof game.ruleset === "string";
  const lessons = lessonsOf(game);
  expect(new Set(lessons.map(({ id }) => id)).size).toBe(lessons.length);
  for (const lesson of lessons) {
    const step = lesson.begin();
    expect(step, lesson.id).toBeDefined();
    if (step.forbidden) expect(() => step.position.play(step.forbidden), lesson.id).toThrow(/illegal/);
    if (lesson.id !== "finish" || game.mechanics.dice) {
      expect((await follow(step, rearmostFirst)).kind, lesson.id).toBe("solved");
    } else {
      expect(step.task.english).toMatch(isBuiltIn ? /win in [23] moves/ : /can win/);
      expectForcedWin(step, 3);
    }
  }
}

/** A spread of the replies is tried. */
function expectForcedWin(step, moves) {
  expect(moves).toBeGreaterThan(0);
  const verdict = step.play(step.hint().move);
  if (verdict.kind !== "onward") return expect(verdict.kind).toBe("solved");
  expect(verdict.step.waits).toBe(true);
  const replies = verdict.step.position.moves();
  for (const reply of replies.filter((_, index) => index % Math.ceil(replies.length / 6) === 0)) {
    const next = verdict.step.play(reply);
    if (next.kind === "onward") expectForcedWin(next.step, moves - 1);
    else expect(next.kind).toBe("solved");
  }
}

test.each(listGames().flatMap(({ rulesets }) => rulesets))("every lesson of %s is solved", async (id) => {
  await solveAll(await loadGame(id));
});

test.each([
  ["chu", { drops: true, check: "binding", "piece.P.moves": "fWsW", "piece.G.moves": "N" }],
  ["chu", { "piece.Ln.moves": "triple-lion", "piece.Q.moves": "Q range-jump(W,2)", "piece.Q.rank": 1 }],
  ["shogi", { impasse: "try", repetition: "first-loses", "promotion.when": "capturing", "drops.perFile": { L: 2 } }],
  ["shogi", { impasse: "27-point-declaration", repetition: "mover-loses" }],
  ["sho", { impasse: "kings-entered", "promotion.when": "entering", "promotion.lastRank": ["P"] }],
  ["hasami", { "capture.edges": true, "win.lead": true, "board.files": 7, "board.ranks": 5, "win.captures": 3 }],
  ["tobi", { "capture.directions": "diagonal", "end.passed": "draw" }],
  ["gomoku", { "board.size": 7, "forbidden.double-three": "both", "forbidden.overline": "both" }],
  ["san-noku-narabe", { men: 4, board: "diagonals", move: "step" }],
  ["juroku-musashi", { "capture.forced": true, "capture.chain": true, "win.few": 4 }],
  ["juroku-musashi/between", { confinement: true, triangle: "barred", "capture.forced": true }],
  ["ban-sugoroku", { "bearing-off": true, doubles: "four", prime: "wins" }],
  ["ban-sugoroku", { prime: "forbidden", unplayable: "either" }],
  ["e-sugoroku/tokaido", { players: 4, overshoot: "stay", "square.5.sends": 9, "square.7.rests": 1 }],
])("every lesson of a user's %s is solved: %j", async (id, set) => {
  await solveAll(await loadGame(id, { set }));
});

test.each(["chu", "shogi", "hasami", "juroku-musashi", "gomoku/renju"])("%s is won against the engine", async (id) => {
  const engine = await createEngine(await loadGame(id), { hash: 1 });
  const best = async ({ position }) => (await engine.analyse(position, { nodes: 3000 })).move;
  const { kind, plies } = await follow(await begin(id, "finish"), best);
  expect(kind).toBe("solved");
  expect(plies).toBeGreaterThanOrEqual(3);
});

describe("a course follows the rules", () => {
  test.each([
    ["shogi", "drops promotion file-limit-1 drop-mate impasse", "lion-trading bare-king"],
    ["tori", "drops file-limit-2 repetition", "impasse"],
    ["wa/nodrops", "promotion", "drops drop-mate"],
    ["chu", "lion igui lion-trading tsukegui counter-strike two-royals bare-king", "drops burn"],
    ["dai", "lion", "lion-trading counter-strike"],
    ["tenjiku", "burn burnt rank-jump area", "range-capture"],
    ["maka", "hook emperor emperor-limit contagion", "promotion-inside"],
    ["taikyoku", "range-capture", "burn"],
    ["gomoku/renju", "overline double-three double-four opening", ""],
    ["gomoku", "overline", "double-three"],
    ["ban-sugoroku", "hit enter", "prime.wins"],
  ])("%s teaches %s", async (id, taught, untaught) => {
    const ids = await idsOf(id);
    expect(ids).toEqual(expect.arrayContaining(taught.split(" ")));
    expect(ids.filter((one) => untaught.split(" ").includes(one))).toEqual([]);
  });

  test("and not the game's name", async () => {
    expect(await idsOf("chu", { "lion.trading": false })).not.toContain("lion-trading");
    expect(await idsOf("shogi", { "piece.+R.moves": "R burn" })).toContain("burn");
  });

  test.each(["chu", "tai"])("every piece of %s has its move taught", async (id) => {
    const game = await loadGame(id);
    const moveOf = (code) => formatMovement(parseMovement(game.rules[`piece.${code}.moves`].value));
    const taught = lessonsOf(game).flatMap((lesson) => (lesson.id.startsWith("piece-") ? moveOf(lesson.piece) : []));
    expect(taught.toSorted()).toEqual([...new Set(game.mechanics.pieces.map(({ code }) => moveOf(code)))].sort());
  });

  test("what cannot be set up is left to be read", async () => {
    const lessons = lessonsOf(await loadGame("sho", { set: { "piece.G.moves": "", "piece.K.royal": false } }));
    expect(lessons.find(({ id }) => id === "piece-G").begin()).toBeUndefined();
    for (const lesson of lessons) lesson.begin();
  });
});

test("someone who knows chu meets only dai's new pieces and rules", async () => {
  const known = new Set(lessonsOf(await loadGame("chu")).flatMap(({ facts }) => facts));
  const fresh = lessonsOf(await loadGame("dai")).filter(({ facts }) => !known.has(facts[0]));
  expect(fresh.map(({ title }) => title.english).sort()).toEqual([
    ...["Capture the king", "Finish the game", "Promotion", "Repetition"],
    ...[
      "angry boar",
      "cat sword",
      "evil wolf",
      "flying dragon",
      "iron general",
      "knight",
      "stone general",
      "violent ox",
    ],
  ]);
  expect([hasFinished(known), hasFinished(fresh[0].facts)]).toEqual([true, false]);
});

describe("a wrong try is answered", () => {
  test.each([
    ["chu", "lion", "4e4d", /only 1 of the 2/],
    ["chu", "promotion", "3d3a", /declined/],
    ["chu", "promotion", "3d3g", /does not reach/],
    ["chu", "check", "4g4f", /would be taken/],
    ["gomoku/15x15", "overline", "e7", /exactly five/],
  ])("in %s, %s", async (ruleset, id, move, answer) => {
    const verdict = (await begin(ruleset, id)).play(move);
    expect(verdict.kind).toBe("wrong");
    expect(verdict.says.english).toMatch(answer);
  });

  test("a piece that overshoots its targets is told so", async () => {
    const step = await begin("shogi", "piece-N");
    const astray = moveDetails(step.position).find(({ piece, removes }) => piece === "N" && removes.length === 0);
    expect(step.play(astray.move).says.english).toMatch(/can never take the rest/);
  });
});

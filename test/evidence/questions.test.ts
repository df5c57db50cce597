import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { GAMES, rulesetId } from "../../dist/catalogue/games.js";
import { inquiryOf } from "../../dist/catalogue/questions/inquiry.js";
import { warningsOf } from "../../dist/catalogue/questions/warnings.js";
import { loadGame } from "../../dist/index.js";
import { inEnglish } from "../../dist/messages/phrase.js";
import { MOST } from "../../dist/rules/ruleset-file.js";
import { zushiki, zushikiJson } from "../support/cli.js";

const ASKING = GAMES.filter(({ questions }) => questions);
const RULESETS = ASKING.flatMap((game) => game.readings.map(({ id }) => rulesetId(game, id)));

const judge = async (ruleset, answers = {}) => {
  const { reason, ...rest } = (await inquiryOf(ruleset)).judge(answers);
  return { ...rest, reason: reason && inEnglish(reason) };
};
const asking = (base, answer) => ({ base, questions: { q: { answers: { kept: {}, changed: answer } } } });
const warnings = async (ruleset, options) => {
  const heard = [];
  await loadGame(ruleset, { ...options, onWarning: (message) => heard.push(message) });
  return heard;
};

test("the games that are still to be reconstructed ask questions", () => {
  const games = "heian-sho heian-dai wa chu dai tenjiku dai-dai maka tai yasasukari-musashi ban-sugoroku";
  expect(ASKING.map(({ id }) => id)).toEqual(expect.arrayContaining(games.split(" ")));
});

describe.each(RULESETS)("%s", (id) => {
  test("has its own rules as the first answers, and a proposer and a basis for each of the others", async () => {
    const { questions, rulesetOf } = await inquiryOf(id);
    expect(rulesetOf({})).toBe(`${id}@1`);
    expect(questions.length).toBeLessThanOrEqual(MOST.questions);
    // Listing them all must stay quick.
    expect(questions.reduce((product, { answers }) => product * answers.length, 1)).toBeLessThan(2500);
    expect(new Set(questions.map((question) => question.id)).size).toBe(questions.length);
    for (const { id: question, answers } of questions) {
      expect(answers[0].id, question).not.toBe("own");
      const bare = answers.slice(1).filter(({ basis, proposer }) => !basis || !proposer);
      expect(bare.map((answer) => `${question}=${answer.id}`)).toEqual([]);
    }
  });

  test("loads each answer, as a ruleset that differs and that stands without its questions", async () => {
    const inquiry = await inquiryOf(id);
    for (const { id: question, answers } of inquiry.questions) {
      for (const { id: answer, requires = {} } of answers.slice(1)) {
        const given = { ...Object.fromEntries(Object.entries(requires).map(([q, [a]]) => [q, a])), [question]: answer };
        if (id === "heian-dai/dlp" && answer === "inner") continue;
        const ruleset = inquiry.rulesetOf(given);
        expect(Object.keys(ruleset), `${question}=${answer}`).toEqual(expect.arrayContaining(["base", "rules"]));
        // The largest armies take long to compile, and their readings ask the same questions.
        if (/^(taikyoku|tai|maka|tenjiku)\/(?!dlp)/.test(id)) continue;
        const game = await loadGame(ruleset);
        expect(game.rules, `${question}=${answer}`).toEqual(inquiry.judge(given).rules);
        expect(game.start().moves().length).toBeGreaterThan(0);
      }
    }
  });
});

describe("the evidence", () => {
  test.each([
    ["heian-sho", { gold: "silver" }, /Witness.Nichureki.*金将不行下二目.*piece.G.moves is "fWF"/],
    ["heian-sho/dlp-8x8", {}, /金将不行下二目/],
    ["heian-sho", { promotion: "pawn-only" }, /皆成金.*piece.S.promotes is null/],
    ["heian-dai", { "minor-pieces": "later" }, /銅将不行四隅/],
    ["heian-dai/tsa", {}, /銅将不行四隅/],
    [
      "heian-dai",
      { promotion: "none", "promoted-dragon": "horse" },
      /promoted-dragon=horse cannot go with promotion=none/,
    ],
    ["chu/dlp", { "go-betweens": "fourth" }, /DLP.Game.Chu-Shogi gives 92 pieces, but this has 88/],
    ["tenjiku/dlp", { generals: "one-piece" }, /DLP.Evidence.2035 gives piece.GG.moves as "range-jump\(K,\*\)"/],
    ["yasasukari-musashi", { capture: "between", chain: "yes" }, /chain=yes cannot go with capture=between/],
    [asking("heian-sho", { rules: { "promotion.zone": 2 } }), { q: "changed" }, /three rows/],
    [asking("heian-dai", { rules: { "piece.FC.moves": "vW2" } }), { q: "changed" }, /行前後不云多少/],
    [asking("heian-dai", { rules: { "piece.C.moves": "WfA" } }), { q: "changed" }, /銅将不行四隅/],
    [asking("heian-dai", { rules: { "board.files": 15 } }), { q: "changed" }, /13×13, but this has a board of 15×13/],
    [asking("heian-dai", { rules: { "piece.GB.start": [] } }), { q: "changed" }, /1546 gives 68 pieces/],
    [asking("chu", { rules: { "piece.G.moves": "Q" } }), { q: "changed" }, /A guess cannot overrule it/],
  ])("excludes %j with %j", async (ruleset, answers, reason) => {
    expect(await judge(ruleset, answers)).toMatchObject({ status: "excluded", reason: expect.stringMatching(reason) });
  });

  test.each([
    ["heian-sho", { board: "9x9", pawns: "second", drops: "yes", knight: "diagonal" }, /a board of 8×8 or 8×9/],
    ["heian-dai", { "knight-place": "corner", dragon: "jumps" }, /次有香車/],
    ["chu/dlp", { silver: "no" }, /gives piece.S.moves as "vWF"/],
    ["tenjiku/dlp", { generals: "ranked" }, /range-jump/],
  ])("tells against %s with %j, and does not exclude it", async (ruleset, answers, against) => {
    const { status, checks } = await judge(ruleset, answers);
    expect(status).toBe("untested");
    expect(checks.flatMap(({ holds, text }) => (holds ? [] : inEnglish(text))).join()).toMatch(against);
  });

  test("excludes no ruleset's own answers, save the three that the Nichūreki contradicts", async () => {
    const judged = await Promise.all(RULESETS.map(async (id) => [id, (await judge(id)).status]));
    expect(judged.filter(([, status]) => status !== "untested").map(([id]) => id)).toEqual([
      "heian-sho/dlp-8x8",
      "heian-sho/dlp-9x8",
      "heian-dai/tsa",
    ]);
  });

  test("counts an emendation and a guess against fidelity", async () => {
    const [before, after] = [
      await judge("heian-dai"),
      await judge("heian-dai", { "knight-place": "second-silver", dragon: "two" }),
    ];
    expect([after.fidelity.emended, after.fidelity.conjecture - before.fidelity.conjecture]).toEqual([3, 1]);
  });
});

describe("answers", () => {
  test("follow from those before them", async () => {
    const start = async (id, answers) => String((await loadGame(id, { answers })).start());
    expect(await start("heian-sho", { board: "8x9", pawns: "second" })).toBe(
      "l,n,s,g,k,s,n,l/p,p,p,p,p,p,p,p/8/8/8/8/8/P,P,P,P,P,P,P,P/L,N,S,K,G,S,N,L b - 1",
    );
    expect(await start("heian-dai", { "knight-place": "corner" })).toBe(await start("heian-dai/dlp"));
    await expect(start("heian-dai/dlp", { "dragon-place": "inner" })).rejects.toMatchObject({ code: "bad-ruleset" });
  });

  test("can be changed again in the ruleset that they made, and yield to `set`", async () => {
    const { ruleset } = await loadGame("wa", { answers: { drops: "no" } });
    const back = await loadGame(ruleset, { answers: { drops: "yes", check: "free" }, set: { check: "binding" } });
    expect(["drops", "drops.noMate", "check"].map((key) => back.rules[key].value)).toEqual([true, ["SP"], "binding"]);
  });

  test("make a game of tenjiku/dlp by one limit on which the entry is silent", async () => {
    const threat = (await loadGame("tenjiku/dlp", { answers: { generals: "spare-royals" } })).start().play("6m1h");
    const next = threat.play(threat.moves()[0]);
    expect(next.moves().filter((move) => next.play(move).outcome)).toEqual([]);
  });

  test.each([
    ["heian-sho", { bord: "8x8" }, /no question "bord". Did you mean "board"\?/],
    ["heian-sho", { board: "7x7" }, /no answer "7x7".*Its answers are 9x8, 8x8, 9x9, 8x9/],
    ["heian-sho", { board: 8 }, /no answer 8/],
    ["shogi", { board: "8x8" }, /shogi asks no questions/],
    ["heian-sho", ["8x8"], /"answers" should map/],
  ])("of %s refuse %j", async (id, answers, message) => {
    await expect(loadGame(id, { answers })).rejects.toThrow(message);
  });

  test("are given on the command line", () => {
    expect(zushikiJson("rules", "heian-dai", "--answer", "dragon=jumps")["piece.FD.moves"].value).toBe("A");
    expect(zushiki(["moves", "heian-sho", "--answer", "gold=silver"])).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/^warning: Witness/),
    });
    const leap = join(mkdtempSync(join(tmpdir(), "zushiki-")), "leap.txt");
    writeFileSync(leap, "12l10j");
    expect(zushikiJson("replay", leap, "--ruleset", "heian-dai", "--answer", "dragon=jumps").plies).toBe(1);
    rmSync(dirname(leap), { recursive: true });
    expect(zushiki(["moves", "heian-sho", "--answer", "board"]).status).toBe(2);
  });
});

describe("a file's questions", () => {
  const file = JSON.parse(readFileSync(new URL("../../examples/heian-questions.json", import.meta.url), "utf8"));

  test("replace its base's, and the first answer holds until another is given", async () => {
    expect((await inquiryOf(file)).questions.map(({ id }) => id)).toEqual(["dragon", "dragon-range"]);
    const moves = async (answers) => (await loadGame(file, { answers })).rules["piece.FD.moves"];
    expect([(await moves()).value, await moves({ dragon: "jumps" })]).toMatchObject([
      "B",
      { value: "A", basis: { kind: "supplied" } },
    ]);
    expect((await loadGame(file)).ruleset).not.toHaveProperty("questions");
    const first = { base: "sho", questions: { q: { answers: { a: { rules: { check: "binding" } }, b: {} } } } };
    expect((await loadGame(first)).rules.check.value).toBe("binding");
  });

  test("may require one another", async () => {
    const answers = { dragon: "jumps", "dragon-range": "two" };
    expect((await judge(file, answers)).status).toBe("excluded");
    expect(await warnings(file, { answers })).toEqual(["The answer dragon-range=two cannot go with dragon=jumps."]);
  });

  test("make a broken candidate of a setup that does not fit the board", async () => {
    expect(await judge(asking("heian-sho", { setup: ["K"] }), { q: "changed" })).toMatchObject({
      status: "broken",
      reason: expect.stringContaining("9 squares"),
    });
  });

  const many = (count, value) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`n${index}`, value]));
  test.each([
    [many(17, { answers: { a: {} } }), /17 questions: the limit is 16/],
    [{ q: { answers: many(17, {}) } }, /17 answers, and the limit is 16/],
    [{ q: { answers: {} } }, /Question "q": it has no answer/],
    [{ q: { answers: [{}] } }, /field "answers": expected an object/],
    [{ q: { answers: { 9: {}, 8: {} } } }, /cannot be a bare number/],
    [{ "a=b": { answers: { a: {} } } }, /an id is 1 to 40/],
    [{ q: { answer: { a: {} } } }, /Question "q", field "answers?"/],
    [{ q: { answers: { a: {}, b: { drops: true } } } }, /answer "b", field "drops": there is no such field/],
    [
      { q: { answers: { a: {}, b: { rules: { check: "yes" } } } } },
      /Question "q", answer "b": Rule "check": expected one of/,
    ],
    [{ q: { answers: { a: {}, b: { requires: { r: "a" } } } } }, /answer "b": There is no question "r"/],
  ])("are refused: %#", async (questions, message) => {
    await expect(loadGame({ base: "sho", questions })).rejects.toThrow(message);
  });
});

describe("a warning", () => {
  const attested = (value, evidence) => ({
    value,
    basis: { kind: "attested", evidence, locator: "Rules", voice: "summary" },
  });

  test.each([
    [
      {
        base: "chu",
        remove: ["piece.GB", "piece.+GB"],
        rules: { "lion.minorPieces": ["P"], "end.minorPieces": ["P"] },
      },
      [/92 pieces, but this has 88/, /21 kinds/],
    ],
    [{ base: "sho", rules: { "board.files": 10 } }, [/from 9×9 to 10×9 with no new setup/]],
    [
      { base: "chu", rules: { "piece.G.moves": attested("Q", "DLP.Game.Chu-Shogi") } },
      [/piece.G.moves is called attested/],
    ],
    [{ base: "chu", rules: { "promotion.zone": attested(4, "DLP.Game.Chu-Shogi") } }, [/promotion.zone is called/]],
    [{ base: "chu", rules: { "piece.S.moves": attested("vWF", "DLP.Evidence.1545") } }, [/1545/]],
    [{ base: "chu", rules: { "piece.S.moves": attested("FvW", "DLP.Evidence.2441") } }, []],
    [{ base: "chu", rules: { "piece.G.moves": attested("Q", "My own book") } }, []],
    [{ base: "shogi", rules: { handicap: "ten-piece" } }, []],
    [{ base: "hasami", rules: { "setup.ranks": 2 } }, [/798 gives 18 pieces, but this has 36/]],
  ])("is given of %j", async (file, expected) => {
    expect(await warnings(file)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  });

  test("is given of just these built-in rulesets", async () => {
    const warned = [];
    for (const game of GAMES) {
      for (const [reading, revisions] of Object.entries((await game.load()).default.readings)) {
        const ruleset = rulesetId(game, reading);
        if ((await warningsOf({ ruleset, rules: revisions.at(-1)() })).length > 0) warned.push(ruleset);
      }
    }
    expect(warned).toEqual(["heian-sho/dlp-8x8", "heian-sho/dlp-9x8", "heian-sho/9x9", "heian-dai/tsa"]);
  });
});

test("a passage counts once in a candidate's favour, and a turned board says that it is turned", async () => {
  const said = (await inquiryOf("heian-sho"))
    .judge({})
    .checks.filter(({ holds }) => holds)
    .map(({ text }) => inEnglish(text));
  for (const passage of ["入敵三目", "皆成金", "which way the longer side runs"])
    expect(said.filter((text) => text.includes(passage))).toHaveLength(1);
});

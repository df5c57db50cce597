import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Ajv from "ajv";
import { afterAll, describe, expect, test } from "vitest";
import { SHOGI_KEYS } from "../../dist/families/shogi/keys.js";
import { listGames, loadGame } from "../../dist/index.js";
import { parseRulesetFile } from "../../dist/rules/ruleset-text.js";
import { rulesetSchema, SCHEMA_FILE } from "../../scripts/ruleset-schema.js";
import { zushiki, zushikiJson } from "../support/cli.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const published = JSON.parse(readFileSync(SCHEMA_FILE, "utf8"));
const valid = new Ajv({ code: { optimize: false }, inlineRefs: false }).compile(published);
const fromText = async (text) => loadGame(await parseRulesetFile(Buffer.from(text)));
const scratch = mkdtempSync(join(tmpdir(), "zushiki-"));
afterAll(() => rmSync(scratch, { recursive: true }));

describe("the schema", () => {
  test("is the one that the families' keys give (if not, run `npm run schema`)", async () => {
    expect(published).toEqual(await rulesetSchema());
  });

  test.each(listGames())("accepts all the rules of $id, and so does the loader", async ({ id }) => {
    const { rules } = await loadGame(id);
    expect(valid({ base: id, rules }) || valid.errors).toBe(true);
    expect((await loadGame({ base: id, rules })).rules).toEqual(rules);
  });
});

const samples = readdirSync(new URL("../../examples", import.meta.url)).filter((name) => name.endsWith(".json"));
describe.each([...samples.map((name) => `examples/${name}`), "test/data/rulesets/version-1.json"])("%s", (path) => {
  test("fits the schema, and loads again from what a record would embed", async () => {
    const game = await fromText(read(path));
    const embedded = JSON.parse(JSON.stringify(game.ruleset));
    expect([valid(JSON.parse(read(path))), valid(embedded)]).toEqual([true, true]);
    const again = await loadGame(embedded);
    expect([again.ruleset, again.rules]).toEqual([game.ruleset, game.rules]);
  });

  test("is the same with a BOM, CRLF or UTF-16", async () => {
    const windows = `\ufeff${read(path).replaceAll("\n", "\r\n")}`;
    for (const bytes of [
      Buffer.from(windows),
      Buffer.from(windows, "utf16le"),
      Buffer.from(windows, "utf16le").swap16(),
    ]) {
      expect(await parseRulesetFile(bytes)).toEqual(JSON.parse(read(path)));
    }
  });
});

describe("docs/rulesets.md", () => {
  const manual = read("docs/rulesets.md");

  test("shows the example file as it is", () => {
    const shown = [...manual.matchAll(/```json\n(.*?)```/gs)].map(([, text]) => text);
    expect(shown).toEqual([read("examples/kirin-shogi.json")]);
  });

  test("lists every shogi key and choice", () => {
    const words = Object.entries(SHOGI_KEYS).flatMap(([key, spec]) => [
      key.replace("*", "CODE"),
      ...Object.keys(spec.choices ?? {}),
    ]);
    expect(words.filter((word) => !manual.includes(`\`${word}\``))).toEqual([]);
  });
});

describe("a user's ruleset", () => {
  test("of version 1 still means what it did", async () => {
    const start = (await fromText(read("test/data/rulesets/version-1.json"))).start();
    expect(String(start)).toBe("rbsgk/x3p/5/P3X/KGSBR b - 1");
    expect(start.moves()).toContain("1d1c");
  });

  test("changes moves and options, and keeps the base's bases", async () => {
    const game = await fromText(read("examples/chu-reading.json"));
    const moves = game.start("kg10/12/12/12/12/12/5S6/12/12/12/12/11K b - 1").moves();
    expect([moves.includes("7g7f"), moves.includes("7g7h")]).toEqual([true, false]);
    expect(game.rules["lion.counterStrike"]).toMatchObject({ value: "okazaki", basis: { kind: "conjecture" } });
    expect(game.rules["piece.G.moves"].basis.kind).toBe("attested");
  });

  test("changes the board and setup, and adds pieces that move and promote", () => {
    const options = ["examples/kirin-shogi.json", "--moves", "3g3e 7b7c 3e3c 7c7d 3c3a+"];
    expect(zushikiJson("show", ...options).position).toBe(
      "b,s,kr,k,+KR,s,r/1,p,p,p,p,p,p/7/p,6/7/P,P,P,P,P,P,P/R,S,G,K,1,S,B w - 6",
    );
  });

  test("may give one name without losing the others", async () => {
    const { rules } = await loadGame({ base: "chu", rules: { "piece.Ln.names": { source: "Shishi" } } });
    expect(rules["piece.Ln.names"].value).toMatchObject({ english: "lion", letter: "N", source: "Shishi" });
  });

  test("plays at the limits of 36×36 squares and 1,000 types", async () => {
    const game = await loadGame(crowded(1000));
    expect(game.start().moves().length).toBeGreaterThan(0);
    await expect(loadGame(crowded(1001))).rejects.toMatchObject({
      code: "limit",
      message: expect.stringMatching(/1000/),
    });
  });
});

/** Sho shogi's 16 types on the largest board, with more up to the number given. */
function crowded(types) {
  const code = (index) => `Z${String.fromCharCode(97 + (index % 26), 97 + (Math.floor(index / 26) % 26))}`;
  const added = Array.from({ length: types - 16 }, (_, n) => [`piece.${n < 676 ? "" : "+"}${code(n)}.moves`, "W"]);
  return { base: "sho", rules: { "board.files": 36, "board.ranks": 36, ...Object.fromEntries(added) } };
}

describe("a mistake", () => {
  const basis = (given) => ({ rules: { drops: { value: true, basis: given } } });

  test.each([
    [{ base: undefined }, /"base": is missing/],
    [{ rule: {} }, /"rule".*Did you mean "rules"/],
    [{ "promotion.zone": 3 }, /go inside "rules"/],
    [{ rules: [] }, /"rules": expected an object/],
    [{ version: 2 }, /version 2, newer.*Upgrade/],
    [{ remove: "drops" }, /"remove": expected a list/],
    [{ rules: { "promotion.zones": 3 } }, /"promotion.zones".*Did you mean "promotion.zone"/],
    [{ rules: { piece: { S: {} } } }, /"piece".*with dots/],
    [{ rules: JSON.parse('{ "__proto__": 1 }') }, /"__proto__".*no such key/],
    [{ rules: { check: "yes" } }, /"check": expected one of "free"/],
    [{ rules: { "board.files": 37 } }, /"board.files".*limit of 36/],
    [{ rules: { drops: { basis: { kind: "conjecture", reason: "?" } } } }, /"drops", field "value": is missing/],
    [basis({ kind: "guess" }), /"drops", field "basis.kind": expected .*"conjecture"/],
    [basis({ kind: "conjecture" }), /"drops", field "basis.reason": is missing/],
    [basis({ kind: "attested", source: "A book" }), /"basis.evidence": is missing.*"locator", "voice", "note"/],
    [basis({ source: "A book" }), /"basis.kind": is missing.*"supplied"/],
    [{ author: "Me" }, /"author": there is no such field.*"description"/],
    [basis("mine"), /"drops", field "basis": expected a basis/],
    [{ setup: "K" }, /"setup": expected a list/],
  ])("that the schema catches too: %j", async (fields, message) => {
    const file = { base: "sho", ...fields };
    await expect(loadGame(file)).rejects.toMatchObject({
      code: "bad-ruleset",
      message: expect.stringMatching(message),
    });
    expect(valid(file)).toBe(false);
  });

  test.each([
    [{ base: "chuu/dpl" }, /Did you mean "chu\/dlp"/],
    [{ name: "\u001b[2J" }, /"name": expected a text on one line/],
    [{ remove: ["piece.Q"] }, /"piece.Q".*no such key to remove/],
    [{ rules: { "piece.S.moves": "fX" } }, /"piece.S.moves".*Betza/],
    [{ rules: { "piece.S.moves": "one step" } }, /notation.*was "fWF"/],
    [{ rules: { silver: "K" } }, /no such key.*"piece.S.moves": silver general \(S\)/],
    [{ rules: { "piece.silver.moves": "K" } }, /three letters.*silver general \(S\)/],
    [{ rules: { "piece.s.moves": "K" } }, /silver general \(S\)/],
    [{ rules: { "piece.S.promotes": "gold" } }, /no piece "gold".*gold general \(G\)/],
    [{ rules: { "piece.S.promotes": "+Z" } }, /"piece.S.promotes".*no piece "\+Z"/],
    [{ rules: { "piece.S.start": ["5i"] } }, /"piece.S.start".*already holds/],
    [{ rules: { "board.files": 8 } }, /\.start".*not a square/],
    [{ rules: { drops: 1, "piece.S.moves": "lyon", check: 1 } }, /"drops".*\n.*"lion".*\n.*"check"/],
    [{ setup: ["K G"] }, /"setup": expected 9 squares in row 1/],
    [{ setup: ["K . . . . . . . g"] }, /"setup".*row 1.*Did you mean "G"/],
    [{ setup: [], rules: { "piece.K.start": [] } }, /"piece.K.start".*one or the other/],
    [{ base: "gomoku", setup: [] }, /only the shogis/],
    [{ rules: { drops: JSON.parse(`${"[".repeat(20)}${"]".repeat(20)}`) } }, /limit is 16 levels/],
  ])("of meaning: %j", async (fields, message) => {
    await expect(loadGame({ base: "sho", ...fields })).rejects.toThrow(message);
  });

  test.each([
    ["a last comma", '{\r\n"base": "chu",\r\n}', /line 3, column 1.*no comma/],
    ["a missing comma", '{\n"base": "chu"\n"rules": {}}', /line 3.*expected a comma/],
    ["a comment", '{\n// mine\n"base": "chu"}', /line 2.*no comments/],
    ["curly quotes", "{“base”: “chu”}", /line 1.*straight double quotes/],
    ["a cut file", '{"base": "chu",\n"rules": {', /line 2.*closing/],
    [
      "a key given twice",
      '{"base": "chu", "rules": {\n"drops": true,\n"drops": false}}',
      /"drops" twice, at line 2 and line 3/,
    ],
    ["nothing", " \n", /is empty/],
    ["a list", "[]", /JSON object/],
    ["Shift_JIS", Buffer.from([0x7b, 0x0a, 0x22, 0x8e, 0x82]), /line 2.*UTF-8/],
    ["endless nesting", "[".repeat(500_000), /too deeply/],
    ["too much", " ".repeat(2 ** 20 + 1), /limit is 1 MB/],
  ])("in the text: %s", async (_, text, message) => {
    await expect(fromText(text)).rejects.toThrow(message);
  });

  test("of size is refused in a ruleset that comes as an object", async () => {
    await expect(loadGame({ base: "sho", rules: { handicap: "x".repeat(2 ** 20) } })).rejects.toThrow(/limit is 1 MB/);
  });

  test("reaches the command line with the file's name and status 1", () => {
    const path = join(scratch, "mine.json");
    writeFileSync(path, '{ "base": "chu", "rules": { "piece.S.move": "K" } }');
    expect(zushiki(["moves", path])).toEqual({
      status: 1,
      stdout: "",
      stderr: `error: ${path}: Rule "piece.S.move": this game has no such key. Did you mean "piece.S.moves"?\n`,
    });
  });
});

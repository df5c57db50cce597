import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { SHIPPED } from "../../dist/catalogue/weights/index.js";
import { analyse, createEngine } from "../../dist/engine/index.js";
import { strategyOf } from "../../dist/engine/thinker.js";
import { networkFor } from "../../dist/engine/weights.js";
import { played } from "../../dist/game/inside.js";
import { loadGame } from "../../dist/index.js";
import { scratch } from "../study/support.js";
import { MAIN, zushiki, zushikiJson } from "../support/cli.js";

const [RULES, FILE] = ["rules.json", "little.weights"].map((name) => `test/data/weights-1/${name}`);
const TEXT = readFileSync(FILE, "utf8");
const rules = JSON.parse(readFileSync(RULES, "utf8"));
const game = await loadGame(rules);

const verdict = ({ move, score, nodes, pv }) => ({ move, score, nodes, pv });
const search = async (weights, on = game) => verdict(await analyse(on.start(), { nodes: 2000, weights }));
const changed = (fields) => ({ ...JSON.parse(TEXT), ...fields });

describe("weights of format 1", () => {
  test("still judge a position as they did", async () => {
    const { learner, tactics, evaluate } = await strategyOf(game);
    const networks = [await networkFor(game, TEXT), undefined];
    const corrections = ["3e3d 2b2c", "1e1d 1b1c 1d1c", "2e2d 2b2c 2d2c 3b3c"].map((moves) => {
      const position = moves.split(" ").reduce((before, move) => before.play(move), game.start());
      played(position).board();
      const [learned, handMade] = networks.map((network) => {
        learner.use(network);
        tactics.reset();
        return evaluate();
      });
      return learned - handMade;
    });
    expect(corrections).toEqual([16, -145, 153]);
  });

  test("are taken as bytes, text or JSON, and however an editor saved them", async () => {
    const expected = await search(TEXT);
    expect(expected).not.toEqual(await search(false));
    for (const weights of [readFileSync(FILE), JSON.parse(TEXT), `\ufeff${TEXT.replaceAll("\n", "\r\n")}`])
      expect(await search(weights)).toEqual(expected);
    const wide = join(scratch, "wide weights");
    writeFileSync(wide, `\ufeff${TEXT}`, "utf16le");
    expect(verdict(zushikiJson("analyse", RULES, "--nodes", "2000", "--weights", wide))).toEqual(expected);
  });

  test("stay with their own engine while another searches the same game", async () => {
    const engines = await Promise.all([TEXT, false].map((weights) => createEngine(game, { weights })));
    const both = () => engines.map(async (engine) => verdict(await engine.analyse(game.start(), { nodes: 30_000 })));
    const together = await Promise.all(both());
    for (const [index, engine] of engines.entries()) {
      engine.clear();
      expect(verdict(await engine.analyse(game.start(), { nodes: 30_000 }))).toEqual(together[index]);
    }
  });

  test("give way to the hand-made evaluation where there is no WebAssembly", async () => {
    const args = ["--no-expose-wasm", MAIN, "analyse", RULES, "--nodes", "2000", "--weights", FILE, "--json"];
    const { stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
    expect(verdict(JSON.parse(stdout))).toEqual(await search(false));
  });

  test("are loaded by a USI option, which names a file that does not fit", async () => {
    const go = (path) => `setoption name Weights value ${path}\nisready\nposition startpos\ngo nodes 2000\n`;
    const { stdout } = zushiki(["engine", RULES], { input: `usi\n${go(RULES)}${go(FILE)}` });
    expect(stdout).toMatch(/option name Weights type filename.*rules\.json.*not Zushiki's weights.*bestmove resign/s);
    expect(stdout.trim().split("\n").at(-1)).toMatch(/^bestmove \d/);
  });
});

test.each([
  ["cut short", TEXT.slice(0, 9000), /damaged or cut short/],
  ["with a letter changed", changed({ network: JSON.parse(TEXT).network.replace(/(?<=.{999})[B-Z]/, "A") }), /damaged/],
  ["with a stray sign", changed({ network: JSON.parse(TEXT).network.replace(/(?<=.{999})./, "!") }), /damaged/],
  ["without a network", changed({ network: undefined }), /damaged/],
  ["of a later format", changed({ version: 2 }), /format version 2, newer/],
  ["of another game", changed({ ruleset: "chu@1" }), /trained on Chu shogi, not Little shogi/],
  ["of rules that are not known", changed({ ruleset: "chu@99" }), /cannot be loaded.*no revision/],
  ["of another rule", changed({ ruleset: { ...rules, rules: { ...rules.rules, check: "binding" } } }), /rule "check"/],
  ["that are a path", FILE, /not Zushiki's weights. Give the contents/],
  ["that are nothing", null, /not Zushiki's weights/],
])("weights %s are refused", async (_, weights, message) => {
  await expect(createEngine(game, { weights })).rejects.toMatchObject({
    code: "bad-input",
    message: expect.stringMatching(message),
  });
});

test("the command line names the file that it refuses", () => {
  for (const [ruleset, cause] of [
    ["chu", "trained on Little shogi, not Chu shogi"],
    ["gomoku", "only the shogis"],
  ]) {
    const { status, stderr } = zushiki(["analyse", ruleset, "--weights", FILE]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(`^error: .*little.weights.*${cause}.*\n$`)]);
  }
});

test.each(Object.entries(SHIPPED))("%s comes with weights, which a changed rule goes without", async (id, entry) => {
  const { default: file } = await entry.load();
  expect(JSON.stringify(file).length).toBeLessThan(2_000_000);
  expect(file.made).toMatch(/^zushiki train /);
  expect(await networkFor(await loadGame(id))).toBeInstanceOf(Int16Array);
  expect(await networkFor(await loadGame(id, { set: { "end.noMove": "draws" } }))).toBeUndefined();
});

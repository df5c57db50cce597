import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { zushiki, zushikiJson } from "../support/cli.js";

const folder = mkdtempSync(join(tmpdir(), "zushiki-mate-"));
afterAll(() => rmSync(folder, { recursive: true }));

const IN_ONE = "4k4/9/4P4/9/9/9/9/9/9 b G 1";
const IN_THREE = "3sks3/9/4S4/9/9/8B/9/9/9 b S2rb4g4n4l18p 1";
const NONE = "4k4/9/9/9/9/9/9/9/9 b G 1";

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}
const rows = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("one position", () => {
  expect(zushikiJson("mate", "shogi", "--position", IN_THREE, "--nodes", "9000")).toMatchObject({
    result: "mate",
    plies: 3,
    line: ["1f5b+", "6a5b", "S*6b"],
    nodes: expect.any(Number),
    seconds: expect.any(Number),
  });
});

test("JSON lines as Windows saves them: a bad line is named, and the rest are solved", () => {
  const lines = [{ id: "a", position: IN_ONE }, { id: "b", position: "9/9 b - 1" }, [], { position: NONE }];
  const path = file("set.jsonl", `\ufeff${lines.map((line) => JSON.stringify(line)).join("\r\n")}\r\n\r\n`);
  const { status, stdout, stderr } = zushiki(["mate", "shogi", path, "--json"]);
  expect(rows(stdout)).toMatchObject([
    { id: "a", result: "mate", line: ["G*5b"] },
    { id: "set.jsonl:4", result: "no-mate", plies: null, line: [] },
  ]);
  expect(stderr).toMatch(/^error: b: .*\nerror: set.jsonl:3: Line 3 should be/);
  expect(status).toBe(1);
});

test("records are solved from their own start, whatever solution they hold", () => {
  const path = file("set.usi", `position sfen ${IN_ONE} moves G*5b\nposition sfen ${IN_THREE}\n`);
  const { status, stdout } = zushiki(["mate", path]);
  expect(stdout).toMatch(
    /^set.usi:1: Mate in 1, the shortest.*\n {2}G\*5b\nset.usi:2: Mate in 3.*\n.*\n2 mated, 0 without/,
  );
  expect(status).toBe(0);
});

test("a slip in a written solution is named, and its problem is still solved", () => {
  const path = file("slip.usi", `position sfen ${IN_THREE} moves 1f5b+ 6a5b G*6b\n`);
  const { status, stdout, stderr } = zushiki(["mate", path]);
  expect([status, stdout, stderr]).toEqual([1, expect.stringMatching(/Mate in 3/), expect.stringMatching(/Line 1/)]);
});

test("JSON lines are read as the game that their board fits", () => {
  const path = file("chu.jsonl", '{"position": "11k/12/11G/9N2/12/12/12/12/12/12/12/12 b - 1"}');
  expect(rows(zushiki(["mate", path, "--json"]).stdout)).toMatchObject([{ result: "mate", plies: 1 }]);
});

test("a game without mate is refused", () => {
  expect(zushiki(["mate", "hasami"])).toMatchObject({ status: 1, stderr: expect.stringMatching(/^error: .*no royal/) });
});

test("go mate", () => {
  const asked = [
    [IN_THREE, "60000"],
    [NONE, "60000"],
    [`${IN_ONE} moves G*5b`, "infinite"],
    [IN_THREE, "0"],
    ["9 b", "1"],
  ];
  const input = asked.map(([position, limit]) => `position sfen ${position}\ngo mate ${limit}\n`).join("");
  expect(zushiki(["engine"], { input }).stdout.match(/(?<=^checkmate ).*/gm)).toEqual([
    "1f5b+ 6a5b S*6b",
    "nomate",
    "nomate",
    "timeout",
    "timeout",
  ]);
});

// Installs the package in an empty folder and uses it there. `npm run test:package [-- SPEC]` tries the output of
// `npm pack`, or else anything that `npm install` takes, such as a git URL.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { build, createLogger } from "vite";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const home = mkdtempSync(join(tmpdir(), "zushiki-user-"));
const installed = join(home, "node_modules/zushiki");
const bin = join(home, "node_modules/.bin/zushiki");

const run = (program, args, cwd = home) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
const zushiki = (line) => JSON.parse(run(bin, [...line.split(" "), "--json"]));
const read = (file) => readFileSync(join(installed, file), "utf8");

function install() {
  const pack = () => join(home, run("npm", ["pack", "--silent", "--pack-destination", home], ROOT).trim());
  const spec = process.argv[2] ?? pack();
  writeFileSync(join(home, "package.json"), '{ "private": true, "type": "module" }');
  run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", spec]);
}

async function contents() {
  const { messages, pkg } = await publint({ pkgDir: installed, pack: false, level: "warning" });
  assert.deepEqual(
    messages.map((message) => formatMessage(message, pkg)),
    [],
  );
  for (const dead of ["src", "dist/cli/main.js", "dist/.tsbuildinfo"]) assert(!existsSync(join(installed, dead)), dead);
  assert.match(read("dist/web/licenses.md"), /## preact/);
  assert.match(execFileSync(`${bin}-engine`, { input: "usi\n", encoding: "utf8" }), /usiok/);
  assert.match(read("dist/bin/licenses.md"), /## fastest-levenshtein/);
  assert.doesNotMatch(read("dist/web/licenses.md") + read("dist/bin/licenses.md"), /GPL|General Public/);
  assert.deepEqual(readdirSync(join(installed, "licenses")), readdirSync(join(ROOT, "licenses")));
}

function commands() {
  assert.equal(zushiki("perft chu 2").nodes, 1296);
  assert.equal(zushiki("analyse shogi --depth 3 --threads 2").depth, 3);
  assert.equal(zushiki("study san-noku-narabe --games 2 --nodes 20 --workers 2 --out study")[0].games, 2);
  zushiki("match shogi zushiki xboard:zushiki --games 1 --depth 1 --max-plies 8 --out match");
  assert.equal(zushiki("replay match/games/0001.json").plies, 8);
  assert.equal(zushiki("train tori --games 8 --nodes 20 --rounds 1 --out tori.weights").rounds.length, 1);
  assert(zushiki("diff chu/dlp node_modules/zushiki/examples/chu-reading.json").length > 0);
}

async function server() {
  const child = spawn(bin, ["serve", "--port", "0", "--data", "data"], { cwd: home });
  const exited = once(child, "exit");
  try {
    const [greeting] = await Promise.race([once(child.stdout, "data"), exited]);
    const [url] = /http\S+/.exec(greeting);
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    for (const file of [script, "sw.js", "embed.js"]) assert.equal((await fetch(new URL(file, url))).status, 200);
    const created = await fetch(new URL("api/games", url), { method: "POST", body: '{"ruleset":"wa"}' });
    assert.equal((await created.json()).seats.length, 2);
  } finally {
    child.kill();
    await exited;
  }
}

function library() {
  cpSync(new URL("user", import.meta.url), home, { recursive: true });
  const tsc = [
    join(ROOT, "node_modules/typescript/bin/tsc"),
    "bot.ts",
    "scholar.ts",
    "--strict",
    "--skipDefaultLibCheck",
    "--target",
    "es2022",
  ];
  run(process.execPath, [...tsc, "--module", "esnext", "--moduleResolution", "bundler", "--noEmit"]);
  run(process.execPath, [...tsc, "--module", "nodenext"]);
  const report = JSON.parse(run(process.execPath, ["bot.js"]));
  assert.deepEqual(report, { sameMove: true, refusal: "unknown-name", drawn: true, facts: [true, true, true] });
  assert.equal(run(process.execPath, ["scholar.js"]), "2 draw\n");
}

async function browserBundle() {
  const warnings = [];
  const warn = (message) => warnings.push(message);
  const customLogger = { ...createLogger("error"), warn, warnOnce: warn };
  writeFileSync(join(home, "index.html"), '<script type="module" src="bot.js"></script>');
  const { output } = await build({
    root: home,
    configFile: false,
    logLevel: "warn",
    customLogger,
    build: { write: false },
  });
  assert.deepEqual(warnings, []);

  const chunks = new Map(output.map((chunk) => [chunk.fileName, chunk]));
  const isChu = (chunk) => chunk.facadeModuleId?.endsWith("catalogue/games/chu/index.js");
  const needed = new Set(output.filter((chunk) => chunk.isEntry || isChu(chunk)));
  for (const chunk of needed) for (const name of chunk.imports) needed.add(chunks.get(name));
  const modules = [...needed].flatMap((chunk) => chunk.moduleIds);
  const folders = modules.flatMap((id) => /(?:catalogue\/games|families)\/[\w-]+(?=\/)/.exec(id) ?? []);
  assert.deepEqual([...new Set(folders)].sort(), ["catalogue/games/chu", "families/common", "families/shogi"]);
}

try {
  for (const step of [install, contents, commands, server, library, browserBundle]) {
    const began = performance.now();
    await step();
    console.log(`ok ${step.name} (${((performance.now() - began) / 1000).toFixed(1)} s)`);
  }
} finally {
  rmSync(home, { recursive: true, force: true });
}

// Runs the studies and reconstructions behind docs/findings.md, and rewrites its commands and tables.
//   npm run bench:findings -- [NAME…] [--out DIR] [--share 0.25] [--workers N]
// With --out the records and reports are kept and a run resumes. --share plays only that part of the games.
// Read the prose against the new tables afterwards.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { writeAtomically } from "../dist/node/files.js";
import { RECONSTRUCTIONS, tabulateReconstruction } from "./findings/reconstructions.js";
import { STUDIES, tabulateStudy } from "./findings/studies.js";

const MAIN = fileURLToPath(new URL("../dist/bin/main.js", import.meta.url));
const PAGE = fileURLToPath(new URL("../docs/findings.md", import.meta.url));
const PLANS = { ...RECONSTRUCTIONS, ...STUDIES };

function run(name, { out, share, workers }) {
  const plan = PLANS[name];
  const [verb, tabulate] = name in STUDIES ? ["study", tabulateStudy] : ["reconstruct", tabulateReconstruction];
  const games = Math.ceil(plan.games * Number(share));
  const command = [verb, ...plan.args, "--games", `${games}`, "--nodes", `${plan.nodes}`, "--out"];
  const extras = ["--json", ...(workers ? ["--workers", workers] : [])];
  const output = execFileSync(process.execPath, [MAIN, ...command, join(out, name), ...extras], {
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 2 ** 26,
  });
  const { table, caption } = tabulate(plan, JSON.parse(output), join(out, name));
  const quoted = command.map((word) => (/^[\w/.,=-]+$/.test(word) ? word : `'${word}'`));
  const rule = table[0].map(() => "---");
  return [
    ["```sh", `zushiki ${quoted.join(" ")} ${name}`, "```"].join("\n"),
    table
      .toSpliced(1, 0, rule)
      .map((row) => `| ${row.join(" | ")} |`)
      .join("\n"),
    caption,
  ].join("\n\n");
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: "string" }, share: { type: "string", default: "1" }, workers: { type: "string" } },
});
if (positionals.some((name) => !Object.hasOwn(PLANS, name)) || !(Number(values.share) > 0)) {
  console.error(`Usage: findings.js [${Object.keys(PLANS).join("|")}]… [--out DIR] [--share PART] [--workers N]`);
  process.exit(2);
}
const out = values.out ?? mkdtempSync(join(tmpdir(), "zushiki-findings-"));
for (const name of positionals.length > 0 ? positionals : Object.keys(PLANS)) {
  const block = run(name, { ...values, out });
  const page = readFileSync(PAGE, "utf8");
  const place = new RegExp(`(<!-- study ${name} -->).*?(<!-- end -->)`, "s");
  if (!place.test(page)) throw new Error(`docs/findings.md has no place for ${name}.`);
  writeAtomically(
    PAGE,
    page.replace(place, (_, open, close) => `${open}\n\n${block}\n\n${close}`),
  );
  console.log(`${block}\n`);
}
if (!values.out) rmSync(out, { recursive: true });

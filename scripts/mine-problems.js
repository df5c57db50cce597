// Mines self-play for mate problems with one solution, and writes a set for each ruleset. docs/engine.md has the method.
//
//   npm run problems -- [RULESET…] [--games N] [--seconds S] [--seed N] [--work DIR] [--out DIR]
//
// What each game yields is kept in the work folder, so a second run goes on where the first stopped.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import writeFileAtomic from "write-file-atomic";
import { integer } from "../dist/cli/options.js";
import { hasMate } from "../dist/engine/index.js";
import { mix, seededRandom } from "../dist/game/random.js";
import { listGames, loadGame, ZushikiError } from "../dist/index.js";
import { chooseProblems, pliesOf, quotaOf } from "./problems/choose.js";
import { problemFrom } from "./problems/pare.js";
import { selfPlay } from "./problems/self-play.js";

const SIZES = { chu: 150, shogi: 150 };
const USUAL_SIZE = 50;
/** Many turn out alike, so a length is proved until there are this many times its quota. */
const SURPLUS = 2;

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
const save = (path, value) => writeFileAtomic.sync(path, `${JSON.stringify(value, null, 2)}\n`);

async function mine(game, { games, seconds, seed, work, out }) {
  const name = game.id.replace("/", "_");
  const size = SIZES[game.id] ?? USUAL_SIZE;
  const path = join(work, `${game.ruleset.replace("/", "_")}-${seed}.json`);
  const fresh = { version: 1, games: 0, mates: 0, seconds: 0, found: [] };
  const kept = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : fresh;
  const wants = (plies) =>
    kept.found.filter((problem) => pliesOf(problem) === plies).length < SURPLUS * quotaOf(plies, size);
  const matesInGame = selfPlay(game);
  while (kept.games < games && kept.seconds < seconds) {
    const [began, known] = [cpuSeconds(), kept.found.length];
    const random = seededRandom(mix(seed) + kept.games++);
    const tried = new Set();
    for await (const { position, line } of matesInGame(random)) {
      kept.mates++;
      const problem = line.some((_, ply) => ply % 2 === 0 && wants(ply + 1))
        ? await problemFrom(position, line, wants, tried)
        : undefined;
      if (problem && !kept.found.some((other) => other.position === problem.position)) kept.found.push(problem);
    }
    kept.seconds += cpuSeconds() - began;
    if (kept.found.length > known) save(path, kept);
  }
  save(path, kept);

  const chosen = chooseProblems(game, kept.found, size);
  const problems = chosen.map(({ position, line }) => ({ position, line }));
  const set = { format: "zushiki-problems", version: 1, ruleset: game.ruleset, origin: "generated", problems };
  if (problems.length > 0) save(join(out, `${name}.json`), set);
  const lengths = [...new Set(chosen.map(pliesOf))].map(
    (plies) => `${chosen.filter((problem) => pliesOf(problem) === plies).length} in ${plies}`,
  );
  console.log(
    `${game.ruleset}: ${kept.games} games, ${kept.seconds.toFixed(0)} s of CPU, ${kept.mates} mates,`,
    `${kept.found.length} with one solution, ${chosen.length} chosen${chosen.length > 0 ? `: ${lengths.join(", ")}` : ""}`,
  );
}

const command = new Command("mine-problems")
  .argument("[rulesets...]", "by default, every shogi")
  .option("--games <n>", "games of self-play for each ruleset, earlier runs included", integer(0), Infinity)
  .option("--seconds <s>", "stop after the game that passes this much CPU time, earlier runs included", integer(0), 120)
  .option("--seed <n>", "the same seed gives the same games", integer(0), 1)
  .option("--work <dir>", "where to keep what was found", inProject("node_modules/.cache/problems"))
  .option("--out <dir>", "where to write the sets", inProject("web/problems/sets"))
  .parse();
const options = command.opts();
for (const folder of [options.work, options.out]) mkdirSync(folder, { recursive: true });
for (const id of command.args.length > 0 ? command.args : listGames().map(({ id }) => id)) {
  const game = await loadGame(id).catch((error) => {
    throw error instanceof ZushikiError ? command.error(`error: ${error.message}`) : error;
  });
  if (hasMate(game)) await mine(game, options);
  else if (command.args.length > 0) command.error(`error: ${game.name} has no royal piece to mate.`);
}

import type { Command } from "commander";
import { MAX_LEVEL } from "../../engine/index.js";
import { MAX_HASH, MAX_THREADS } from "../../search/analysis.js";
import { command, integer, RULESET_HELP, WEIGHTS, withJson, withPosition } from "../options.js";

export function addPlayCommands(program: Command): void {
  const play = command(
    program,
    "play",
    "play in the terminal",
    "play chu --level 3",
    "play shogi --side 2 --save game.kifu",
    "play game.kifu",
  );
  withPosition(play)
    .argument("<source>", `${RULESET_HELP}; or a record to go on from`)
    .option("--side <side>", 'the player that you are, by name or from 1; "all" for people only, "none" to watch')
    .option("--level <level>", `the computer's strength, from 1 to ${MAX_LEVEL}`, integer(1, MAX_LEVEL), MAX_LEVEL)
    .option("--time <ms>", "the computer's time for a move", integer(1), 1000)
    .option("--seed <number>", "seeds the dice, the opening and the weaker levels", integer(0))
    .option("--no-resign", "make the computer play a hopeless game to its end")
    .option(...WEIGHTS)
    .option("--ruleset <ruleset>", "read a record by this ruleset, whatever it says")
    .option("--save <file>", "write the game to this record after every move")
    .action(async (source, options) => (await import("../play.js")).play(source, options));

  const analyse = command(
    program,
    "analyse",
    "search a position, or look for a record's blunders",
    "analyse chu --time 5000",
    "analyse game.kifu --blunders",
  );
  withJson(withPosition(analyse))
    .alias("analyze")
    .argument("<source>", `${RULESET_HELP}; or a record, whose last position is searched`)
    .option("--time <ms>", "stop after this long; with no limit at all, a second", integer(1))
    .option("--depth <plies>", "stop at this depth", integer(1))
    .option("--nodes <count>", "stop after this many nodes", integer(1))
    .option("--threads <count>", "search on this many threads", integer(1, MAX_THREADS))
    .option("--hash <mb>", "the size of the hash table", integer(1, MAX_HASH))
    .option(...WEIGHTS)
    .option("--lines <count>", "report this many best moves; with --blunders, for each mistake", integer(1))
    .option("--level <level>", `weaken the search, from 1 to ${MAX_LEVEL}`, integer(1, MAX_LEVEL))
    .option("--ruleset <ruleset>", "read a record by this ruleset, whatever it says")
    .option("--ply <count>", "take a record's position after this many moves", integer(0))
    .option("--searchmoves <moves>", "consider only these first moves, parted by spaces")
    .option("--blunders", "search every position of the game and explain the moves that lose ground")
    .option(
      "--out <file>",
      "with --blunders, write the record with the marks as comments and the better lines as variations",
    )
    .action(async (source, options) => (await import("../analyse.js")).analyse(source, options));
}

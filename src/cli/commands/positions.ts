import type { Command } from "commander";
import { borrowBoard } from "../../game/inside.js";
import { checkPerftSize, divide, MAX_PERFT_DEPTH, perft } from "../../game/perft.js";
import { listGames } from "../../index.js";
import {
  command,
  integer,
  type JsonOption,
  openPosition,
  type PositionOptions,
  RULESET_HELP,
  withJson,
  withPosition,
} from "../options.js";
import { print, table } from "../output.js";

type Options = PositionOptions & JsonOption;

export function addPositionCommands(program: Command): void {
  withJson(command(program, "games", "list the games and their rulesets", "games")).action(games);
  withJson(withPosition(command(program, "show", "draw a position", 'show chu --moves "7i7h 6d6e"')))
    .argument("<ruleset>", RULESET_HELP)
    .action(show);
  withJson(withPosition(command(program, "moves", "list the legal moves", "moves shogi --set handicap=rook")))
    .argument("<ruleset>", RULESET_HELP)
    .action(moves);
  withJson(withPosition(command(program, "perft", "count the lines of play to a depth", "perft chu 4")))
    .argument("<ruleset>", RULESET_HELP)
    .argument("<depth>", "plies", integer(0, MAX_PERFT_DEPTH))
    .option("--divide", "give the count after each first move")
    .option("--no-bulk", "play the last ply's moves instead of only counting them")
    .action(count);
}

function games(options: JsonOption): void {
  const all = listGames();
  print(options, all, () => table(all.map((game) => [game.name, game.kanji, game.size, game.rulesets.join(" ")])));
}

async function show(ruleset: string, options: Options): Promise<void> {
  const position = await openPosition(ruleset, options);
  const { drawPosition } = await import("../terminal-board.js");
  const value = { position: String(position), turn: position.turn, outcome: position.outcome ?? null };
  print(options, value, () => `${drawPosition(position)}\n${position}`);
}

async function moves(ruleset: string, options: Options): Promise<void> {
  const legal = (await openPosition(ruleset, options)).moves();
  print(options, legal, () => legal.join("\n"));
}

async function count(
  ruleset: string,
  depth: number,
  options: Options & { divide?: boolean; bulk: boolean },
): Promise<void> {
  const board = borrowBoard(await openPosition(ruleset, options));
  checkPerftSize(board, depth);
  const began = performance.now();
  const parts = options.divide && depth > 0 ? [...divide(board, depth, options.bulk)] : undefined;
  const nodes = parts?.reduce((sum, [, part]) => sum + part, 0) ?? perft(board, depth, options.bulk);
  const seconds = (performance.now() - began) / 1000;
  print(options, { nodes, seconds, divide: parts && Object.fromEntries(parts) }, () =>
    [...(parts ?? []).map(([move, part]) => `${move} ${part}`), `${nodes} nodes in ${seconds.toFixed(3)} s`].join("\n"),
  );
}

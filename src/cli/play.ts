// A game in the terminal. Lines are read as they come, so a script can pipe its moves in.

import { createInterface } from "node:readline";
import { createEngine } from "../engine/index.js";
import { ZushikiError } from "../index.js";
import { openWeights } from "../protocols/weights.js";
import { formatMove } from "../records/index.js";
import { spellMove } from "../records/notation/index.js";
import type { WeightsOption } from "./options.js";
import { report } from "./output.js";
import { openSource } from "./source.js";
import { drawPosition } from "./terminal-board.js";
import { type PlayOptions, TerminalGame } from "./terminal-game.js";

const HELP = `Type a move, or one of:
  moves [SQUARE]  list the legal moves, or those from a square
  hint            ask the computer
  undo            take back your last move
  board           draw the position
  save FILE       write the game as a record; the extension picks the format
  declare         claim an impasse
  resign
  quit`;

export async function play(name: string, options: PlayOptions & WeightsOption): Promise<void> {
  const source = await openSource(name, options);
  const { game } = source.position;
  const engine = await createEngine(game, { weights: await openWeights(options.weights, game) });
  const input = createInterface({
    input: process.stdin,
    ...(process.stdin.isTTY && { output: process.stdout, prompt: "> " }),
  });
  input.on("SIGINT", () => process.exit(130));
  const lines = input[Symbol.asyncIterator]();
  try {
    const table = new TerminalGame(source, engine, options);
    console.log(`${game.name}. Type a move, or "help".\n`);
    while (await table.advance()) {
      if (process.stdin.isTTY && !process.stdin.readableEnded) input.prompt();
      const { done, value } = await lines.next();
      if (done || /^\s*(quit|exit)\s*$/i.test(value)) break;
      await obey(table, value.trim()).catch((error: unknown) => {
        if (!(error instanceof ZushikiError)) throw error;
        report(error.message);
      });
    }
  } finally {
    input.close();
  }
}

async function obey(game: TerminalGame, line: string): Promise<void> {
  const { position, people } = game;
  const player = position.turn as number;
  const [, word, rest] = /^(\S*)\s*(.*)$/s.exec(line) as string[];
  const commands: Record<string, () => unknown> = {
    "": () => undefined,
    help: () => console.log(HELP),
    board: () => console.log(`${drawPosition(position)}\n${position}`),
    moves: () => {
      const moves = position.moves().filter((move) => move.startsWith(rest));
      console.log(moves.join(" ") || "There are none.");
    },
    hint: async () => console.log(`Try ${formatMove(position, await game.hint(), "western")}.`),
    undo: () => game.perform({ kind: "undo", players: people }),
    save: async () => {
      await game.save(rest || undefined);
      console.log("Saved.");
    },
    declare: () => game.perform({ kind: "declare", player }),
    resign: () => game.perform({ kind: "resign", player }),
  };
  if (Object.hasOwn(commands, word.toLowerCase())) await commands[word.toLowerCase()]();
  else game.perform({ kind: "move", player, move: spellMove(position, line) });
}

import * as v from "valibot";
import type { Engine } from "../engine/index.js";
import { strategyOf } from "../engine/thinker.js";
import type { Game, Outcome, Position } from "../game/game.js";
import { borrowBoard, mechanicsOf, played, randomMove } from "../game/inside.js";
import { winByDeclaration } from "../play/endings.js";
import { MAX_LEVEL } from "../search/analysis.js";
import { openingMove, randomFor } from "../trials/opening.js";
import { actorOf } from "../view/scene.js";
import { digestOf, type Method, type PlayedGame, summarySchema } from "./job.js";
import { average, leadOf, rounded, tensionOf } from "./tension.js";

/** Plays a study's game. Nothing but the arguments' values decides it: the engine is cleared before every move. */
export async function selfPlay(game: Game, engine: Engine, method: Method, index: number): Promise<PlayedGame> {
  const { rival, seed, openingPlies, maxPlies } = method;
  const { dice, layout } = mechanicsOf(game);
  const seats = game.players.length;
  const [chance, whim] = [randomFor(seed, 2 * index), randomFor(seed, 2 * index + 1)];
  const rivalSeat = rival ? index % seats : null;
  const board = layout.sites.filter(({ role }) => role !== "bar" && role !== "off");
  const untouched = new Set(board.map(({ name }) => name));
  const strategy = await strategyOf(game);
  const moves: string[] = [];
  const choices: number[] = [];
  const leads: number[] = [];

  async function choose(position: Position): Promise<string> {
    if (position.turn === "chance") {
      if (seats === 2) {
        borrowBoard(position);
        leads.push(leadOf(strategy.evaluate(), dice));
      }
      return randomMove(position, chance);
    }
    const options = played(position).legalMoves().length;
    choices.push(options);
    if (!dice && position.ply < openingPlies) return openingMove(position, chance);
    const { nodes, level } = rival && position.turn === rivalSeat ? rival : method;
    if (nodes === 0 || options === 1) return randomMove(position, whim);
    engine.clear();
    const mistakes = Math.floor(whim() * 2 ** 30);
    // The opening has been drawn already, so full strength plays its plain best.
    const { move, score } = await engine.analyse(position, {
      nodes,
      level,
      seed: level < MAX_LEVEL ? mistakes : undefined,
    });
    if (!dice) leads.push(leadOf(position.turn === 0 ? score : -score, dice));
    return move;
  }

  let position = game.start();
  const first = actorOf(position);
  let outcome: Outcome | undefined;
  for (;;) {
    if (untouched.size > 0) for (const { site } of position.pieces()) untouched.delete(site);
    outcome = position.outcome ?? winByDeclaration(position);
    if (outcome || position.ply >= maxPlies) break;
    position = position.play(await choose(position));
    moves.push(position.lastMove as string);
  }
  const summary = {
    outcome: outcome ? { scores: [...outcome.scores], rule: outcome.rule } : null,
    first,
    rivalSeat,
    plies: moves.length,
    digest: digestOf(moves),
    branching: choices.length > 0 ? rounded(average(choices)) : null,
    coverage: rounded(1 - untouched.size / board.length),
    ...tensionOf(leads, outcome),
  };
  // The schema puts the fields in the order that they have when read back from a file or from Redis.
  return { summary: v.parse(summarySchema, summary), moves };
}

import { describeOutcome } from "../game/outcome.js";
import { grouped, type SoldierCount } from "../game/solution.js";
import type { Position } from "../index.js";
import { type Solution, solve } from "../research/index.js";
import { type JsonOption, openPosition, type PositionOptions } from "./options.js";
import { print, showStatus, table } from "./output.js";

const COUNT_LABELS: Readonly<Record<string, string>> = {
  finished: "Finished games",
  moverWins: "Won by the side to move",
  moverLoses: "Lost by the side to move",
  drawn: "Drawn",
  soldiersWinToMove: "Won by the soldiers, soldiers to move",
  soldiersWinWithGeneralToMove: "Won by the soldiers, general to move",
};

export async function showSolution(ruleset: string, options: PositionOptions & JsonOption): Promise<void> {
  const position = await openPosition(ruleset, options);
  const began = performance.now();
  const solution = await solve(position, showStatus);
  showStatus("");
  const seconds = (performance.now() - began) / 1000;
  print(options, { ...solution, position: String(position), seconds }, () => describe(position, solution));
}

function describe(position: Position, solution: Solution): string {
  const { outcome, game, turn } = position;
  if (outcome) return `The game is over. ${describeOutcome(outcome, game.players)}`;
  const { value, plies, line, moves, states, scope, counts, bySoldiers, caveat } = solution;
  const length = value === "draw" ? "" : ` in ${plies} ${plies === 1 ? "ply" : "plies"}`;
  const keeping = `${value === "win" ? "Winning" : "Drawing"} moves (${moves.length} of ${position.moves().length})`;
  return [
    `${game.players[turn as number]} to move: a ${value}${length}.${caveat ? ` ${caveat}` : ""}`,
    `Best line: ${line.join(" ")}${value === "draw" && !endsGame(position, line) ? " …" : ""}`,
    ...(value === "loss" ? [] : [`${keeping}: ${moves.join(" ")}`]),
    "",
    `${grouped(states)} states: ${scope}.`,
    table(Object.entries(counts).map(([name, count]) => [COUNT_LABELS[name], grouped(count)])),
    ...(bySoldiers ? ["", describeSoldierCounts(bySoldiers)] : []),
  ].join("\n");
}

function endsGame(position: Position, line: readonly string[]): boolean {
  return line.reduce((at, move) => at.play(move), position.game.start(String(position))).outcome !== undefined;
}

function describeSoldierCounts(counts: readonly SoldierCount[]): string {
  const heads = [
    "Soldiers",
    "Placings",
    "Won, to move",
    "Won, general to move",
    "Won with only so many of these soldiers",
  ];
  const rows = counts
    .toReversed()
    .map(({ soldiers, placings, soldiersToMove, generalToMove, handicaps, handicapsWon }) => [
      ...[soldiers, placings, soldiersToMove, generalToMove].map(grouped),
      `${grouped(handicapsWon)} of ${grouped(handicaps)}`,
    ]);
  return table([heads, ...rows.slice(0, -1)]);
}

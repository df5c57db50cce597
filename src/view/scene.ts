// What a board that knows no rules is told of a game and of a position.
import type { Fact } from "../game/family.js";
import type { Game, Position } from "../game/game.js";
import { mechanicsOf, played } from "../game/inside.js";
import type { Layout, MoveDetail, PieceKind, Scene, Setup } from "../game/view.js";

/** How a game looks. */
export interface GameView {
  readonly layout: Layout;
  readonly pieces: readonly PieceKind[];
  readonly dice: boolean;
  /** Who may share a site: one side's men in a pile, or the players' single markers. Absent if nobody may. */
  readonly sharing?: "piles" | "markers";
}

export function viewOf(game: Game): GameView {
  const { layout, pieces, dice, sharing } = mechanicsOf(game);
  return { layout, pieces, dice, sharing };
}

/** Exact figures to show beside the rules. */
export function factsOf(game: Game): readonly Fact[] {
  return mechanicsOf(game).facts ?? [];
}

/** Whether the players decide anything. */
export function hasChoices(game: Game): boolean {
  return !mechanicsOf(game).pureChance;
}

/** Whether the game has pieces of many kinds on numbered squares, as the shogis' notations and formats need. */
export function hasArmy(game: Game): boolean {
  return mechanicsOf(game).army !== undefined;
}

/** By name, the squares that each of a game's handicaps empties. */
export function handicapsOf(game: Game): ReadonlyMap<string, readonly string[]> {
  return mechanicsOf(game).army?.handicaps ?? new Map();
}

/** Whether `attackersOf` can tell anything of this game. */
export function knowsAttackers(game: Game): boolean {
  return mechanicsOf(game).board.attackers !== undefined;
}

/** The text that `game.start` takes for a setup. */
export function setupText(game: Game, setup: Setup): string {
  return mechanicsOf(game).compose(setup);
}

/** The player whose turn it is to move or to throw. */
export function actorOf(position: Position): number {
  return position.turn === "chance" ? (sceneOf(position).thrower ?? 0) : position.turn;
}

/** Every part of a screen asks about the same position, and a large board's scene is costly. */
let lastSeen: { position: Position; scene: Scene } | undefined;

export function sceneOf(position: Position): Scene {
  if (lastSeen?.position !== position) lastSeen = { position, scene: played(position).board().scene() };
  return lastSeen.scene;
}

/** Every legal move with its picks and effects. */
export function moveDetails(position: Position): MoveDetail[] {
  const moves = played(position).legalMoves();
  const board = played(position).board();
  return Array.from(moves, (move) => board.detail(move));
}

export function lastMoveDetail(position: Position): MoveDetail | undefined {
  const { previous, move } = played(position);
  return previous?.board().detail(move);
}

/** Part of a turn of several men, from its picks: how it is spelled, and the faces that are still to be played. */
export function partialTurn(position: Position, picks: readonly string[]): { text: string; dice: string[] } {
  return played(position).board().partial?.(picks) ?? { text: picks.join(""), dice: [] };
}

import type { Game } from "./game.js";

/** A game, or as much as is stored of one in order to list it. */
export interface Sides extends Pick<Game, "players">, Partial<Pick<Game, "rules">> {
  readonly isHandicap?: boolean;
}

export function isHandicap(game: Sides): boolean {
  return game.isHandicap ?? (game.rules?.handicap?.value ?? "none") !== "none";
}

/** In place of `game.players`, for naming them: in a handicap game Japanese does not say who moves first. */
export function sidesOf(game: Sides): readonly string[] {
  return isHandicap(game) ? ["shitate", "uwate"] : game.players;
}

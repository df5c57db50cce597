import type { Position } from "../../game/game.js";
import { squareName } from "../../game/grid.js";
import type { MoveDetail } from "../../game/view.js";
import { armyOf } from "../../records/army.js";
import { moveDetails } from "../../view/scene.js";

/** Follows the piece that a person is moving in XBoard, and tells the board which squares to light. */
export class Highlighter {
  #position: Position | undefined;
  #path: string[] = [];
  #put: string | undefined;

  put(square: string): void {
    this.#put = square;
  }

  /** A board of colour letters, or undefined if nothing can move from the square. */
  lift(position: Position, square: string): string | undefined {
    const moves = moveDetails(position);
    const along = (path: readonly string[]): MoveDetail[] =>
      moves.filter(({ picks }) => path.every((pick, step) => picks[step] === pick));
    // XBoard lifts the piece again where the first step of a longer move has put it.
    const onward = [...this.#path, square];
    const continues = position === this.#position && square === this.#put && along(onward).length > 0;
    const path = continues ? onward : [square];
    [this.#position, this.#path, this.#put] = [position, path, undefined];

    const colours = new Map<string, string>();
    for (const { picks, removes, becomes } of along(path)) {
      const target = picks[path.length] ?? square;
      const colour = picks.length > path.length + 1 ? "C" : becomes ? "M" : removes.length > 0 ? "R" : "Y";
      if ("YRMC".indexOf(colour) >= "YRMC".indexOf(colours.get(target) ?? "Y")) colours.set(target, colour);
    }
    if (colours.size === 0) return undefined;
    const army = armyOf(position.game);
    const rank = (row: number): string =>
      Array.from({ length: army.files }, (_, column) => colours.get(squareName(army, column, row)) ?? ".").join("");
    return Array.from({ length: army.ranks }, (_, row) => rank(row))
      .join("/")
      .replace(/\.+/g, (run) => String(run.length));
  }
}

// Which types of piece move alike, or as each other's reflections.
import { pieceOf, ROYAL } from "../encoding.js";
import type { Tables } from "../tables.js";

/** Equal for types that move alike. With `hand` -1, it is that of the type's reflection from left to right. */
export function gaitOf(tables: Tables, type: number, hand: 1 | -1 = 1): string {
  const { slides, jumps, powers } = tables.variant.types[type].movement;
  const turned = (direction: number): number => (8 + hand * direction) & 7;
  return String([
    tables.traits[pieceOf(type, 0)] & ROYAL,
    slides.map((_, direction) => slides[turned(direction)]),
    jumps.map(([right, forward]) => `${hand * right + 0}:${forward}`).sort(),
    powers.map((power) => [power.kind, power.reach, power.onward, power.directions.map(turned).sort()]),
  ]);
}

/** By type, its reflection; undefined if some type has none, so that left and right are not alike in this game. */
export function reflections(tables: Tables): number[] | undefined {
  const gaits = tables.variant.types.map((_, type) => gaitOf(tables, type));
  const twins = gaits.map((gait, type) => {
    const reflected = gaitOf(tables, type, -1);
    return reflected === gait ? type : gaits.indexOf(reflected);
  });
  return twins.includes(-1) ? undefined : twins;
}

// Games are scarce, so a row is learned as a sum of parts, most of which it shares with rows for like pieces on like
// squares. What is rarely seen then takes after its kin.
import { pieceOf } from "../encoding.js";
import type { Tables } from "../tables.js";
import { gaitOf } from "./gaits.js";
import { MOST_HELD, OFF_BOARD, RING_STATES, type Rows, TENSIONS } from "./rows.js";

export function kinshipOf(tables: Tables, roles: Uint8Array, rows: Rows): (row: number) => string[] {
  const { gridFiles, gridRanks, radius } = rows;
  const span = 2 * radius + 1;
  const gaits = tables.variant.types.map((_, type) => gaitOf(tables, type));
  const split = (index: number, each: number): [number, number] => [Math.floor(index / each), index % each];

  /** From the kind alone to every piece of its side. */
  function classesOf(kind: number): [own: string, gait: string, role: string, side: string] {
    const [type, enemy] = split(kind, 2);
    const gait = gaits.indexOf(gaits[type]);
    return [`kind${kind}`, `gait${gait}/${enemy}`, `role${roles[pieceOf(type, 0)]}/${enemy}`, `side${enemy}`];
  }

  function placeKin(index: number): string[] {
    const [kind, cell] = split(index, gridFiles * gridRanks);
    const [rank, file] = split(cell, gridFiles);
    const [own, gait, role] = classesOf(kind);
    const edge = Math.min(file, gridFiles - 1 - file);
    return [own, `${own} rank${rank}`, `${gait} rank${rank} edge${edge}`, `${gait} cell${cell}`, `${role} cell${cell}`];
  }

  function nearKin(index: number): string[] {
    const [kind, cell] = split(index, span * span);
    const [down, across] = split(cell, span).map((offset) => offset - radius);
    const [own, gait, role, side] = classesOf(kind);
    const far = Math.max(Math.abs(down), Math.abs(across));
    const folded = `near${down},${Math.abs(across)}`;
    return [`${own} far${far}`, `${gait} ${folded}`, `${gait} by${cell}`, `${role} by${cell}`, `${side} ${folded}`];
  }

  function ringKin(index: number): string[] {
    const [cell, state] = split(index, RING_STATES);
    const [down, across] = split(cell, 5).map((offset) => offset - 2);
    const far = Math.max(Math.abs(down), Math.abs(across));
    const folded = `ring${down},${Math.abs(across)}`;
    const attackers = state === OFF_BOARD ? [] : [`${folded} attackers${Math.floor(state / 3) % 4}`];
    return [`ring${cell} state${state}`, `${folded} state${state}`, `ring${far} state${state}`, ...attackers];
  }

  function tensionKin(index: number): string[] {
    const [kind, tension] = split(index, TENSIONS);
    const [own, , role, side] = classesOf(kind);
    return [own, role, side].map((like) => `${like} tension${tension}`);
  }

  /** To hold three is to hold a first, a second and a third. */
  function handKin(index: number): string[] {
    const [kind, more] = split(index, MOST_HELD);
    const [own, , role] = classesOf(kind);
    return Array.from({ length: more + 1 }, (_, nth) => [`${own} held${nth}`, `${role} held${nth}`]).flat();
  }

  const parts = [
    [rows.hand, handKin],
    [rows.tension, tensionKin],
    [rows.ring, ringKin],
    [rows.near, nearKin],
    [rows.place, placeKin],
  ] as const;
  return (row) => {
    const part = parts.find(([first]) => row >= first);
    return part ? part[1](row - part[0]) : [`row${row}`];
  };
}

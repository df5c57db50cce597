// Games are scarce, so a row is learned as a sum of parts, most of which it shares with rows for like pieces on like
// squares. What is rarely seen then takes after its kin.
import { pieceOf } from "../encoding.js";
import type { Tables } from "../tables.js";
import { gaitOf } from "./gaits.js";
import { DROP_CHECKS, OFF_BOARD, RING_STATES, type Rows, TENSIONS } from "./rows.js";
import { RING } from "./siege.js";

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
    const [across, down] = RING[cell];
    const far = Math.max(Math.abs(down), Math.abs(across));
    const folded = `ring${down},${Math.abs(across)}`;
    const attackers = state === OFF_BOARD ? [] : [`${folded} attackers${Math.floor(state / 3) % 4}`];
    return [`square${cell} state${state}`, `${folded} state${state}`, `ring${far} state${state}`, ...attackers];
  }

  function plightKin(index: number): string[] {
    const [pressure, exits] = split(index, 5);
    const [threats, weak] = split(pressure, 4);
    const both = [`threats${threats} exits${exits}`, `weak${weak} exits${exits}`];
    return [`plight${index}`, ...both, `threats${threats}`, `exits${exits}`];
  }

  function dropCheckKin(index: number): string[] {
    const [type, checks] = split(index, DROP_CHECKS);
    return [`checks${checks}`, `drop${type} beside${checks >> 1}`, `drop${type} afar${checks & 1}`];
  }

  function factKin(index: number): string[] {
    const [type, fact] = split(index >> 1, rows.facts);
    const [own, gait, role, side] = classesOf(2 * type + (index & 1));
    const [prospect, tension] = split(fact, TENSIONS);
    // To hold three is to hold a first, a second and a third.
    const upTo = (most: number, name: string): string[] => Array.from({ length: most + 1 }, (_, nth) => name + nth);
    if (prospect === rows.prospects) return [...upTo(tension, `${own} held`), ...upTo(tension, `${role} held`)];
    const tense = [own, role, side].map((like) => `${like} tension${tension}`);
    if (rows.prospects === 1) return tense;
    return [...tense, `${gait} prospect${prospect}`, `${role} prospect${prospect}`, `${role} fact${fact}`];
  }

  const parts = [
    [rows.fact, factKin],
    [rows.dropCheck, dropCheckKin],
    [rows.plight, plightKin],
    [rows.ring, ringKin],
    [rows.near, nearKin],
    [rows.place, placeKin],
  ] as const;
  return (row) => {
    const part = parts.find(([first]) => row >= first);
    return part ? part[1](row - part[0]) : [`row${row}`];
  };
}

// Holds a ruleset to the figures that the evidence states.
import { inquiry } from "../../messages/en/inquiry.js";
import type { Text } from "../../messages/phrase.js";
import type { Rules } from "../../rules/rule.js";
import { EVIDENCE, type Evidence } from "../evidence/index.js";

/** One thing that a ruleset is held to, and whether it meets it. */
export interface Check {
  /** The item that says it. Absent where two answers conflict. */
  readonly evidence?: string;
  readonly text: Text;
  readonly holds: boolean;
  /** Whether breaking it excludes a candidate. */
  readonly binding: boolean;
}

/** The items whose figures concern a ruleset. A surviving sheet is one of many, and concerns only the rules that cite it. */
export function countingItems(game: string, base: Rules): Evidence[] {
  const cites = (id: string): boolean =>
    Object.values(base).some(({ basis }) => "evidence" in basis && basis.evidence === id);
  return EVIDENCE.filter(
    ({ id, type, games, counts }) => counts && games.includes(game) && (type !== "Artifact" || cites(id)),
  );
}

export function checkCounts(items: readonly Evidence[], found: Figures): Check[] {
  return items.flatMap(({ id: evidence, counts = {} }) => {
    const check = (holds: boolean, stated: Text, actual: Text): Check => {
      const text = holds ? inquiry.countMet(evidence, stated) : inquiry.countBroken(evidence, stated, actual);
      return { evidence, text, holds, binding: !counts.guessed };
    };
    const checks = (["pieces", "types", "spaces"] as const).flatMap((what) => {
      const [stated, actual] = [counts[what], found[what]];
      if (stated === undefined || actual === undefined) return [];
      return check(stated === actual, inquiry[what](stated), inquiry[what](actual));
    });
    const boards = counts.meant ? [counts.meant] : counts.boards;
    if (!boards || !found.board || found.mendedFrom === evidence) return checks;
    // No item says which way its longer side runs.
    const [fits, fitsTurned] = [found.board, found.board.toReversed()].map((sides) => boards.includes(sides.join("x")));
    const sizes = inquiry.board(boards.map((board) => board.replace("x", "×")));
    const stated = fitsTurned && !fits ? inquiry.eitherWay(sizes) : sizes;
    return [check(fits || fitsTurned, stated, inquiry.board([found.board.join("×")])), ...checks];
  });
}

interface Figures {
  readonly board?: readonly [files: number, ranks: number];
  /** The item whose size the board's basis says that it emends. */
  readonly mendedFrom?: string;
  readonly pieces?: number;
  readonly types?: number;
  readonly spaces?: number;
}

/** Read from the keys, since compiling each of thousands of candidates would take too long. */
export function figuresOf(rules: Rules): Figures {
  const number = (key: string): number | undefined => rules[key]?.value as number | undefined;
  const length = (key: string): number => (rules[key].value as readonly string[]).length;
  const [files, ranks, rows, spaces] = ["board.files", "board.ranks", "setup.ranks", "board.squares"].map(number);
  if (rules["setup.soldiers"]) return { pieces: length("setup.soldiers") + 1 };
  if (!files || !ranks) return { spaces };
  const { basis } = rules["board.files"];
  const size = { board: [files, ranks] as const, mendedFrom: basis.kind === "emended" ? basis.evidence : undefined };
  if (rows) return { ...size, pieces: 2 * rows * files };
  const kinds = Object.keys(rules).filter(isStart).map(length).filter(Boolean);
  return { ...size, pieces: 2 * kinds.reduce((sum, count) => sum + count, 0), types: kinds.length };
}

export function isStart(key: string): boolean {
  return key.endsWith(".start");
}

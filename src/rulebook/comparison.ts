import { loadGame } from "../catalogue/load.js";
import { contrast, moveChart } from "../diagrams/move-chart.js";
import type { Game } from "../game/game.js";
import { comparable } from "../game/inside.js";
import { clauseWords } from "../messages/en/clauses.js";
import { foldText } from "../messages/matching.js";
import type { Offset } from "../movement/betza.js";
import { type Comparable, type Difference, diffRules } from "../rules/diff.js";
import { type Clause, clauseReader } from "./clause.js";
import { type PieceEntry, type Rulebook, rulebookOf } from "./rulebook.js";

/** Something as each of two rulesets has it, or undefined where one lacks it. */
export type Pair<T> = readonly [T | undefined, T | undefined];

export interface PieceContrast {
  /** Tells it from the others of its comparison. */
  readonly id: string;
  readonly entries: Pair<PieceEntry>;
  readonly clauses: readonly Pair<Clause>[];
  readonly movesDiffer: boolean;
  /** A size of diagram that holds either move. */
  readonly radius: number;
  /** The squares on which the two diagrams disagree. */
  readonly tinted: readonly Offset[];
}

/** Two rulesets side by side: only the rules that differ. */
export interface Comparison {
  readonly books: readonly [Rulebook, Rulebook];
  readonly general: readonly Pair<Clause>[];
  readonly pieces: readonly PieceContrast[];
  readonly count: number;
  /** How many pieces of both move differently. */
  readonly moved: number;
}

/** Key by key, whatever pieces the codes stand for. */
export function diffGames(a: Game, b: Game): Difference[] {
  return diffRules(comparable(a), comparable(b));
}

/** `alsoKeys` are shown even where they make no difference in play. */
export function compareGames(a: Game, b: Game, alsoKeys: readonly string[] = []): Comparison {
  const books = [rulebookOf(a), rulebookOf(b)] as const;
  const readers = [a, b].map(clauseReader);
  const isOneGame = a.id.split("/")[0] === b.id.split("/")[0];
  const armies = books.map(({ pieces }) => (isOneGame ? byCode(pieces) : byName(pieces)));
  const differing = diffRules(renamed(a, armies[0]), renamed(b, armies[1])).map(({ key }) => key);
  const keys = [...new Set([...differing, ...alsoKeys])];

  const pieces = [...new Set(armies.flatMap((army) => [...army.keys()]))].flatMap((id): PieceContrast[] => {
    const entries = [armies[0].get(id), armies[1].get(id)] as const;
    const fields = keys.filter((key) => key.startsWith(`piece.${id}.`)).map((key) => key.split(".")[2]);
    if (fields.length === 0) return [];
    const clauses = fields.map((field): Pair<Clause> => {
      const [first, second] = entries.map((entry, side) => entry && readers[side](`piece.${entry.kind.code}.${field}`));
      return [first, second];
    });
    const radius = Math.max(...entries.map((entry) => (entry ? moveChart(entry.movement).radius : 0)));
    const [first, second] = entries.map((entry) => entry && moveChart(entry.movement, radius));
    const tinted = first && second ? contrast(first, second) : [];
    return [{ id, entries, clauses, movesDiffer: differing.includes(`piece.${id}.moves`), radius, tinted }];
  });
  const general = keys
    .filter((key) => !key.startsWith("piece."))
    .map((key) => [placed(readers[0](key)), placed(readers[1](key))] as const);
  const moved = pieces.filter(({ movesDiffer, entries }) => movesDiffer && entries.every(Boolean)).length;
  return { books, general, pieces, count: keys.length, moved };
}

/** A changed or user's ruleset beside its base, with the rules that were given only a new name or basis. */
export async function changesIn(game: Game): Promise<Comparison | undefined> {
  if (typeof game.ruleset === "string") return undefined;
  return compareGames(await loadGame(game.ruleset.base), game, Object.keys(game.ruleset.rules));
}

type Army = ReadonlyMap<string, PieceEntry>;

function byCode(pieces: readonly PieceEntry[]): Army {
  return new Map(pieces.map((piece) => [piece.kind.code, piece]));
}

/** Two games may use one code for unrelated pieces, or two codes for one. */
function byName(pieces: readonly PieceEntry[]): Army {
  const army = new Map<string, PieceEntry>();
  for (const piece of pieces) {
    const names = [piece.origin, piece.kind].map((kind) => kind && foldText(kind.kanji ?? kind.english));
    const id = names.join("+").replaceAll(".", "");
    army.set(army.has(id) ? `${id} ${piece.kind.code}` : id, piece);
  }
  return army;
}

/** With each piece under its id in the army, in keys and as what another promotes to. */
function renamed(game: Game, army: Army): Comparable {
  const ids = new Map([...army].map(([id, { kind }]) => [kind.code, id]));
  const rules = Object.entries(game.rules).map(([key, rule]) => {
    const [group, code, field] = key.split(".");
    if (group !== "piece") return [key, rule];
    const value = field === "promotes" ? (ids.get(rule.value as string) ?? rule.value) : rule.value;
    return [`piece.${ids.get(code) ?? code}.${field}`, { ...rule, value }];
  });
  return { ...comparable(game), rules: Object.fromEntries(rules) };
}

/** Away from its square's entry, a rule must say whose it is. */
function placed(clause: Clause | undefined): Clause | undefined {
  const square = /^square\.([^.]+)\./.exec(clause?.key ?? "")?.[1];
  return clause && square ? { ...clause, title: clauseWords.ofSquare(square, clause.title) } : clause;
}

/** Whichever side there is. */
export function eitherOf<T>([a, b]: Pair<T>): T {
  return (a ?? b) as T;
}

// Rules that no file names but that its game shows: a handicap by its start, and no rule of repetition by playing on.

import { resolveChanges } from "../catalogue/changes/resolve.js";
import { CompiledGame } from "../game/compiled-game.js";
import type { Game, Position } from "../game/game.js";
import { isHandicap } from "../game/handicap.js";
import { familyOf, mechanicsOf } from "../game/inside.js";
import type { RuleValue } from "../rules/rule.js";
import { RULESET_FORMAT, RULESET_VERSION } from "../rules/ruleset-file.js";
import { handicapsOf } from "../view/scene.js";
import { gameIdOf, perGame } from "./army.js";
import { ALL_HANDICAPS, handicapStart } from "./handicaps.js";
import type { GameRecord } from "./record.js";

type Options = Readonly<Record<string, RuleValue>>;

const variantsOf: (game: Game) => Map<string, Game> = perGame(() => new Map());

/** What `loadGame(game.ruleset, { set })` gives, for a reader that cannot wait in the middle of a game. */
export function withOptions(game: Game, set: Options): Game {
  const key = JSON.stringify(set);
  const known = variantsOf(game).get(key);
  if (known) return known;
  const { ruleset } = game;
  const bare = { format: RULESET_FORMAT, version: RULESET_VERSION, base: game.id, rules: {} } as const;
  const file = typeof ruleset === "string" ? { ...bare, base: ruleset } : ruleset;
  const { rules } = resolveChanges(bare, set, game.rules, familyOf(game));
  const changed = new CompiledGame(familyOf(game), {
    id: game.id,
    name: typeof ruleset === "string" ? `${game.name}, modified` : game.name,
    ruleset: { ...file, rules: { ...file.rules, ...rules } },
    rules: { ...game.rules, ...rules },
  });
  variantsOf(game).set(key, changed);
  return changed;
}

/** The options of each handicap, by its start. */
const handicapsByStart: (game: Game) => Map<string, Options> = perGame((game) => {
  if (typeof game.ruleset !== "string" || isHandicap(game)) return new Map();
  const startOf = (squares: readonly string[]): string => handicapStart(game, { changes: squares.join(" ") });
  // Japanese records know some handicaps that the rules do not list, or list on the other wing.
  const others = ALL_HANDICAPS.filter(({ game: id, rule }) => rule && id === gameIdOf(game)).map(
    ({ rule = "", changes }) => [rule, changes.split(" ")] as const,
  );
  const listed = [...handicapsOf(game)];
  return new Map<string, Options>([
    ...others.map(
      ([handicap, squares]) => [startOf(squares), { handicap, "handicap.squares": { [handicap]: squares } }] as const,
    ),
    ...listed.map(([handicap, squares]) => [startOf(squares), { handicap }] as const),
  ]);
});

/** The game with the handicap that a start shows, if it shows one: what White gave up counts in an impasse. */
export function withHandicap(start: Position): Game {
  const options = start.turn === 1 ? handicapsByStart(start.game).get(String(start)) : undefined;
  return options ? withOptions(start.game, options) : start.game;
}

/** Whether a position ends the game only by having come before, which players may overlook. */
export function endsByRepetition({ game, outcome }: Position): boolean {
  return outcome !== undefined && ["repetition", mechanicsOf(game).repetition.perpetual].includes(outcome.rule);
}

export function withoutRepetition(game: Game): Game {
  return withOptions(game, { repetition: "none" });
}

/**
 * Whether a reader that takes a file for the built-in `plain` will come to the rules of `game`. Without a record the
 * file is a bare position, which shows a handicap as well as it can.
 */
export function impliesRules(plain: Game, game: Game, record?: GameRecord): boolean {
  if (typeof game.ruleset === "string") return game.ruleset === plain.ruleset;
  const { format: _, version: __, base, rules, ...more } = game.ruleset;
  const keys = Object.keys(rules);
  if (base !== plain.ruleset || Object.values(more).some(Boolean) || keys.length === 0) return false;
  if (!record) return keys.every((key) => key.startsWith("handicap"));
  if (!keys.every((key) => key.startsWith("handicap") || key === "repetition")) return false;
  const start = String(game.start(record.start));
  let position = withHandicap(plain.start(start)).start(start);
  const isSame = (key: string): boolean =>
    JSON.stringify(position.game.rules[key]?.value) === JSON.stringify(game.rules[key].value);
  if (!keys.every((key) => key === "repetition" || isSame(key))) return false;
  if (!rules.repetition) return true;
  if (rules.repetition.value !== "none" || mechanicsOf(plain).repetition.kind !== "draw") return false;
  for (const { move } of record.moves) {
    if (position.outcome) return endsByRepetition(position);
    position = position.play(move);
  }
  return false;
}

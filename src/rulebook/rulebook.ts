// The one model of a rulebook, made from the rules that the engine plays. Text, HTML and the web app all show it.

import { EVIDENCE, type Evidence } from "../catalogue/evidence/index.js";
import { movementOf } from "../diagrams/piece-set.js";
import type { Fact } from "../game/family.js";
import type { Game } from "../game/game.js";
import { keysOf, mechanicsOf } from "../game/inside.js";
import type { PieceKind, Site } from "../game/view.js";
import { diagramWords } from "../messages/en/diagrams.js";
import type { Language, Phrase } from "../messages/phrase.js";
import type { Movement } from "../movement/movement.js";
import { describeRuleset } from "../rules/describe-ruleset.js";
import { quote, ZushikiError } from "../rules/errors.js";
import { isLabel, type Tally, tallyOf } from "../rules/rule.js";
import { findKinds } from "../view/pieces.js";
import { citationsOf } from "./bases.js";
import { type Clause, clauseReader } from "./clause.js";
import type { Run } from "./typeset.js";

/** A piece that has rules of its own. */
export interface PieceEntry {
  readonly kind: PieceKind;
  /** What a promoted piece was before. */
  readonly origin: PieceKind | undefined;
  /** @internal */
  readonly movement: Movement;
  /** Its move comes first. */
  readonly clauses: readonly Clause[];
}

/** A square of a picture sheet that has rules of its own. */
export interface SquareEntry {
  readonly site: Site;
  readonly clauses: readonly Clause[];
}

export interface Rulebook {
  readonly game: Game;
  /** `chu@1`, and for a user's ruleset what it changes in that. */
  readonly identity: string;
  readonly description: string | undefined;
  readonly notice: Phrase | undefined;
  readonly tally: Tally;
  readonly setup: readonly Clause[];
  readonly play: readonly Clause[];
  readonly pieces: readonly PieceEntry[];
  readonly squares: readonly SquareEntry[];
  readonly facts: readonly Fact[];
  /** The items that the rules cite, and then the others that concern the game. */
  readonly evidence: readonly { readonly item: Evidence; readonly cited: number }[];
  /** What a user's rules cite that the catalogue lacks: a source of their own, or a mistyped id. */
  readonly outsideEvidence: readonly { readonly id: string; readonly cited: number }[];
}

const SETUP = /^(board|setup|players|dice|die|handicap|square)(\.|$)/;

export function rulebookOf(game: Game): Rulebook {
  const { layout, pieces, facts = [] } = mechanicsOf(game);
  const read = clauseReader(game);
  const patterns = Object.keys(keysOf(game)).filter((pattern) => !isLabel(pattern));
  const stated = (keys: readonly string[]): Clause[] =>
    keys.filter((key) => Object.hasOwn(game.rules, key)).map((key) => read(key) as Clause);
  const general = stated(patterns.filter((pattern) => !pattern.includes("*")));
  const under = (group: string, name: string): Clause[] =>
    stated(patterns.filter((key) => key.startsWith(`${group}.*.`)).map((key) => key.replace("*", name)));
  const file = typeof game.ruleset === "string" ? undefined : game.ruleset;
  return {
    game,
    identity: describeRuleset(game.ruleset),
    description: file?.description,
    notice: layout.notice,
    tally: tallyOf(game.rules),
    setup: general.filter(({ key }) => SETUP.test(key)),
    play: general.filter(({ key }) => !SETUP.test(key)),
    pieces: withPromotions(pieces).flatMap((kind) => {
      const movement = movementOf(game, kind.code);
      const origin = kind.promoted ? pieces.find(({ promotesTo }) => promotesTo === kind.code) : undefined;
      return movement ? [{ kind, origin, movement, clauses: under("piece", kind.code) }] : [];
    }),
    squares: layout.sites
      .map((site) => ({ site, clauses: under("square", site.name) }))
      .filter(({ clauses }) => clauses.length > 0),
    facts,
    ...evidenceOf(game),
  };
}

/** Each piece followed by its promoted form. */
function withPromotions(kinds: readonly PieceKind[]): PieceKind[] {
  const byCode = new Map(kinds.map((kind) => [kind.code, kind]));
  const pairs = kinds
    .filter(({ promoted }) => !promoted)
    .flatMap((kind) => {
      const next = byCode.get(kind.promotesTo ?? "");
      return next?.promoted ? [kind, next] : [kind];
    });
  return [...new Set([...pairs, ...kinds])];
}

function evidenceOf({ id, rules }: Game): Pick<Rulebook, "evidence" | "outsideEvidence"> {
  const citations = citationsOf(rules);
  return {
    evidence: EVIDENCE.map((item) => ({ item, cited: citations.get(item.id) ?? 0 }))
      .filter(({ item, cited }) => cited > 0 || item.games.includes(id.split("/")[0]))
      .sort((a, b) => b.cited - a.cited),
    outsideEvidence: [...citations]
      .map(([id, cited]) => ({ id, cited }))
      .filter(({ id }) => !EVIDENCE.some((item) => item.id === id)),
  };
}

/** What else a piece is called, after its name in a language: last, its code. */
export function otherNames({ code, english, kanji, romaji, source }: PieceKind, language: Language = "en"): Run[] {
  const quoted = source && source.toLowerCase() !== english.toLowerCase() ? `“${source}”` : undefined;
  const names: Partial<Run>[] = [
    { text: language === "en" ? kanji : undefined },
    { text: romaji },
    { text: quoted, tag: "cite" },
    { text: code, tag: "code" },
  ];
  return names.filter((name): name is Run => name.text !== undefined);
}

/** The piece that a person means, with any others of the same name. */
export function findPieces({ game, pieces }: Rulebook, name: string): PieceEntry[] {
  const kinds = findKinds(game, name);
  const named = pieces.filter(({ kind }) => kinds.includes(kind));
  if (named.length === 0) throw new ZushikiError("unknown-name", diagramWords.noMovement(quote(game.name)));
  return named;
}

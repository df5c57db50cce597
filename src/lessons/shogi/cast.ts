// Which of a shogi's pieces play the parts in its lessons, and a small board for a few of them.
import { movementOf } from "../../diagrams/piece-set.js";
import type { Game } from "../../game/game.js";
import { type PieceKind, piecePhrase } from "../../game/view.js";
import type { Phrase } from "../../messages/phrase.js";
import type { Movement } from "../../movement/movement.js";
import type { Rule, RuleValue } from "../../rules/rule.js";
import { viewOf } from "../../view/scene.js";
import { SMALL, stageOf } from "../stage.js";

export interface Member extends PieceKind {
  readonly name: Phrase;
  readonly movement: Movement;
  /** How many a side starts with. */
  readonly count: number;
}

/** The codes are those of the pieces that move most like a king, a pawn, a gold general and a rook. */
export interface Cast {
  readonly game: Game;
  /** The kinds that can appear in a game, those of the setup first and the simpler before the stranger. */
  readonly members: readonly Member[];
  /** Undefined where no piece is royal. */
  readonly king: string | undefined;
  readonly pawn: string;
  readonly guard: string;
  readonly runner: string;
  member(code: string): Member;
}

/** A slide of this length is as good as any longer one on a practice board. */
const FAR = 4;
/** The rules that say how a power works. */
const POWER_KEYS = /^(lionDog|rangeJump|rankJump|rangeCapture|fire|emperor)\./;

export function castOf(game: Game): Cast {
  const all = new Map(
    viewOf(game).pieces.map((kind): [string, Member] => {
      const count = (game.rules[`piece.${kind.code}.start`]?.value as string[] | undefined)?.length ?? 0;
      return [
        kind.code,
        { ...kind, count, name: piecePhrase(kind), movement: movementOf(game, kind.code) as Movement },
      ];
    }),
  );
  const member = (code: string): Member => all.get(code) as Member;
  const appearing = new Set([...all.values()].filter(({ count }) => count > 0));
  for (const { promotesTo } of appearing) if (promotesTo) appearing.add(member(promotesTo));
  const members = [...(appearing.size > 0 ? appearing : all.values())].sort(
    (a, b) => Number(a.count === 0) - Number(b.count === 0) || strangeness(a) - strangeness(b),
  );
  const nearest = (among: readonly Member[], slides: readonly number[]): string | undefined => {
    const distance = ({ movement, count, royal }: Member): number =>
      slides.reduce((sum, far, way) => sum + Math.abs(far - Math.min(FAR, movement.slides[way])), 0) +
      movement.jumps.length +
      movement.powers.length * 20 +
      (count > 0 ? 0 : 10) +
      (royal ? 100 : 0);
    return among.toSorted((a, b) => distance(a) - distance(b))[0]?.code;
  };
  const royals = members.filter(({ royal }) => royal);
  return {
    game,
    members,
    member,
    king: nearest(royals, [2, 2, 2, 2, 2, 2, 2, 2]),
    pawn: nearest(members, [1, 0, 0, 0, 0, 0, 0, 0]) as string,
    guard: nearest(members, [1, 1, 1, 0, 1, 0, 1, 1]) as string,
    runner: nearest(members, [FAR, 0, FAR, 0, FAR, 0, FAR, 0]) as string,
  };
}

/** Rises with the squares that a piece reaches, and far more with each power. */
function strangeness({ movement: { slides, jumps, powers } }: Member): number {
  return slides.reduce((sum, far) => sum + Math.min(FAR, far), 0) + jumps.length + 100 * powers.length;
}

export interface Staging {
  /** The rules that hold there, besides the pieces' moves. */
  readonly keeps?: RegExp;
  readonly set?: Readonly<Record<string, RuleValue>>;
}

/** A small board with the cast's parts and these other pieces. Nothing promotes unless those rules are kept. */
export function smallBoard(cast: Cast, others: readonly string[], { keeps, set }: Staging = {}): Game {
  const { game, king, pawn, guard, runner } = cast;
  const promotes = keeps?.test("promotion.when");
  const codes = new Set([king ?? pawn, pawn, guard, runner, ...others]);
  for (const code of promotes ? codes : []) codes.add(cast.member(code).promotesTo ?? code);
  const fields = ["names", "moves", "rank", "royal", ...(promotes ? ["promotes"] : [])];
  const own = new Set([...codes].flatMap((code) => fields.map((field) => `piece.${code}.${field}`)));
  const narrowed = (key: string, value: RuleValue): RuleValue => {
    if (Array.isArray(value)) return value.filter((code) => codes.has(code));
    if (typeof value !== "object" || value === null) return value;
    // One-letter names hold only for a whole army.
    const stays = (field: string): boolean => (own.has(key) ? field !== "letter" : codes.has(field));
    return Object.fromEntries(Object.entries(value).filter(([field]) => stays(field)));
  };
  const kept = Object.entries(game.rules).flatMap(([key, { value, basis }]): [string, Rule][] =>
    own.has(key) || POWER_KEYS.test(key) || keeps?.test(key) ? [[key, { value: narrowed(key, value), basis }]] : [],
  );
  const board = {
    "board.files": SMALL,
    "board.ranks": SMALL,
    ...(!keeps?.test("repetition") && { repetition: "none" }),
  };
  return stageOf(game, { ...board, ...set }, Object.fromEntries(kept));
}

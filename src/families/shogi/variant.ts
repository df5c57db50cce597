// A shogi ruleset as typed values. keys.ts says what each means.

import { type Grid, squareName } from "../../game/grid.js";
import { common } from "../../messages/en/common.js";
import { shogiSetups } from "../../messages/en/shogi-setups.js";
import { quote, suggestion } from "../../rules/errors.js";
import { badRule, type RuleReader } from "../../rules/keys.js";
import { type Army, type PieceType, readArmy, readSquare, unknownCode } from "./army.js";
import { ourHandicaps } from "./handicaps.js";
import { MAX_SIZE } from "./keys.js";

export interface Placement {
  readonly type: PieceType;
  readonly side: number;
  readonly column: number;
  readonly row: number;
}

export interface Variant extends Grid, Army {
  readonly setup: readonly Placement[];
  /** What White gave up as a handicap. */
  readonly forfeits: readonly Placement[];
  /** By name, the squares that each handicap empties. */
  readonly handicaps: Readonly<Record<string, unknown>>;
  readonly first: number;
  readonly drops: boolean;
  readonly deadDrops: boolean;
  /** By code, how many of a piece a file may hold before no more can be dropped there. */
  readonly perFile: ReadonlyMap<string, number>;
  readonly noDropMate: readonly string[];
  readonly promotion: {
    readonly when: "touching" | "touching-with-pause" | "entering" | "ending" | "capturing" | "never";
    readonly zone: number;
    readonly choice: "optional" | "compulsory" | "promoted-victim";
    readonly forced: boolean;
    readonly lastRank: readonly string[];
    readonly contagion: readonly string[];
    readonly contagionReaches: "all" | "non-royal" | "promotable";
  };
  readonly check: "free" | "binding" | "royal-moves";
  readonly lion: {
    readonly pieces: readonly string[];
    readonly trading: boolean;
    readonly minorPieces: readonly string[];
    readonly bridgeProtects: boolean;
    readonly counterStrike: "allowed" | "banned" | "okazaki";
  };
  readonly lionDogJumps: "anything" | "friends";
  readonly rangeJumpCaptures: "anything" | "non-royal";
  readonly rankJumpCaptures: "anything" | "non-royal" | "lower-rank";
  readonly rangeCapture: {
    readonly blocker: "safe" | "clear-line" | "taken";
    readonly passes: "lower-rank" | "equal-rank";
    readonly stops: "empty-or-enemy" | "friend-too" | "capture";
  };
  readonly fire: { readonly onPromotion: boolean; readonly dyingBurns: boolean };
  readonly emperor: {
    readonly spares: "nothing" | "protected-royal" | "protected";
    readonly protects: boolean;
    readonly shunsAttack: boolean;
  };
  readonly end: {
    readonly noMove: "loses" | "draws";
    readonly bareKing: "none" | "loses" | "outnumbered";
    readonly escorts: readonly string[];
    readonly minorPieces: readonly string[];
  };
  readonly perpetual: "none" | "check" | "attack";
  readonly impasse: {
    readonly rule: "none" | "24-point-declaration" | "27-point-declaration" | "try" | "kings-entered";
    readonly agreement: boolean;
    readonly majorPieces: readonly string[];
  };
}

export function readVariant(keys: readonly string[], rule: RuleReader): Variant {
  const grid: Grid = { files: rule("board.files"), ranks: rule("board.ranks") };
  const army = readArmy(keys, rule, grid);
  const known = army.types.map((type) => type.code);
  const codes = (key: string): string[] => {
    const stranger = rule<string[]>(key).find((code) => !known.includes(code));
    if (stranger !== undefined) throw unknownCode(key, stranger, known);
    return rule(key);
  };
  const armies = placeArmies(army, grid);
  const listed = rule<Record<string, unknown>>("handicap.squares");
  const handicaps = Object.keys(listed).length > 0 ? listed : ourHandicaps(armies, grid);
  const forfeits = readHandicap(rule("handicap"), handicaps, armies, grid);
  return {
    ...grid,
    ...army,
    setup: armies.filter((placement) => !forfeits.includes(placement)),
    forfeits,
    handicaps,
    first: forfeits.length > 0 || rule("turn.first") === "white" ? 1 : 0,
    drops: rule("drops"),
    deadDrops: rule("drops.deadPiece"),
    perFile: new Map([...codes("drops.onePerFile").map((code) => [code, 1] as const), ...readPerFile(rule, known)]),
    noDropMate: codes("drops.noMate"),
    promotion: {
      when: rule("promotion.when"),
      zone: rule("promotion.zone"),
      choice: rule("promotion.choice"),
      forced: rule("promotion.forced"),
      lastRank: codes("promotion.lastRank"),
      contagion: codes("promotion.contagion"),
      contagionReaches: rule("promotion.contagionReaches"),
    },
    check: rule("check"),
    lion: {
      pieces: codes("lion.pieces"),
      trading: rule("lion.trading"),
      minorPieces: codes("lion.minorPieces"),
      bridgeProtects: rule("lion.bridgeProtects"),
      counterStrike: rule("lion.counterStrike"),
    },
    lionDogJumps: rule("lionDog.jumps"),
    rangeJumpCaptures: rule("rangeJump.captures"),
    rankJumpCaptures: rule("rankJump.captures"),
    rangeCapture: {
      blocker: rule("rangeCapture.blocker"),
      passes: rule("rangeCapture.passes"),
      stops: rule("rangeCapture.stops"),
    },
    fire: { onPromotion: rule("fire.onPromotion"), dyingBurns: rule("fire.dyingBurns") },
    emperor: {
      spares: rule("emperor.spares"),
      protects: rule("emperor.protects"),
      shunsAttack: rule("emperor.shunsAttack"),
    },
    end: {
      noMove: rule("end.noMove"),
      bareKing: rule("end.bareKing"),
      escorts: codes("end.bareKingEscort"),
      minorPieces: codes("end.minorPieces"),
    },
    perpetual: rule("repetition.perpetual"),
    impasse: { rule: rule("impasse"), agreement: rule("impasse.agreement"), majorPieces: codes("impasse.majorPieces") },
  };
}

function readPerFile(rule: RuleReader, known: readonly string[]): [code: string, most: number][] {
  const key = "drops.perFile";
  return Object.entries(rule<Record<string, unknown>>(key)).map(([code, most]) => {
    if (!known.includes(code)) throw unknownCode(key, code, known);
    if (typeof most !== "number" || !Number.isInteger(most) || most < 1 || most > MAX_SIZE)
      throw badRule(key, shogiSetups.perFile(code, MAX_SIZE, quote(most)));
    return [code, most];
  });
}

function placeArmies({ types }: Army, grid: Grid): Placement[] {
  const placed = new Map<number, Placement>();
  for (const type of types) {
    for (const [x, y] of type.start) {
      for (const [side, column, row] of [
        [0, x, y],
        [1, grid.files - 1 - x, grid.ranks - 1 - y],
      ]) {
        const other = placed.get(row * grid.files + column);
        if (other) {
          const holder = other.side === 0 ? common.Black : common.White;
          throw badRule(
            `piece.${type.code}.start`,
            shogiSetups.occupied(squareName(grid, column, row), holder, other.type.code),
          );
        }
        placed.set(row * grid.files + column, { type, side, column, row });
      }
    }
  }
  return [...placed.values()];
}

function readHandicap(
  name: string,
  handicaps: Variant["handicaps"],
  armies: readonly Placement[],
  grid: Grid,
): Placement[] {
  if (name === "none") return [];
  if (!Object.hasOwn(handicaps, name)) {
    const names = ["none", ...Object.keys(handicaps)];
    throw badRule("handicap", shogiSetups.handicap(names, quote(name), suggestion(name, names)));
  }
  const squares = handicaps[name];
  if (!Array.isArray(squares)) throw badRule("handicap.squares", shogiSetups.handicapSquares(quote(name)));
  return squares.map((square) => {
    const [column, row] = readSquare("handicap.squares", String(square), grid);
    const forfeit = armies.find((piece) => piece.side === 1 && piece.column === column && piece.row === row);
    if (!forfeit) throw badRule("handicap.squares", shogiSetups.nothingToGive(String(square)));
    return forfeit;
  });
}

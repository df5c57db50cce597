// Reads the `piece.*` keys of a ruleset, and refuses pieces that cannot be played.
import { describeGrid, findSquare, type Grid } from "../../game/grid.js";
import { betza } from "../../messages/en/betza.js";
import { common } from "../../messages/en/common.js";
import { shogiSetups } from "../../messages/en/shogi-setups.js";
import type { Phrase } from "../../messages/phrase.js";
import { DIRECTIONS, NotationError } from "../../movement/betza.js";
import { type Movement, parseMovement } from "../../movement/movement.js";
import { quote, suggestion, ZushikiError } from "../../rules/errors.js";
import { badRule, type RuleReader } from "../../rules/keys.js";

const MAX_PIECE_TYPES = 1000;

const CONTROL = /\p{Cc}/u;

/** The value of `piece.CODE.names`. */
export interface PieceNames {
  readonly english?: string;
  readonly kanji?: string;
  readonly romaji?: string;
  /** What the reading's own source calls it. */
  readonly source?: string;
  /** An older English name. */
  readonly alias?: string;
  /** Its one-letter code, in a game whose positions are written without commas. */
  readonly letter?: string;
}

export interface PieceType {
  readonly code: string;
  readonly names: PieceNames;
  readonly english: string;
  /** What messages call it. */
  readonly name: Phrase;
  /** How positions write Black's. */
  readonly token: string;
  readonly movement: Movement;
  readonly promotesTo: string | null;
  readonly royal: boolean;
  readonly rank: number;
  /** Black's squares, as column and row. */
  readonly start: readonly (readonly [number, number])[];
}

export interface Army {
  readonly types: readonly PieceType[];
  /** Whether positions part their cells with commas. */
  readonly commas: boolean;
}

export function readArmy(keys: readonly string[], rule: RuleReader, grid: Grid): Army {
  const codes = [...new Set(keys.filter((key) => key.startsWith("piece.")).map((key) => key.split(".")[1]))];
  if (codes.length > MAX_PIECE_TYPES) {
    throw new ZushikiError("limit", shogiSetups.tooManyTypes(codes.length, MAX_PIECE_TYPES));
  }
  const movements = new Map<string, Movement>();
  const types = codes.map((code): PieceType => {
    const names = readNames(code, rule);
    const promotesTo = rule<string | null>(`piece.${code}.promotes`);
    if (promotesTo !== null && !codes.includes(promotesTo))
      throw unknownCode(`piece.${code}.promotes`, promotesTo, codes);
    const moves = rule<string | undefined>(`piece.${code}.moves`);
    if (moves === undefined) {
      const others = codes.filter((other) => other !== code);
      throw badRule(`piece.${code}.moves`, shogiSetups.noMove(quote(code), suggestion(code, others)));
    }
    if (!movements.has(moves)) movements.set(moves, readMovement(`piece.${code}.moves`, moves));
    const base = code.replace("+", "");
    const letter = names.letter ?? rule<PieceNames>(`piece.${base}.names`).letter ?? base;
    return {
      code,
      names,
      english: names.english ?? code,
      name: common.named(names.english ?? code, names.kanji),
      token: (code === base ? "" : "+") + String(letter).toUpperCase(),
      movement: movements.get(moves) as Movement,
      promotesTo,
      royal: rule<boolean>(`piece.${code}.royal`),
      rank: rule<number>(`piece.${code}.rank`),
      start: rule<string[]>(`piece.${code}.start`).map((name) => readSquare(`piece.${code}.start`, name, grid)),
    };
  });
  const commas = !types.some((type) => type.names.letter !== undefined);
  checkTokens(types, commas);
  return { types, commas };
}

export function unknownCode(key: string, code: string, codes: readonly string[]): ZushikiError {
  return badRule(key, shogiSetups.unknownCode(quote(code), suggestion(code, codes)));
}

export function readSquare(key: string, name: string, grid: Grid): [number, number] {
  const square = findSquare(grid, name);
  if (!square) throw badRule(key, shogiSetups.notASquare(quote(name), describeGrid(grid)));
  return square;
}

function readNames(code: string, rule: RuleReader): PieceNames {
  if (!/^\+?[A-Za-z]{1,3}$/.test(code)) {
    throw badRule(`piece.${code}`, shogiSetups.code);
  }
  const key = `piece.${code}.names`;
  const names = rule<PieceNames>(key);
  for (const [field, name] of Object.entries(names)) {
    const fields = ["english", "kanji", "romaji", "source", "alias", "letter"];
    if (!fields.includes(field)) throw badRule(key, shogiSetups.nameField(quote(field), fields));
    if (typeof name !== "string" || name.length < 1 || name.length > 80 || CONTROL.test(name)) {
      throw badRule(key, shogiSetups.name(field, quote(name)));
    }
  }
  return names;
}

function readMovement(key: string, text: string): Movement {
  try {
    const movement = parseMovement(text);
    checkRangeCapture(movement);
    return movement;
  } catch (error) {
    throw error instanceof NotationError ? badRule(key, error.phrase) : error;
  }
}

/** A range capture is written as its two ends, so no other move over pieces may share them. */
function checkRangeCapture({ jumps, powers }: Movement): void {
  const swept = powers.flatMap((power) => (power.kind === "range-capture" ? power.directions : []));
  const harmless = ["range-capture", "igui", "pass", "burn"];
  for (const direction of swept) {
    const [x, y] = DIRECTIONS[direction];
    const jumped = jumps.some(([right, forward]) => right * y === forward * x && right * x + forward * y > 0);
    const crosses = powers.some(({ kind, directions }) => {
      const turns = kind === "hook" || kind === "double-step";
      return !harmless.includes(kind) && (turns || directions.includes(direction));
    });
    if (jumped || crosses) {
      throw new NotationError(betza.sharedLine);
    }
  }
}

function checkTokens(types: readonly PieceType[], commas: boolean): void {
  const owners = new Map<string, string>();
  for (const { code, token } of types) {
    const key = `piece.${code}.names`;
    if (!commas && !/^\+?[A-Z]$/.test(token)) {
      throw badRule(key, shogiSetups.letter);
    }
    const owner = owners.get(token);
    if (owner) throw badRule(key, shogiSetups.sameToken(owner, code, token));
    owners.set(token, code);
  }
}

import type { Board } from "../../game/board.js";
import type { Family, Mechanics } from "../../game/family.js";
import type { Layout } from "../../game/view.js";
import { shogiSetups } from "../../messages/en/shogi-setups.js";
import { inEnglish } from "../../messages/phrase.js";
import { formatMovement, parseMovement } from "../../movement/movement.js";
import { ZushikiError } from "../../rules/errors.js";
import { badRule, ruleReader } from "../../rules/keys.js";
import type { Rules } from "../../rules/rule.js";
import { readRepetition } from "../common/turn-keys.js";
import { createEndings } from "./endings.js";
import { judgeImpasse } from "./impasse.js";
import { SHOGI_KEYS } from "./keys.js";
import { createMachine, type Machine } from "./machine.js";
import { createMoveText } from "./move-text.js";
import { createPositionText, type PositionText, SIDES } from "./position-text.js";
import { createTables } from "./tables.js";
import { readVariant } from "./variant.js";
import { attackersOf, detailOf, kindsOf, layoutOf, pieceOn, sceneOf } from "./view.js";

export const shogiFamily: Family = {
  name: "shogi",
  keys: SHOGI_KEYS,
  compile,
  canonical(key, value) {
    if (/^piece\..*\.moves$/.test(key)) return formatMovement(parseMovement(value as string));
    return Array.isArray(value) ? value.toSorted() : value;
  },
};

function compile(rules: Rules): Mechanics {
  const rule = ruleReader(SHOGI_KEYS, rules);
  const variant = readVariant(Object.keys(rules), rule);
  const machine = createMachine(createTables(variant));
  const positionText = createPositionText(machine);
  const board = createBoard(machine, positionText);
  const startText = positionText.startText();
  checkSetup(board, startText);
  let layout: Layout | undefined;
  return {
    players: SIDES.map(inEnglish),
    dice: false,
    startText,
    repetition: readRepetition(rule, variant.perpetual === "none" ? undefined : `perpetual-${variant.perpetual}`),
    get layout() {
      layout ??= layoutOf(variant);
      return layout;
    },
    pieces: kindsOf(variant),
    army: positionText.army,
    board,
    compose: positionText.compose,
    ...(variant.types.some((type) => type.royal) && {
      loadMating: async () => (await import("./mating/index.js")).createMating(machine, board),
    }),
    async loadTablebase() {
      const { solveEnding } = await import("./tablebase/index.js");
      return (onProgress) => solveEnding(machine, board, onProgress);
    },
    loadStrategy: async () => (await import("./strategy/index.js")).createStrategy(machine, board),
  };
}

function createBoard(machine: Machine, { load, text }: PositionText): Board {
  const { tables, state, maker, referee } = machine;
  const { status } = state;
  const { moveText, parseMove } = createMoveText(machine);
  return {
    maxMoves: tables.maxMoves,
    load,
    text,
    turn: () => status.side,
    generate: referee.legalMoves,
    someMove: referee.someMove,
    make: maker.make,
    unmake: maker.unmake,
    settle() {
      status.number += status.depth;
      status.depth = 0;
    },
    hash: state.hash,
    ...createEndings(machine),
    moveText,
    parseMove,
    scene: () => sceneOf(machine),
    detail: (move) => detailOf(machine, move, moveText(move)),
    impasse: (how) => judgeImpasse(machine, how),
    pieceAt: (site) => pieceOn(machine, site),
    attackers: (site) => attackersOf(machine, tables.geometry.find(site)).map(tables.geometry.name),
  };
}

function checkSetup(board: Board, startText: string): void {
  try {
    board.load(startText);
  } catch (error) {
    const isCheck = error instanceof ZushikiError && error.code === "bad-position";
    throw isCheck ? badRule("check", shogiSetups.unplayable(error.phrase)) : error;
  }
}

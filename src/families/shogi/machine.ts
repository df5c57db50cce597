import { type Attacks, createAttacks } from "./attacks.js";
import { type Bans, createBans } from "./bans.js";
import { type Captures, createCaptures } from "./captures.js";
import { createReferee, type Referee } from "./check.js";
import { createDrops, type Drops } from "./drops.js";
import { createGenerator, type Generator } from "./generate.js";
import { createMaker, type Maker } from "./make.js";
import { createPowers, type PieceMoves, type Powers } from "./powers.js";
import { createPromotion, type Promotion } from "./promotion.js";
import { createReach } from "./reach.js";
import { createState, type State } from "./state.js";
import type { Tables } from "./tables.js";

/** The mechanisms of a shogi, all working on one state. */
export interface Machine {
  readonly tables: Tables;
  readonly state: State;
  readonly powerMoves: PieceMoves;
  readonly byKind: Powers["byKind"];
  readonly reach: PieceMoves;
  readonly captures: Captures;
  readonly promotion: Promotion;
  readonly maker: Maker;
  readonly attacks: Attacks;
  readonly bans: Bans;
  readonly generator: Generator;
  readonly drops: Drops;
  readonly referee: Referee;
}

export function createMachine(tables: Tables): Machine {
  const state = createState(tables);
  const { powerMoves, byKind } = createPowers(tables, state);
  const reach = createReach(tables, state, powerMoves);
  const captures = createCaptures(tables, state);
  const promotion = createPromotion(tables, state, captures);
  const maker = createMaker(tables, state, captures, promotion);
  const attacks = createAttacks(tables, state, { reach, captures, byKind });
  const bans = createBans(tables, state, captures, attacks);
  const generator = createGenerator(tables, state, { reach, captures, promotion, bans });
  const drops = createDrops(tables, state);
  const referee = createReferee(tables, state, { generator, drops, attacks, maker });
  return {
    tables,
    state,
    powerMoves,
    byKind,
    reach,
    captures,
    promotion,
    maker,
    attacks,
    bans,
    generator,
    drops,
    referee,
  };
}

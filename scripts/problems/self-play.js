// Weak self-play. Both sides take what they see and press toward the other's royal, so mates come early and often.
// It does not use the engine, so that a seed gives the same games however that plays.
import { findMate } from "../../dist/engine/index.js";
import { played } from "../../dist/game/inside.js";
import { sceneOf, viewOf } from "../../dist/view/index.js";
import { distanceIn, isLarge, isQuiet, limitsFor, royalsOf } from "./proof.js";
import { skirmishesOf } from "./skirmish.js";

/** A game stops after so many plies for each file of the board. */
const PLIES_A_FILE = 40;
const SKIRMISH_PLIES = 12;
/** Without drops mates are rare, so all but this share of the games are skirmishes; on a large board, all. */
const WHOLE_GAMES = 0.005;
const MATES_IN_AN_ENDING = 16;
/** The next few positions after a mate would give the same problem. */
const REST = 2;
/** Mates are looked for while the attacker has so many pieces, in hand or within `NEAR` squares of a royal. */
const [SIEGE, NEAR] = [2, 3];
/** How many of its moves a player looks at. */
const GLANCE = 32;

function createPlayer(game, random) {
  const royal = new Set(viewOf(game).pieces.flatMap(({ code, royal }) => (royal ? [code] : [])));
  const apart = distanceIn(game);
  const closeness = (site, royals) => Math.max(...royals.map((at) => 6 / Math.sqrt(Math.max(2, apart(site, at.site)))));

  function move(position) {
    const { turn } = position;
    const royals = royalsOf(position);
    const [own, hunted] = [true, false].map((mine) => royals.filter(({ owner }) => (owner === turn) === mine));
    // In a skirmish the guards have no royal to hunt, and keep to their own.
    const aims = hunted.length > 0 ? hunted : own;
    const moves = [...played(position).legalMoves()];
    const board = played(position).board();
    const isAttacked = (site) => board.attackers(site).some((from) => board.pieceAt(from).owner !== turn);
    const rate = (move) => {
      const { piece, path, removes, becomes } = board.detail(move);
      const taken = removes.reduce((sum, { owner }) => sum + (owner === turn ? -1 : 1), 0);
      const from = path.length > 1 ? closeness(path[0], aims) : 3;
      const advance = path.length === 0 || royal.has(piece) ? -0.3 : closeness(path.at(-1), aims) - from;
      // A royal's guards shift about, so that no two castles are the same.
      const unrest = path.length > 1 && own.some(({ site }) => [1, 2].includes(apart(site, path[0]))) ? random() : 0.3;
      return { move, path, worth: 2 * taken + advance + (becomes ? 0.3 : 0) + unrest * random() };
    };
    // A royal that can be spared is often left to its fate.
    const guarded = own.length > 1 && random() < 0.5 ? [] : own;
    let fallback;
    while (moves.length > 0) {
      const seen = Array.from({ length: Math.min(GLANCE, moves.length) }, () => {
        const [move] = moves.splice(Math.floor(random() * moves.length), 1);
        return rate(move);
      });
      let safe;
      for (const { move, path } of seen.sort((a, b) => b.worth - a.worth)) {
        fallback ??= move;
        board.make(move);
        const saves = !guarded.some(({ site }) => isAttacked(site === path[0] ? path.at(-1) : site));
        const hangs = saves && path.length > 0 && random() < 0.5 && isAttacked(path.at(-1));
        board.unmake();
        if (saves && !hangs) return move;
        if (saves) safe ??= move;
      }
      if (safe) return safe;
    }
    return fallback;
  }

  return (position) => played(position).after(move(position));
}

/** Whether the side to move has enough at the other's royal for a mate to be worth looking for. */
function isSiege(position) {
  const { game, turn } = position;
  const { pieces, hands } = sceneOf(position);
  const apart = distanceIn(game);
  const hunted = royalsOf(position).filter(({ owner }) => owner !== turn);
  const near = pieces.filter(({ site }) => hunted.some((royal) => apart(site, royal.site) <= NEAR));
  return [...near, ...hands].filter(({ owner }) => owner === turn).length >= SIEGE && isQuiet(position);
}

/** Returns a function that plays one game, and yields each position in it that has a mate, with the line. */
export function selfPlay(game) {
  const { width, hands } = viewOf(game).layout;
  const drawSkirmish = skirmishesOf(game);
  const wholeGames = hands ? 1 : isLarge(game) ? 0 : WHOLE_GAMES;
  return async function* (random) {
    const skirmish = random() >= wholeGames;
    const mostPlies = skirmish ? SKIRMISH_PLIES : PLIES_A_FILE * width;
    const play = createPlayer(game, random);
    let position = skirmish ? drawSkirmish(random) : game.start();
    for (let plies = 0, mates = 0, rest = 0; plies < mostPlies; plies++) {
      if (skirmish && (position.outcome || mates > 1)) return;
      // It was costly to get here, so the game goes on another way from some time before.
      if (position.outcome || mates === MATES_IN_AN_ENDING) {
        const ply = position.ply * (1 - random() / 2) - 4;
        while (position.previous && position.ply > ply) position = position.previous;
        mates = 0;
      }
      const search =
        rest-- <= 0 && isSiege(position) && (await findMate(position, { ...limitsFor(game, "scan"), quick: true }));
      if (search?.result === "mate") {
        rest = REST;
        mates++;
        yield { position, line: search.line };
      }
      position = play(position);
    }
  };
}

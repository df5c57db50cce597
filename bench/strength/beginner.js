// A careful beginner: takes a win that is there, takes what is free, and sees what the opponent could take or win next
// move. It has no plan: equal moves are chosen at random, and a stone goes beside another.
import { strategyOf } from "../../dist/engine/thinker.js";
import { outcomeOn } from "../../dist/game/board.js";
import { borrowBoard, mechanicsOf, played } from "../../dist/game/inside.js";

const WIN = 1e9;

export async function carefulBeginner(game) {
  const { dice, layout, board } = mechanicsOf(game);
  if (dice) return withDice;
  const strategy = await strategyOf(game);
  const gain = (move) => (strategy.tactics ?? strategy).gain?.(move) ?? 0;
  const replies = new Int32Array(board.maxMoves);
  const sites = new Map(layout.sites.map((site) => [site.name, site]));

  /** The end of the game, as the side that has just moved sees it. */
  function verdict(mover) {
    const outcome = outcomeOn(board, replies);
    return outcome && WIN * (2 * outcome.scores[mover] - 1);
  }

  function wins(move) {
    if (strategy.finishing) return strategy.finishing.wins(move);
    const mover = board.turn();
    board.make(move);
    const won = verdict(mover) === WIN;
    board.unmake();
    return won;
  }

  /** The most that the side to move can take, or any figure from `enough` up. */
  function threat(enough) {
    const moves = replies.slice(0, board.generate(replies, 0));
    const most = moves.reduce((best, move) => Math.max(best, gain(move)), 0);
    if (most >= enough) return most;
    return (strategy.finishing ? strategy.finishing.winningMove() : moves.some(wins)) ? WIN : most;
  }

  function isAstray(move, stones) {
    const { path } = board.detail(move);
    if (path.length !== 1) return path.length === 0;
    const { x, y } = sites.get(path[0]);
    return !stones.some((stone) => Math.abs(stone.x - x) <= 1 && Math.abs(stone.y - y) <= 1);
  }

  return (position, random) => {
    const stones = layout.style === "crossings" ? position.pieces().map(({ site }) => sites.get(site)) : [];
    const legal = played(position).legalMoves();
    borrowBoard(position);
    const moves = Array.from(legal, (move) => ({
      move,
      rank: gain(move) + random() - (stones.length > 0 && isAstray(move, stones) ? 1 : 0),
    })).sort((a, b) => b.rank - a.rank);
    let [choice, best] = [moves.find(({ move }) => wins(move))?.move, -Infinity];
    for (const { move } of choice ? [] : moves) {
      const taken = gain(move);
      if (taken <= best) break;
      board.make(move);
      const score = verdict(position.turn) ?? taken - threat(taken - best);
      board.unmake();
      if (score > best) [choice, best] = [move, score];
    }
    return { move: board.moveText(choice) };
  };
}

/** Hits what it can, and leaves as few men alone as it can. */
function withDice(position, random) {
  const { layout } = mechanicsOf(position.game);
  const bars = layout.sites.filter(({ role }) => role === "bar").map(({ name }) => name);
  const judged = position.moves().map((move) => {
    const next = position.play(move);
    const pieces = next.pieces();
    const own = pieces.filter(({ owner }) => owner === position.turn).map(({ site }) => site);
    const hit = pieces.filter(({ owner, site }) => owner !== position.turn && bars.includes(site)).length;
    const alone = own.filter((site) => own.indexOf(site) === own.lastIndexOf(site)).length;
    return { move, score: (next.outcome?.scores[position.turn] === 1 ? WIN : 2 * hit - alone) + random() };
  });
  return judged.sort((a, b) => b.score - a.score)[0];
}

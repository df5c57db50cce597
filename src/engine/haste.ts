// A move made in haste: the best-looking of the few that come to mind, judged by those replies that are noticed.
import { type Board, outcomeOn } from "../game/board.js";
import type { Position } from "../game/game.js";
import { borrowBoard, mechanicsOf, played } from "../game/inside.js";
import { mix, type Random } from "../game/random.js";
import type { Strategy } from "../game/strategy.js";
import type { Level } from "../search/levels.js";
import type { Root } from "../search/root.js";
import { scoreOf, WIN } from "../search/scores.js";
import { sceneOf } from "../view/scene.js";
import { obscurityIn } from "./obscurity.js";

/** How much less obscure a move of one's own is for taking something. */
const CAPTURE_APPEAL = 1.5;
/** A player who is alert, and sees that the moves considered all lose this much, goes on looking, through so many. */
const ALARM = 150;
const MOST_CONSIDERED = 80;
/** Halvings in finding what a capture nets. */
const EXCHANGE_STEPS = 5;
/** Such as a long move to somewhere far from the last. */
const FAIRLY_OBSCURE = 2;

/** The root's moves that were considered, the best-looking first. A win at once is never missed. */
export function inHaste(position: Position, strategy: Strategy, root: Root, level: Level, random: Random): number[] {
  const obscurity = obscurityIn(position);
  const board = borrowBoard(position);
  const list = played(position).game.moveList;
  const { tactics, finishing } = strategy;
  const gain = (move: number): number => (tactics ?? strategy).gain?.(move) ?? 0;
  const isAlert = random() < level.alertness;
  const blindSpots = (random() * 2 ** 32) | 0;
  const emperors = mechanicsOf(position.game)
    .pieces.map(({ code }) => code)
    .filter((code) => String(position.game.rules[`piece.${code}.moves`]?.value).includes("emperor"));
  tactics?.reset();

  const wins = (move: number): boolean => finishing?.wins(move) ?? winsAtOnce(board, move, list);
  const winning = root.moves.find((move) => !root.verdicts.has(move) && wins(move));
  if (winning) return [winning];

  /** A reply that is missed is missed after every move, so a threat stays unanswered. */
  function isNoticed(reply: number): boolean {
    const chance = level.sight ** (0.4 + 0.7 * obscurity(board.detail(reply), board.turn()));
    return (mix(blindSpots ^ reply) >>> 0) / 2 ** 32 < chance;
  }

  function netGain(capture: number): number {
    let [least, most] = [0, gain(capture)];
    if (!tactics || tactics.seeAtLeast(capture, most)) return most;
    for (let step = 0; step < EXCHANGE_STEPS; step++) {
      const middle = (least + most) >> 1;
      if (tactics.seeAtLeast(capture, middle)) least = middle;
      else most = middle;
    }
    return least;
  }

  /** An emperor decides its game, and can be lost to the other at any move, so nobody forgets to look after it. */
  function exposesEmperor(): boolean {
    if (emperors.length === 0 || !tactics || board.ending()) return false;
    const takesIt = (reply: number): boolean =>
      board.detail(reply).removes.some(({ code, owner }) => owner === root.turn && emperors.includes(code));
    return list.subarray(0, tactics.captures(list, 0, 1)).some(takesIt);
  }

  /** For the side that has just moved. */
  function impression(): number {
    const ending = board.ending();
    if (ending) return scoreOf(ending, root.turn, 1);
    if (isAlert && finishing?.winningMove()) return -WIN;
    const worth = -strategy.evaluate();
    let loss = 0;
    for (const reply of list.subarray(0, tactics ? tactics.captures(list, 0, 1) : board.generate(list, 0))) {
      if (gain(reply) > loss && isNoticed(reply)) loss = Math.max(loss, netGain(reply));
    }
    return worth - loss;
  }

  // Adding Gumbel noise and sorting draws the moves one by one, each in proportion to its appeal.
  const byAppeal = Array.from(root.moves, (move) => {
    const appeal = (gain(move) > 0 ? CAPTURE_APPEAL : 0) - obscurity(board.detail(move), root.turn);
    return { move, appeal: appeal - Math.log(-Math.log(random())) };
  }).sort((a, b) => b.appeal - a.appeal);

  const bearable = strategy.evaluate() - ALARM;
  const considered: { move: number; seems: number }[] = [];
  let best = -Infinity;
  let glances = 0;
  for (const { move } of byAppeal) {
    const looksOn = isAlert && (best === -WIN || (best < bearable && considered.length < MOST_CONSIDERED));
    if (glances >= level.breadth && !looksOn) break;
    if (tactics) tactics.make(move, true);
    else board.make(move);
    const isRash = exposesEmperor();
    const seems = root.verdicts.get(move) ?? (isRash ? -WIN : impression());
    (tactics ?? board).unmake();
    considered.push({ move, seems });
    best = Math.max(best, seems);
    if (!isRash) glances++;
  }
  return considered.sort((a, b) => b.seems - a.seems).map(({ move }) => move);
}

/** The moves that a player thinks of at leisure, `care` being its chance with a fairly obscure one. All, at a check. */
export function inSight(position: Position, moves: Int32Array, care: number, random: Random): number[] {
  if (sceneOf(position).alarms?.length) return [...moves];
  const obscurity = obscurityIn(position);
  const board = played(position).board();
  return [...moves].filter((move) => random() < care ** (obscurity(board.detail(move), board.turn()) / FAIRLY_OBSCURE));
}

function winsAtOnce(board: Board, move: number, list: Int32Array): boolean {
  const mover = board.turn();
  board.make(move);
  const outcome = outcomeOn(board, list);
  board.unmake();
  return outcome?.scores[mover] === 1;
}

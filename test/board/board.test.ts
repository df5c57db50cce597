import { describe, expect, test } from "vitest";
import { openBoard } from "../../dist/board/index.js";
import { analyse } from "../../dist/engine/index.js";
import { seededRandom } from "../../dist/game/random.js";
import { listGames, loadGame } from "../../dist/index.js";

const open = async (id, text?) => openBoard((await loadGame(id)).start(text));
const textsOf = (board) => Array.from(board.moves(), (move) => board.moveText(move)).sort();
const refusal = (code) => expect.objectContaining({ name: "ZushikiError", code });

function perft(board, depth) {
  if (depth === 0) return 1;
  let nodes = 0;
  for (const move of board.moves()) {
    board.make(move);
    nodes += perft(board, depth - 1);
    board.unmake();
  }
  return nodes;
}

test.each([
  ["shogi", 4, 719_731],
  ["chu", 3, 48_315],
])("perft of %s at depth %d is %d", async (id, depth, nodes) => {
  expect(perft(await open(id), depth)).toBe(nodes);
});

describe.each(listGames().map(({ id }) => id))("%s", (id) => {
  test("a playout is a legal game, and the board agrees with its positions there and back", async () => {
    const game = await loadGame(id);
    const board = await openBoard(game.start());
    const { moves, outcome } = board.playout(1, 450);
    const texts = [];
    for (const move of moves) {
      texts.push(String(board));
      // A position with no past knows of no repetition either.
      const position = board.ply % 40 === 0 && game.start(String(board));
      if (position) {
        expect([board.turn, board.hash, board.pieces(), board.hands()]).toEqual([
          position.turn,
          position.hash,
          position.pieces(),
          position.hands(),
        ]);
        expect(textsOf(board)).toEqual(expect.arrayContaining(position.moves()));
        expect(board.parseMove(board.moveText(move))).toBe(move);
        for (const { move, probability } of position.throws())
          expect(board.probability(board.parseMove(move))).toBeCloseTo(probability);
      }
      board.make(move);
    }
    expect([board.outcome, board.moves().length > 0]).toEqual([outcome, !outcome]);
    while (texts.length > 0) {
      board.unmake();
      expect(String(board)).toBe(texts.pop());
    }
    expect(board.playout(1, 450).moves).toEqual(moves);
  });
});

test("boards, positions and the engine do not disturb each other", async () => {
  const start = (await loadGame("shogi")).start();
  const random = seededRandom(5);
  const walks = await Promise.all([0, 1].map(async () => ({ board: await openBoard(start), line: [start] })));
  const alone = await analyse(start, { nodes: 20_000 });
  const search = analyse(start, { nodes: 20_000 });
  for (let step = 0; step < 600; step++) {
    const { board, line } = walks[Math.floor(random() * 2)];
    const moves = board.moves();
    if (line.length > 1 && (moves.length === 0 || random() < 0.3)) {
      board.unmake();
      line.pop();
    } else {
      const move = moves[Math.floor(random() * moves.length)];
      line.push(line.at(-1).play(board.moveText(move)));
      board.make(move);
    }
    expect(String(board)).toBe(String(line.at(-1)));
    if (step % 50 === 0) await new Promise((resume) => setTimeout(resume));
  }
  expect((await search).pv).toEqual(alone.pv);
});

test("a list of moves is the caller's, however deep the board goes", async () => {
  const board = await open("chu");
  const moves = board.moves();
  const copy = moves.slice();
  perft(board, 3);
  board.playout(1);
  expect(moves).toEqual(copy);
  moves.fill(1);
  expect(() => board.make(1)).toThrow(refusal("illegal-move"));
  expect(board.moves().sort()).toEqual(copy.sort());
});

test("misuse is refused, and harms neither the board nor a position", async () => {
  const start = (await loadGame("shogi")).start();
  const board = await openBoard(start);
  expect(() => board.unmake()).toThrow(refusal("bad-input"));
  const first = board.parseMove("７g7f");
  board.make(first);
  const text = String(board);
  for (const method of ["make", "moveText", "detail", "probability"]) {
    for (const move of [first, 0, -1, 1.5, 2 ** 40, Number.NaN])
      expect(() => board[method](move)).toThrow(refusal("illegal-move"));
    for (const move of ["3c3d", undefined, null, {}]) expect(() => board[method](move)).toThrow(refusal("bad-move"));
  }
  expect(() => board.parseMove("3c3e")).toThrow(refusal("illegal-move"));
  for (const args of [[], [-1], [0.5], [1, -1], [1, 2e6]])
    expect(() => board.playout(...args)).toThrow(refusal("bad-input"));
  await expect(openBoard(start.game)).rejects.toEqual(refusal("bad-input"));
  expect([String(board), board.ply, start.moves().length]).toEqual([text, 1, 30]);
});

test("a game that a capture has ended stays over", async () => {
  const end = (await loadGame("sho")).start("4,k,4/9/9/9/9/9/9/p,8/4,R,3,K b - 1").play("5i5a");
  const board = await openBoard(end);
  expect([end.outcome.rule, board.outcome, board.moves().length]).toEqual(["royal-captured", end.outcome, 0]);
  expect(() => board.make(1)).toThrow(refusal("game-over"));
  expect(board.playout(1).outcome).toEqual(end.outcome);
});

test("repetition ends nothing, and shows in the hash", async () => {
  const board = await open("shogi");
  const { hash } = board;
  for (let round = 0; round < 200; round++)
    for (const move of ["2h3h", "8b7b", "3h2h", "7b8b"]) board.make(board.parseMove(move));
  expect([board.outcome, board.hash, board.ply]).toEqual([undefined, hash, 800]);
});

test("playouts throw fairly and differ by seed", async () => {
  const board = await open("ban-sugoroku");
  const firsts = Array.from({ length: 3600 }, (_, seed) => board.playout(seed, 1).moves[0]);
  for (const move of board.moves()) {
    const expected = 3600 * board.probability(move);
    expect(Math.abs(firsts.filter((first) => first === move).length - expected)).toBeLessThan(4 * Math.sqrt(expected));
  }
});

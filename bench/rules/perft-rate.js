// Prints one program's perft rate as JSON: perft-rate.js board|position|shogiops RULESET POSITION bulk|full
const [program, ruleset, text, mode] = process.argv.slice(2);
const WINDOW_SECONDS = 0.4;

async function startOf() {
  const { loadGame } = await import("zushiki");
  return (await loadGame(ruleset)).start(text || undefined);
}

async function board() {
  const { openBoard } = await import("zushiki/board");
  const open = await openBoard(await startOf());
  const isBulk = mode === "bulk";
  return function count(depth) {
    if (depth === 0) return 1;
    const moves = open.moves();
    if (isBulk && depth === 1) return moves.length;
    let nodes = 0;
    for (const move of moves) {
      open.make(move);
      nodes += count(depth - 1);
      open.unmake();
    }
    return nodes;
  };
}

async function position() {
  const start = await startOf();
  function count(at, depth) {
    if (depth === 0) return 1;
    let nodes = 0;
    for (const move of at.moves()) nodes += count(at.play(move), depth - 1);
    return nodes;
  }
  return (depth) => count(start, depth);
}

/** Its own perft miscounts two-step moves, so this walks its move lists. Every move is played on a copy, as there. */
async function shogiops() {
  const { initialSfen, parseSfen } = await import("shogiops/sfen");
  const { secondLionStepDests } = await import("shogiops/variant/chushogi");
  const { pieceCanPromote, pieceForcePromote } = await import("shogiops/variant/util");
  const rules = ruleset === "chu" ? "chushogi" : "standard";
  const twoSteps = ["lion", "lionpromoted", "eagle", "falcon"];
  function* movesOf(at) {
    const context = at.ctx();
    for (const [from, targets] of at.allMoveDests(context)) {
      const piece = at.board.get(from);
      for (const to of targets) {
        if (pieceCanPromote(rules)(piece, from, to, at.board.get(to))) yield { from, to, promotion: true };
        if (!pieceForcePromote(rules)(piece, to)) yield { from, to };
        if (!twoSteps.includes(piece.role)) continue;
        for (const last of secondLionStepDests(at, from, to)) yield { from, midStep: to, to: last };
      }
    }
    for (const [name, targets] of at.allDropDests(context))
      for (const to of targets) yield { role: name.split(" ")[1], to };
  }
  function count(at, depth) {
    if (depth === 0) return 1;
    let nodes = 0;
    for (const move of movesOf(at)) {
      const next = at.clone();
      next.play(move);
      nodes += count(next, depth - 1);
    }
    return nodes;
  }
  const start = parseSfen(rules, text || initialSfen(rules), false).unwrap();
  return (depth) => count(start, depth);
}

function seconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const run = await { board, position, shogiops }[program]();
const enough = program === "shogiops" ? 7000 : 400_000;
let depth = 1;
while (run(depth) < enough) depth++;
const rates = Array.from({ length: 7 }, () => {
  const began = seconds();
  let nodes = 0;
  while (seconds() - began < WINDOW_SECONDS) nodes += run(depth);
  return nodes / (seconds() - began);
});
// The first two windows warm the code up.
const rate = rates.slice(2).sort((a, b) => a - b)[2];
console.log(JSON.stringify({ rate, depth, megabytes: process.resourceUsage().maxRSS / 1024 }));

// Engines read a time limit in their own ways, so the limits are steered by the CPU time that each really uses.

/** Zushiki aims this far under the peer, so that noise does not put it over. */
const SHARE = 0.97;
/** A debt or a credit is spread over this many moves. */
const HORIZON = 12;
const MEMORY = 0.95;

/**
 * Wraps Zushiki and a peer whose usual limit is `base` milliseconds. The peer is held at or above `floor` milliseconds of
 * CPU a move. `resume` counts a game of an earlier run.
 */
export function equalTime(ours, peer, base, floor) {
  const used = [0, 1].map(() => ({ moves: 0, cpu: 0 }));
  const count = (engine, { moves, cpu }) => {
    used[engine].moves += moves;
    used[engine].cpu += cpu;
  };
  /** Recent limits, and the CPU time used under them. Their ratio differs by engine, and falls on a busy machine. */
  const recent = [floor, base].map((limit) => ({ limit: 3 * limit, cpu: 3 * floor }));
  function limitFor(engine) {
    const peerMean = used[1].moves > 0 ? used[1].cpu / used[1].moves : floor;
    const target = engine === 0 ? SHARE * peerMean : floor;
    const debt = (target * used[engine].moves - used[engine].cpu) / HORIZON;
    const wanted = clamp(target + debt, target / 2, 2 * target);
    const limit = wanted * clamp(recent[engine].limit / recent[engine].cpu, 0.5, 50);
    return Math.round(engine === 0 ? limit : Math.max(base, limit));
  }
  const steer = (player, engine) => ({
    get name() {
      return player.name;
    },
    newGame: (game) => player.newGame(game),
    endGame: (score) => player.endGame(score),
    close: () => player.close(),
    async move(position) {
      const time = limitFor(engine);
      const reply = await player.move(position, { time });
      if (reply.effort) count(engine, { moves: 1, cpu: reply.effort.cpu });
      // A move made at once, as when a mate is in sight, says nothing of how the limit is read.
      if (reply.effort?.wall > 2) {
        const { limit, cpu } = recent[engine];
        recent[engine] = { limit: limit * MEMORY + time, cpu: cpu * MEMORY + reply.effort.cpu };
      }
      return reply;
    },
  });
  return {
    players: [ours, peer].map(steer),
    resume({ spent }) {
      for (const engine of [0, 1]) count(engine, spent[engine]);
    },
  };
}

function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}

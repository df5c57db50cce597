import type { Game, Position } from "../game/game.js";
import { mechanicsOf, played } from "../game/inside.js";
import { outcomePhrase } from "../game/outcome.js";
import { engine as words } from "../messages/en/engine.js";
import { quote, suggest, ZushikiError } from "../rules/errors.js";
import { type Analysis, MAX_HASH, MAX_LEVEL, MAX_THREADS, type SearchLimits } from "../search/analysis.js";
import { checkNumber } from "./check-number.js";
import { createDiceThinker } from "./dice-thinker.js";
import { type AnalyseOptions, strategyOf, type Thinker } from "./thinker.js";
import { createTreeThinker } from "./tree-thinker.js";
import { networkFor, type Weights, withNetwork } from "./weights.js";

/** What an engine is given to work with. */
export interface EngineOptions {
  /** Megabytes for the hash table; 32 by default. */
  readonly hash?: number;
  /** 1 by default. A browser page that is not cross-origin isolated gets one whatever it asks for. */
  readonly threads?: number;
  /** In place of the weights that come with the rules, if any do. */
  readonly weights?: Weights;
}

/** An opponent for one game, which keeps what it has learnt from move to move. */
export interface Engine {
  /** Searches on the calling thread, giving way to the event loop every few milliseconds. Calls wait their turn. */
  analyse(position: Position, options?: AnalyseOptions): Promise<Analysis>;
  /** Forgets earlier searches. With one thread and a node or depth limit, the next is then exactly repeatable. */
  clear(): void;
  /** Ends the helper threads. Any later search has one thread. */
  close(): Promise<void>;
}

/** An engine for the positions of one game. Close it if it has more than one thread. */
export async function createEngine(game: Game, options: EngineOptions = {}): Promise<Engine> {
  const { hash = 32, threads = 1, weights } = options;
  checkNumber("hash", hash, 1, MAX_HASH);
  checkNumber("threads", threads, 1, MAX_THREADS);
  const { dice } = mechanicsOf(game);
  const network = await networkFor(game, weights);
  const strategy = withNetwork(await strategyOf(game), () => network);
  const thinker: Thinker = dice
    ? createDiceThinker(strategy)
    : await createTreeThinker(game, strategy, hash, threads, network);
  let queue: Promise<unknown> = Promise.resolve();
  return {
    analyse(position, options = {}) {
      const analysis = queue.then(() => {
        checkRequest(game, position, options);
        return thinker.think(position, options);
      });
      queue = analysis.catch(() => undefined);
      return analysis;
    },
    clear: thinker.clear,
    close: thinker.close,
  };
}

/** The single-threaded engine that `analyse` last used. V8 runs the first engine of a game fastest. */
let spare: { game: Game; hash: number | undefined; weights: Weights | undefined; engine: Engine } | undefined;

/** Searches one position with a fresh engine. Without a limit or a signal, it takes a second. */
export async function analyse(position: Position, options: AnalyseOptions & EngineOptions = {}): Promise<Analysis> {
  const began = performance.now();
  const { game } = played(position);
  const { hash, weights, threads = 1, time, depth, nodes, clock, signal } = options;
  const reused =
    threads === 1 && spare?.game === game && spare.hash === hash && spare.weights === weights
      ? spare.engine
      : undefined;
  if (reused) spare = undefined;
  reused?.clear();
  const engine = reused ?? (await createEngine(game, options));
  const allowed = time ?? ((depth ?? nodes ?? clock ?? signal) === undefined ? 1000 : undefined);
  try {
    // Setting up is part of the time allowed. A weak level has time to spare, and its move must not hang on this.
    const isTight = allowed !== undefined && allowed > 1 && (options.level ?? MAX_LEVEL) === MAX_LEVEL;
    const left = isTight ? Math.max(1, allowed - (performance.now() - began)) : allowed;
    return await engine.analyse(position, { ...options, time: left });
  } finally {
    if (threads === 1) spare = { game, hash, weights, engine };
    else await engine.close();
  }
}

const OPTIONS = "time depth nodes clock searchmoves lines level seed signal onProgress hash threads weights".split(" ");
const warned = new Set<string>();

function checkRequest(game: Game, position: Position, options: SearchLimits): void {
  const { time, depth, nodes, lines, level, clock, searchmoves } = options;
  if (played(position).game !== game) throw new ZushikiError("bad-input", words.otherGame(game.name));
  if (position.outcome) throw new ZushikiError("game-over", words.over(outcomePhrase(position.outcome, game.players)));
  if (position.turn === "chance") throw new ZushikiError("bad-input", words.diceFirst);
  checkNumber("time", time, 0);
  checkNumber("depth", depth, 1);
  checkNumber("nodes", nodes, 1);
  checkNumber("lines", lines, 1);
  checkNumber("level", level, 1, MAX_LEVEL);
  if (clock) {
    checkNumber("clock.remaining", clock.remaining ?? null, null);
    for (const part of ["increment", "byoyomi", "movesToGo"] as const)
      checkNumber(`clock.${part}`, clock[part] ?? undefined, null);
  }
  if (searchmoves !== undefined && !(Array.isArray(searchmoves) && searchmoves.length > 0)) {
    throw new ZushikiError("bad-input", words.badSearchmoves(quote(searchmoves)));
  }
  // Released programs may pass options that mean nothing, so a misspelt one is a warning, given once.
  for (const name of Object.keys(options).filter((given) => !OPTIONS.includes(given) && !warned.has(given))) {
    warned.add(name);
    console.warn(words.unknownOption(quote(name), suggest(name, OPTIONS)).english);
  }
}

import { createEngine, type Engine } from "../../engine/index.js";
import type { Game, Position } from "../../game/game.js";
import { terminalProtocols as words } from "../../messages/en/terminal-protocols.js";
import { quote, ZushikiError } from "../../rules/errors.js";
import { type Analysis, MAX_HASH, MAX_LEVEL, MAX_THREADS, type SearchLimits } from "../../search/analysis.js";
import { openWeights } from "../weights.js";

/** The numbers that a host may set, under either protocol. */
export const SETTINGS = {
  hash: { initial: 64, min: 1, max: MAX_HASH },
  threads: { initial: 1, min: 1, max: MAX_THREADS },
  lines: { initial: 1, min: 1, max: 100 },
  level: { initial: MAX_LEVEL, min: 1, max: MAX_LEVEL },
  /** The deficit, in hundredths of a pawn, at which to resign. 0 is never. */
  resign: { initial: 0, min: 0, max: 100_000 },
} as const;

export type Setting = keyof typeof SETTINGS;

/** Milliseconds to think when the host sets no limit. */
export const DEFAULT_TIME = 1000;

/** Holds the settings, and an engine that is rebuilt whenever the game or they call for another. */
export class Thinker {
  /** The path of a file, "none", or empty for those that come with the rules. */
  weights = "";
  readonly #values = new Map<Setting, number>();
  #built: { readonly engine: Engine; readonly game: Game; readonly shape: string } | undefined;
  #seed = newSeed();

  get(setting: Setting): number {
    return this.#values.get(setting) ?? SETTINGS[setting].initial;
  }

  /** Hosts send one hash size to every engine, so a number out of range is brought within it. */
  set(setting: Setting, text: string): void {
    const { min, max } = SETTINGS[setting];
    this.#values.set(setting, Math.min(max, Math.max(min, Math.floor(readNumber(text)))));
  }

  async prepare(game: Game): Promise<Engine> {
    const options = { hash: this.get("hash"), threads: this.get("threads") };
    const shape = JSON.stringify([options, this.weights]);
    if (this.#built?.game !== game || this.#built.shape !== shape) {
      const weights = await openWeights(this.weights || undefined, game);
      await this.close();
      this.#built = { engine: await createEngine(game, { ...options, weights }), game, shape };
    }
    return this.#built.engine;
  }

  newGame(): void {
    this.#built?.engine.clear();
    this.#seed = newSeed();
  }

  async think(
    position: Position,
    limits: SearchLimits,
    signal: AbortSignal,
    onProgress?: (analysis: Analysis) => void,
  ): Promise<Analysis> {
    const engine = await this.prepare(position.game);
    const [lines, level] = [this.get("lines"), this.get("level")];
    // Full strength varies its opening only in play against a clock: analysis and fixed searches get its plain best.
    const isPlaying = lines === 1 && (limits.clock ?? limits.time) !== undefined;
    const seed = level < MAX_LEVEL || isPlaying ? this.#seed : undefined;
    return engine.analyse(position, { lines, level, seed, ...limits, signal, onProgress });
  }

  resigns({ score }: Analysis): boolean {
    return this.get("resign") > 0 && score <= -this.get("resign");
  }

  async close(): Promise<void> {
    const engine = this.#built?.engine;
    this.#built = undefined;
    await engine?.close();
  }
}

/** Each game should have its own opening, and a weak level its own mistakes. */
function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 30);
}

export function readNumber(text: string | undefined): number {
  if (text !== undefined && /^-?\d{1,15}(\.\d+)?$/.test(text)) return Number(text);
  throw new ZushikiError("bad-input", words.notNumber(text ? quote(text) : "nothing"));
}

export function untilAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => (signal.aborted ? resolve() : signal.addEventListener("abort", () => resolve())));
}

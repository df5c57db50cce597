// Runs the mate solver within limits, giving way to the event loop.
import type { Game, Position } from "../game/game.js";
import { borrowBoard, mechanicsOf, played } from "../game/inside.js";
import type { Mating } from "../game/mating.js";
import { createProver, type Prover } from "./prover.js";
import { describe, type MateSearch, type Solution } from "./report.js";
import { type Findings, solve } from "./solver.js";

/** The limits of a search for mate, and the means to watch and stop it. */
export interface MateOptions {
  /** Milliseconds. Ten seconds if there is no limit and no signal. */
  readonly time?: number;
  /** With this limit alone, the result is the same on every machine. */
  readonly nodes?: number;
  /** Megabytes for the hash table; 128 by default. Memory is used only as the search needs it. */
  readonly hash?: number;
  /** Answer soon after the first proof, and do not spend the rest of the limits on shortening it. */
  readonly quick?: boolean;
  /** The most milliseconds to spend on shortening the line, beyond what `quick` spends. */
  readonly shortening?: number;
  /** Also look for other solutions. */
  readonly others?: boolean;
  /** Try only this first move. No other solutions are then looked for. */
  readonly first?: string;
  /** Stops the search, which then resolves with what it knows. */
  readonly signal?: AbortSignal;
  /** Called a few times a second, and for each better line. */
  readonly onProgress?: (search: MateSearch) => void;
}

/** How the search shares its thread: it rests after so many milliseconds. */
export interface Pace {
  readonly slice: number;
  breathe(): Promise<void>;
}

const DEFAULT_TIME = 10_000;
const DEFAULT_HASH = 128;
const PROGRESS_INTERVAL = 250;
const MOST_BETWEEN_POLLS = 64;

/** A game has one board, so its searches wait their turn. Each hands on what it loaded, or nothing if that failed. */
const turns = new WeakMap<Game, Promise<Mating | undefined>>();
/** The prover last used. V8 runs the first of a game fastest. */
let spare: { game: Game; hash: number; prover: Prover } | undefined;

export function searchForMate(
  position: Position,
  load: () => Promise<Mating>,
  options: MateOptions,
  pace: Pace,
): Promise<MateSearch> {
  const turn = Promise.resolve(turns.get(position.game)).then((loaded) => loaded ?? load());
  const result = turn.then((mating) => search(position, mating, options, pace));
  const done = (): Promise<Mating | undefined> => turn.catch(() => undefined);
  turns.set(position.game, result.then(done, done));
  return result;
}

async function search(position: Position, mating: Mating, options: MateOptions, pace: Pace): Promise<MateSearch> {
  const began = performance.now();
  const { game } = position;
  const { hash = DEFAULT_HASH, nodes = Infinity, quick = false, signal, onProgress } = options;
  const tried = options.first === undefined ? undefined : played(position).play(options.first);
  const first = tried?.move;
  const shortening = quick ? 0 : options.shortening;
  const others = options.others === true && !tried;
  const time = options.time ?? ((options.nodes ?? signal) === undefined ? DEFAULT_TIME : Infinity);
  const reused = spare?.game === game && spare.hash === hash ? spare.prover : undefined;
  const prover = reused ?? createProver(mechanicsOf(game), mating, hash * 2 ** 20);
  spare = { game, hash, prover };
  prover.tally.nodes = 0;

  let [now, rested, reported] = [began, began, began];
  const spent = (): number => (signal?.aborted || now - began >= time ? 1 : time < Infinity ? (now - began) / time : 0);
  const elapsed = (): number => now - began;
  const report = (solution: Solution): MateSearch => ({
    ...solution,
    nodes: prover.tally.nodes,
    seconds: (performance.now() - began) / 1000,
  });

  async function attempt(findings: Findings, strict: boolean): Promise<Solution | undefined> {
    let nodesBetweenPolls = 1;
    const stride = (): number => nodesBetweenPolls;
    let shown = findings.line;
    const isBetter = (): boolean => onProgress !== undefined && findings.line.length !== shown.length;
    const wantsPause = (): boolean => {
      const before = now;
      now = performance.now();
      // A node takes a microsecond in shogi, and may take a millisecond among emperors.
      nodesBetweenPolls = now - before > 1 ? 1 : Math.min(2 * nodesBetweenPolls, MOST_BETWEEN_POLLS);
      return now - rested >= pace.slice || isBetter();
    };
    const task = { position, first, findings, strict, shortening, others, nodes, spent, elapsed, wantsPause, stride };
    for (const _ of solve(prover, task)) {
      if (onProgress && (isBetter() || now - reported >= PROGRESS_INTERVAL)) {
        const solution = describe(position, findings, mating, others);
        if (solution) onProgress(report(solution));
        [shown, reported] = [findings.line, now];
      }
      await pace.breathe();
      now = rested = performance.now();
    }
    return describe(position, findings, mating, others);
  }

  const nothing = (): Findings => ({ result: "unknown", line: [], shortest: false, others: [], othersComplete: false });
  const wins = tried?.outcome?.scores[position.turn as number] === 1;
  borrowBoard(position);
  const capture = mating.winningCapture();
  const move = first === undefined || capture === 0 ? capture : wins ? first : 0;
  const won: Findings = { ...nothing(), result: "mate", line: [{ move, otherwise: undefined }], shortest: true };
  const solution =
    move === 0
      ? ((await attempt(nothing(), false)) ?? (await attempt(nothing(), true)))
      : describe(position, won, mating, false);
  if (!solution) throw new Error(`The mate solver's line cannot be played from ${position}.`);
  return report(solution);
}

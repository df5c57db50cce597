import type { Analysis, Line } from "../engine/index.js";
import { analyse as analysePosition } from "../engine/index.js";
import { lineTo } from "../game/inside.js";
import type { Position } from "../index.js";
import { ZushikiError } from "../index.js";
import { terminalCommands as words } from "../messages/en/terminal-commands.js";
import { openWeights } from "../protocols/weights.js";
import { playMoves, type WeightsOption } from "./options.js";
import { print } from "./output.js";
import type { ReviewOptions } from "./review.js";
import { scoreText } from "./score-text.js";
import { openSource, type Source } from "./source.js";

interface Options extends Omit<ReviewOptions, "weights">, WeightsOption {
  readonly blunders?: boolean;
  readonly ply?: number;
  readonly searchmoves?: string;
}

export async function analyse(name: string, options: Options): Promise<void> {
  const source = await openSource(name, { ...options, moves: undefined });
  const position = await playMoves(positionAt(source, options.ply), options.moves);
  const weights = await openWeights(options.weights, position.game);
  const limited = (options.time ?? options.depth ?? options.nodes) !== undefined;
  const searchmoves = options.searchmoves === undefined ? undefined : (options.searchmoves.match(/\S+/g) ?? []);
  // A finished game has no position left to search, so what its reader wants is the review.
  if (options.blunders || options.out || (source.record && position.outcome)) {
    if (searchmoves) throw new ZushikiError("bad-input", words.searchmovesInReview);
    const { review } = await import("./review.js");
    return review(name, { ...source, position }, { ...options, weights, time: limited ? options.time : 200 });
  }
  const { depth, nodes, threads, hash, lines, level } = options;
  const interrupt = new AbortController();
  process.once("SIGINT", () => interrupt.abort());
  const analysis = await analysePosition(position, {
    ...{ depth, nodes, threads, hash, lines, level, searchmoves, weights },
    time: limited ? options.time : 1000,
    signal: interrupt.signal,
    onProgress: options.json ? undefined : (progress) => console.log(describe(progress)),
  });
  print(
    options,
    analysis,
    () =>
      `best move ${analysis.move}  ${scoreText(analysis)}  (${analysis.nodes} nodes in ${analysis.seconds.toFixed(2)} s)`,
  );
}

function positionAt({ position, record }: Source, ply: number | undefined): Position {
  if (ply === undefined) return position;
  if (!record) throw new ZushikiError("bad-input", words.plyWithoutRecord);
  if (ply <= position.ply) return lineTo(position)[ply];
  throw new ZushikiError("bad-input", words.plyPastEnd(ply, position.ply));
}

function describe({ depth, nodes, lines }: Analysis): string {
  const row = (line: Line): string =>
    `depth ${String(depth).padStart(2)}  ${scoreText(line).padStart(7)}  ${String(nodes).padStart(9)} nodes  ${line.pv.join(" ")}`;
  return lines.map(row).join("\n");
}

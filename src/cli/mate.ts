import type { MateOptions, MateSearch } from "../engine/index.js";
import { findMate } from "../engine/index.js";
import type { Position } from "../index.js";
import { ZushikiError } from "../index.js";
import { terminalCommands as words } from "../messages/en/terminal-commands.js";
import { openGame } from "../node/open-game.js";
import { type JsonOption, openPosition, type PositionOptions, playMoves } from "./options.js";
import { print, printable, report, showStatus } from "./output.js";
import { isRecord } from "./source.js";

export interface MateCommandOptions extends PositionOptions, JsonOption, MateOptions {
  readonly ruleset?: string;
}

const DEFAULT_TIME = 10_000;

export async function solveMates(source: string, files: string[], options: MateCommandOptions): Promise<void> {
  const interrupt = new AbortController();
  process.once("SIGINT", () => interrupt.abort());
  const solve = (position: Position, label = ""): Promise<MateSearch> =>
    findMate(position, {
      ...options,
      time: options.time ?? (options.nodes === undefined ? DEFAULT_TIME : undefined),
      signal: interrupt.signal,
      onProgress: ({ plies, nodes }) => showStatus(`${label}${nodes} nodes${plies ? `, mate in ${plies} so far` : ""}`),
    }).finally(() => showStatus(""));

  const isFile = /\.(jsonl|ndjson)$/i.test(source) || (await isRecord(source));
  if (!isFile && files.length === 0) {
    const search = await solve(await openPosition(source, options));
    return print(options, search, () => describe(search));
  }
  if (options.position !== undefined) throw new ZushikiError("bad-input", words.positionAndFile);
  const ruleset = isFile ? options.ruleset : source;
  if ((options.set || options.answer) && !ruleset) throw new ZushikiError("bad-input", words.changesWithoutRuleset);
  const game = ruleset === undefined ? undefined : await openGame(ruleset, options);
  const { readProblems } = await import("./problems.js");
  const counts = { mate: 0, "no-mate": 0, unknown: 0 };
  for (const path of isFile ? [source, ...files] : files) {
    for await (const { id, open } of readProblems(path, game)) {
      const label = `${printable(String(id))}: `;
      try {
        const search = await solve(await playMoves(open(), options.moves), label);
        counts[search.result]++;
        print(options, { id, ...search }, () => label + describe(search).replaceAll("\n", "\n  "));
      } catch (error) {
        if (!(error instanceof ZushikiError)) throw error;
        report(`error: ${label}${error.message}`);
        process.exitCode = 1;
      }
      if (interrupt.signal.aborted) {
        process.exitCode = 130;
        return;
      }
    }
  }
  if (!options.json && counts.mate + counts["no-mate"] + counts.unknown > 1)
    console.log(`${counts.mate} mated, ${counts["no-mate"]} without mate, ${counts.unknown} unknown.`);
}

function describe(search: MateSearch): string {
  const { result, plies, line, shortest, futile, leftover, others, othersComplete, nodes, seconds } = search;
  const work = `(${nodes} nodes in ${seconds.toFixed(2)} s)`;
  if (result === "no-mate") return `No mate by checks. ${work}`;
  if (result === "unknown") return `Unknown: nothing was proved within the limits. ${work}`;
  const moves = line.map((move, ply) =>
    futile.includes(ply) ? `[${move}` : futile.includes(ply - 1) ? `${move}]` : move,
  );
  const held = leftover.map(({ code, count }) => (count > 1 ? `${code} x${count}` : code));
  return [
    `Mate in ${plies}, ${shortest ? "the shortest" : "perhaps not the shortest"}. ${work}`,
    moves.join(" "),
    futile.length > 0 && `Without the futile interpositions in brackets it is ${line.length - 2 * futile.length}.`,
    held.length > 0 && `Left in hand: ${held.join(", ")}.`,
    ...(others ?? []).map((other) => `Also at move ${other.ply + 1}: ${other.line.join(" ")}`),
    others &&
      (othersComplete
        ? `There is no ${others.length > 0 ? "further" : "other"} solution.`
        : "Some other checks are undecided."),
  ]
    .filter(Boolean)
    .join("\n");
}

import { extname } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { PieceSet } from "../../diagrams/piece-set.js";
import { writeAtomically } from "../../node/files.js";
import { openGame } from "../../node/open-game.js";
import type { CiteOptions } from "../cite.js";
import {
  command,
  type JsonOption,
  openPosition,
  type PositionOptions,
  RULESET_HELP,
  type RulesetOptions,
  withJson,
  withPosition,
  withSet,
} from "../options.js";
import { print } from "../output.js";

interface RulesOptions extends RulesetOptions, JsonOption {
  readonly html?: boolean | string;
  readonly piece?: string;
}

interface DiagramOptions extends PositionOptions {
  readonly piece?: string;
  readonly style: PieceSet;
  readonly flip?: boolean;
  readonly coordinates: boolean;
  readonly lastMove: boolean;
  readonly out?: string;
}

export function addRulebookCommands(program: Command): void {
  const examples = ["rules chu/dlp", "rules taikyoku --piece lion", "rules wa --html wa.html"];
  withJson(withSet(command(program, "rules", "print a rulebook, with the basis of every rule", ...examples)))
    .argument("<ruleset>", RULESET_HELP)
    .addOption(
      new Option("--html [file]", "write one illustrated web page, or print it")
        .argParser(fileOfKind("html", "htm"))
        .conflicts(["json", "piece"]),
    )
    .option("--piece <name>", "only this piece, by its code or any of its names")
    .action(rules);
  const comparisons = ["diff chu chu/dlp", "diff chu --set piece.S.moves=vWF"];
  withJson(withSet(command(program, "diff", "compare two rulesets; --set changes the second", ...comparisons)))
    .argument("<a>", RULESET_HELP)
    .argument("[b]", "another; with --set, the first again if left out")
    .action(diff);
  const citations = ["cite chu/dlp", "cite mine.json --bibtex"];
  withJson(withSet(command(program, "cite", "cite the program, a ruleset and the sources of its rules", ...citations)))
    .argument("<ruleset>", RULESET_HELP)
    .addOption(new Option("--bibtex", "print BibTeX").conflicts("json"))
    .action(async (ruleset: string, options: CiteOptions) => (await import("../cite.js")).cite(ruleset, options));
  const drawings = ['diagram shogi --moves "7g7f 3c3d" --out opening.svg', "diagram chu --piece lion --out lion.svg"];
  withPosition(command(program, "diagram", "draw a position, or a piece's move, as SVG", ...drawings))
    .argument("<ruleset>", RULESET_HELP)
    .addOption(new Option("--piece <name>", "draw this piece's move").conflicts(["position", "moves"]))
    .addOption(new Option("--style <style>", "what the pieces bear").choices(["kanji", "mnemonic"]).default("kanji"))
    .option("--flip", "as the second player sees it")
    .option("--no-coordinates", "leave out the files and ranks")
    .option("--no-last-move", "do not mark the last move")
    .option("--out <file>", "write a file instead of printing", fileOfKind("svg"))
    .action(diagram);
}

/** A name of another kind is a wish for a format that we lack, or a ruleset file about to be overwritten. */
function fileOfKind(...extensions: string[]): (file: string) => string {
  return (file) => {
    if (["", ...extensions].includes(extname(file).slice(1).toLowerCase())) return file;
    const [usual] = extensions;
    throw new InvalidArgumentError(`Only ${usual.toUpperCase()} is written, so end the name in .${usual}.`);
  };
}

function deliver(content: string, file: unknown): void {
  if (typeof file === "string") writeAtomically(file, `${content}\n`);
  else print({}, undefined, () => content);
}

async function rules(ruleset: string, options: RulesOptions): Promise<void> {
  const game = await openGame(ruleset, options);
  if (options.json && options.piece === undefined) return print(options, game.rules, () => "");
  const { rulebookHtml, rulebookOf } = await import("../../evidence/index.js");
  const book = rulebookOf(game);
  if (options.html !== undefined) return deliver(await rulebookHtml(book), options.html);
  const { piecesText, rulebookText } = await import("../rulebook-text.js");
  const apparatus = await (await import("../../rulebook/apparatus.js")).apparatusOf(game);
  if (options.piece === undefined) return print({}, undefined, () => rulebookText(book, apparatus));
  const pieces = (await import("../../rulebook/rulebook.js")).findPieces(book, options.piece);
  const own = Object.entries(game.rules).filter(([key]) =>
    pieces.some(({ kind }) => key.startsWith(`piece.${kind.code}.`)),
  );
  print(options, Object.fromEntries(own), () => piecesText(pieces, apparatus.glosses));
}

async function diff(
  first: string,
  second: string | undefined,
  options: RulesetOptions & JsonOption,
  self: Command,
): Promise<void> {
  if (second === undefined && !options.set && !options.answer)
    self.error("error: give a second ruleset, or change the first with --set or --answer");
  const [a, b] = [await openGame(first), await openGame(second ?? first, options)];
  const { diffGames } = await import("../../evidence/index.js");
  const { compareGames } = await import("../../rulebook/comparison.js");
  const { comparisonText } = await import("../rulebook-text.js");
  print(options, diffGames(a, b), () => comparisonText(compareGames(a, b)));
}

async function diagram(ruleset: string, options: DiagramOptions): Promise<void> {
  const position = await openPosition(ruleset, options);
  const { style, flip: flipped, coordinates, lastMove, out } = options;
  const { movementSvg, positionSvg } = await import("../../view/index.js");
  const svg =
    options.piece === undefined
      ? positionSvg(position, { style, flipped, coordinates, lastMove })
      : movementSvg(position.game, options.piece, { turned: flipped });
  deliver(await svg, out);
}

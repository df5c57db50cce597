// Rulebooks and comparisons for a terminal.
import { EVIDENCE_CREDIT, formatYears } from "../catalogue/evidence/index.js";
import { MARKS, marksOf, moveDiagramText } from "../diagrams/move-text.js";
import { type Clause, formatCitation, inEnglish, type Rulebook } from "../evidence/index.js";
import type { Basis } from "../index.js";
import { rulebookWords } from "../messages/en/rulebook.js";
import type { Apparatus } from "../rulebook/apparatus.js";
import { BASIS_KINDS, type BasisKind, describeTally, detailOf, meaningOf } from "../rulebook/bases.js";
import { byBasis } from "../rulebook/clause.js";
import { type Comparison, eitherOf, type Pair, type PieceContrast } from "../rulebook/comparison.js";
import { particularsOf } from "../rulebook/particulars.js";
import { otherNames, type PieceEntry } from "../rulebook/rulebook.js";
import { pad, paragraph, useColour } from "./output.js";
import { drawPosition } from "./terminal-board.js";

const COLOURS: Readonly<Record<BasisKind, number>> = { attested: 32, emended: 36, supplied: 33, conjecture: 35 };
type Glosses = Apparatus["glosses"];

const SIDES = ["A", "B"];

export function rulebookText(book: Rulebook, { changes, warnings = [], glosses }: Partial<Apparatus> = {}): string {
  const { game, identity, description, tally, setup, play, pieces, squares, facts, evidence, outsideEvidence } = book;
  return blocks([
    [...paragraph(`${game.name} (${identity})`).map((line) => styled(line, 1)), ...paragraph(description ?? "")],
    ...(changes ? changeBlocks(changes) : []),
    ...section(rulebookWords.warnings.english, [warnings.flatMap((text) => paragraph(inEnglish(text), 0, 2))]),
    [
      ...paragraph(`${describeTally(tally)}.`),
      ...BASIS_KINDS.map((kind) => `  ${tag(kind)} ${meaningOf(kind).english}`),
    ],
    ...section("Setup", [drawPosition(game.start()).split("\n"), ...clauseBlocks(setup, glosses)]),
    ...section("Rules", clauseBlocks(play, glosses)),
    ...section("Exact figures", [
      facts.flatMap(({ label, figure }) => paragraph(`${label.english}: ${inEnglish(figure)}`)),
    ]),
    ...section("Pieces", [keyToMarks(pieces), ...pieces.map((piece) => pieceLines(piece, glosses))]),
    ...section(
      "Squares",
      squares.map(({ site: { name, caption }, clauses }) => [
        ...paragraph([name, caption?.english, caption?.kanji].filter(Boolean).join(" ")),
        ...clauseBlocks(clauses, glosses, 2).flat(),
      ]),
    ),
    ...section("Evidence", [
      ...outsideEvidence.map(({ id, cited }) =>
        paragraph(`${id}: not in Zushiki's catalogue. Rules that cite it: ${cited}.`),
      ),
      ...evidence.map(({ item, cited }) => [
        ...paragraph(`${item.id}: ${item.title} (${formatYears(item)}). Rules that cite it: ${cited}.`),
        ...[...particularsOf(item, inEnglish), ...item.citations.map(formatCitation), item.url].flatMap((text) =>
          paragraph(text, 2),
        ),
      ]),
    ]),
    evidence.length > 0 ? paragraph(EVIDENCE_CREDIT) : [],
  ]);
}

export function piecesText(pieces: readonly PieceEntry[], glosses?: Glosses): string {
  return blocks([...pieces.map((piece) => pieceLines(piece, glosses)), keyToMarks(pieces)]);
}

export function comparisonText({ books, general, pieces, count, moved }: Comparison): string {
  const summary = `Rules that differ: ${count}${pieces.length > 0 ? `. Pieces of both that move differently: ${moved}` : ""}.`;
  return blocks([
    books.flatMap(({ game, identity, tally }, side) => [
      ...paragraph(`${SIDES[side]}: ${game.name} (${identity})`, 0, 3),
      ...paragraph(describeTally(tally), 3),
    ]),
    [count > 0 ? summary : "They do not differ in play."],
    ...section(
      "Rules",
      general.map((pair) => pairLines(pair, 0, SIDES)),
    ),
    ...section("Pieces", [keyToMarks(pieces.flatMap(drawn)), ...pieces.map((piece) => contrastLines(piece, SIDES))]),
  ]);
}

function changeBlocks({ general, pieces }: Comparison): (readonly string[])[] {
  const names = [rulebookWords.before.english, rulebookWords.now.english];
  return section("Changes", [
    ...general.map((pair) => pairLines(pair, 0, names)),
    ...pieces.map((piece) => contrastLines(piece, names)),
  ]);
}

function blocks(all: readonly (readonly string[])[]): string {
  return all
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

function section(title: string, content: readonly (readonly string[])[]): (readonly string[])[] {
  return content.some((lines) => lines.length > 0) ? [[styled(title.toUpperCase(), 1)], ...content] : [];
}

function styled(text: string, code: number): string {
  return useColour() ? `\x1b[${code}m${text}\x1b[0m` : text;
}

function tag(kind: BasisKind): string {
  return styled(`[${kind}]`, COLOURS[kind]);
}

function basisLines(basis: Basis | undefined, indent: number): string[] {
  if (!basis) return paragraph("The ruleset is silent, so this is the default.", indent);
  const lines = paragraph(
    `[${basis.kind}] ${"evidence" in basis ? `${basis.evidence}, ` : ""}${detailOf(basis).english}`,
    indent,
  );
  return lines.with(0, lines[0].replace(`[${basis.kind}]`, tag(basis.kind)));
}

/** A move is given in notation too, since that is what a user's ruleset takes. */
function wordsOf({ key, text, value }: Clause): string {
  return key.endsWith(".moves") && value ? `${text.english} Notation: ${value}` : text.english;
}

function clauseBlocks(clauses: readonly Clause[], glosses: Glosses | undefined, indent = 0): string[][] {
  return byBasis(clauses).map((run) => [
    ...run.clauses.flatMap((clause) =>
      paragraph(`${clause.title.english} (${clause.key}): ${wordsOf(clause)}`, indent, 2),
    ),
    ...basisLines(run.basis, indent + 4),
    ...run.clauses
      .flatMap(({ key }) => glosses?.get(key) ?? [])
      .flatMap(({ text }) => paragraph(inEnglish(text), indent + 4)),
  ]);
}

function keyToMarks(pieces: readonly PieceEntry[]): string[] {
  const marks = [...new Set(pieces.flatMap(({ movement }) => marksOf(movement)))];
  const lines = marks.map(
    (mark) => `  ${pad(mark === "slide" ? "| - / \\" : MARKS[mark][0], 8)} ${MARKS[mark][1].english}`,
  );
  return pieces.length > 0 ? ["In the diagrams the piece stands at @ and faces up.", ...lines] : [];
}

function pieceHeading({ kind }: PieceEntry): string[] {
  const others = otherNames(kind).flatMap(({ text, tag }) => (tag === "code" ? [] : text));
  return paragraph(`${kind.code}: ${[kind.english, ...others].join(", ")}`).map((line) => styled(line, 1));
}

function pieceLines(piece: PieceEntry, glosses: Glosses | undefined): string[] {
  const diagram = moveDiagramText(piece.movement).map((line) => `    ${line}`);
  return [...pieceHeading(piece), ...diagram, ...clauseBlocks(piece.clauses, glosses, 2).flat()];
}

function pairLines(pair: Pair<Clause>, indent: number, names: readonly string[]): string[] {
  const { title, key } = eitherOf(pair);
  const sides = pair.flatMap((clause, side) => [
    ...paragraph(`${names[side]}: ${clause ? wordsOf(clause) : "It has no such rule."}`, indent + 2, 3),
    ...(clause ? basisLines(clause.basis, indent + 5) : []),
  ]);
  return [...paragraph(`${title.english} (${key})`, indent), ...sides];
}

function drawn({ entries, movesDiffer }: PieceContrast): PieceEntry[] {
  return movesDiffer ? entries.filter((entry) => entry !== undefined) : [];
}

function contrastLines({ entries, clauses, movesDiffer, radius }: PieceContrast, names: readonly string[]): string[] {
  const [left, right] = entries.map((entry, side) => [
    names[side],
    ...(entry ? moveDiagramText(entry.movement, radius) : ["(no such piece)"]),
  ]);
  const rows = Array.from({ length: movesDiffer ? Math.max(left.length, right.length) : 0 }, (_, row) => {
    return `    ${pad(left[row] ?? "", left[1].length)}      ${right[row] ?? ""}`.trimEnd();
  });
  return [...pieceHeading(eitherOf(entries)), ...rows, ...clauses.flatMap((pair) => pairLines(pair, 2, names))];
}

// A table as LaTeX that fits the page.
import { escapeTex } from "../../catalogue/evidence/formats.js";
import { widthOf } from "../../diagrams/wrap.js";
import type { Table } from "./tables.js";

/** About what a page of an article holds in footnote size, in letters and lines, and the letters between two columns. */
const [PAGE_WIDTH, PAGE_LINES, GUTTER] = [82, 50, 2.5];

const TIE = "\u00a0";
/** What the default font encoding would print as another sign. */
const SIGNS: Readonly<Record<string, string>> = {
  "−": "$-$",
  "<": "$<$",
  ">": "$>$",
  "|": "$|$",
  '"': "''",
  [TIE]: "~",
};

/** A `tabular`, or a `longtable` if it would not fit one page. A comment at its head names any package that it needs. */
export function toLatex(given: Table): string {
  const table = given.map((row) => row.map(tied));
  const widths = widthsOf(table);
  const total = widths.reduce((sum, width) => sum + width + GUTTER, 0);
  const lines = table.reduce(
    (sum, row) => sum + Math.max(...row.map((cell, column) => Math.ceil((1.2 * widthOf(cell)) / widths[column]))),
    0,
  );
  const environment = lines > PAGE_LINES ? "longtable" : "tabular";
  const share = (width: number): string =>
    (Math.floor((1000 * (width + GUTTER)) / Math.max(total, PAGE_WIDTH)) / 1000).toFixed(3);
  const columns = widths.map((width) => `p{\\dimexpr${share(width)}\\linewidth-2\\tabcolsep\\relax}`);
  const [heading, ...rows] = table.map((row) => `${row.map(cellOf).join(" & ")} \\tabularnewline`);
  return `${[
    ...(environment === "longtable" ? ["% Needs \\usepackage{longtable}."] : []),
    ...(table.flat().some((cell) => /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]/u.test(cell))
      ? ["% Holds Japanese, which needs LuaLaTeX with \\usepackage{luatexja}, or the like."]
      : []),
    `{\\${total > PAGE_WIDTH + 1 ? "scriptsize" : "footnotesize"}\\setlength{\\tabcolsep}{4pt}\\noindent`,
    `\\begin{${environment}}{${columns.join("")}}`,
    "\\hline",
    heading,
    environment === "longtable" ? "\\hline\\endhead" : "\\hline",
    ...rows,
    "\\hline",
    `\\end{${environment}}}`,
  ].join("\n")}\n`;
}

/** No line may break within an interval or a share. */
function tied(text: string): string {
  return text.replace(/\s+/g, " ").replace(/(?<=\d) (to|of) (?=[+−]?\d)/g, `${TIE}$1${TIE}`);
}

function cellOf(text: string): string {
  const escaped = escapeTex(text.replaceAll("`", "'"))
    .replace(/(?<=^|[ (])"/g, "``")
    .replace(/[−<>|\u00a0]|(?<!\\)"/g, (sign) => SIGNS[sign]);
  return `\\raggedright{}${escaped}`;
}

/** Each column has room for its longest word. What is left of the page goes to those that would wrap the most. */
function widthsOf(table: Table): number[] {
  const longest = (parts: (cell: string) => string[]): number[] =>
    table[0].map((_, column) =>
      table.flatMap((row) => parts(row[column])).reduce((most, part) => Math.max(most, widthOf(part)), 1),
    );
  const [least, whole] = [longest((cell) => cell.split(" ")), longest((cell) => [cell])];
  const spare = PAGE_WIDTH - least.reduce((sum, width) => sum + width + GUTTER, 0);
  const wanted = whole.reduce((sum, width, column) => sum + width - least[column], 0);
  const granted = Math.max(0, Math.min(1, spare / Math.max(wanted, 1)));
  return least.map((width, column) => width + granted * (whole[column] - width));
}

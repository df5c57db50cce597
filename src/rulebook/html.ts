// A rulebook as one HTML file that needs nothing else: no script, font or picture from outside.
import { CREDIT_PHRASE, citationPhrase, formatYears, wordEvidence } from "../catalogue/evidence/index.js";
import { rulesetPhrase } from "../catalogue/names.js";
import { type Glyphs, loadGlyphs } from "../diagrams/glyphs.js";
import { markSvg, moveDiagramSvg } from "../diagrams/move-diagram.js";
import { MARKS, marksOf } from "../diagrams/move-text.js";
import { inscriptions } from "../diagrams/piece.js";
import { positionSvg } from "../diagrams/position.js";
import { element, escapeMarkup } from "../diagrams/svg.js";
import { piecePhrase } from "../game/view.js";
import { clauseWords } from "../messages/en/clauses.js";
import { common } from "../messages/en/common.js";
import { rulebookWords as words } from "../messages/en/rulebook.js";
import { inEnglish, type Language, type Text } from "../messages/phrase.js";
import type { Basis } from "../rules/rule.js";
import { type Apparatus, apparatusOf } from "./apparatus.js";
import { BASIS_KINDS, detailOf, meaningOf, shareOf } from "./bases.js";
import { byBasis, type Clause } from "./clause.js";
import { type Comparison, eitherOf, type Pair } from "./comparison.js";
import { STYLE } from "./html-style.js";
import { particularsOf } from "./particulars.js";
import { otherNames, type PieceEntry, type Rulebook } from "./rulebook.js";
import { typeset } from "./typeset.js";

/** A language other than English. `load` is given every text before `say` is asked for any. */
export interface Speaker {
  readonly language: Language;
  load(...texts: Text[]): Promise<void>;
  say(text: Text): string;
}

/** What each part of the page is written with. */
interface Pen {
  readonly book: Rulebook;
  readonly apparatus: Apparatus;
  readonly glyphs: Glyphs;
  readonly language: Language;
  say(text: Text): string;
  /** A text as markup. */
  write(text: Text): string;
}

export function rulebookHtml(book: Rulebook): Promise<string>;
/** @internal */
export function rulebookHtml(book: Rulebook, speaker: Speaker): Promise<string>;
export async function rulebookHtml(book: Rulebook, speaker?: Speaker): Promise<string> {
  const language = speaker?.language ?? "en";
  const apparatus = await apparatusOf(book.game);
  const kinds = (apparatus.changes?.books ?? [book]).flatMap(({ pieces }) => pieces.map(({ kind }) => kind));
  const glyphs = await loadGlyphs(inscriptions(kinds));
  const page = (say: Pen["say"], board: string): string => {
    const write = (text: Text): string => (language === "ja" ? typesetHtml(say(text)) : escapeMarkup(say(text)));
    return pageHtml({ book, apparatus, glyphs, language, say, write }, board);
  };
  if (speaker) {
    // A rehearsal finds out which words the page needs.
    const texts: Text[] = [];
    page((text) => String(texts.push(text)), "");
    await speaker.load(common.list(texts));
  }
  const say = speaker?.say ?? inEnglish;
  return page(say, await positionSvg(book.game.start(), { language, notice: false, title: say(words.setup) }));
}

function typesetHtml(text: string): string {
  return typeset(text)
    .map(({ text, tag }) => (tag ? element(tag, {}, escapeMarkup(text)) : escapeMarkup(text)))
    .join("");
}

function pageHtml(pen: Pen, board: string): string {
  const { changes, warnings } = pen.apparatus;
  const { book, write } = pen;
  const { game, identity, description, notice, setup, play, pieces, squares, facts, evidence } = book;
  const name = rulesetPhrase(game.ruleset);
  const section = (title: Text, ...parts: string[]): string =>
    parts.some(Boolean) ? `<h2>${write(title)}</h2>\n${parts.join("\n")}` : "";
  const paragraph = (text: Text | undefined, kind = ""): string =>
    text && pen.say(text) ? element("p", kind ? { class: kind } : {}, write(text)) : "";
  const body = [
    `<h1>${write(name)}</h1>`,
    `<p class="soft">${write(words.identity)} <code>${escapeMarkup(identity)}</code></p>`,
    paragraph(description),
    paragraph(notice, "notice"),
    changes && section(words.changes(rulesetPhrase(changes.books[0].game.ruleset)), ...changesHtml(pen, changes)),
    section(words.warnings, ...warnings.map((text) => paragraph(text, "notice"))),
    section(words.whatRests(book.tally.total), tallyHtml(pen)),
    section(words.setup, `<figure>${board}</figure>`, clausesHtml(pen, setup)),
    section(words.rules, clausesHtml(pen, play)),
    section(words.figures, ...facts.map(({ label, figure }) => paragraph(words.figure(label, figure)))),
    section(words.pieces, keyHtml(pen), ...pieces.map((piece) => pieceHtml(pen, piece))),
    section(
      words.squares,
      ...squares.map(({ site: { name, caption }, clauses }) => {
        const title = caption ? common.named([caption.english, caption.kanji].join(" "), caption.kanji) : "";
        return `<div class="square"><h3>${write(name)} ${write(title)}</h3>${clausesHtml(pen, clauses)}</div>`;
      }),
    ),
    section(words.evidence, ...evidenceHtml(pen)),
    evidence.length > 0 && paragraph(CREDIT_PHRASE, "soft"),
    paragraph(words.modelWritten, "soft"),
  ];
  return `<!doctype html>
<html lang="${pen.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeMarkup(pen.say(words.title(name)))}</title>
<style>${STYLE}</style>
</head>
<body><main>
${body.filter(Boolean).join("\n")}
</main></body>
</html>`;
}

function changesHtml(pen: Pen, { general, pieces }: Comparison): string[] {
  const change = (heading: string, pairs: readonly Pair<Clause>[], figures: readonly string[] = []): string => {
    const sides = [words.before, words.now].map((title, side) => {
      const clauses = clausesHtml(
        pen,
        pairs.flatMap((pair) => pair[side] ?? []),
        { glossed: false },
      );
      return `<div><small>${pen.write(title)}</small>${figures[side] ?? ""}${clauses || pen.write(words.absent)}</div>`;
    });
    return `<div class="change">${heading}<div class="sides">${sides.join("")}</div></div>`;
  };
  return [
    ...general.map((pair) => change("", [pair])),
    ...pieces.map(({ entries, clauses, movesDiffer, radius, tinted }) => {
      const options = { radius, tinted, say: pen.say };
      const figures = entries.map((entry) =>
        entry && movesDiffer ? moveDiagramSvg(entry.kind, entry.movement, pen.glyphs, options) : "",
      );
      return change(pieceHeading(pen, eitherOf(entries)), clauses, figures);
    }),
  ];
}

function tallyHtml({ book: { tally }, write }: Pen): string {
  const bar = BASIS_KINDS.filter((kind) => tally[kind] > 0).map((kind) =>
    element("span", { class: kind, style: `flex:${tally[kind]}` }, ""),
  );
  const rows = BASIS_KINDS.map((kind) => {
    const cells = [String(tally[kind]), shareOf(tally, kind), meaningOf(kind)].map((cell) => `<td>${write(cell)}</td>`);
    return `<tr><th class="kind ${kind}">${write(clauseWords[kind])}</th>${cells.join("")}</tr>`;
  });
  return `<div class="bar">${bar.join("")}</div><table>${rows.join("")}</table>`;
}

function clausesHtml(pen: Pen, clauses: readonly Clause[], { glossed = true } = {}): string {
  const glosses = (key: string): string =>
    ((glossed && pen.apparatus.glosses.get(key)) || [])
      .map(({ text }) => `<small class="gloss">${pen.write(text)}</small>`)
      .join("");
  const runs = byBasis(clauses).map(({ basis, clauses }) => {
    const stop = pen.language === "ja" ? "：" : ". ";
    const rules = clauses.map(
      ({ key, title, text }) =>
        element("p", { title: key }, `<b>${pen.write(title)}${stop}</b>${pen.write(text)}`) + glosses(key),
    );
    const why = basis ? basisHtml(pen, basis) : pen.write(clauseWords.silent);
    return `<div class="rules ${basis?.kind ?? ""}">${rules.join("")}<small>${why}</small></div>`;
  });
  return runs.join("");
}

function basisHtml({ book, language, write }: Pen, basis: Basis): string {
  const id = "evidence" in basis ? basis.evidence : "";
  const cited = book.evidence.some(({ item }) => item.id === id)
    ? element("a", { href: `#${id}` }, write(id))
    : write(id);
  const comma = id && (language === "ja" ? "、" : ", ");
  return `<span class="kind">${write(clauseWords[basis.kind])}</span> ${cited}${comma}${write(detailOf(basis))}`;
}

function keyHtml({ book, say, write }: Pen): string {
  const marks = [...new Set(book.pieces.flatMap(({ movement }) => marksOf(movement)))];
  const items = marks.map((mark) => `<span>${markSvg(mark, say(MARKS[mark][1]))} ${write(MARKS[mark][1])}</span>`);
  return items.length > 0 ? `<div class="key">${items.join("")}</div>` : "";
}

function pieceHeading({ language, write }: Pen, { kind, origin }: PieceEntry): string {
  const names = [
    ...otherNames(kind, language).map(({ text, tag }) => (tag ? element(tag, {}, escapeMarkup(text)) : write(text))),
    ...(origin ? [write(words.promotedFrom(piecePhrase(origin)))] : []),
  ];
  return `<h3>${write(piecePhrase(kind))} <span>${names.join(" · ")}</span></h3>`;
}

function pieceHtml(pen: Pen, piece: PieceEntry): string {
  const diagram = moveDiagramSvg(piece.kind, piece.movement, pen.glyphs, { say: pen.say });
  return `<div class="piece">${diagram}<div>${pieceHeading(pen, piece)}${clausesHtml(pen, piece.clauses)}</div></div>`;
}

function evidenceHtml({ book, say, write }: Pen): string[] {
  const outside = book.outsideEvidence.map(
    ({ id, cited }) => `<p><b>${write(id)}</b>${write(common.sentences([words.outside, words.cited(cited)]))}</p>`,
  );
  const known = book.evidence.map(({ item, cited }) => {
    const heading = `<b>${formatYears(item)} ${write(wordEvidence(item, say).title)}</b>`;
    const use = `<small>${write(item.id)} · ${write(words.cited(cited))}</small>`;
    const works = item.citations.map(
      (work) => `<small><cite>${escapeMarkup(say(citationPhrase(work)))}</cite></small>`,
    );
    const particulars = particularsOf(item, say).map((text) => `<small>${write(text)}</small>`);
    const address = `<small><code>${escapeMarkup(decodeURI(item.url).replaceAll(" ", "%20"))}</code></small>`;
    return element(
      "p",
      { id: item.id, class: "source" },
      heading + use + particulars.join("") + works.join("") + address,
    );
  });
  return [...outside, ...known];
}

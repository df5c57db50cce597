import { EVIDENCE, EVIDENCE_CREDIT, EVIDENCE_TYPES, formatYears, unplayables } from "../catalogue/evidence/index.js";
import { findRuleset } from "../catalogue/names.js";
import {
  type Evidence,
  type EvidenceFilter,
  evidenceBibtex,
  evidenceCsv,
  filterEvidence,
  findEvidence,
  formatCitation,
} from "../evidence/index.js";
import { ZushikiError } from "../index.js";
import { terminalCommands as words } from "../messages/en/terminal-commands.js";
import { quote } from "../rules/errors.js";
import type { JsonOption } from "./options.js";
import { paragraph, print, table } from "./output.js";

export interface EvidenceOptions extends EvidenceFilter, JsonOption {
  readonly full?: boolean;
  readonly csv?: boolean;
  readonly bibtex?: boolean;
}

const LABEL_WIDTH = 16;

export function showEvidence(id: string | undefined, options: EvidenceOptions): void {
  const { type } = options;
  if (type !== undefined && filterEvidence({ type }).length === 0) {
    const types = EVIDENCE_TYPES.join(", ");
    throw new ZushikiError("unknown-name", words.noEvidenceType(quote(type), types));
  }
  const game = options.game === undefined ? undefined : findRuleset(options.game).game.id;
  const items = filterEvidence({ ...options, game }, id === undefined ? EVIDENCE : [findEvidence(id)]);
  if (items.length === 0) console.error("No evidence matches.");
  if (options.csv || options.bibtex) {
    process.stdout.write(options.csv ? evidenceCsv(items) : evidenceBibtex(items));
    return;
  }
  const value = items.map((item) => ({
    ...item,
    citations: item.citations.map((citation) => ({ ...citation, text: formatCitation(citation) })),
  }));
  const sections = options.full || id !== undefined ? items.map(inFull) : inBrief(items);
  print(options, value, () =>
    items.length > 0 ? [...sections, paragraph(EVIDENCE_CREDIT).join("\n")].join("\n\n") : "",
  );
}

function inBrief(items: readonly Evidence[]): string[] {
  const rows = items.map((item) => [item.id, formatYears(item), item.games.join(" "), item.type, item.title]);
  const lost = unplayables(items).map(({ name, evidence }) => `  ${name} (${evidence})`);
  const list = table([["Id", "Date", "Game", "Type", "Title"], ...rows]);
  return lost.length > 0 ? [list, ["Attested and not playable:", ...lost].join("\n")] : [list];
}

function inFull(item: Evidence): string {
  const fields: (readonly [string, string | undefined])[] = [
    ["Type", item.type],
    ["Game", `${item.games.join(", ")} (as "${item.named}")`],
    ["Date", [formatYears(item), item.dating].filter(Boolean).join(". ")],
    ["Game's period", item.period && formatYears(item.period)],
    ["Witness", item.witness],
    ["Kept", item.kept],
    ["Ages", item.ages?.join(", ")],
    ["Genders", item.genders?.join(", ")],
    ["Status", item.status?.join(", ")],
    ["Setting", item.setting?.join(", ")],
    ["Quotation says", item.quotation ?? "Nothing is quoted."],
    ["Summary only", item.summary],
    ["Speculation", item.speculation],
    ["Our note", item.note],
    ...unplayables([item]).map(({ name, reason }) => ["Not playable", `${name}. ${reason}`] as const),
    ...item.citations.map((citation) => ["Source", formatCitation(citation)] as const),
    ["Address", item.url],
  ];
  const lines = fields.flatMap(([label, text]) =>
    paragraph(text ?? "", LABEL_WIDTH).map((line, index) =>
      index > 0 ? line : label.padEnd(LABEL_WIDTH) + line.trimStart(),
    ),
  );
  return [`${item.id}: ${item.title}`, ...lines].join("\n");
}

// What a paper needs to cite: the program, the exact ruleset, and what its rules rest on.
import { bibtexEntry, evidenceBibtex } from "../catalogue/evidence/formats.js";
import { formatCitation, formatYears } from "../catalogue/evidence/index.js";
import type { Game } from "../game/game.js";
import { suppliersOf } from "../rulebook/bases.js";
import { rulebookOf } from "../rulebook/rulebook.js";
import type { Ruleset } from "../rules/ruleset-file.js";
import { VERSION } from "../rules/version.js";

export interface Citation {
  /** The program and the ruleset, in a sentence. */
  readonly text: string;
  readonly version: string;
  readonly ruleset: Ruleset;
  /** Each item that the rules cite, with how many do. One that the catalogue lacks has no title. */
  readonly evidence: readonly {
    readonly id: string;
    readonly rules: number;
    readonly title: string | null;
    readonly works: readonly string[];
  }[];
  /** The other sources that supply rules. */
  readonly supplied: readonly { readonly source: string; readonly rules: number }[];
  /** Entries for the program, the items and their works. */
  readonly bibtex: string;
}

const AUTHOR = "The Zushiki authors";
const TITLE = "Zushiki: Japan's historical board games";

export function citationOf(game: Game): Citation {
  const { identity, evidence: all, outsideEvidence } = rulebookOf(game);
  const { ruleset } = game;
  const evidence = all.filter(({ cited }) => cited > 0);
  const played = `${game.name}, ruleset ${identity}`;
  const key = `Zushiki.${(typeof ruleset === "string" ? ruleset : `${ruleset.base}.changed`).replace(/[/@]/g, ".")}`;
  const fields = { author: AUTHOR, title: TITLE, howpublished: `Computer program, version ${VERSION}`, note: played };
  return {
    text: `${AUTHOR}. ${TITLE}. Computer program, version ${VERSION}. ${played}.`,
    version: VERSION,
    ruleset,
    evidence: [
      ...evidence.map(({ item, cited }) => ({
        id: item.id,
        rules: cited,
        title: `${item.title} (${formatYears(item)})`,
        works: item.citations.map(formatCitation),
      })),
      ...outsideEvidence.map(({ id, cited }) => ({ id, rules: cited, title: null, works: [] })),
    ],
    supplied: [...suppliersOf(game.rules)].map(([source, rules]) => ({ source, rules })),
    bibtex: [bibtexEntry("misc", key, fields, AUTHOR), evidenceBibtex(evidence.map(({ item }) => item))].join("\n"),
  };
}

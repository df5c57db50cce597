import { type Command, Option } from "commander";
import type { EvidenceOptions } from "../evidence.js";
import { command, integer, withJson } from "../options.js";

export function addEvidenceCommand(program: Command): void {
  const examples = ["evidence --game chu", "evidence DLP.Evidence.798", "evidence --to 1500 --bibtex"];
  withJson(command(program, "evidence", "list, search and export the historical evidence", ...examples))
    .argument("[id]", "show one item in full, such as DLP.Evidence.798 or just 798")
    .option("--game <game>", "only items on this game")
    .option("--type <type>", "only items of this type, such as artifact or ethnography")
    .option("--from <year>", "only items whose dates reach this year or later", integer(0, 9999))
    .option("--to <year>", "only items whose dates reach this year or earlier", integer(0, 9999))
    .option("--text <words>", "only items that hold all these words")
    .option("--unplayable", "only items that attest something which cannot be played")
    .option("--full", "show every item in full")
    .addOption(new Option("--csv", "print CSV").conflicts(["json", "bibtex"]))
    .addOption(new Option("--bibtex", "print BibTeX for the items and the works they cite").conflicts("json"))
    .action(async (id: string | undefined, options: EvidenceOptions, self: Command) => {
      const { from = 0, to = from } = options;
      if (from > to) self.error(`error: --from ${from} is later than --to ${to}.`);
      (await import("../evidence.js")).showEvidence(id, options);
    });
}

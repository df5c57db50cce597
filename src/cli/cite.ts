import { citationOf } from "../evidence/index.js";
import { openGame } from "../node/open-game.js";
import type { JsonOption, RulesetOptions } from "./options.js";
import { paragraph, print } from "./output.js";

export interface CiteOptions extends RulesetOptions, JsonOption {
  readonly bibtex?: boolean;
}

const OWN = "This is not a built-in ruleset. Publish its answers, its changes or its ruleset file with your work.";
const CAUTION =
  "Zushiki's rules and its accounts of the evidence are model-compiled, and no manuscript was seen. Check a work before you cite it as your own reading.";

export async function cite(name: string, options: CiteOptions): Promise<void> {
  const { bibtex, ...value } = citationOf(await openGame(name, options));
  const { ruleset } = value;
  if (options.bibtex) return print({}, undefined, () => bibtex.trimEnd());
  const counted = (rules: number, text: string): string[] =>
    paragraph(`${text} [${rules} ${rules === 1 ? "rule" : "rules"}]`, 2, 2);
  const sections = {
    "The program and the ruleset": [value.text, ...(typeof ruleset === "string" ? [] : [OWN])].flatMap((text) =>
      paragraph(text, 2),
    ),
    "The evidence that its rules cite": value.evidence.flatMap(({ id, rules, title, works }) => [
      ...counted(rules, `${id}: ${title ?? "not in Zushiki's catalogue"}`),
      ...works.flatMap((work) => paragraph(work, 4, 2)),
    ]),
    "The other sources that supply rules": value.supplied.flatMap(({ source, rules }) => counted(rules, source)),
  };
  const blocks = Object.entries(sections).flatMap(([title, lines]) => (lines.length > 0 ? [[title, ...lines]] : []));
  print(options, value, () => [...blocks, paragraph(CAUTION)].map((lines) => lines.join("\n")).join("\n\n"));
}

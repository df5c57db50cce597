// The options that all diagrams share.
import { diagramWords } from "../messages/en/diagrams.js";
import { inEnglish, type Language, type Text, translate } from "../messages/phrase.js";
import { quote, ZushikiError } from "../rules/errors.js";

export function checkOption(name: string, given: string, choices: readonly string[]): void {
  if (!choices.includes(given)) throw new ZushikiError("bad-input", diagramWords.option(name, choices, quote(given)));
}

/** Words whatever a diagram may say. */
export async function speakerOf(language: Language = "en"): Promise<(text: Text) => string> {
  checkOption("language", language, ["en", "ja"]);
  if (language === "en") return inEnglish;
  const files = {
    common: import("../messages/ja/common.js"),
    diagrams: import("../messages/ja/diagrams.js"),
    moves: import("../messages/ja/moves.js"),
    picture: import("../messages/ja/picture.js"),
    tables: import("../messages/ja/tables.js"),
  };
  const loaded = await Promise.all(Object.entries(files).map(async ([area, file]) => [area, (await file).default]));
  const areas = Object.fromEntries(loaded);
  return (text) => translate(text, areas);
}

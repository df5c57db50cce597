import type { VNode } from "preact";
import { type Run, typeset } from "../../src/evidence/inside.js";
import type { Text } from "../../src/messages/index.js";
import { language } from "../shell/settings.js";
import { say } from "../shell/words.js";

/** A text in the page's language. In Japanese, its titles of works and its keys are marked as such. */
export function Words({ text }: { text: Text }): VNode {
  const said = say(text);
  return <>{language.value === "ja" ? typeset(said).map(marked) : said}</>;
}

export function marked({ text, tag: Tag }: Run): VNode | string {
  return Tag ? <Tag>{text}</Tag> : text;
}

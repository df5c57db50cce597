// Reads an element's attributes, and names the one that is at fault.
import { type Game, loadGame, type Ruleset } from "../../src/index.js";
import { t } from "./strings.js";

export class BadAttribute extends Error {
  constructor(
    readonly attribute: string,
    cause: unknown,
  ) {
    super(attribute, { cause });
  }
}

/** HTML's own attributes that no property is named after. */
const GLOBAL = /^(class|is|item.*|exportparts|on.*)$/;

/** A misspelt attribute would show another position in silence. Frameworks' own have more than letters in their names. */
export function checkNames(element: Element, known: readonly string[]): void {
  const properties = Object.keys(HTMLElement.prototype).concat(Object.keys(Element.prototype));
  const allowed = [...known, ...properties.map((name) => name.toLowerCase())];
  const stray = element
    .getAttributeNames()
    .find((name) => /^[a-z]+$/.test(name) && !GLOBAL.test(name) && !allowed.includes(name));
  if (stray) throw new BadAttribute(stray, new Error(t.noAttribute(known)));
}

/** Undefined if the attribute is absent or blank. */
export async function readAttribute<T>(
  element: Element,
  name: string,
  read: (text: string) => T | Promise<T>,
): Promise<T | undefined> {
  const text = element.getAttribute(name)?.trim();
  try {
    return text ? await read(text) : undefined;
  } catch (error) {
    throw new BadAttribute(name, error);
  }
}

export function readChoice<const T extends string>(
  element: Element,
  name: string,
  choices: readonly T[],
): Promise<T | undefined> {
  return readAttribute(element, name, (text) => {
    const choice = choices.find((each) => each === text.toLowerCase());
    if (choice === undefined) throw new Error(t.oneOf(choices));
    return choice;
  });
}

export function readNumber(element: Element, name: string, least: number, most: number): Promise<number | undefined> {
  return readAttribute(element, name, (text) => {
    const digits = text.normalize("NFKC");
    if (!/^\d+$/.test(digits) || Number(digits) < least || Number(digits) > most)
      throw new Error(t.between(least, most));
    return Number(digits);
  });
}

/** By an id or name, a ruleset file's text, or that file's address. */
export function readGame(element: Element, signal: AbortSignal): Promise<Game | undefined> {
  return readAttribute(element, "ruleset", async (text) => {
    const isText = text.startsWith("{");
    if (!isText && !/\.json([?#]|$)/i.test(text)) return loadGame(text);
    const { parseRulesetFile } = await import("./files.js");
    const bytes = isText ? new TextEncoder().encode(text) : await fetchFile(text, signal);
    return loadGame((await parseRulesetFile(bytes)) as Ruleset);
  });
}

export async function fetchFile(address: string, signal: AbortSignal): Promise<Uint8Array> {
  const response = await fetch(address, { signal }).catch(() => {
    throw new Error(t.unreachable(address));
  });
  if (!response.ok) throw new Error(t.refused(address, response.status));
  return new Uint8Array(await response.arrayBuffer());
}

export function wordsOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

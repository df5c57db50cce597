import { effect, type Signal, signal } from "@preact/signals";
import { isApp } from "./host.js";

/** A choice that this browser remembers and shares between its tabs. */
export function setting<const T extends string>(
  name: string,
  choices: readonly T[],
  initial: T = choices[0],
): Signal<T> {
  if (!isApp) return signal(initial);
  const key = `zushiki.${name}`;
  const valid = (text: string | null | undefined): T => choices.find((choice) => choice === text) ?? initial;
  let stored = valid(quietly(() => localStorage.getItem(key)));
  const value = signal(stored);
  effect(() => {
    if (value.value === stored) return;
    stored = value.value;
    quietly(() => localStorage.setItem(key, stored));
  });
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = stored = valid(event.newValue);
  });
  return value;
}

/** Without storage, a setting lasts until the page closes. */
function quietly<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const language = setting("language", ["en", "ja"], navigator.language.startsWith("ja") ? "ja" : "en");
export const theme = setting("theme", ["auto", "light", "dark"]);
export const pieceSet = setting("pieces", ["kanji", "mnemonic"]);
export const notation = setting(
  "notation",
  ["plain", "western", "japanese"],
  language.peek() === "ja" ? "japanese" : "plain",
);
export const sound = setting("sound", ["on", "off"]);
export const dangerMarks = setting("danger-marks", ["off", "on"]);
export const blunderWarning = setting("blunder-warning", ["off", "on"]);

effect(() => {
  if (!isApp) return;
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = theme.value;
});

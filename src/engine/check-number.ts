import { engine as words } from "../messages/en/engine.js";
import { quote, ZushikiError } from "../rules/errors.js";

/** Refuses an option that is given, and is no number within the bounds. */
export function checkNumber(name: string, value: unknown, min: number | null, max: number | null = null): void {
  if (value === undefined || (typeof value === "number" && value >= (min ?? -Infinity) && value <= (max ?? Infinity)))
    return;
  throw new ZushikiError("bad-input", words.badNumber(name, min, max, quote(value)));
}

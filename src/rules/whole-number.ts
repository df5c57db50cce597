import { misuse } from "../messages/en/misuse.js";
import { quote, ZushikiError } from "./errors.js";

/** Refuses a program's argument, by its name, unless it is a whole number in the range. */
export function checkWhole(name: string, given: number, least: number, most: number): void {
  if (Number.isInteger(given) && given >= least && given <= most) return;
  throw new ZushikiError("bad-input", misuse.wholeNumber(name, least, most, quote(given)));
}

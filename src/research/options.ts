import type { Weights } from "../engine/weights.js";
import { misuse } from "../messages/en/misuse.js";
import { ZushikiError } from "../rules/errors.js";
import { checkWhole } from "../rules/whole-number.js";
import type { Venue } from "../study/runner.js";
import { SETTINGS, type Setting } from "../study/settings.js";

/** The flags of `zushiki study`, with the same defaults. */
export interface StudyOptions extends Venue {
  /** The folder for the records and reports. A study in it is resumed. */
  readonly out: string;
  /** Of each ruleset. */
  readonly games?: number;
  /** To search a move. */
  readonly nodes?: number;
  readonly level?: number;
  readonly seed?: number;
  /** With either, a rival takes each seat in turn. At 0 nodes it moves at random. */
  readonly rivalNodes?: number;
  readonly rivalLevel?: number;
  readonly openingPlies?: number;
  readonly maxPlies?: number;
  /** As an engine takes them. */
  readonly weights?: Weights;
  /** Starts no more games, saves those in play, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Called once before the first game, and then after each. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** Before any work is done, or any folder made. */
export function checkOptions(options: StudyOptions & Partial<Record<Setting, number>>): void {
  if (typeof options?.out !== "string") throw new ZushikiError("bad-input", misuse.noFolder);
  for (const [name, { least, most }] of Object.entries(SETTINGS)) {
    const given = options[name as Setting];
    if (given !== undefined) checkWhole(name, given, least, most);
  }
}

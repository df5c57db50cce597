import { signal } from "@preact/signals";
import type { GameRecord } from "../../src/records/index.js";
import { href, navigate } from "./router.js";

export interface Handover {
  readonly record: GameRecord;
  /** The ply of the main line to show first. The end, unless given. */
  readonly ply?: number;
  /** Whether the review begins at once. */
  readonly reviews?: boolean;
}

/** What another page has sent to Analysis. That page clears it once it has taken it. */
export const handedOver = signal<Handover | undefined>(undefined);

export function openInAnalysis(record: GameRecord, ply?: number, { reviews = false } = {}): void {
  handedOver.value = { record, ply, reviews };
  navigate(href("analysis"));
}

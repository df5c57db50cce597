import { useMemo } from "preact/hooks";
import type { Arrow, Entry, MoveDetail, Scene } from "../../src/view/index.js";
import { VERMILION } from "../../src/view/inside.js";
import { GREEN, type Marks } from "./marks.js";
import type { Query } from "./tools.js";

interface Marked {
  readonly scene: Scene;
  readonly entry: Entry;
  readonly last: MoveDetail | undefined;
  readonly query: Query;
  /** The sites of the pieces that reach `query.site`. */
  readonly attackers: readonly string[];
  readonly hovered: string | undefined;
  readonly exits: string | undefined;
  readonly arrows: readonly Arrow[] | undefined;
  /** Marks of the page's own. */
  readonly given: Marks | undefined;
  readonly unsent: boolean | undefined;
  /** Whether the pieces that can move are marked before one is picked. */
  readonly showsMovers: boolean;
}

/** What to draw over and under the pieces: the last move, the move being entered, and the answers to questions. */
export function useMarks(marked: Marked): Marks {
  const { scene, entry, last, query, attackers, hovered, exits, arrows, given, unsent, showsMovers } = marked;
  const preview = hovered !== undefined && entry.picks.length > 0 && entry.next.has(hovered) ? hovered : undefined;
  return useMemo(() => {
    const { picks, next, paired } = entry;
    const { doomed } = preview ? entry.pick(preview) : entry;
    const attack = (from: string): Arrow => {
      const owner = scene.pieces.find(({ site }) => site === from)?.owner;
      return { path: [from, query.site as string], colour: owner === 0 ? GREEN : VERMILION, weight: 0.7 };
    };
    const steps = !paired && picks.length > 1 ? [{ path: picks, colour: GREEN }] : [];
    const lifting = paired && picks.length % 2 === 0;
    return {
      ...given,
      last: picks.length > 1 ? undefined : last,
      unsent,
      selected: lifting ? [] : paired ? picks.slice(-1) : picks,
      aimed: picks.length === 1 && entry.complete.length > 0 ? picks[0] : undefined,
      targets: picks.length > 0 || showsMovers ? [...next] : [],
      hovered: preview,
      doomed: preview && doomed.length < 2 ? [] : doomed.map(({ site }) => site),
      found: query.site ? [query.site] : query.found,
      winning: scene.winning,
      arrows: [...(arrows ?? []), ...steps, ...attackers.map(attack)],
      exits,
    };
  }, [entry, last, preview, query, attackers, arrows, given, exits, unsent]);
}

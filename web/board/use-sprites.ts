import { type Signal, signal } from "@preact/signals";
import type { Game } from "../../src/index.js";
import { viewOf } from "../../src/view/index.js";
import { drawPieceOf, inscriptions, loadGlyphs, type PieceSet } from "../../src/view/inside.js";
import { pieceSet } from "../shell/settings.js";
import { Sprites } from "./sprites.js";

const known = new WeakMap<Game, Signal<Record<PieceSet, Sprites> | undefined>>();

/** A game's pieces in the set that the user has chosen, once their kanji have arrived. */
export function useSprites(game: Game): Sprites | undefined {
  const sets = known.get(game) ?? signal(undefined);
  if (!known.has(game)) {
    known.set(game, sets);
    const kinds = viewOf(game).pieces;
    loadGlyphs(inscriptions(kinds))
      // If the outlines cannot be fetched, the browser's own fonts stand in.
      .catch(() => new Map<string, string>())
      .then((glyphs) => {
        const sprites = (set: PieceSet): Sprites =>
          new Sprites(kinds, (kind, owner) => drawPieceOf(game, kind, owner, set), glyphs);
        sets.value = { kanji: sprites("kanji"), mnemonic: sprites("mnemonic") };
      });
  }
  return sets.value?.[pieceSet.value];
}

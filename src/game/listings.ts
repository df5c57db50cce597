/** A position's legal moves, with their texts in the same order. */
interface Listing {
  readonly position: object;
  readonly moves: Int32Array;
  readonly texts: readonly string[];
  /** Callers mostly play the moves in order, so this is where to look first. */
  next: number;
}

/** As many plies as a caller's own search is likely to have open at once. */
const KEPT = 16;

/** The latest listings of a game's positions, so that playing a listed move need not parse or check it. */
export class Listings {
  readonly #byPly: (Listing | undefined)[] = new Array(KEPT).fill(undefined);

  keep(position: { readonly ply: number }, moves: Int32Array, texts: readonly string[]): void {
    this.#byPly[position.ply % KEPT] = { position, moves, texts, next: 0 };
  }

  /** 0 unless the text is in a kept listing of this position. */
  moveOf(position: { readonly ply: number }, text: string): number {
    const listing = this.#byPly[position.ply % KEPT];
    if (listing?.position !== position) return 0;
    const { moves, texts, next } = listing;
    const index = next < texts.length && texts[next] === text ? next : texts.indexOf(text);
    listing.next = index + 1;
    return index < 0 ? 0 : moves[index];
  }
}

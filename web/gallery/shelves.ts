import { FOLK_GAMES, type GameEntry, SHOGIS, SUGOROKUS } from "../../src/evidence/inside.js";
import { t } from "./strings.js";

/** The games by kind, under titles in the page's language. */
export function shelves(): (readonly [title: string, about: string, games: readonly GameEntry[]])[] {
  return [
    [t.shogis, t.aboutShogis, SHOGIS],
    [t.folkGames, t.aboutFolkGames, FOLK_GAMES],
    [t.sugorokus, t.aboutSugorokus, SUGOROKUS],
  ];
}

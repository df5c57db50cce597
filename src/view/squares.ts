// Questions about one site, or one move, of a position.
import type { Game, Piece, Position } from "../game/game.js";
import { mechanicsOf, played } from "../game/inside.js";
import { handPick, type MoveDetail, type Site } from "../game/view.js";
import { misuse } from "../messages/en/misuse.js";
import { quote, ZushikiError } from "../rules/errors.js";
import { lastMoveDetail, moveDetails, sceneOf } from "./scene.js";

/** Refuses a name that the board lacks, which would otherwise read as an empty square. */
export function siteOf(game: Game, name: string): Site {
  const { sites } = mechanicsOf(game).layout;
  const site = sites.find((each) => each.name === name);
  if (site) return site;
  throw new ZushikiError("unknown-name", misuse.noSite(quote(name), sites[0].name, sites[sites.length - 1].name));
}

/** The path, victims and promotion of a legal move, in any spelling. */
export function moveDetail(position: Position, move: string): MoveDetail {
  return lastMoveDetail(played(position).play(move)) as MoveDetail;
}

/** Where several share the site, one of them. */
export function pieceAt(position: Position, site: string): Piece | undefined {
  const board = played(position).board();
  const found = board.pieceAt ? board.pieceAt(site) : sceneOf(position).pieces.find((piece) => piece.site === site);
  if (!found) siteOf(position.game, site);
  return found;
}

/** Where the piece on a site, or a `handPick`, may legally go now. With dice, where one die takes it. */
export function targetsOf(position: Position, from: string): string[] {
  const { game } = played(position);
  if (!mechanicsOf(game).pieces.some(({ code }) => handPick(code) === from)) siteOf(game, from);
  const targets = moveDetails(position).flatMap(({ picks, alternatives = [], steps }) =>
    [picks, ...alternatives].flatMap((way) =>
      way[0] === from
        ? way
            .slice(1)
            .slice(steps ? 0 : -1)
            .slice(0, 1)
        : [],
    ),
  );
  return [...new Set(targets)];
}

/** Whether a royal of the side to move is under attack, whether or not the rules bind it to answer. */
export function inCheck(position: Position): boolean {
  const { pieces, alarms = [] } = sceneOf(position);
  return pieces.some(({ site, owner }) => owner === position.turn && alarms.includes(site));
}

/** The sites of the pieces, of either side, that could capture an enemy on a site. None in the races and line games. */
export function attackersOf(position: Position, site: string): string[] {
  siteOf(played(position).game, site);
  return played(position).board().attackers?.(site) ?? [];
}

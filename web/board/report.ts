// What has happened on the board, in sentences of the page's language.
import type { Game, Piece, Position } from "../../src/index.js";
import type { Phrase, Text } from "../../src/messages/index.js";
import { kanjiNumber } from "../../src/records/editing.js";
import { lastMoveDetail, type MoveDetail, sceneOf, viewOf } from "../../src/view/index.js";
import { hasArmy, hasChoices, PASS_PICK } from "../../src/view/inside.js";
import { capitalised, inLanguage } from "../shell/language.js";
import { notation } from "../shell/settings.js";
import { say } from "../shell/words.js";
import { countNames, describePiece, pieceName, playerName } from "./names.js";
import { t } from "./strings.js";

type Param = Phrase["params"][number];

/** More kinds of victim than this are only counted. */
const MOST_NAMED = 3;

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(inLanguage(" ", ""));
}

/** A site as the board labels it. */
export function siteName(game: Game, name: string): string {
  const site = viewOf(game).layout.sites.find((each) => each.name === name);
  if (site?.caption)
    return inLanguage(`${name} (${site.caption.english})`, `${name} ${site.caption.kanji ?? site.caption.english}`);
  if (site?.role === "bar" || site?.role === "off") return t[site.role];
  const numbered = site && notation.value === "japanese" && hasArmy(game);
  return numbered ? Number.parseInt(name, 10) + kanjiNumber(Math.ceil(site.y)) : name;
}

/** A phrase whose squares and moves are named as the board labels them. */
export function inBoardTerms(game: Game, phrase: Text): Text {
  if (typeof phrase === "string") return phrase;
  const rename = (param: Param): Param => {
    if (Array.isArray(param)) return param.map(rename);
    if (typeof param === "object" && param) return inBoardTerms(game, param as Phrase);
    if (typeof param !== "string" || !/^(\d+[a-z]+)+$/.test(param)) return param;
    const names = param.split(/(?<=[a-z])(?=\d)/).map((site) => siteName(game, site));
    return names.join("") === param ? param : names.join("→");
  };
  return { ...phrase, params: phrase.params.map(rename) };
}

/** A move's text, without the English words that notations use. */
export function spelled(move: string): string {
  return inLanguage(
    move,
    move.replace(/\b(?:pass|bar|off)\b/g, (word) => t[word as "pass" | "bar" | "off"]),
  );
}

/** Whether a move leaves the board as it was, as a lion's step out and back does. */
export function isPass({ picks, path, removes, steps }: MoveDetail): boolean {
  return picks[0] === PASS_PICK || (!steps && path.length > 1 && path[0] === path.at(-1) && removes.length === 0);
}

/** What a move took. A piece that perishes by its own move is not among them. */
export function victimsOf({ removes, path }: MoveDetail, mover: Position["turn"]): Piece[] {
  return removes.filter(({ site, owner }) => owner !== mover || site !== path[0]);
}

/** The move or throw that led to a position, with what it took and any check that it gave. */
export function describeLastMove(position: Position): string {
  const { game, previous, outcome } = position;
  const detail = lastMoveDetail(position);
  if (!previous || !detail) return "";
  if (previous.turn === "chance") {
    const forced = !hasChoices(game) && !outcome;
    return forced ? describeLastMove(position.play(position.moves()[0])) : describeThrow(position);
  }
  const alarm = !outcome && alarmText(position);
  const told = viewOf(game).dice ? describeRace(position, previous, detail) : describeMove(previous, detail);
  return sentences(told, alarm);
}

function describeThrow(thrown: Position): string {
  return t.threw(playerName(thrown.game, Number(thrown.turn)), sceneOf(thrown).dice ?? []);
}

function describeRace({ game }: Position, thrown: Position, detail: MoveDetail): string {
  const { move, path, removes, why } = detail;
  const reason = why && say(why);
  if (hasChoices(game)) {
    const played = isPass(detail) ? t.cannotMove : t.played(spelled(move));
    return sentences(describeThrow(thrown), played, removes.length > 0 && t.hits(removes.length));
  }
  const went = path.length > 1 ? t.goesTo(siteName(game, path[1])) : !reason && t.stays;
  return sentences(describeThrow(thrown), went, reason);
}

function describeMove({ game, turn }: Position, detail: MoveDetail): string {
  const { piece = "", becomes, path, removes } = detail;
  const [player, name] = [playerName(game, Number(turn)), pieceName(game, piece)];
  if (isPass(detail)) return t.passed(player);
  const [from, to] = [path[0], path[path.length - 1]].map((site) => siteName(game, site));
  const placed = hasArmy(game) ? t.dropped : t.placed;
  const victims = victimsOf(detail, turn);
  const named = countNames(victims.map((one) => (one.owner === turn ? t.own : String)(pieceName(game, one.code))));
  return sentences(
    path.length === 1
      ? placed(player, name, to)
      : from === to
        ? t.struck(player, name, to)
        : t.moved(player, name, from, to),
    victims.length > 0 && (named.length > MOST_NAMED ? t.takesMany(victims.length) : t.takes(named)),
    victims.length < removes.length ? t.perishes(name) : becomes && t.becomes(pieceName(game, becomes)),
  );
}

/** The warning that a royal of the side to move is attacked, if one is. */
export function alarmText(position: Position): string | undefined {
  const { game, turn } = position;
  const { pieces, alarms = [] } = sceneOf(position);
  const royals = pieces.filter(({ site, owner }) => owner === turn && alarms.includes(site));
  const warn = (royal: Piece): string =>
    capitalised(t.attacked(describePiece(game, royal), siteName(game, royal.site)));
  return royals.length > 0 ? sentences(t.check, ...royals.map(warn)) : undefined;
}

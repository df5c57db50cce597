// A lesson for each way of moving: on a small board, the piece captures a few others that stand still.
import { describeMovement } from "../../diagrams/move-words.js";
import type { Game } from "../../game/game.js";
import { squareName } from "../../game/grid.js";
import { type Random, seededRandom } from "../../game/random.js";
import { common } from "../../messages/en/common.js";
import { shogiLessons as words } from "../../messages/en/lessons-shogi.js";
import type { Text } from "../../messages/phrase.js";
import { formatMovement, type Movement } from "../../movement/movement.js";
import { advance, type Errand, errand, movesOf } from "../errand.js";
import type { Step, Syllabus, Topic } from "../lesson.js";
import { SMALL, siteOf } from "../stage.js";
import { type Cast, type Member, smallBoard } from "./cast.js";

const GROUPS = ["steppers", "shortSliders", "sliders", "jumpers", "strangers"] as const;
/** Starting squares to try in turn, since a piece that cannot retreat runs out of board. */
const HOMES = ["4f", "4g", "4d", "4a"];
/** So many pieces share a practice board, since compiling one costs more than the rest of a lesson. */
const BATCH = 16;
/** More names than this would crowd out the move. */
const MOST_NAMED = 4;

function groupOf({ slides, jumps, powers }: Movement): (typeof GROUPS)[number] {
  if (powers.length > 0) return "strangers";
  if (jumps.length > 0) return "jumpers";
  return slides.includes(Infinity) ? "sliders" : Math.max(...slides) > 1 ? "shortSliders" : "steppers";
}

export function pieceTopics(cast: Cast): Syllabus["pieces"] {
  const alike = new Map<string, Member[]>();
  for (const member of cast.members) {
    const move = formatMovement(member.movement);
    alike.set(move, [...(alike.get(move) ?? []), member]);
  }
  const leads = [...alike.values()].map(([{ code }]) => code);
  const boards: Game[] = [];
  const boardFor = (code: string): Game => {
    const batch = Math.floor(leads.indexOf(code) / BATCH);
    const codes = leads.slice(batch * BATCH, (batch + 1) * BATCH);
    const commoners = Object.fromEntries(codes.map((one) => [`piece.${one}.royal`, false]));
    boards[batch] ??= smallBoard(cast, codes, { set: { ...commoners, "emperor.spares": "nothing" } });
    return boards[batch];
  };
  return GROUPS.map((group) => ({
    title: words[group],
    topics: [...alike].flatMap(([move, members]) =>
      groupOf(members[0].movement) === group ? topicOf(cast, move, members, boardFor) : [],
    ),
  }));
}

/** One lesson serves all the pieces that move alike. */
function topicOf(cast: Cast, move: string, members: readonly Member[], boardFor: (code: string) => Game): Topic {
  const { code, name, english, movement, count, royal, promotesTo } = members[0];
  const namesOf = (pieces: readonly Member[]): Text[] =>
    [...new Map(pieces.map((piece) => [piece.english, piece.name])).values()].slice(0, MOST_NAMED);
  const others = namesOf(members.filter((other) => other.english !== english));
  const origins = count > 0 ? [] : namesOf(cast.members.filter((other) => other.promotesTo === code));
  const asides = [
    royal && words.isRoyal,
    origins.length > 0 && words.promotedFrom(origins),
    promotesTo && words.promotesTo(cast.member(promotesTo).name),
    others.length > 0 && words.movesAlike(others),
  ].filter((aside) => typeof aside === "object");
  const captures = movement.powers.length + movement.jumps.length > 0 ? 3 : 2;
  return {
    id: `piece-${code}`,
    title: name,
    text: describeMovement(movement),
    aside: asides.length > 0 ? common.sentences(asides) : undefined,
    keys: [`piece.${code}.moves`],
    piece: code,
    facts: [...new Set(members.map((member) => `piece ${member.kanji ?? member.english} ${move}`))],
    begin: () => pieceErrand(boardFor(code), cast, members[0], captures),
  };
}

/** An errand of up to so many captures. Undefined for a piece that can capture nothing on so small a board. */
function pieceErrand(small: Game, cast: Cast, member: Member, captures: number): Step | undefined {
  const { code, name, movement } = member;
  const random = seededRandom(cast.members.indexOf(member));
  let best: Errand | undefined;
  for (const hero of groupOf(movement) === "steppers" ? ["4e", ...HOMES] : HOMES) {
    const made = compose(
      small,
      { pieces: [{ site: hero, code, owner: 0 }], hero, targets: [] },
      cast.pawn,
      captures,
      random,
    );
    if (made.targets.length > (best?.targets.length ?? 0)) best = made;
    if (made.targets.length >= captures) break;
  }
  return best && errand(small, best, name);
}

/** Lays each target a move beyond the last, in a way that the piece has not yet gone, and gives a jump something to jump. */
function compose(game: Game, bare: Errand, pawn: string, captures: number, random: Random): Errand {
  const legs: (readonly [number, number])[] = [];
  let made = bare;
  const tryWith = (site: string, owner: number): boolean => {
    const targets = owner === 0 ? made.targets : [...made.targets, site];
    const more = { ...made, targets, pieces: [...made.pieces, { site, code: pawn, owner }] };
    const fits = !made.pieces.some((piece) => piece.site === site) && runsInOrder(game, more);
    if (fits) made = more;
    return fits;
  };
  while (legs.length < captures) {
    const from = siteOf(game, made.targets.at(-1) ?? bare.hero);
    const alone = { ...bare, hero: from.name, pieces: [{ ...bare.pieces[0], site: from.name }] };
    const options = [...new Set(movesOf(game, alone).map(({ path }) => path[path.length - 1]))].map((name) => {
      const { x, y } = siteOf(game, name);
      const leg = [x - from.x, y - from.y] as const;
      return { name, leg, merit: meritOf(leg, legs) + 1.5 * random() };
    });
    const next = options.sort((a, b) => b.merit - a.merit).find(({ name }) => tryWith(name, 1));
    if (!next) break;
    legs.push(next.leg);
    const [across, down] = next.leg.map(Math.sign);
    tryWith(squareName({ files: SMALL, ranks: SMALL }, from.x - 0.5 + across, from.y - 0.5 + down), 0);
  }
  return made;
}

/** A move shows more if it is long, leaves the eight lines, or differs from those before it. */
function meritOf([across, down]: readonly [number, number], before: readonly (readonly [number, number])[]): number {
  const slant = (x: number, y: number): string => (x * y === 0 ? "straight" : x * x === y * y ? "diagonal" : "off");
  const isNew = (traitOf: (x: number, y: number) => unknown): number =>
    Number(before.every(([x, y]) => traitOf(x, y) !== traitOf(across, down)));
  const length = Math.min(3, Math.max(Math.abs(across), Math.abs(down)));
  const isOpening = before.length === 0 && down < 0;
  const novelty = 3 * isNew(slant) + isNew((_, y) => Math.sign(y));
  return length + novelty + Number(slant(across, down) === "off") + 2 * Number(isOpening);
}

/** Whether each move can take the next target, and nothing else. */
function runsInOrder(game: Game, start: Errand): boolean {
  let now = start;
  return start.targets.every((target) => {
    const move = movesOf(game, now).find(
      ({ path, removes }) => path.length === 2 && path[1] === target && removes.length === 1,
    );
    if (move) now = advance(now, move);
    return move !== undefined;
  });
}

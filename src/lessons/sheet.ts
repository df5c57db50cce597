// Races across a printed sheet. Nothing is chosen, so each lesson loads the die to show one thing that can happen.
import type { Position } from "../game/game.js";
import type { MoveDetail, Site } from "../game/view.js";
import { diceLessons as words } from "../messages/en/lessons-dice.js";
import { hasChoices, moveDetails, sceneOf, viewOf } from "../view/scene.js";
import { against } from "./finish.js";
import type { Step, Teacher, Topic } from "./lesson.js";
import { ifAllowed, setUp } from "./stage.js";

/** One throw from one square, and where it leads. */
interface Turn {
  readonly from: Site;
  readonly start: Position;
  readonly face: string;
  readonly move: MoveDetail;
  readonly after: Position;
}

export const teachSheet: Teacher = (game, rule) => {
  if (hasChoices(game)) return undefined;
  const { layout, pieces } = viewOf(game);
  const [home, goal] = ["start", "goal"].map((role) => layout.sites.find((site) => site.role === role) as Site);
  const turnsFrom = (from: Site): Turn[] => {
    const markers = game.players.map((_, owner) => ({
      site: (owner === 0 ? from : home).name,
      code: pieces[0].code,
      owner,
    }));
    const isResting = from.role !== "trap" && !rule(`square.${from.name}.sends`);
    const start = isResting ? ifAllowed(() => setUp(game, markers)) : undefined;
    return (start?.moves() ?? []).map((face) => {
      const thrown = (start as Position).play(face);
      const [move] = moveDetails(thrown);
      return { from, start: start as Position, face, move, after: thrown.play(move.move) };
    });
  };
  const find = (sites: readonly Site[], shows: (turn: Turn) => boolean): Turn | undefined => {
    for (const site of sites) {
      const turn = turnsFrom(site).find(shows);
      if (turn) return turn;
    }
    return undefined;
  };
  const arrives = ({ after }: Turn): boolean => after.outcome?.scores[0] === 1;
  const [onward, backward] = [[home, ...layout.sites], layout.sites.toReversed()];
  const topic = (
    id: "arrive" | "jump" | "track" | "stay" | "sends" | "rests" | "trap" | `overshoot.${"back" | "stay" | "arrive"}`,
    keys: string[],
    sites: readonly Site[],
    shows: (turn: Turn) => boolean,
  ): Topic => ({
    id,
    title: words[id],
    text: words[`${id}.text`],
    keys: rule("square.invented") ? [...keys, "square.invented"] : keys,
    begin() {
      const turn = find(sites, shows);
      return turn && loadedThrow(turn);
    },
  });
  const keyOf = (field: string): string | undefined =>
    layout.sites.map(({ name }) => `square.${name}.${field}`).find((key) => rule(key));
  const [sends, rests] = [keyOf("sends"), keyOf("rests")];
  const move = rule<"jump" | "track">("move");
  const overshoot = rule<"back" | "stay" | "arrive" | null>("overshoot");
  const finish = (): Step | undefined => {
    const odds = (site: Site): number => turnsFrom(site).filter(arrives).length;
    const doorsteps = backward.filter((site) => site.leadsTo?.some((way) => way.site === goal.name));
    const best = doorsteps.sort((a, b) => odds(b) - odds(a))[0];
    const turn = find(best ? [best] : backward, arrives);
    return turn && against(turn.start, { focus: [goal.name, turn.from.name] }, () => [words.throwDie]);
  };
  return {
    aim: { ...topic("arrive", ["win"], backward, arrives), id: "aim" },
    pieces: [],
    rules: [
      topic(move, ["move"], onward, ({ move }) => move.path.length === 2 && !move.why),
      move === "jump" &&
        layout.sites.some(({ leadsTo }) => leadsTo && leadsTo.length < rule<string[]>("die.faces").length) &&
        topic("stay", ["unlisted"], onward, ({ move }) => move.path.length === 0),
      !!sends && topic("sends", [sends], onward, ({ move }) => move.path.length > 2),
      !!rests && topic("rests", [rests], onward, ({ move }) => !!rule(`square.${move.path.at(-1)}.rests`)),
      layout.sites.some(({ role }) => role === "trap") &&
        topic("trap", ["trap"], onward, ({ after }) => !!sceneOf(after).out?.includes(0)),
      move === "track" &&
        overshoot !== null &&
        topic(`overshoot.${overshoot}`, ["overshoot"], backward, ({ from, face }) => {
          const pips = rule<string[]>("die.faces").indexOf(face) + 1;
          return Number(from.name) + pips > layout.sites.length + 2;
        }),
    ],
    finish: { text: words["arrive.finish"], begin: finish },
  };
};

function loadedThrow({ from, start, face, move, after }: Turn): Step {
  const guidance = { task: words.throwLoaded, focus: [...move.path.toReversed(), from.name] };
  const obeyed: Step = {
    ...guidance,
    position: start.play(face),
    hint: () => move,
    play: () => ({ kind: "solved", position: after }),
  };
  return {
    ...guidance,
    position: start,
    loaded: face,
    hint: () => undefined,
    play: () => ({ kind: "onward", step: obeyed }),
  };
}

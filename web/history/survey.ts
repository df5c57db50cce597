import { citationsOf, GAMES, rulesetId, type Tally, tallyOf } from "../../src/evidence/inside.js";
import { type Loaded, useLoaded } from "../shell/use-loaded.js";

export interface Surveyed {
  readonly id: string;
  readonly game: string;
  readonly tally: Tally;
  readonly citations: ReadonlyMap<string, number>;
}

let survey: Promise<Surveyed[]> | undefined;

/** What every built-in ruleset rests on. None is compiled. */
export function useSurvey(): Loaded<Surveyed[]> {
  return useLoaded(() => {
    survey ??= takeSurvey().catch((error) => {
      survey = undefined;
      throw error;
    });
    return survey;
  }, []);
}

async function takeSurvey(): Promise<Surveyed[]> {
  const games = GAMES.map(async (game) => {
    const { readings } = (await game.load()).default;
    return game.readings.map(({ id }) => {
      const rules = readings[id][readings[id].length - 1]();
      return { id: rulesetId(game, id), game: game.id, tally: tallyOf(rules), citations: citationsOf(rules) };
    });
  });
  return (await Promise.all(games)).flat();
}

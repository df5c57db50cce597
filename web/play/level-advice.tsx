// The suggested level as the form and a finished game show it.
import type { VNode } from "preact";
import type { Game } from "../../src/index.js";
import { handicapsOf } from "../../src/view/index.js";
import { Button } from "../shell/controls.js";
import { attempt } from "../shell/notices.js";
import { useLoaded } from "../shell/use-loaded.js";
import { computerResigned, type GameState, type LocalGame } from "./local-game.js";
import { isTelling, type Suggestion, suggestLevel } from "./next-level.js";
import { PERSON, savedGames, unsavedGames } from "./saved-game.js";
import { level, playAgain } from "./start-game.js";
import { t } from "./strings.js";
import "./play.css";

/** Under the form's choice of level. */
export function LevelAdvice({ game }: { game: Game }): VNode {
  const suggestion = useSuggestion(game, []);
  return (
    <p class="level-advice soft small">
      <span>{suggestion && adviceText(suggestion, game)}</span>
      {suggestion && suggestion.level !== Number(level.value) && (
        <Button onClick={() => (level.value = String(suggestion.level))}>{t.chooseLevel(suggestion.level)}</Button>
      )}
    </p>
  );
}

/** What a finished game leads to: the next level, and the moves that the computer's resignation cut short. */
export function AfterGame({ local, state }: { local: LocalGame; state: GameState }): VNode | null {
  const { saved, sitting } = state;
  const { game } = sitting.position;
  const found = useSuggestion(game, [saved.revision]);
  const suggestion = isTelling(saved) && found?.why !== "close" ? found : undefined;
  const mayPlayOn = computerResigned(saved);
  if (!suggestion && !mayPlayOn) return null;
  const next = suggestion && suggestion.level !== Math.max(...saved.levels) ? suggestion.level : undefined;
  const playOn = (): Promise<void> => local.perform(state, { kind: "undo", players: [saved.levels.indexOf(PERSON)] });
  const playNext = (chosen: number): Promise<void> => {
    level.value = String(chosen);
    return attempt(() => playAgain(saved, chosen));
  };
  return (
    <p class="banner after-game">
      <span>{mayPlayOn ? t.computerResigns : suggestion && adviceText(suggestion, game)}</span>
      {mayPlayOn && <Button onClick={playOn}>{t.playOn}</Button>}
      {next && (
        <Button kind="primary" onClick={() => playNext(next)}>
          {t.tryLevel(next)}
        </Button>
      )}
    </p>
  );
}

function useSuggestion({ id }: Game, inputs: readonly unknown[]): Suggestion | undefined {
  return useLoaded(async () => {
    const stored = await savedGames.list().catch(() => []);
    return suggestLevel([...stored.filter((game) => !unsavedGames.has(game.id)), ...unsavedGames.values()], id);
  }, [id, ...inputs]).value;
}

function adviceText({ why, last }: Suggestion, game: Game): string {
  return why === "stuck" ? t.stuck(handicapsOf(game).size > 0) : t.advice[why](last);
}

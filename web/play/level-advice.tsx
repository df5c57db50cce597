// The suggested level as the form and a finished game show it.
import type { VNode } from "preact";
import type { Game } from "../../src/index.js";
import { handicapsOf, hasChoices } from "../../src/view/inside.js";
import { Button } from "../shell/controls.js";
import { useLoaded } from "../shell/use-loaded.js";
import type { GameState } from "./local-game.js";
import { isTelling, type Suggestion, suggestLevel } from "./next-level.js";
import { savedGames, unsavedGames } from "./saved-game.js";
import { level } from "./start-game.js";
import { t } from "./strings.js";
import "./play.css";

/** Under the form's choice of level. */
export function LevelAdvice({ game }: { game: Game }): VNode {
  const suggestion = useSuggestion(game, 0);
  return (
    <p class="level-advice soft small">
      <span>{suggestion && adviceText(suggestion, game)}</span>
      {suggestion && suggestion.level !== Number(level.value) && (
        <Button onClick={() => (level.value = String(suggestion.level))}>{t.chooseLevel(suggestion.level)}</Button>
      )}
    </p>
  );
}

/** For a finished game that calls for a change: what to say, and the level to try if it is another. */
export function useAdviceAfter({ saved, sitting }: GameState): { text: string; level?: number } | undefined {
  const { game } = sitting.position;
  const tells = isTelling(saved) && hasChoices(game);
  const suggestion = useSuggestion(game, tells && saved.updated);
  // An old game that is opened again is not what the suggestion rests on.
  if (!suggestion || suggestion.why === "close" || suggestion.after !== saved.id) return undefined;
  return {
    text: adviceText(suggestion, game),
    level: suggestion.level === suggestion.last ? undefined : suggestion.level,
  };
}

/** Nothing is read while `version` is false, and all is read again when it changes. */
function useSuggestion({ id }: Game, version: number | false): Suggestion | undefined {
  return useLoaded(async () => {
    if (version === false) return undefined;
    const stored = await savedGames.list().catch(() => []);
    return suggestLevel([...stored.filter((game) => !unsavedGames.has(game.id)), ...unsavedGames.values()], id);
  }, [id, version]).value;
}

function adviceText({ why, last }: Suggestion, game: Game): string {
  return why === "stuck" ? t.stuck(handicapsOf(game).size > 0) : t.advice[why](last);
}

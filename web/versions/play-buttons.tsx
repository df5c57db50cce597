import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../src/index.js";
import { hasChoices } from "../../src/view/inside.js";
import { NewGameForm } from "../play/new-game-form.js";
import { level, startGame } from "../play/start-game.js";
import { Button, Dialog } from "../shell/controls.js";
import { attempt } from "../shell/notices.js";
import { t } from "./strings.js";
import { titleOf } from "./use-game.js";

/** Plays a game at once, at the level last chosen, or by way of the whole form. */
export function PlayButtons({ game, label = t.play }: { game: Game; label?: string }): VNode {
  const [choosing, setChoosing] = useState(false);
  const play = (): Promise<void> => attempt(() => startGame({ ruleset: game.ruleset, level: Number(level.value) }));
  return (
    <>
      <Button kind="primary" icon="play" onClick={play}>
        {label}
      </Button>
      {hasChoices(game) && <Button onClick={() => setChoosing(true)}>{t.levelAndSide}</Button>}
      {choosing && (
        <Dialog title={titleOf(game)} onClose={() => setChoosing(false)}>
          <NewGameForm ruleset={game.ruleset} />
        </Dialog>
      )}
    </>
  );
}

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { GAMES, rulesetId, rulesetPhrase } from "../../src/evidence/inside.js";
import { PasteForm } from "../games/paste-form.js";
import { Button, Dialog } from "../shell/controls.js";
import { incoming } from "../shell/incoming.js";
import { href, navigate } from "../shell/router.js";
import { say } from "../shell/words.js";
import { t } from "./strings.js";
import { StudyShelf } from "./study-shelf.js";

/** The ways to something else to analyse: a record, a new game, or an earlier analysis. */
export function OpenPanel({ ruleset, onClose }: { ruleset: string; onClose: () => void }): VNode {
  const choice = useRef<HTMLSelectElement>(null);
  const open = (source: File | string): void => {
    onClose();
    incoming.value = source;
  };
  const begin = (): void => {
    onClose();
    navigate(href("analysis", choice.current?.value));
  };
  return (
    <Dialog title={t.openTitle} onClose={onClose}>
      <div class="stack open-analysis">
        <PasteForm rows={4} offersFile onSend={open} />
        <div class="field">
          <span>{t.newAnalysis}</span>
          <div class="row">
            <select ref={choice} aria-label={t.game}>
              {GAMES.flatMap((game) => game.readings.map((reading) => rulesetId(game, reading.id))).map((id) => (
                <option key={id} value={id} selected={id === ruleset}>
                  {say(rulesetPhrase(id))}
                </option>
              ))}
            </select>
            <Button onClick={begin}>{t.begin}</Button>
          </div>
        </div>
        <StudyShelf title={t.recent} onOpen={onClose} />
      </div>
    </Dialog>
  );
}

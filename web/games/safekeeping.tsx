// The foot of the Games page: everything as one file, and the bin.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { rulesetPhrase } from "../../src/evidence/inside.js";
import { type SavedStudy, studyName } from "../analysis/saved-studies.js";
import { gameName } from "../board/names.js";
import { type SavedGame, unsavedGames } from "../play/saved-game.js";
import { Button, Confirm, IconButton } from "../shell/controls.js";
import { chooseFile, download } from "../shell/files.js";
import { incoming } from "../shell/incoming.js";
import { dateAndTime } from "../shell/language.js";
import { attempt } from "../shell/notices.js";
import { useLoaded } from "../shell/use-loaded.js";
import { say } from "../shell/words.js";
import { writeBackup } from "../storage/backup.js";
import { eraseForGood, newestInBin, watchBin } from "../storage/bin.js";
import type { Binned } from "../storage/collection.js";
import type { Item } from "../storage/database.js";
import { isSound } from "../storage/kinds.js";
import { bringBack } from "../storage/undo.js";
import { Shelf, useListed } from "./shelf.js";
import { t } from "./strings.js";

export function Backups(): VNode {
  const { value: isPersistent } = useLoaded(async () => (await navigator.storage?.persisted()) === true, []);
  const save = async (): Promise<void> => {
    const unsaved = [...unsavedGames].map(([id, value]) => ({ collection: "games", id, version: 1, value }));
    const today = new Date().toLocaleDateString("sv");
    download(`zushiki-backup-${today}.json`, await writeBackup(unsaved), "application/json");
  };
  return (
    <section class="stack">
      <h2>{t.backup}</h2>
      <p class="soft small">
        {isPersistent === false && `${t.mayBeCleared} `}
        {t.backupLead}
      </p>
      <div class="row">
        <Button icon="download" onClick={() => attempt(save)}>
          {t.downloadAll}
        </Button>
        <Button icon="upload" onClick={async () => (incoming.value = await chooseFile())}>
          {t.loadAll}
        </Button>
      </div>
    </section>
  );
}

export function Bin(): VNode | null {
  const { items = [] } = useListed(newestInBin, watchBin);
  const [doomed, setDoomed] = useState<readonly Binned[] | undefined>(undefined);
  if (items.length === 0) return null;
  return (
    <details class="bin">
      <summary>{t.binOf(items.length)}</summary>
      <div class="stack">
        <Shelf title={t.bin} items={items}>
          {(binned) => (
            <li key={binned.id}>
              <div class="about">
                <p>{nameOf(binned.item)}</p>
                <p class="soft small">{`${t.why[binned.why]} · ${dateAndTime(binned.at)}`}</p>
              </div>
              <Button onClick={() => bringBack(binned.id)}>{t.restore}</Button>
              <IconButton icon="trash" label={t.erase} onClick={() => setDoomed([binned])} />
            </li>
          )}
        </Shelf>
        <div class="row end">
          <Button onClick={() => setDoomed(items)}>{t.emptyBin}</Button>
        </div>
      </div>
      {doomed && (
        <Confirm
          question={t.eraseQuestion(doomed.length)}
          action={t.erase}
          onConfirm={() => attempt(() => eraseForGood(doomed.map(({ id }) => id)))}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </details>
  );
}

function nameOf(item: Item): string {
  const { collection, id, value } = item;
  if (!isSound(item)) return t.binned.other(id);
  if (collection === "analyses") return t.binned.analysis(studyName(value as SavedStudy));
  if (collection === "rulesets") return t.binned.ruleset(say(rulesetPhrase(id)));
  if (collection === "name") return t.binned.name(value as string);
  if (collection === "problem-files") return (value as { name: string }).name;
  if (collection === "seats") return t.binned.seat(gameName((value as SavedGame).about));
  if (collection !== "games") return t.binned.other(id);
  const { title, about, moves } = value as SavedGame;
  return t.binned.game(`${title ?? gameName(about)} · ${t.plies(moves.length)}`);
}

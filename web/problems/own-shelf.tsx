// Where a person adds files of problems, and finds them again.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { rulesetPhrase } from "../../src/evidence/inside.js";
import type { Ruleset } from "../../src/index.js";
import { RECORD_MEGABYTES } from "../../src/records/editing.js";
import { Button, IconButton } from "../shell/controls.js";
import { attempt } from "../shell/notices.js";
import { navigate } from "../shell/router.js";
import { say } from "../shell/words.js";
import { offerUndo } from "../storage/undo.js";
import {
  type Added,
  addFiles,
  fileLink,
  MOST_PROBLEMS,
  type OwnFile,
  ownFiles,
  problemsOf,
  readOwnFiles,
  storedFiles,
} from "./own-files.js";
import { countSolved } from "./progress.js";
import { gameIdOf } from "./sets.js";
import { t } from "./strings.js";

const MOST_REMARKS = 8;

/** What came of the files last added. It is told on the page of each that was kept. */
export const lastAdded = signal<Added | undefined>(undefined);

/** With `game`, lists only that game's files, and reads by its rules a file that does not name any. */
export function OwnShelf({ game }: { game?: { id: string; ruleset: Ruleset } }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [isReading, setReading] = useState(false);
  const [refused, setRefused] = useState<Added | undefined>(undefined);
  const add = async (files: File[]): Promise<void> => {
    if (files.length === 0) return;
    setReading(true);
    setRefused(undefined);
    const added = await addFiles(files, game?.ruleset ?? "shogi").finally(() => setReading(false));
    lastAdded.value = added;
    if (added.kept.length === 0) setRefused(added);
    else if (input.current) navigate(fileLink(added.kept[0]));
  };
  useEffect(() => {
    const take = (event: DragEvent): void => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0) event.preventDefault();
      void attempt(() => add(files));
    };
    addEventListener("drop", take);
    return () => removeEventListener("drop", take);
  }, [game]);
  const onChosen = (): void => {
    const field = input.current as HTMLInputElement;
    const files = [...(field.files ?? [])];
    // Or the same file, once mended, could not be chosen again.
    field.value = "";
    void attempt(() => add(files));
  };
  const remove = async ({ id, name }: OwnFile): Promise<void> => {
    offerUndo(t.deleted(name), await storedFiles.delete(id));
    await readOwnFiles();
  };
  const files = ownFiles.value.filter((file) => !game || gameIdOf(file.game) === gameIdOf(game.id));
  return (
    <section class="stack">
      <h2>{t.ownProblems}</h2>
      {files.length > 0 && (
        <ul class="own-files">
          {files.map((file) => (
            <li key={file.id}>
              <a href={fileLink(file)}>
                <strong>{file.name}</strong>
                <span class="soft small">
                  {say(rulesetPhrase(file.game))} ·{" "}
                  {t.solvedOf(countSolved(file.game, problemsOf(file)), file.problems.length)}
                </span>
              </a>
              <IconButton icon="trash" label={t.remove(file.name)} onClick={() => attempt(() => remove(file))} />
            </li>
          ))}
        </ul>
      )}
      <p class="soft small">{t.ownLead(RECORD_MEGABYTES, MOST_PROBLEMS)}</p>
      <div class="row">
        <input ref={input} type="file" multiple hidden onChange={onChosen} />
        <Button icon="upload" waiting={isReading} onClick={() => input.current?.click()}>
          {t.openFiles}
        </Button>
        <span role="status">{isReading && t.reading}</span>
      </div>
      {refused && <Remarks added={refused} />}
    </section>
  );
}

export function Remarks({ added: { kept, remarks, isCut } }: { added: Added }): VNode | null {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [remarks]);
  const hasFaults = remarks.some(({ kind }) => kind !== "warning");
  if (remarks.length === 0 && !isCut && kept.length === 1) return null;
  return (
    <div ref={box} class="banner remarks" role="alert">
      {kept.length === 0 && <strong>{t.noneRead}</strong>}
      {kept.length > 0 && hasFaults && <strong>{t.someLeftOut}</strong>}
      {remarks.slice(0, MOST_REMARKS).map(({ file, phrase, kind }, index) => (
        <p key={index}>
          <code>{file}</code> {say(phrase)} {kind === "stop" && t.restUnread}
        </p>
      ))}
      {remarks.length > MOST_REMARKS && <p>{t.moreRemarks(remarks.length - MOST_REMARKS)}</p>}
      {isCut && <p>{t.onlyFirst(MOST_PROBLEMS)}</p>}
      {kept.length > 1 && <p>{t.severalGames(kept.length)}</p>}
    </div>
  );
}

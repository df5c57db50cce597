import { signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { parseRulesetFile, parseRulesetText, RULESET_MEGABYTES, rulesetPhrase } from "../../src/evidence/inside.js";
import { listGames, type RulesetFile } from "../../src/index.js";
import { checkSize } from "../../src/records/editing.js";
import type { GameRecord } from "../../src/records/index.js";
import { titleOf } from "../analysis/saved-studies.js";
import { readInWorker } from "../engine/client.js";
import { startGame } from "../play/start-game.js";
import { Button, Dialog, Select } from "../shell/controls.js";
import { openInAnalysis } from "../shell/handover.js";
import { notify } from "../shell/notices.js";
import { Reason } from "../shell/reason.js";
import { href, navigate } from "../shell/router.js";
import { useLoaded } from "../shell/use-loaded.js";
import { loadWords, say } from "../shell/words.js";
import { isBackup, loadBackup } from "../storage/backup.js";
import { readDraft, writeDraft } from "../storage/draft.js";
import { PASTED, PasteForm } from "./paste-form.js";
import { t } from "./strings.js";
import "./games.css";

/** More games than this in one file are not listed. */
const MOST_LISTED = 500;

/**
 * Opens a record in Analysis, starts a game from a ruleset file, or loads a backup. It asks only if something is amiss,
 * and then keeps a pasted text to be mended.
 */
export function OpenDialog({ source: given, onClose }: { source: File | string; onClose: () => void }): VNode {
  const mended = useMemo(() => signal(given), [given]);
  const source = mended.value;
  const ruleset = useSignal("");
  // A text that was pasted on to the page does not push out another that is being mended.
  const isKept = useMemo(() => {
    if (typeof source === "string" && readDraft(PASTED) === undefined) writeDraft(PASTED, source);
    return readDraft(PASTED) === source;
  }, [source]);
  const done = (): void => {
    if (isKept) writeDraft(PASTED, undefined);
    onClose();
  };
  const open = (record: GameRecord): void => {
    onClose();
    openInAnalysis(record);
  };
  const loaded = useLoaded(
    async (reading) => {
      if (await isBackup(new Blob([source]))) {
        notify(t.loaded(await loadBackup(new Blob([source]))));
        navigate(href("games"));
        return done();
      }
      const content = await contentOf(source);
      const own = await rulesetOf(content);
      if (own) return startGame({ ruleset: own }).then(done);
      const read = await readInWorker({ content, ruleset: ruleset.value || undefined, most: MOST_LISTED }, reading);
      if (!read) return;
      await loadWords(...read.warnings);
      if (read.warnings.length > 0) notify(read.warnings.map(say).join(" "));
      if (read.fault || read.records.length !== 1) return read;
      done();
      openInAnalysis(read.records[0]);
    },
    [source, ruleset.value],
  );
  const { records, fault } = loaded.value ?? {};
  const partial = fault?.partial?.moves.length ? fault.partial : undefined;
  const problem = loaded.error ?? (fault && say(fault.phrase));
  const ids = fault ? listGames().flatMap((game) => game.rulesets) : [];
  const rulesets = Object.fromEntries(ids.map((id) => [id, say(rulesetPhrase(id))]));
  return (
    <Dialog title={typeof source === "string" ? t.openRecord : source.name} onClose={onClose}>
      <div class="stack">
        {problem === undefined ? (
          <p role="status">{records ? t.whichGame(records.length, MOST_LISTED) : t.reading}</p>
        ) : (
          <p class="banner" role="alert">
            <Reason error={problem} />
          </p>
        )}
        {problem !== undefined && isKept && <PasteForm rows={5} onSend={(text) => (mended.value = text)} />}
        {fault && <Select label={t.ruleset} value={ruleset} options={{ "": t.asFileSays, ...rulesets }} />}
        {partial && <Button onClick={() => open(partial)}>{t.openPartial(partial.moves.length)}</Button>}
        {records && records.length > 0 && (
          <div class="record-choices">
            {fault && <p class="soft small">{t.beforeFault(records.length)}</p>}
            {records.map((record, index) => (
              <Button key={index} kind="quiet" onClick={() => open(record)}>
                {`${index + 1}. ${summaryOf(record)}`}
              </Button>
            ))}
          </div>
        )}
      </div>
    </Dialog>
  );
}

async function contentOf(source: File | string): Promise<Uint8Array | string> {
  if (typeof source === "string" && /^\s*https?:\/\/\S+\s*$/.test(source)) throw new Error(t.isLink);
  if (typeof source === "string") return source;
  checkSize(source.size);
  return new Uint8Array(await source.arrayBuffer());
}

/** A ruleset file has a base where a record has moves. */
async function rulesetOf(content: Uint8Array | string): Promise<RulesetFile | undefined> {
  if (content.length > RULESET_MEGABYTES * 2 ** 20) return undefined;
  try {
    const parsed = typeof content === "string" ? parseRulesetText(content) : await parseRulesetFile(content);
    return "base" in parsed && !("moves" in parsed) ? (parsed as RulesetFile) : undefined;
  } catch {
    return undefined;
  }
}

/** A problem has no players, so its comment or its position tells it from the next. */
function summaryOf(record: GameRecord): string {
  const name = titleOf(record) || (record.comment ?? record.start)?.slice(0, 80);
  return [name, record.headers.Date, t.plies(record.moves.length)].filter(Boolean).join(" · ");
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { parseRulesetFile, RULESET_MEGABYTES } from "../../src/evidence/inside.js";
import { type Game, loadGame, type RulesetFile } from "../../src/index.js";
import { t as shared } from "../history/strings.js";
import { compareLink, linkTo } from "../rulebook/links.js";
import { Button, Dialog } from "../shell/controls.js";
import { chooseFile, copyText, download } from "../shell/files.js";
import { attempt } from "../shell/notices.js";
import { useOnce } from "../shell/presses.js";
import { absolute, href, navigate } from "../shell/router.js";
import { useDraft } from "../storage/draft.js";
import { discard, keep, rename } from "./changes.js";
import { Failure, TextField } from "./fields.js";
import { PlayButtons } from "./play-buttons.js";
import { t } from "./strings.js";
import { isMine, ownVersion, rulesetOf } from "./use-game.js";
import "./versions.css";

export function OpenVersionButton(): VNode {
  const open = async (): Promise<void> => {
    const file = await chooseFile(".json,application/json");
    if (!file) return;
    const written = await readRulesetFile(file);
    const game = await loadGame(written);
    // Loading settles a file's questions, so one that has any is not kept but opened to be answered.
    if ("questions" in written) return navigate(href("workshop", game.id, { ruleset: JSON.stringify(written) }));
    await keep(game);
    navigate(linkTo("rules", ownVersion(game.id)));
  };
  // Not awaited, since an older browser never says that its chooser was closed.
  return (
    <Button icon="upload" onClick={() => void attempt(open)}>
      {t.openFile}
    </Button>
  );
}

async function readRulesetFile(file: File): Promise<object> {
  if (file.size > RULESET_MEGABYTES * 2 ** 20) throw new Error(t.tooLarge(file.name, RULESET_MEGABYTES));
  return parseRulesetFile(new Uint8Array(await file.arrayBuffer()));
}

/** Keeps the way to play the visitor's version in view while it is being changed. */
export function VersionBar({ game }: { game: Game }): VNode {
  const { base, rules, remove = [] } = game.ruleset as RulesetFile;
  return (
    <aside class="version-bar" aria-label={shared.yourVersion}>
      <a href={compareLink(base, rulesetOf(game))}>{t.changes(Object.keys(rules).length + remove.length)}</a>
      <PlayButtons game={game} label={t.playThis} />
    </aside>
  );
}

export function CopyLinkButton({ link }: { link: string }): VNode {
  return (
    <Button icon="link" onClick={() => copyText(absolute(link))}>
      {t.copyLink}
    </Button>
  );
}

export function ExportButton({ game }: { game: Game }): VNode {
  const file = game.ruleset as RulesetFile;
  const save = (): void =>
    download(`${file.name || `my-${game.id}`}.json`, `${JSON.stringify(file, null, 2)}\n`, "application/json");
  return (
    <Button icon="download" onClick={save}>
      {t.export}
    </Button>
  );
}

/** What else can be done with a changed ruleset. `link` is the address to pass on. */
export function VersionActions({ game, link }: { game: Game; link: string }): VNode {
  const [naming, setNaming] = useState(false);
  return (
    <div class="row on-screen">
      <CopyLinkButton link={link} />
      <ExportButton game={game} />
      {isMine(game) ? (
        <>
          <Button onClick={() => setNaming(true)}>{t.rename}</Button>
          <Button kind="quiet" onClick={() => attempt(() => discard(game.id))}>
            {t.discard}
          </Button>
        </>
      ) : (
        <Button onClick={() => keep(game)}>{t.keep}</Button>
      )}
      {naming && <NameDialog game={game} onClose={() => setNaming(false)} />}
    </div>
  );
}

function NameDialog({ game, onClose }: { game: Game; onClose: () => void }): VNode {
  const { name = "", description = "" } = game.ruleset as RulesetFile;
  const draft = useDraft<{ name: string; description: string }>(`version-name.${game.id}`);
  const form = draft.value ?? { name, description };
  const [problem, setProblem] = useState<unknown>(undefined);
  const finish = (): void => {
    draft.value = undefined;
    onClose();
  };
  const [apply] = useOnce(() => rename(game, form.name.trim(), form.description.trim()).then(finish, setProblem));
  return (
    <Dialog title={t.rename} onClose={onClose}>
      <form class="stack" onSubmit={apply}>
        <TextField label={t.name} value={form.name} onChange={(name) => (draft.value = { ...form, name })} />
        <TextField
          long
          label={t.description}
          value={form.description}
          onChange={(description) => (draft.value = { ...form, description })}
        />
        <Failure error={problem} />
        <div class="row end">
          <Button onClick={finish}>{t.cancel}</Button>
          <Button kind="primary" submit>
            {t.apply}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

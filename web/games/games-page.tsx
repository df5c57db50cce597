import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { StudyShelf } from "../analysis/study-shelf.js";
import { gameName, outcomeText, playerName, sidesOf } from "../board/names.js";
import { downloadSaved, PERSON, type SavedGame, savedGames, unsavedGames } from "../play/saved-game.js";
import { Button, Dialog } from "../shell/controls.js";
import { chooseFile } from "../shell/files.js";
import { incoming } from "../shell/incoming.js";
import { dateAndTime } from "../shell/language.js";
import { notify } from "../shell/notices.js";
import { useTitle } from "../shell/pending.js";
import { Reason } from "../shell/reason.js";
import { href } from "../shell/router.js";
import { offerUndo } from "../storage/undo.js";
import { PasteForm } from "./paste-form.js";
import { Backups, Bin } from "./safekeeping.js";
import { Shelf, ShelfRow, useListed } from "./shelf.js";
import { t } from "./strings.js";

/** `#/games` lists what is saved in this browser, and opens records. */
export default function GamesPage(): VNode {
  const [pasting, setPasting] = useState(false);
  useTitle(t.title);
  const { items, error, refresh } = useListed(savedGames.list, savedGames.watch);
  const games = [...unsavedGames.values(), ...(items ?? []).filter(({ id }) => !unsavedGames.has(id))];
  games.sort((a, b) => b.updated - a.updated);
  const open = (source: File | string): void => {
    setPasting(false);
    incoming.value = source;
  };
  const row = (game: SavedGame): VNode => <GameRow key={game.id} game={game} onChange={refresh} />;
  return (
    <div class="page narrow stack games">
      <div>
        <h1>{t.title}</h1>
        <p class="soft">{t.lead}</p>
      </div>
      <div class="opener">
        <div class="row">
          <Button icon="upload" onClick={async () => (incoming.value = await chooseFile())}>
            {t.open}
          </Button>
          <Button icon="copy" onClick={() => setPasting(true)}>
            {t.paste}
          </Button>
        </div>
        <p class="soft small">{t.dropHere}</p>
      </div>
      {error !== undefined && (
        <p class="banner" role="alert">
          {t.storageFailed} <Reason error={error} />
        </p>
      )}
      <Shelf title={t.going} items={games.filter(({ result }) => !result)}>
        {row}
      </Shelf>
      <Shelf title={t.finished} items={games.filter(({ result }) => result)}>
        {row}
      </Shelf>
      {items && games.length === 0 && (
        <p class="nothing soft">
          {t.none} <a href={href("")}>{t.choose}</a>
        </p>
      )}
      <StudyShelf title={t.analyses} />
      <Backups />
      <Bin />
      {pasting && (
        <Dialog wide title={t.paste} onClose={() => setPasting(false)}>
          <PasteForm rows={10} onSend={open} />
        </Dialog>
      )}
    </div>
  );
}

function GameRow({ game, onChange }: { game: SavedGame; onChange: () => void }): VNode {
  const { id, about, title, isCopy, levels, moves, result, updated } = game;
  const level = Math.max(...levels);
  const seats = { ...about, rules: typeof game.ruleset === "string" ? undefined : game.ruleset?.rules };
  const sides = level === PERSON ? t.people : t.against(level, playerName(seats, Math.max(0, levels.indexOf(PERSON))));
  const rename = async (name: string): Promise<void> => {
    // A new revision makes a tab in which the game is open take the name too.
    const named = (old: SavedGame): SavedGame => ({ ...old, title: name || undefined, revision: old.revision + 1 });
    if (unsavedGames.has(id)) unsavedGames.set(id, named(game));
    else await savedGames.update(id, (stored) => stored && named(stored));
    onChange();
  };
  const remove = async (): Promise<void> => {
    if (unsavedGames.delete(id)) {
      notify(t.dropped, { label: t.undo, run: () => unsavedGames.set(id, game) && onChange() });
      await savedGames.delete(id).catch(() => undefined);
    } else offerUndo(t.deleted, await savedGames.delete(id));
    onChange();
  };
  return (
    <ShelfRow
      game={about}
      name={title ?? gameName(about)}
      isCopy={isCopy}
      address={href("game", id)}
      deleteLabel={t.delete}
      onRename={rename}
      onDownload={() => downloadSaved(game)}
      onDelete={remove}
    >
      {unsavedGames.has(id) && <span class="tag conjecture">{t.notSaved}</span>}
      {result && <p class="small">{outcomeText(result, sidesOf(seats))}</p>}
      <p class="soft small">{title ? `${gameName(about)} · ${sides}` : sides}</p>
      <p class="soft small">{`${t.plies(moves.length)} · ${dateAndTime(updated)}`}</p>
      <code>{moves.length > 0 ? moves.slice(0, 8).join(" ") : game.start?.slice(0, 120)}</code>
    </ShelfRow>
  );
}

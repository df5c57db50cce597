import pictures from "virtual:gallery-pictures";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GAMES, type GameEntry, INTRODUCTIONS, rulesetPhrase, SHOGIS } from "../../src/evidence/inside.js";
import { gameName } from "../board/names.js";
import { MINE, NewGameForm } from "../play/new-game-form.js";
import { Button, Dialog } from "../shell/controls.js";
import { Icon } from "../shell/icons.js";
import { inLanguage } from "../shell/language.js";
import { useTitle } from "../shell/pending.js";
import { href } from "../shell/router.js";
import { say } from "../shell/words.js";
import { ownVersions } from "../versions/store.js";
import { MiniatureBoard } from "./miniature.js";
import { shelves } from "./shelves.js";
import { t } from "./strings.js";
import "./gallery.css";

export default function GalleryPage(): VNode {
  const [chosen, setChosen] = useState<{ entry: GameEntry; initial?: string } | undefined>(undefined);
  useTitle(undefined);
  const versions = [...ownVersions.value].flatMap(([id, file]) =>
    GAMES.filter((entry) => entry.id === id.split("/")[0]).map((entry) => ({ entry, id, file })),
  );
  return (
    <div class="page gallery">
      <div class="welcome">
        <div>
          <h1>{t.title}</h1>
          <p class="soft">{t.lead}</p>
        </div>
        <div class="row">
          <a class="button" href={href("learn")}>
            <Icon name="help" />
            {t.newHere}
          </a>
          <ProblemsLink />
        </div>
      </div>
      {versions.length > 0 && (
        <section>
          <div class="shelf-title">
            <h2>{t.versions}</h2>
            <p class="soft small">{t.aboutVersions}</p>
          </div>
          <div class="row">
            {versions.map(({ entry, id, file }) => (
              <Button key={id} icon="edit" onClick={() => setChosen({ entry, initial: id + MINE })}>
                {say(rulesetPhrase(file))}
              </Button>
            ))}
          </div>
        </section>
      )}
      {shelves().map(([title, about, games]) => (
        <section key={title}>
          <div class="shelf-title">
            <h2>{title}</h2>
            <p class="soft small">{about}</p>
          </div>
          <div class="shelf">
            {games.map((entry) => (
              <GameCard key={entry.id} entry={entry} onChoose={() => setChosen({ entry })} />
            ))}
          </div>
        </section>
      ))}
      {chosen && (
        <Dialog wide title={gameName(chosen.entry)} onClose={() => setChosen(undefined)}>
          <div class="chosen-game">
            <div class="stack">
              <MiniatureBoard miniature={pictures[chosen.entry.id]} />
              <Particulars entry={chosen.entry} />
              <div class="row">
                <a class="button" href={href("learn", chosen.initial ?? chosen.entry.id)}>
                  <Icon name="help" />
                  {t.learn}
                </a>
                {SHOGIS.includes(chosen.entry) && <ProblemsLink id={chosen.entry.id} />}
              </div>
            </div>
            <NewGameForm {...chosen} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

function ProblemsLink({ id }: { id?: string }): VNode {
  return (
    <a class="button" href={href("problems", id)}>
      <Icon name="locate" />
      {t.problems}
    </a>
  );
}

function GameCard({ entry, onChoose }: { entry: GameEntry; onChoose: () => void }): VNode {
  return (
    <article class="game-card">
      <MiniatureBoard miniature={pictures[entry.id]} />
      <div>
        <h3>
          <button type="button" onClick={onChoose}>
            {gameName(entry)}
          </button>
          <span lang={inLanguage("ja", "en")}>{inLanguage(entry.kanji, entry.name)}</span>
        </h3>
        <Particulars entry={entry} />
      </div>
    </article>
  );
}

function Particulars({ entry }: { entry: GameEntry }): VNode {
  const { date, sentence } = INTRODUCTIONS[entry.id];
  return (
    <div class="particulars">
      <p>
        <b>{say(entry.size)}</b> · {say(date)}
      </p>
      <p>{say(sentence)}</p>
    </div>
  );
}

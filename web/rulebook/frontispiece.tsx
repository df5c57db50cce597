import type { VNode } from "preact";
import type { Rulebook } from "../../src/evidence/index.js";
import { type BasisKind, rulebookWords } from "../../src/evidence/inside.js";
import type { Game } from "../../src/index.js";
import { topics } from "../findings/topics.js";
import { t as shared } from "../history/strings.js";
import { TallyBar, TallyKey } from "../history/tally.js";
import { readingsOf, readingTitle } from "../history/titles.js";
import { Words } from "../history/words.js";
import { Button } from "../shell/controls.js";
import { download } from "../shell/files.js";
import { attempt } from "../shell/notices.js";
import { href } from "../shell/router.js";
import { language } from "../shell/settings.js";
import { loadWords, say } from "../shell/words.js";
import { PlayButtons } from "../versions/play-buttons.js";
import { ownVersions } from "../versions/store.js";
import { isMine, ownVersion, rulesetOf } from "../versions/use-game.js";
import { compareLink, linkTo, workshopLink } from "./links.js";
import { SetupPicture } from "./setup-picture.js";
import { t } from "./strings.js";

/** The readings of a game, and the visitor's versions of them. */
export function Readings({ game }: { game: Game }): VNode | false {
  const readings = readingsOf(game.id).flatMap((id) => {
    const original = { link: href("rules", id), title: readingTitle(id), current: rulesetOf(game) === id };
    if (!ownVersions.value.has(id)) return original;
    const title = shared.qualified(original.title, [shared.yourVersion]);
    return [original, { link: linkTo("rules", ownVersion(id)), title, current: game.id === id && isMine(game) }];
  });
  return (
    readings.some(({ current }) => !current) && (
      <nav class="readings" aria-label={t.readings}>
        {readings.map(({ link, title, current }) => (
          <a key={title} href={link} aria-current={current ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
    )
  );
}

interface FrontispieceProps {
  readonly book: Rulebook;
  /** How many are open. */
  readonly questions: number;
  readonly basis: string | null;
  readonly onBasis: (kind: BasisKind | undefined) => void;
}

/** The head of a rulebook: the board, how much is known, and what can be done with it. */
export function Frontispiece({ book, questions, basis, onBasis }: FrontispieceProps): VNode {
  const { game, tally } = book;
  const findings = topics().filter(({ games }) => games.includes(game.id.split("/")[0]));
  const savePage = async (): Promise<void> => {
    const { rulebookHtml } = await import("./export.js");
    const page = await rulebookHtml(book, { language: language.value, load: loadWords, say });
    download(`${game.id}-rulebook.html`, page, "text/html");
  };
  return (
    <div class="frontispiece">
      <SetupPicture game={game} />
      <div class="stack">
        <h2>{say(rulebookWords.whatRests(tally.total))}</h2>
        <TallyBar tally={tally} />
        <TallyKey tally={tally} chosen={basis} onChoose={onBasis} />
        <div class="stack on-screen">
          <div class="row">
            {!isMine(game) && <PlayButtons game={game} />}
            <a class="button" href={linkTo("learn", rulesetOf(game))}>
              {t.learn}
            </a>
            <a class="button" href={compareLink(rulesetOf(game))}>
              {shared.compare}
            </a>
            <Button icon="download" onClick={() => attempt(savePage)}>
              {t.savePage}
            </Button>
            <Button onClick={() => print()}>{t.print}</Button>
            {book.pieces.length > 0 && (
              <Button kind="quiet" onClick={() => document.getElementById("pieces")?.scrollIntoView()}>
                {t.toPieces}
              </Button>
            )}
          </div>
          <p class="soft small">{t.howToChange}</p>
          {questions > 0 && (
            <a class="card finding" href={workshopLink(game)}>
              <span class="soft small">{shared.workshop}</span>
              <span>{t.workshop(questions)}</span>
            </a>
          )}
          {findings.map(({ id, title }) => (
            <a key={id} class="card finding" href={href("findings", "", { question: id })}>
              <span class="soft small">{t.whatPlayShows}</span>
              <span>
                <Words text={title} />
              </span>
            </a>
          ))}
        </div>
      </div>
    </div>
  );
}

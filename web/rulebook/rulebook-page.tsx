import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { rulebookOf } from "../../src/evidence/index.js";
import { type Apparatus, apparatusOf, INTRODUCTIONS, rulebookWords } from "../../src/evidence/inside.js";
import type { Game, Ruleset } from "../../src/index.js";
import { Frame } from "../history/frame.js";
import { t as shared } from "../history/strings.js";
import { Words } from "../history/words.js";
import { Pending } from "../shell/pending.js";
import { navigate, type Route } from "../shell/router.js";
import { useLoaded } from "../shell/use-loaded.js";
import { addressIn, isMine, isSuperseded, rulesetOf, titleOf, useGame } from "../versions/use-game.js";
import { usePencil } from "../versions/use-pencil.js";
import { VersionBar } from "../versions/version-actions.js";
import { Changes } from "./changes.js";
import { General, Pieces, type Sieve, Squares } from "./chapters.js";
import { Frontispiece, Readings } from "./frontispiece.js";
import { compareLink, linkTo, workshopLink } from "./links.js";
import "./rulebook.css";
import { Glosses } from "./clauses.js";
import { Shelf } from "./shelf.js";
import { Sources } from "./sources.js";
import { t } from "./strings.js";
import { Warnings } from "./warnings.js";

export default function RulebookPage(route: Route): VNode {
  return addressIn(route) ? <Loading key={route.path.split(/[@~]/)[0]} {...route} /> : <Shelf />;
}

function Loading(route: Route): VNode {
  const show = (ruleset: Ruleset, replace: boolean): void =>
    navigate(linkTo("rules", ruleset, { piece: route.query.get("piece") ?? undefined }), { replace });
  const loaded = useGame(addressIn(route), (ruleset) => show(ruleset, true));
  const next = loaded.value;
  const edited = useLoaded(async () => next && { game: next, apparatus: await apparatusOf(next) }, [next]);
  const last = useRef(edited.value);
  last.current = edited.value ?? last.current;
  if (!next || edited.error || !last.current) return <Pending {...(next ? edited : loaded)} />;
  const { game, apparatus } = last.current;
  return <Book {...{ game, apparatus }} query={route.query} onChanged={(version) => show(version, isMine(game))} />;
}

interface BookProps {
  readonly game: Game;
  readonly apparatus: Apparatus;
  readonly query: URLSearchParams;
  readonly onChanged: (version: Ruleset) => void;
}

function Book({ game, apparatus, query, onChanged }: BookProps): VNode {
  const book = useMemo(() => rulebookOf(game), [game]);
  const [basis, evidence] = [query.get("basis"), query.get("evidence")];
  const show = (change: Record<string, string | undefined>): void =>
    navigate(linkTo("rules", rulesetOf(game), { ...Object.fromEntries(query), ...change }), { replace: true });
  const { changer, dialog } = usePencil(game, onChanged);
  const sieve: Sieve = (clauses) =>
    clauses.filter(({ basis: own }) => {
      return (!basis || own?.kind === basis) && (!evidence || (own && "evidence" in own && own.evidence === evidence));
    });
  const glosses = useMemo(
    () => ({ of: apparatus.glosses, linkTo: (question: string) => workshopLink(game, question) }),
    [apparatus],
  );
  const parts = { book, sieve, changer };
  return (
    <Frame room="rules" title={titleOf(game)} lede={book.description ?? INTRODUCTIONS[game.id.split("/")[0]].sentence}>
      <Readings game={game} />
      {isSuperseded(game) && (
        <p class="banner notice">
          <Words text={t.earlierRevision(book.identity)} />{" "}
          <a href={compareLink(game.ruleset, game.id)}>{t.seeRevision}</a>
        </p>
      )}
      {book.notice && (
        <p class="banner notice">
          <Words text={book.notice} />
        </p>
      )}
      {apparatus.changes && <Changes comparison={apparatus.changes} changer={changer} />}
      <Warnings warnings={apparatus.warnings} />
      {/* A visitor who came for the rules that rest on one item is spared the rest. */}
      {!evidence && (
        <Frontispiece
          book={book}
          questions={apparatus.questions}
          basis={basis}
          onBasis={(kind) => show({ basis: kind })}
        />
      )}
      {(basis || evidence) && (
        <p class="banner part">
          <span>
            <Words text={evidence ? t.onlyCiting(evidence) : t.onlyBasis} />
          </span>
          <a href={linkTo("rules", rulesetOf(game))}>{shared.showAll}</a>
        </p>
      )}
      <Glosses.Provider value={glosses}>
        <General {...parts} whole={!basis && !evidence} />
        {book.pieces.length > 0 && (
          <Pieces
            {...parts}
            sought={query.get("piece") ?? ""}
            onSeek={(piece) => show({ piece: piece || undefined })}
          />
        )}
        <Squares {...parts} />
      </Glosses.Provider>
      <Sources book={book} />
      <p class="soft small part">
        <Words text={rulebookWords.identity} /> <code>{book.identity}</code>
      </p>
      {isMine(game) && <VersionBar game={game} />}
      {dialog}
    </Frame>
  );
}

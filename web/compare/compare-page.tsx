import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Rulebook } from "../../src/evidence/index.js";
import { compareGames, rulebookWords } from "../../src/evidence/inside.js";
import { type Game, listGames, type Ruleset } from "../../src/index.js";
import { Frame } from "../history/frame.js";
import { t as shared } from "../history/strings.js";
import { TallyBar, TallyTags } from "../history/tally.js";
import { gameTitle, readingsOf, rulesetTitle, versionTitle } from "../history/titles.js";
import { Captions, PieceContrasts, RuleContrasts } from "../rulebook/contrasts.js";
import { compareLink, linkTo } from "../rulebook/links.js";
import { MarksKey } from "../rulebook/pieces.js";
import { Pending } from "../shell/pending.js";
import { route as currentRoute, navigate, type Route } from "../shell/router.js";
import { say } from "../shell/words.js";
import { PlayButtons } from "../versions/play-buttons.js";
import { ownVersions } from "../versions/store.js";
import { addressIn, isMine, MINE, ownVersion, rulesetAt, rulesetOf, titleOf, useGame } from "../versions/use-game.js";
import { usePencil } from "../versions/use-pencil.js";
import { OpenVersionButton, VersionActions, VersionBar } from "../versions/version-actions.js";
import "./compare.css";
import { t } from "./strings.js";

/** What the page shows first: a source whose six odd moves make the point. */
const EXAMPLE = "chu";

type Show = (side: number, ruleset: Ruleset, replace?: boolean) => void;

export default function ComparePage(route: Route): VNode {
  const own = firstIn(route);
  const first = useGame(own, (ruleset) => show(0, ruleset, true));
  const other = route.query.get("with") || (first.value ? rivalOf(first.value) : own);
  const second = useGame(other, (ruleset) => show(1, ruleset, true));
  const show: Show = (side, ruleset, replace) => {
    // From the address and not from the games, which may still be those before it.
    const now = currentRoute.peek();
    const sides = [firstIn(now), now.query.get("with") || other].map(rulesetAt);
    const [left, right] = sides.with(side, ruleset);
    navigate(compareLink(left, right), { replace });
  };
  if (!first.value || !second.value) return <Pending {...(first.error ? first : second)} />;
  return <SideBySide a={first.value} b={second.value} show={show} />;
}

function firstIn(route: Route): string {
  return addressIn({ ...route, path: route.path || EXAMPLE });
}

/** What a ruleset is set beside when nothing is asked for. */
function rivalOf({ id, ruleset }: Game): string {
  if (typeof ruleset !== "string") return ruleset.base;
  return readingsOf(id).find((other) => other !== id) ?? (ownVersions.value.has(id) ? id + MINE : id);
}

function SideBySide({ a, b, show }: { a: Game; b: Game; show: Show }): VNode {
  const comparison = useMemo(() => compareGames(a, b), [a, b]);
  const { books, general, pieces, count, moved } = comparison;
  const drawn = useMemo(
    () => pieces.flatMap(({ entries }) => entries.filter((entry) => entry !== undefined)),
    [pieces],
  );
  const pencils = [
    usePencil(a, (version) => show(0, version, isMine(a))),
    usePencil(b, (version) => show(1, version, isMine(b)), "edit-with"),
  ];
  const sides = { comparison, names: [a, b].map(titleOf), changers: pencils.map(({ changer }) => changer) };
  const own = [a, b].findLast(isMine);
  const changed = own ?? [a, b].findLast(({ ruleset }) => typeof ruleset !== "string");
  return (
    <Frame room="compare" title={t.compareTitle} lede={t.compareLede}>
      <div class="sides choosers">
        <Chooser book={books[0]} label={t.sides[0]} onChoose={(ruleset) => show(0, ruleset)} />
        <Chooser book={books[1]} label={t.sides[1]} onChoose={(ruleset) => show(1, ruleset)} />
      </div>
      <p class="verdict" role="status">
        {count > 0 ? t.differences(count, moved) : t.noDifference}
      </p>
      {count > 0 && <Captions names={sides.names} />}
      {general.length > 0 && (
        <section class="part">
          <h2>{t.setupAndPlay}</h2>
          <RuleContrasts {...sides} />
        </section>
      )}
      {pieces.length > 0 && (
        <section class="part">
          <h2>{say(rulebookWords.pieces)}</h2>
          <p class="soft small">
            {t.tinted} {!readingsOf(a.id).includes(b.id) && t.matchedByName}
          </p>
          <MarksKey pieces={drawn} />
          <PieceContrasts {...sides} />
        </section>
      )}
      <div class="part row on-screen">
        {changed && <VersionActions game={changed} link={compareLink(a.ruleset, b.ruleset)} />}
        <OpenVersionButton />
      </div>
      {own && <VersionBar game={own} />}
      {pencils[0].dialog}
      {pencils[1].dialog}
    </Frame>
  );
}

/** The option for a ruleset that only the address holds. */
const SHOWN = "";

interface ChooserProps {
  readonly book: Rulebook;
  readonly label: string;
  readonly onChoose: (ruleset: Ruleset) => void;
}

function Chooser({ book: { game, tally }, label, onChoose }: ChooserProps): VNode {
  const shown = isMine(game) ? game.id + MINE : rulesetOf(game) === game.id ? game.id : SHOWN;
  // The list keeps a choice while it loads, so that arrow keys can pass over it.
  const [asked, setAsked] = useState<{ during: Game; value: string } | undefined>(undefined);
  if (asked && asked.during !== game) setAsked(undefined);
  const choose = (value: string): void => {
    setAsked({ during: game, value });
    onChoose(value.endsWith(MINE) ? ownVersion(value.replace(MINE, "")) : value || game.ruleset);
  };
  return (
    <div class="card stack">
      <select aria-label={label} value={asked?.value ?? shown} onChange={(event) => choose(event.currentTarget.value)}>
        {shown === SHOWN && <option value={SHOWN}>{titleOf(game)}</option>}
        {listGames().map(({ id, rulesets }) => (
          <optgroup key={id} label={gameTitle(id)}>
            {rulesets.flatMap(optionsFor)}
          </optgroup>
        ))}
      </select>
      <TallyBar tally={tally} />
      <TallyTags tally={tally} />
      <div class="row on-screen">
        {!isMine(game) && <PlayButtons game={game} />}
        <a class="button quiet" href={linkTo("rules", rulesetOf(game))}>
          {shared.rulebook}
        </a>
      </div>
    </div>
  );
}

function optionsFor(id: string): VNode[] {
  const own = ownVersions.value.get(id);
  return [[id, rulesetTitle(id)], ...(own ? [[id + MINE, versionTitle(own)]] : [])].map(([value, title]) => (
    <option key={value} value={value}>
      {title}
    </option>
  ));
}

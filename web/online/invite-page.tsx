import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  GAMES,
  keysOf,
  parseRulesetFile,
  RULESET_MEGABYTES,
  rulesetId,
  rulesetPhrase,
} from "../../src/evidence/inside.js";
import { type Game, loadGame, type RuleValue } from "../../src/index.js";
import { viewOf } from "../../src/view/index.js";
import { handicapsOf } from "../../src/view/inside.js";
import { gameName, handicapName, isHandicap, playerName, withHandicap } from "../board/names.js";
import { describeHandicap, handicapSides, RECEIVER } from "../play/handicap.js";
import { rulesetIn } from "../play/links.js";
import { t as play } from "../play/strings.js";
import { Button, Choice, Select } from "../shell/controls.js";
import { chooseFile } from "../shell/files.js";
import { useTitle } from "../shell/pending.js";
import { Reason } from "../shell/reason.js";
import { navigate, type Route } from "../shell/router.js";
import { say } from "../shell/words.js";
import { ownVersions } from "../versions/store.js";
import { findServer } from "./api.js";
import { ClockFields, clockIn } from "./clock-fields.js";
import { NameField, nameIn } from "./name-field.js";
import { invite, myName, ownAddress } from "./seats.js";
import { t } from "./strings.js";
import { Unavailable, useFromServer } from "./unavailable.js";
import "./online.css";

interface FormProps {
  readonly first: Game;
  readonly name: string;
  readonly hasFrontPage: boolean;
  readonly query: URLSearchParams;
}

/** `#/invite/RULESET` makes an online game. Its query may give `ruleset`, `position`, `handicap`, `players`, `side` and a clock. */
export default function InvitePage(route: Route): VNode {
  const { path, query } = route;
  const { value, error } = useFromServer(async () => {
    const hasFrontPage = !!(await findServer()).frontPage;
    return { first: await loadGame(rulesetIn(route)), name: await myName(), hasFrontPage };
  }, [path, String(query)]);
  return value ? <InviteForm {...value} query={query} /> : <Unavailable error={error} />;
}

function InviteForm({ first, name, hasFrontPage, query }: FormProps): VNode {
  const [game, setGame] = useState(first);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<unknown>(undefined);
  const side = useSignal(query.get("side") ?? "first");
  const listing = useSignal<keyof typeof t.listings>("private");
  const handicap = useSignal(query.get("handicap") ?? "none");
  const players = useSignal(query.get("players") ?? String(first.players.length));
  useTitle(t.invite);

  const position = (game === first && query.get("position")) || undefined;
  const isOwn = typeof game.ruleset !== "string";
  const handicaps = isHandicap(game) || position ? [] : [...handicapsOf(game).keys()];
  const spec = position ? undefined : keysOf(game).players;
  const counts =
    spec?.type === "integer" ? Array.from({ length: spec.max - spec.min + 1 }, (_, n) => `${spec.min + n}`) : [];
  const versions = [...ownVersions.value.values()];
  const { notice } = viewOf(game).layout;
  const isUneven = isHandicap(game) || handicaps.includes(handicap.value);
  const even = Object.fromEntries(game.players.map((_, player) => [player, playerName(game, player)]));
  const sides: Record<string, string> = isUneven
    ? handicapSides()
    : { ...even, first: play.first, random: play.random };
  if (!Object.hasOwn(sides, side.value)) side.value = isUneven ? String(RECEIVER) : "first";

  async function work(action: () => Promise<void>): Promise<void> {
    setBusy(true);
    setProblem(undefined);
    await action().catch(setProblem);
    setBusy(false);
  }

  async function choose(ruleset: string | object): Promise<void> {
    const chosen = await loadGame(ruleset);
    setGame(chosen);
    [side.value, handicap.value, players.value] = ["first", "none", String(chosen.players.length)];
  }

  async function openFile(): Promise<void> {
    const file = await chooseFile(".json");
    if (!file) return;
    await work(async () => {
      if (file.size > RULESET_MEGABYTES * 2 ** 20) throw new Error(t.fileTooLarge(RULESET_MEGABYTES));
      await choose(await parseRulesetFile(new Uint8Array(await file.arrayBuffer())));
    });
  }

  async function create(form: HTMLFormElement): Promise<void> {
    const set: Record<string, RuleValue> = {};
    if (handicaps.includes(handicap.value)) set.handicap = handicap.value;
    if (counts.includes(players.value) && players.value !== `${game.players.length}`)
      set.players = Number(players.value);
    const title = set.handicap ? withHandicap(game.name, handicap.value) : game.name;
    const file = typeof game.ruleset === "string" ? { base: game.ruleset } : game.ruleset;
    const chosen = Object.keys(set).length > 0 ? await loadGame({ ...file, name: title }, { set }) : game;
    const drawn = side.value === "random" ? Math.floor(Math.random() * chosen.players.length) : Number(side.value);
    const seat = await invite(chosen, {
      position,
      clock: clockIn(new FormData(form)),
      host: { player: drawn < chosen.players.length ? drawn : undefined, name: nameIn(form) },
      keepSides: isUneven,
      listed: listing.value !== "private",
      open: listing.value === "open",
    });
    navigate(ownAddress(seat));
  }

  const submit = (event: Event): void => {
    event.preventDefault();
    if (!busy) work(() => create(event.currentTarget as HTMLFormElement));
  };
  return (
    <form class="page stack online invitation" onSubmit={submit}>
      <div>
        <h1>{t.invite}</h1>
        <p class="soft">{t.inviteLead}</p>
      </div>
      <div class="field">
        <label for="invited-game">{t.game}</label>
        <div class="with-button">
          <select
            id="invited-game"
            value={isOwn ? "own" : game.id}
            onChange={({ currentTarget }) =>
              work(() => choose(versions[Number(currentTarget.value)] ?? currentTarget.value))
            }
          >
            {isOwn && <option value="own">{gameName(game)}</option>}
            {versions.map((file, index) => (
              <option key={file.base} value={index}>
                {file.name ?? t.myVersion(file.base.split("@")[0])}
              </option>
            ))}
            <BuiltInOptions />
          </select>
          <Button icon="upload" onClick={openFile}>
            {t.ownRuleset}
          </Button>
        </div>
      </div>
      {notice && <p class="banner">{say(notice)}</p>}
      {position && <p class="banner">{t.fromPosition}</p>}
      {handicaps.length > 0 && (
        <Select
          label={play.handicap}
          value={handicap}
          options={{ none: play.none, ...Object.fromEntries(handicaps.map((id) => [id, handicapName(id)])) }}
        />
      )}
      {handicaps.includes(handicap.value) && <p class="soft small">{describeHandicap(game, handicap.value)}</p>}
      {counts.length > 0 ? (
        <Choice label={play.players} value={players} options={Object.fromEntries(counts.map((n) => [n, n]))} />
      ) : (
        <Choice label={play.side} value={side} options={sides} />
      )}
      {isUneven && <p class="soft small">{Number(side.value) === RECEIVER ? t.youReceive : t.youGive}</p>}
      <ClockFields query={query} />
      {hasFrontPage && <Choice label={t.listing} value={listing} options={t.listings} />}
      <NameField name={name} />
      {problem !== undefined && (
        <p class="banner" role="alert">
          <Reason error={problem} />
        </p>
      )}
      <Button kind="primary" submit disabled={busy}>
        {t.create}
      </Button>
    </form>
  );
}

function BuiltInOptions(): VNode {
  const options = GAMES.flatMap((entry) =>
    entry.readings.map(({ id }) => (
      <option key={rulesetId(entry, id)} value={rulesetId(entry, id)}>
        {say(rulesetPhrase(rulesetId(entry, id)))}
      </option>
    )),
  );
  return <>{options}</>;
}

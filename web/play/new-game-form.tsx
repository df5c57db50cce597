import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { MAX_LEVEL } from "../../src/engine/index.js";
import { type GameEntry, keysOf, rulesetId } from "../../src/evidence/inside.js";
import { loadGame, type Ruleset, type RuleValue } from "../../src/index.js";
import { viewOf } from "../../src/view/index.js";
import { handicapsOf, hasArmy, hasChoices } from "../../src/view/inside.js";
import { handicapName, isHandicap, playerName, withHandicap } from "../board/names.js";
import { sentences } from "../board/report.js";
import { linkTo, rulebookLink } from "../rulebook/links.js";
import { PieceSetChoice } from "../shell/choices.js";
import { Button, Choice, Select } from "../shell/controls.js";
import { useOnce } from "../shell/presses.js";
import { Reason } from "../shell/reason.js";
import { setting } from "../shell/settings.js";
import { useLoaded } from "../shell/use-loaded.js";
import { say } from "../shell/words.js";
import { ownVersions } from "../versions/store.js";
import { describeHandicap, handicapSides, RECEIVER } from "./handicap.js";
import { LevelAdvice } from "./level-advice.js";
import { PERSON, type TimeControl } from "./saved-game.js";
import { level, startGame } from "./start-game.js";
import { t } from "./strings.js";
import "./play.css";

/** Minutes, seconds of increment and seconds of byoyomi. */
const CLOCKS = ["3 2 0", "10 5 0", "30 20 0", "5 0 10", "10 0 30", "60 0 60"];
/** After a ruleset's id, it stands for the visitor's own version. */
export const MINE = "~mine";

const opponent = setting("opponent", ["computer", "person"]);

interface NewGameProps {
  /** A game whose readings are offered, and the one that is chosen at first. */
  readonly entry?: GameEntry;
  readonly initial?: string;
  /** Or else one ruleset. */
  readonly ruleset?: Ruleset;
}

/** Everything that can be chosen before a game. The defaults start one at a click. */
export function NewGameForm({ entry, initial = entry?.id ?? "", ruleset: fixed }: NewGameProps): VNode {
  const [reading, side, handicapSide, handicap, players, clock] = [
    useSignal(initial),
    useSignal("first"),
    useSignal(String(RECEIVER)),
    useSignal("none"),
    useSignal(""),
    useSignal("none"),
  ];
  const custom = [useSignal("15"), useSignal("0"), useSignal("30")];
  const problem = useSignal<unknown>(undefined);
  const id = reading.value.replace(MINE, "");
  const rules = fixed ?? (reading.value.endsWith(MINE) ? ownVersions.value.get(id) : undefined) ?? id;
  const loaded = useLoaded(() => loadGame(rules), [JSON.stringify(rules)]);
  const shown = useSignal(loaded.value);
  if (loaded.value) shown.value = loaded.value;
  const game = shown.value;
  if (game && !players.peek()) players.value = String(game.players.length);

  const handicaps = game && !isHandicap(game) ? [...handicapsOf(game).keys()] : [];
  const gives = handicaps.includes(handicap.value);
  const uneven = gives || (game !== undefined && isHandicap(game));
  const seats = game && keysOf(game).players;
  const skill = !game || hasChoices(game);
  const against = opponent.value === "computer";
  const seat = uneven ? handicapSide : side;
  const seatOf = (all: readonly string[]): number => (uneven ? Number(seat.value) : all.indexOf(seat.value));
  const giver = !against ? "white" : Number(seat.value) === RECEIVER ? "computer" : "you";
  const times = (clock.value === "custom" ? custom.map(({ value }) => value) : clock.value.split(" ")).map(Number);

  const [start] = useOnce(async () => {
    const set: Record<string, RuleValue> = {};
    if (gives) set.handicap = handicap.value;
    if (seats && Number(players.value) !== game?.players.length) set.players = Number(players.value);
    try {
      const { ruleset, players: all } = await loadGame(rules, { set });
      const name = gives && game ? withHandicap(game.name, handicap.value) : game?.name;
      const chosen = seat.value === "random" ? Math.floor(Math.random() * all.length) : seatOf(all);
      await startGame({
        ruleset: typeof ruleset === "string" || Object.keys(set).length === 0 ? ruleset : { ...ruleset, name },
        side: against && chosen >= 0 ? chosen : undefined,
        level: against ? Number(level.value) : PERSON,
        clock: clock.value === "none" ? undefined : timeControl(times),
      });
    } catch (error) {
      problem.value = error;
    }
  });

  const readings = entry && !fixed ? readingsOf(entry) : {};
  const sides = Object.fromEntries(game?.players.map((name, player) => [name, playerName(game, player)]) ?? []);
  const clocks = Object.fromEntries(CLOCKS.map((text) => [text, clockName(text)]));
  const notice = game && viewOf(game).layout.notice;
  const failure = problem.value ?? loaded.error;
  const [minutes, increment, byoyomi] = times.map((figure) => (figure >= 0 ? String(figure) : undefined));
  const invitation = linkTo("invite", rules, {
    handicap: handicap.value,
    players: players.value || undefined,
    side: game && seatOf(game.players) >= 0 ? String(seatOf(game.players)) : seat.value,
    minutes,
    ...(Number(byoyomi) > 0 ? { byoyomi } : { increment }),
  });
  return (
    <form class="new-game stack" onSubmit={start}>
      {Object.keys(readings).length > 1 && <Select label={t.ruleset} value={reading} options={readings} />}
      {notice && <p class="banner">{say(notice)}</p>}
      <Choice label={t.opponent} value={opponent} options={{ computer: t.theComputer, person: t.aPerson }} />
      {against && skill && (
        <div>
          <Choice label={t.level} value={level} options={named(numbers(1, MAX_LEVEL), String)} />
          {game && <LevelAdvice game={game} />}
        </div>
      )}
      {handicaps.length > 0 && (
        <div>
          <Select label={t.handicap} value={handicap} options={{ none: t.none, ...named(handicaps, handicapName) }} />
          {gives && game && (
            <p class="soft small">{sentences(describeHandicap(game, handicap.value), t.whoGives[giver])}</p>
          )}
        </div>
      )}
      {against && skill && (
        <Choice
          label={t.side}
          value={seat}
          options={uneven ? handicapSides() : { first: t.first, ...sides, random: t.random }}
        />
      )}
      {seats?.type === "integer" && (
        <Choice label={t.players} value={players} options={named(numbers(seats.min, seats.max), String)} />
      )}
      {skill && <Select label={t.clock} value={clock} options={{ none: t.none, ...clocks, custom: t.custom }} />}
      {clock.value === "custom" && (
        <div class="pair">
          {[t.minutes, t.addedSeconds, t.byoyomiSeconds].map((label, index) => (
            <NumberField key={label} label={label} value={custom[index]} />
          ))}
        </div>
      )}
      {game && hasArmy(game) && <PieceSetChoice />}
      <a href={rulebookLink({ ruleset: rules })}>{t.rules}</a>
      <div class="row begin">
        {failure !== undefined && (
          <p class="banner" role="alert">
            <Reason error={failure} />
          </p>
        )}
        <a class="button" href={invitation}>
          {t.invite}
        </a>
        <Button kind="primary" submit>
          {t.start}
        </Button>
      </div>
    </form>
  );
}

/** A game's readings, each followed by the visitor's own version of it. */
function readingsOf(entry: GameEntry): Record<string, string> {
  const options = entry.readings.flatMap((reading) => {
    const [id, title] = [rulesetId(entry, reading.id), say(reading.title)];
    const own = ownVersions.value.get(id);
    return [[id, title], ...(own ? [[id + MINE, t.yourVersion(own.name ?? title)]] : [])];
  });
  return Object.fromEntries(options);
}

function NumberField({ label, value }: { label: string; value: Signal<string> }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="number"
        required
        min={0}
        max={999}
        step="any"
        value={value.value}
        onInput={(event) => (value.value = event.currentTarget.value)}
      />
    </label>
  );
}

function timeControl([minutes, increment, byoyomi]: readonly number[]): TimeControl {
  if (minutes + byoyomi === 0) throw new Error(t.noTime);
  return { initial: minutes * 60_000, increment: increment * 1000, byoyomi: byoyomi * 1000 };
}

function clockName(text: string): string {
  const [minutes, increment, byoyomi] = text.split(" ").map(Number);
  return byoyomi > 0 ? t.byoyomi(minutes, byoyomi) : t.increment(minutes, increment);
}

function numbers(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
}

function named(values: readonly string[], name: (value: string) => string): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, name(value)]));
}

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { deadlineOf } from "../../src/play/index.js";
import type { Arrow } from "../../src/view/index.js";
import { actorOf, hasChoices } from "../../src/view/inside.js";
import { Button } from "../shell/controls.js";
import { Pending } from "../shell/pending.js";
import { Reason } from "../shell/reason.js";
import type { Route } from "../shell/router.js";
import { useLoaded } from "../shell/use-loaded.js";
import type { Seat } from "../table/player-bar.js";
import { Table } from "../table/table.js";
import { Actions } from "./actions.js";
import { playComputer } from "./computer.js";
import { useAdviceAfter } from "./level-advice.js";
import { computerResigned, type GameState, LocalGame } from "./local-game.js";
import { downloadSaved, PERSON, recordOfSaved } from "./saved-game.js";
import { t } from "./strings.js";

/** Milliseconds between looks at the flag, and between notes of the time spent on a turn. */
const FLAG_EVERY = 100;
const NOTE_EVERY = 2000;

/** `#/game/ID` is a game at this screen. */
export default function GamePage({ path }: Route): VNode {
  const loaded = useLoaded(() => LocalGame.open(path), [path]);
  return loaded.value ? <Playing key={path} local={loaded.value} /> : <Pending {...loaded} />;
}

function Playing({ local }: { local: LocalGame }): VNode {
  const state = local.state.value;
  const { saved, sitting } = state;
  const { position } = sitting;
  const { levels } = saved;
  const result = sitting.outcome ?? undefined;
  const actor = useMemo(() => actorOf(position), [position]);
  const computing = !result && levels[actor] !== PERSON;
  const [remarked, setRemarked] = useState<{ state: GameState; text: string; arrows?: Arrow[] } | undefined>(undefined);
  const remark = remarked?.state === state ? remarked : undefined;
  useEffect(() => local.watch(), [local]);
  const computer = useLoaded(async (signal) => computing && playComputer(local, state, signal), [state]);
  const advice = useAdviceAfter(state);
  const clocks = useClocks(local, state);

  const luck = !hasChoices(position.game);
  const alone = levels.filter((level) => level === PERSON).length === 1;
  const seats = levels.map((level, player): Seat => {
    const name = level !== PERSON ? (luck ? t.theComputer : t.computer(level)) : alone ? t.you : undefined;
    return { name, note: computing && !luck && player === actor ? t.thinking : undefined, clock: clocks?.[player] };
  });
  const problem = local.storageProblem.value;
  const status = (
    <>
      {problem && (
        <p class="banner" role="alert">
          <span>{t.notSaved(problem)}</span>
          <Button icon="download" onClick={() => downloadSaved(saved)}>
            {t.download}
          </Button>
        </p>
      )}
      {computer.error !== undefined && (
        <p class="banner" role="alert">
          <Reason error={computer.error} />
          <Button onClick={computer.retry}>{t.tryAgain}</Button>
        </p>
      )}
    </>
  );
  return (
    <Table
      aided
      {...{ position, seats, result, status }}
      side={Math.max(0, levels.indexOf(PERSON))}
      onMove={computing ? undefined : (move) => local.play(state, move)}
      record={() => recordOfSaved(saved)}
      arrows={remark?.arrows}
      alert={remark?.text ?? advice?.text ?? (computerResigned(saved) ? t.computerResigns : undefined)}
      onDraw={() => local.agree(state, "draw")}
    >
      <Actions
        local={local}
        state={state}
        nextLevel={advice?.level}
        onRemark={(text, arrows) => setRemarked({ state, text, arrows })}
      />
    </Table>
  );
}

/** Each player's clock. The game ends when one runs out. */
function useClocks(local: LocalGame, state: GameState): Seat["clock"][] | undefined {
  const { control, times, turn, since } = state.sitting;
  const deadline = deadlineOf(state.sitting);
  useEffect(() => {
    if (deadline === null) return;
    const watching = setInterval(() => Date.now() >= deadline && local.checkFlag(state), FLAG_EVERY);
    const noting = setInterval(() => local.noteTime(), NOTE_EVERY);
    return () => {
      clearInterval(watching);
      clearInterval(noting);
    };
  }, [state]);
  return times?.remaining.map((remaining, player) => ({
    remaining,
    byoyomi: times.periods[player] > 0 ? control?.byoyomi : undefined,
    ...(deadline !== null && player === turn && { since }),
  }));
}

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { advance, type Trial, targetsLeft, trialOf } from "../../src/evidence/inside.js";
import type { Game, Position } from "../../src/index.js";
import { describeMovement, type Movement, movementOf, seededRandom } from "../../src/view/inside.js";
import { Board } from "../board/board.js";
import { GREEN } from "../board/marks.js";
import { pieceName } from "../board/names.js";
import { MoveDiagram } from "../board/piece-card.js";
import { t } from "./strings.js";
import "./trial.css";
import { Button, Dialog } from "../shell/controls.js";
import { say } from "../shell/words.js";

/** A minute with one piece: take all the pawns. */
export function TrialDialog({ game, code, onClose }: { game: Game; code: string; onClose: () => void }): VNode {
  const [seed, setSeed] = useState(1);
  const trial = useMemo(() => trialOf(game, code, seededRandom(seed)), [game, code, seed]);
  return (
    <Dialog wide title={t.tryPiece(pieceName(game, code))} onClose={onClose}>
      {trial ? <Attempt key={seed} {...{ game, code, trial }} onNext={() => setSeed(seed + 1)} /> : <p>{t.noTrial}</p>}
    </Dialog>
  );
}

function Attempt({ game, code, trial, onNext }: { game: Game; code: string; trial: Trial; onNext: () => void }): VNode {
  const [line, setLine] = useState<readonly Position[]>([trial.start]);
  const [helped, setHelped] = useState(false);
  const position = line[line.length - 1];
  const [moves, left] = [line.length - 1, targetsLeft(position)];
  const known = useMemo(() => {
    let at = trial.start;
    return trial.solution.map(({ move, path }) => {
      const step = { before: String(at), path };
      at = advance(at, move);
      return step;
    });
  }, [trial]);
  const hint = known.find(({ before }) => before === String(position));
  const arrows = useMemo(() => (helped && hint ? [{ path: hint.path, colour: GREEN }] : []), [helped, hint]);
  const restart = (help: boolean): void => {
    if (!help || !hint) setLine([trial.start]);
    setHelped(help);
  };
  const onMove = (move: string): void => setLine([...line, advance(position, move)]);
  const stuck = left > 0 && position.outcome;
  return (
    <div class="trial">
      <Board plain position={position} arrows={arrows} onMove={left > 0 ? onMove : undefined} />
      <div class="stack">
        <p class={`goal ${left === 0 ? "done" : ""}`} role="status">
          {left === 0 ? t.trialDone(moves, known.length) : stuck ? t.trialStuck : t.trialGoal(left, moves)}
        </p>
        <div class="row">
          <Button onClick={() => restart(false)} disabled={moves === 0}>
            {t.again}
          </Button>
          <Button onClick={() => restart(true)}>{t.showMe}</Button>
          <Button kind={left === 0 ? "primary" : undefined} onClick={onNext}>
            {t.another}
          </Button>
        </div>
        <MoveDiagram game={game} code={code} />
        <p class="small">{say(describeMovement(movementOf(game, code) as Movement))}</p>
      </div>
    </div>
  );
}

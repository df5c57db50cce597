// A beginner's aids: marks on the pieces that can be taken, and a warning before a move that loses at once.
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Game, Position } from "../../src/index.js";
import { type Blunder, blunderOf, hasBlunders, hasCaptures, threatenedSites } from "../../src/lessons/index.js";
import { type Arrow, sceneOf } from "../../src/view/index.js";
import { actorOf, arrowsOf, endingPhrase, VERMILION } from "../../src/view/inside.js";
import { pieceName } from "../board/names.js";
import { siteName } from "../board/report.js";
import type { MoveHandler } from "../board/use-entry.js";
import { linkTo } from "../rulebook/links.js";
import { AidChoices } from "../shell/choices.js";
import { Button, Dialog } from "../shell/controls.js";
import { attempt } from "../shell/notices.js";
import { giveFocus } from "../shell/presses.js";
import { blunderWarning, dangerMarks } from "../shell/settings.js";
import { useLoaded } from "../shell/use-loaded.js";
import { say } from "../shell/words.js";
import { t } from "./strings.js";

export interface Aids {
  readonly threatened?: readonly string[];
  /** In place of the table's own. */
  readonly onMove?: MoveHandler;
  /** While a move is in question: the position that it would lead to, the reply there, and the question. */
  readonly doubt?: { readonly after: Position; readonly arrows?: readonly Arrow[]; readonly question: VNode };
}

/** `onMove` is given only on the user's turn. */
export function useAids(position: Position, onMove: MoveHandler | undefined, isAllowed: boolean): Aids {
  const [blunder, setBlunder] = useState<Blunder | undefined>(undefined);
  const marks = isAllowed && onMove !== undefined && dangerMarks.value === "on";
  // This waits until the move has been drawn.
  const { value: threatened } = useLoaded(
    async () => (marks ? threatenedSites(position, actorOf(position)) : undefined),
    [position, marks],
  );
  const arrows = useMemo(() => blunder?.reply && arrowsOf(blunder.reply, { colour: VERMILION }), [blunder]);
  useLayoutEffect(() => setBlunder(undefined), [position]);
  if (!isAllowed || !onMove || blunderWarning.value === "off") return { threatened, onMove };

  const careful: MoveHandler = (move) => {
    const found = blunderOf(position, move);
    setBlunder(found);
    return found ? undefined : onMove(move);
  };
  if (blunder?.after.previous !== position) return { threatened, onMove: careful };
  const { after } = blunder;
  const onPlay = (): Promise<void> => attempt(() => onMove(after.lastMove as string));
  const question = <Question {...{ blunder, onPlay }} onRetract={() => setBlunder(undefined)} />;
  return { onMove: careful, doubt: { after, arrows, question } };
}

function Question(props: { blunder: Blunder; onPlay: () => unknown; onRetract: () => void }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: "nearest" });
    giveFocus(element.current?.querySelector<HTMLElement>(".primary"));
  }, []);
  return (
    <div ref={element} class="prompt doubt" role="alert">
      <p>
        <strong>{t.losesAtOnce}</strong> {howItLoses(props.blunder)}
      </p>
      <div class="row">
        <Button onClick={props.onPlay}>{t.playAnyway}</Button>
        <Button kind="primary" onClick={props.onRetract}>
          {t.chooseAnother}
        </Button>
      </div>
    </div>
  );
}

function howItLoses({ after: { game }, reply, outcome }: Blunder): string {
  const ending = say(endingPhrase(outcome.rule));
  if (!reply) return t.endsBy(ending);
  const [from, to] = [reply.path[0], reply.path[reply.path.length - 1]].map((site) => siteName(game, site));
  const name = pieceName(game, reply.piece ?? "");
  return reply.path.length > 1 ? t.beatenFrom(name, from, ending) : t.beatenAt(name, to, ending);
}

/** The marks, for a screen reader. */
export function Threatened({ position, sites }: { position: Position; sites: readonly string[] }): VNode {
  const { game } = position;
  const pieces = new Map(sceneOf(position).pieces.map(({ site, code }) => [site, code]));
  const named = sites.map((site) => `${siteName(game, site)} ${pieceName(game, pieces.get(site) ?? "")}`);
  return (
    <p class="unseen" aria-live="polite">
      {named.length > 0 && t.canBeTaken(named)}
    </p>
  );
}

/** The aids that mean something in a game. */
export function GameAids({ game }: { game: Game }): VNode {
  return <AidChoices marks={hasCaptures(game)} warning={hasBlunders(game)} />;
}

export function HelpButton({ game }: { game: Game }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="help" onClick={() => setOpen(true)}>
        {t.help}
      </Button>
      {isOpen && (
        <Dialog title={t.helpTitle} onClose={() => setOpen(false)}>
          <div class="stack">
            <GameAids game={game} />
            <a class="button" href={linkTo("learn", game.ruleset)}>
              {t.learn}
            </a>
          </div>
        </Dialog>
      )}
    </>
  );
}

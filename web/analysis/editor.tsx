import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Game, loadGame, type Position } from "../../src/index.js";
import { recordOf } from "../../src/records/index.js";
import { setupText, viewOf } from "../../src/view/index.js";
import { hasArmy } from "../../src/view/inside.js";
import { Camera } from "../board/camera.js";
import { carry } from "../board/drag.js";
import { Hand } from "../board/hand.js";
import { ZOOM_STEP } from "../board/keys.js";
import { describePiece, gameName, playerName } from "../board/names.js";
import { aspectOf, Surface } from "../board/surface.js";
import { useSprites } from "../board/use-sprites.js";
import { rulesetIn } from "../play/links.js";
import { startGame } from "../play/start-game.js";
import { linkTo } from "../rulebook/links.js";
import { Button, Choice, IconButton } from "../shell/controls.js";
import { openInAnalysis } from "../shell/handover.js";
import { attempt } from "../shell/notices.js";
import { Pending, useTitle } from "../shell/pending.js";
import { Reason } from "../shell/reason.js";
import { navigate, type Route } from "../shell/router.js";
import { useLoaded } from "../shell/use-loaded.js";
import {
  type Draft,
  draftOf,
  heldCode,
  heldCount,
  hold,
  isRestricted,
  type Man,
  put,
  readPosition,
  restToDefender,
  take,
  topAt,
  turned,
} from "./draft.js";
import { useUndoKeys } from "./edits.js";
import { Palette } from "./palette.js";
import { t } from "./strings.js";
import { useSetup } from "./use-setup.js";
import "./editor.css";

type Tool = Man | "move" | "erase";

/** `back` is the address of the analysis that is being left. */
export function openEditor(position: Position, back: string): void {
  history.replaceState(history.state, "", back);
  navigate(linkTo("analysis", position.game.ruleset, { setup: String(position) }));
  history.replaceState({ ...history.state, followsAnalysis: true }, "");
}

export function EditorPage(route: Route): VNode {
  const loaded = useLoaded(
    async () => (await loadGame(rulesetIn(route))).start(route.query.get("setup") || undefined),
    [route.query],
  );
  useTitle(loaded.value && t.editorTitle(gameName(loaded.value.game)));
  return loaded.value ? <Editor from={loaded.value} /> : <Pending {...loaded} />;
}

/** Sets up any position of a game, to analyse or to play. */
function Editor({ from }: { from: Position }): VNode {
  const { game } = from;
  const { layout } = viewOf(game);
  const hasHands = layout.hands === true && hasArmy(game);
  const setup = useSetup(from);
  const { draft, typed } = setup;
  const [tool, setTool] = useState<Tool>("move");
  const [lifted, setLifted] = useState<string | undefined>(undefined);
  const [flipped, setFlipped] = useState(false);
  const owner = useSignal("0");
  const camera = useMemo(() => new Camera(), []);
  const sprites = useSprites(game);
  const text = useMemo(() => typed ?? setupText(game, draft), [typed, draft]);
  const { position, problem } = useMemo(() => check(game, text), [text]);
  const marks = useMemo(() => ({ selected: lifted ? [lifted] : [] }), [lifted]);
  const man = typeof tool === "string" ? undefined : tool;

  const change = (next: Draft): void => {
    setup.change(next);
    setLifted(undefined);
  };
  const shift = (origin: string, target: string | undefined): void => {
    const piece = topAt(draft, origin) as Man;
    change(target === undefined ? take(draft, origin) : put(game, take(draft, origin), piece, target));
  };
  /** Adds a piece to a hand in what remains once it has been picked up. A royal stays where it was. */
  const toStand = (rest: Draft, piece: Man, owner: number): void => {
    const code = heldCode(game, piece.code);
    if (code) change(hold(rest, { code, owner }, heldCount(rest, { code, owner }) + 1));
    else setLifted(undefined);
  };
  const turn = (site: string): void => {
    const piece = topAt(draft, site);
    if (piece) change(put(game, take(draft, site), turned(game, piece), site));
  };
  const onSite = (site: string): void => {
    const there = topAt(draft, site);
    const isSame = there?.code === man?.code && there?.owner === man?.owner && /squares|crossings/.test(layout.style);
    if (man) change(isSame ? take(draft, site) : put(game, draft, man, site));
    else if (tool === "erase") change(take(draft, site));
    else if (lifted === site) turn(site);
    else if (lifted) shift(lifted, site);
    else if (there) setLifted(site);
  };
  /** `rest` is the draft without the piece. Let go off the board and off the stands, it is gone. */
  const drag = (piece: Man, rest: Draft, start: PointerEvent): boolean => {
    const sprite = sprites?.get(piece.code, piece.owner, flipped, Math.round(52 * devicePixelRatio));
    if (!sprite) return false;
    const dragging = new AbortController();
    let release: PointerEvent | undefined;
    addEventListener("pointerup", (event) => (release = event), { capture: true, signal: dragging.signal });
    carry(sprite, start, camera, (site) => {
      dragging.abort();
      if (!release) return setLifted(undefined);
      const stand = standAt(document.elementFromPoint(release.clientX, release.clientY));
      if (stand !== undefined) toStand(rest, piece, stand);
      else change(site === undefined ? rest : put(game, rest, piece, site));
    });
    return true;
  };
  const onDrag = (site: string, event: PointerEvent): boolean => {
    const piece = topAt(draft, site);
    if (!piece || (event.pointerType === "touch" && camera.zoomed.peek())) return false;
    setLifted(site);
    return drag(piece, take(draft, site), event);
  };
  const type = (entered: string): void => {
    const parsed = check(game, entered).position;
    setup.change(parsed && draftOf(parsed), entered);
    setLifted(undefined);
  };
  const undo = (): void => {
    setup.undo();
    setLifted(undefined);
  };
  useUndoKeys(undo);
  const cancel = (): void => {
    setup.leave();
    if (history.state?.followsAnalysis) history.back();
    else navigate(linkTo("analysis", game.ruleset, { position: String(from) }), { replace: true });
  };
  const play = (): Promise<void> => attempt(() => startGame({ ruleset: game.ruleset, position: String(position) }));
  const analyse = (): void => {
    openInAnalysis(recordOf(position as Position));
    setup.leave();
  };
  const sides = Object.fromEntries(game.players.map((_name, player) => [player, playerName(game, player)]));
  const hand = (player: number): VNode => {
    const less = (code: string): Draft =>
      hold(draft, { code, owner: player }, heldCount(draft, { code, owner: player }) - 1);
    const onStand = ({ target }: MouseEvent): void => {
      if (lifted) toStand(take(draft, lifted), topAt(draft, lifted) as Man, player);
      else if (man && !(target as Element).closest("button")) toStand(draft, man, player);
    };
    const onPick = (code: string): void => {
      if (tool === "erase") change(less(code));
      else if (!lifted) setTool({ code, owner: player });
    };
    return (
      // biome-ignore lint/a11y: the keyboard has "In hand"
      <div data-stand={player} onClick={onStand}>
        <Hand
          {...{ game, flipped, onPick, scene: draft, owner: player }}
          onDrag={(code, event) => drag({ code, owner: player }, less(code), event)}
        />
      </div>
    );
  };
  const toolButton = (name: "move" | "erase", icon: "edit" | "trash", label: string): VNode => (
    <Button icon={icon} pressed={tool === name} onClick={() => setTool(name)}>
      {label}
    </Button>
  );

  return (
    <div class="editor">
      <div class="board">
        <div
          class={`board-grid ${layout.style} ${hasHands ? "with-hands" : ""}`}
          style={{ "--aspect": aspectOf(layout) }}
        >
          {hasHands && hand(flipped ? 0 : 1)}
          <Surface {...{ game, marks, camera, flipped, onSite, onDrag, scene: draft, onAsk: turn }} />
          {hasHands && hand(flipped ? 1 : 0)}
        </div>
      </div>
      <div class="editor-panel">
        <h1>{t.editorTitle(gameName(game))}</h1>
        <div class="editor-choice">
          <Choice label={t.piecesOf} value={owner} options={sides} />
          {toolButton("move", "edit", t.moveTool)}
          {toolButton("erase", "trash", t.eraseTool)}
        </div>
        <Palette {...{ game, flipped }} owner={Number(owner.value)} chosen={man} onChoose={setTool} />
        <div class="editor-tools">
          <IconButton repeats icon="undo" label={t.undo} disabled={!setup.canUndo} onClick={undo} />
          <IconButton icon="flip" label={t.flip} onClick={() => setFlipped(!flipped)} />
          <IconButton repeats icon="minus" label={t.zoomOut} onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
          <IconButton repeats icon="plus" label={t.zoomIn} onClick={() => camera.zoomBy(ZOOM_STEP)} />
          <Button kind="quiet" onClick={() => change(draftOf(game.start()))}>
            {t.startPosition}
          </Button>
          {viewOf(game).sharing !== "markers" && (
            <Button kind="quiet" onClick={() => change({ pieces: [], hands: [], side: draft.side })}>
              {t.clear}
            </Button>
          )}
        </div>
        <div class="editor-hint small">
          <span class="soft">
            {man ? t.placeHint(describePiece(game, man)) : t[tool === "move" ? "moveHint" : "eraseHint"]}
          </span>
          {man && hasHands && heldCode(game, man.code) === man.code && (
            <label>
              {t.inHand}
              <input
                type="number"
                min={0}
                max={99}
                value={heldCount(draft, man)}
                onInput={(event) =>
                  change(hold(draft, man, Math.min(99, Math.floor(Number(event.currentTarget.value)))))
                }
              />
            </label>
          )}
        </div>
        {hasHands && <Button onClick={() => change(restToDefender(game, draft))}>{t.restToDefender}</Button>}
        {isRestricted(game, draft) && (
          <p class="editor-hint small">
            {t.carriedOver}
            <Button onClick={() => change({ ...draft, after: undefined })}>{t.lift}</Button>
          </p>
        )}
        <div class="editor-text">
          <select
            aria-label={t.sideToMove}
            value={draft.side}
            onChange={(event) => change({ ...draft, side: Number(event.currentTarget.value) })}
          >
            {game.players.map((_name, player) => (
              <option key={player} value={player}>
                {t.toMove(playerName(game, player))}
              </option>
            ))}
          </select>
          <input
            aria-label={t.positionText}
            spellcheck={false}
            value={typed ?? String(position ?? text)}
            onInput={(event) => type(event.currentTarget.value)}
          />
        </div>
        <p class={problem ? "banner" : undefined} role="status">
          {problem !== undefined && <Reason error={problem} />}
        </p>
        <div class="row end">
          <Button kind="quiet" onClick={cancel}>
            {t.cancel}
          </Button>
          <Button disabled={!position || position.outcome !== undefined} onClick={play}>
            {t.playOn}
          </Button>
          <Button kind="primary" disabled={!position} onClick={analyse}>
            {t.analyse}
          </Button>
        </div>
      </div>
    </div>
  );
}

function standAt(element: Element | null): number | undefined {
  const stand = element?.closest<HTMLElement>("[data-stand]");
  return stand ? Number(stand.dataset.stand) : undefined;
}

function check(game: Game, text: string): { position?: Position; problem?: unknown } {
  try {
    return { position: readPosition(game, text) };
  } catch (error) {
    return { problem: error };
  }
}

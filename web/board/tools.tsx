import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Position } from "../../src/index.js";
import { viewOf } from "../../src/view/index.js";
import { knowsAttackers } from "../../src/view/inside.js";
import { Dialog, IconButton } from "../shell/controls.js";
import { capitalised } from "../shell/language.js";
import type { Camera } from "./camera.js";
import { Finder } from "./finder.js";
import { useShortcuts, ZOOM_STEP } from "./keys.js";
import { pieceName } from "./names.js";
import { PieceCard, type Subject, subjectName } from "./piece-card.js";
import { describeLastMove, siteName } from "./report.js";
import { t } from "./strings.js";
import { lastMoveSites } from "./use-camera.js";

/** What the player has asked the board to point out. */
export interface Query {
  /** Whether a click asks who attacks a site, instead of moving. */
  readonly asking?: boolean;
  readonly site?: string;
  readonly found?: readonly string[];
  /** What was found, in words. */
  readonly told?: string;
  /** Goes on to the next find, where they cannot all be seen at once. */
  readonly next?: () => void;
}

interface ToolsProps {
  readonly position: Position;
  readonly camera: Camera;
  readonly flipped: Signal<boolean>;
  readonly subject: Signal<Subject | undefined>;
  /** Whether the subject's card is open. */
  readonly reading: Signal<boolean>;
  readonly query: Query;
  readonly onQuery: (query: Query) => void;
}

/** More sites than this are counted instead of listed. */
const MOST_LISTED = 6;

/** The ways to look around a board, with their keys. */
export function Tools({ position, camera, flipped, subject, reading, query, onQuery }: ToolsProps): VNode {
  const { game } = position;
  const { layout, pieces } = viewOf(game);
  const finding = useSignal(false);
  const flip = (): void => {
    flipped.value = !flipped.value;
  };
  const toggleAsking = (): void => onQuery({ asking: knowsAttackers(game) && !query.asking });
  const showLast = (): void => {
    const sites = lastMoveSites(position);
    camera.reveal(sites, true);
    onQuery({ found: sites, told: describeLastMove(position) });
  };
  const find = (code: string): void => {
    const viewer = Number(flipped.value);
    const here = position
      .pieces()
      .filter((piece) => piece.code === code)
      .sort((a, b) => Number(b.owner === viewer) - Number(a.owner === viewer));
    const found = here.map(({ site }) => site);
    const mine = here.filter(({ owner }) => owner === here[0].owner).map(({ site }) => site);
    subject.value = here[0] ?? { code, owner: 0 };
    finding.value = false;
    reading.value = here.length === 0;
    camera.reveal(mine.toReversed(), true);
    const name = pieceName(game, code);
    const where =
      found.length > MOST_LISTED ? t.onBoard(found.length) : t.list(found.map((site) => siteName(game, site)));
    let at = 0;
    const next = (): unknown => camera.reveal([found[++at % found.length]], true);
    const told = found.length > 0 ? t.foundAt(capitalised(name), where) : t.notOnBoard(name);
    onQuery({
      found,
      told,
      next: found.length > 1 && (camera.crowded.peek() || camera.zoomed.peek()) ? next : undefined,
    });
  };
  useShortcuts({
    f: flip,
    l: showLast,
    a: toggleAsking,
    i: () => (reading.value = subject.value !== undefined),
    "/": () => (finding.value = true),
    "+": () => camera.zoomBy(ZOOM_STEP),
    "=": () => camera.zoomBy(ZOOM_STEP),
    "-": () => camera.zoomBy(1 / ZOOM_STEP),
    0: () => camera.fit(),
  });

  const large = layout.sites.length > 150 || layout.style === "sheet";
  const zoomed = camera.zoomed.value;
  return (
    <div class="board-buttons">
      {pieces.length > 3 && <IconButton icon="search" label={t.find} onClick={() => (finding.value = true)} />}
      {knowsAttackers(game) && (
        <IconButton icon="swords" label={t.attackers} pressed={!!query.asking} onClick={toggleAsking} />
      )}
      <IconButton icon="locate" label={t.lastMove} disabled={!position.previous} onClick={showLast} />
      {!layout.upright && <IconButton icon="flip" label={t.flip} onClick={flip} />}
      {large && (
        <span class="zoom-out">
          <IconButton
            repeats
            icon="minus"
            label={t.zoomOut}
            waiting={!zoomed}
            onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
          />
        </span>
      )}
      {large && <IconButton repeats icon="plus" label={t.zoomIn} onClick={() => camera.zoomBy(ZOOM_STEP)} />}
      {(large || zoomed) && <IconButton icon="fit" label={t.fit} waiting={!zoomed} onClick={() => camera.fit()} />}
      {finding.value && <Finder position={position} onFind={find} onClose={() => (finding.value = false)} />}
    </div>
  );
}

/** The name of the piece last pointed at, which opens its card. */
export function SubjectButton(props: Pick<ToolsProps, "position" | "flipped" | "subject" | "reading">): VNode | null {
  const { position, flipped, subject, reading } = props;
  const { game } = position;
  if (!subject.value) return null;
  return (
    <>
      <button type="button" class="button quiet subject" title={t.aboutPiece} onClick={() => (reading.value = true)}>
        <span>{subjectName(game, subject.value)}</span>
      </button>
      {reading.value && (
        <Dialog title={"code" in subject.value ? t.aboutPiece : t.aboutSpace} onClose={() => (reading.value = false)}>
          <PieceCard game={game} subject={subject.value} flipped={flipped.value} />
        </Dialog>
      )}
    </>
  );
}

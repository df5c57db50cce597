import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Game, Piece } from "../../src/index.js";
import { type Scene, viewOf } from "../../src/view/index.js";
import { hasArmy } from "../../src/view/inside.js";
import { isHandicap, playerName } from "../board/names.js";
import { PieceImage } from "../board/piece-image.js";
import { RECEIVER } from "../play/handicap.js";
import { Clock, type ClockReading } from "./clock.js";
import { t } from "./strings.js";

/** Who plays one side. */
export interface Seat {
  /** Shown above the side's own name: "You", "Computer, level 3". */
  readonly name?: string;
  /** A passing state, such as "thinking…". */
  readonly note?: string;
  readonly clock?: ClockReading;
}

interface PlayerBarProps {
  readonly game: Game;
  readonly player: number;
  readonly seat: Seat;
  readonly active: boolean;
  /** What is on the board. */
  readonly scene: Scene;
  readonly children?: ComponentChildren;
}

export function PlayerBar({ game, player, seat, active, scene, children }: PlayerBarProps): VNode {
  const side = playerName(game, player);
  const isOut = scene.out?.includes(player);
  const state = isOut ? t.isOut : (seat.note ?? (active && t.toPlay));
  const details = [seat.name && side, state || (isHandicap(game) && player !== RECEIVER && t.gives)].filter(Boolean);
  // Where men are alike and can be taken, their number is the score.
  const count = (pieces: readonly Piece[]): number => pieces.filter(({ owner }) => owner === player).length;
  const counts = useMemo(() => !hasArmy(game) && !viewOf(game).dice && count(game.start().pieces()) > 1, [game]);
  const men = counts && count(scene.pieces);
  return (
    <div class={`player-bar ${active ? "active" : ""} ${isOut ? "out" : ""}`}>
      <PieceImage game={game} code={emblemOf(game, player)} owner={player} size={32} />
      <p>
        <strong>{seat.name || side}</strong> <span class="soft">{details.join(" · ")}</span>
      </p>
      {men !== false && (
        <span class="men" role="img" aria-label={t.men(men)} title={t.men(men)}>
          <PieceImage game={game} code={emblemOf(game, player)} owner={player} size={20} />×{men}
        </span>
      )}
      {children}
      {seat.clock && <Clock reading={seat.clock} player={side} />}
    </div>
  );
}

const emblems = new WeakMap<Game, string[]>();

/** The code of the piece that stands for a side: its king, or else whatever it has. */
function emblemOf(game: Game, player: number): string {
  if (!emblems.has(game)) {
    const kinds = viewOf(game).pieces;
    const army = game.start().pieces();
    const emblem = (_name: string, side: number): string => {
      const own = kinds.filter(({ code }) => army.some((piece) => piece.owner === side && piece.code === code));
      const royals = own.filter(({ royal }) => royal);
      return (royals.find(({ english }) => english === "king") ?? royals[0] ?? own[0] ?? kinds[0]).code;
    };
    emblems.set(game, game.players.map(emblem));
  }
  return emblems.get(game)?.[player] as string;
}

import { widthOf } from "../diagrams/wrap.js";
import { mechanicsOf } from "../game/inside.js";
import { describeOutcome } from "../game/outcome.js";
import type { Piece, Position } from "../index.js";
import type { Layout, PieceKind, Scene } from "../view/index.js";
import { lastMoveDetail, sceneOf } from "../view/index.js";
import { pad, table, useColour } from "./output.js";
import { drawPoints } from "./terminal-points.js";

/** A position for a terminal: the board, the hands and whose move it is. */
export function drawPosition(position: Position): string {
  const { layout, pieces, players } = mechanicsOf(position.game);
  const scene = sceneOf(position);
  const kinds = new Map(pieces.map((kind) => [kind.code, kind]));
  const marked = new Set(lastMoveDetail(position)?.path);
  const mover = position.turn === "chance" ? (scene.thrower ?? 0) : position.turn;
  const gridless = (): string =>
    layout.style === "points" ? drawPoints(layout, scene, mover) : drawList(layout, scene, players);
  const board = layout.columns ? drawGrid(layout, scene, kinds, marked) : gridless();
  const hands = players.flatMap((player, owner) => {
    const held = scene.hands.filter((hand) => hand.owner === owner);
    const text = held.map(({ code, count }) => (count > 1 ? `${code}×${count}` : code)).join(" ");
    return text ? [`${player} holds ${text}`] : [];
  });
  return [layout.notice?.english, board, ...hands, status(position, scene)].filter(Boolean).join("\n");
}

function status({ outcome, turn, game }: Position, { dice, alarms, thrower = 0 }: Scene): string {
  if (outcome) return describeOutcome(outcome, game.players);
  if (turn === "chance") return `${game.players[thrower]} to throw`;
  const thrown = dice?.length ? `, having thrown ${dice.join(" and ")}` : "";
  return `${game.players[turn]} to move${thrown}${alarms?.length ? `; royal attacked on ${alarms.join(", ")}` : ""}`;
}

function symbol({ code, owner }: Piece, kind: PieceKind | undefined): string {
  if (kind?.shape !== "wedge") return owner === 0 ? "X" : "O";
  return owner === 0 ? code.toUpperCase() : code.toLowerCase();
}

function drawGrid(layout: Layout, scene: Scene, kinds: Map<string, PieceKind>, marked: Set<string>): string {
  const { columns = [], rows = [] } = layout;
  const standing = new Map(scene.pieces.map((piece) => [piece.site, piece]));
  const symbols = new Map(scene.pieces.map((piece) => [piece.site, symbol(piece, kinds.get(piece.code))]));
  const width = Math.max(2, ...[...columns, ...symbols.values()].map(widthOf));
  const cell = (text: string): string => text.padStart(width);
  const cells = rows.map(() => columns.map(() => cell("")));
  for (const { name, x, y } of layout.sites) {
    const owner = standing.get(name)?.owner;
    const styles = [owner === undefined ? 2 : owner === 0 ? 1 : 36, ...(marked.has(name) ? [7] : [])];
    const text = cell(symbols.get(name) ?? ".");
    cells[Math.floor(y)][Math.floor(x)] = useColour() ? `\x1b[${styles.join(";")}m${text}\x1b[0m` : text;
  }
  const ruler = columns.map(cell).join(" ");
  return [ruler, ...cells.map((row, index) => `${row.join(" ")}  ${rows[index]}`)].join("\n");
}

/** Picture sheets have no grid, so list the sites that hold something. */
function drawList({ sites }: Layout, scene: Scene, players: readonly string[]): string {
  const rows = sites.flatMap(({ name, caption, leadsTo = [] }) => {
    const counts = players.map((_, owner) => scene.pieces.filter((p) => p.site === name && p.owner === owner).length);
    const held = counts.flatMap((count, owner) => (count ? [`${players[owner]}${count > 1 ? ` ×${count}` : ""}`] : []));
    const exits = leadsTo.map(({ face, site }) => `${face}→${site}`).join(" ");
    return held.length
      ? [[pad(name, 3), [caption?.english, caption?.kanji].filter(Boolean).join(" "), held.join(", "), exits]]
      : [];
  });
  return table(rows);
}

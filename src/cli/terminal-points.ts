import type { Layout, Scene, Site } from "../view/index.js";

const TALLEST = 5;
const MEN = ["X", "O"];

/** A board of backgammon points, numbered as `player` counts them. A tall stack ends in its number of men. */
export function drawPoints({ sites, height }: Layout, { pieces }: Scene, player: number): string {
  const half = (upper: boolean): string[] => {
    const points = sites.filter(({ y }) => y < height / 2 === upper).sort((a, b) => a.x - b.x);
    const row = (cell: (site: Site) => string): string =>
      points
        .map((site) =>
          site.role ? ` |${cell(site).padStart(3)}${site.role === "bar" ? " |" : ""}` : cell(site).padStart(3),
        )
        .join("")
        .trimEnd();
    const stacks = Array.from({ length: TALLEST }, (_, level) =>
      row(({ name, role }) => {
        const men = pieces.filter(({ site }) => site === name);
        if (level === TALLEST - 1 && men.length > TALLEST) return String(men.length);
        return men[level] ? MEN[men[level].owner] : level === 0 && !role ? "." : "";
      }),
    );
    return [row(({ name, role, labels }) => role ?? labels?.[player] ?? name), ...stacks];
  };
  return [...half(true), "", ...half(false).reverse()].join("\n");
}

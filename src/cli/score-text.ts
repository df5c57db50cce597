import type { Line } from "../engine/index.js";

/** `+1.25`, or `wins in 3`. */
export function scoreText({ score, mate }: Pick<Line, "score" | "mate">): string {
  if (mate !== undefined) return `${mate > 0 ? "wins" : "loses"} in ${Math.abs(mate)}`;
  return `${score > 0 ? "+" : ""}${(score / 100).toFixed(2)}`;
}

// The weights that come with Zushiki. Each file beside this one is written by scripts/ship-weights.js.

export interface Shipped {
  /** The revision whose match they won. */
  readonly ruleset: string;
  readonly load: () => Promise<{ readonly default: object }>;
}

const chu: Shipped["load"] = () => import("./chu.weights.js");
const shogi: Shipped["load"] = () => import("./shogi.weights.js");
const tenjiku: Shipped["load"] = () => import("./tenjiku.weights.js");

/** By ruleset. A reading is listed with its base's weights only if they won a match under its own rules. */
export const SHIPPED: Readonly<Record<string, Shipped | undefined>> = {
  chu: { ruleset: "chu@1", load: chu },
  "chu/dlp": { ruleset: "chu/dlp@1", load: chu },
  "chu/renmei": { ruleset: "chu/renmei@1", load: chu },
  "chu/tsa": { ruleset: "chu/tsa@1", load: chu },
  dai: { ruleset: "dai@1", load: () => import("./dai.weights.js") },
  shogi: { ruleset: "shogi@1", load: shogi },
  "shogi/perry-1856": { ruleset: "shogi/perry-1856@1", load: shogi },
  tenjiku: { ruleset: "tenjiku@1", load: tenjiku },
  "tenjiku/tsa": { ruleset: "tenjiku/tsa@1", load: tenjiku },
  wa: { ruleset: "wa@1", load: () => import("./wa.weights.js") },
};

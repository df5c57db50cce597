// The weights that come with Zushiki. Each file beside this one is written by scripts/ship-weights.js.

export interface Shipped {
  /** The revision whose match they won. */
  readonly ruleset: string;
  readonly load: () => Promise<{ readonly default: object }>;
}

/** By ruleset. A reading is listed with its base's weights only if they won a match under its own rules. */
export const SHIPPED: Readonly<Record<string, Shipped | undefined>> = {
  chu: { ruleset: "chu@1", load: () => import("./chu.weights.js") },
  shogi: { ruleset: "shogi@1", load: () => import("./shogi.weights.js") },
};

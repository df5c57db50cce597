import type { ComponentType } from "preact";
import type { Route } from "./router.js";

/** The entries of the top bar, in order, with the page that each leads to. */
export const SECTIONS = {
  play: "",
  learn: "learn",
  games: "games",
  analysis: "analysis",
  history: "history",
  online: "online",
} as const;

export interface Page {
  readonly section: keyof typeof SECTIONS;
  readonly load: () => Promise<{ default: ComponentType<Route> }>;
}

/** Every page, by the first part of its address. */
export const PAGES: Readonly<Record<string, Page>> = {
  "": { section: "play", load: () => import("../gallery/gallery-page.js") },
  play: { section: "play", load: () => import("../play/start-page.js") },
  learn: { section: "learn", load: () => import("../learn/learn-page.js") },
  problems: { section: "learn", load: () => import("../problems/problems-page.js") },
  games: { section: "games", load: () => import("../games/games-page.js") },
  game: { section: "play", load: () => import("../play/game-page.js") },
  position: { section: "play", load: () => import("../play/position-page.js") },
  analysis: { section: "analysis", load: () => import("../analysis/analysis-page.js") },
  history: { section: "history", load: () => import("../timeline/timeline-page.js") },
  rules: { section: "history", load: () => import("../rulebook/rulebook-page.js") },
  compare: { section: "history", load: () => import("../compare/compare-page.js") },
  workshop: { section: "history", load: () => import("../workshop/workshop-page.js") },
  findings: { section: "history", load: () => import("../findings/findings-page.js") },
  online: { section: "online", load: () => import("../online/online-page.js") },
  invite: { section: "online", load: () => import("../online/invite-page.js") },
};

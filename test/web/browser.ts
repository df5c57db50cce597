// What every browser test shares: one Chromium and one static server for each test file.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { findProgram } from "../support/programs.js";
import { launch, serveApp } from "./host.js";

export { clickSites, DESKTOP, PHONE, pointOf, storeGame } from "./host.js";

// The headless shell opens a page in half the time.
const chromium = findProgram(
  ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
  "the browser tests",
);

/** For `expect.poll`, whose own patience is too short for a busy machine. */
export const PATIENT = { timeout: 40_000 };

/** Use in place of `test`. */
export const browserTest = test.skipIf(!chromium);

/** `hosts` are those that the page may ask besides its own. */
type Visit = BrowserContextOptions & { hosts?: string[] };

/** Call once at the top of a test file. */
export function useBrowser() {
  let browser: Awaited<ReturnType<typeof launch>>;
  let server: Awaited<ReturnType<typeof serveApp>>;
  const faults: string[] = [];

  beforeAll(async () => {
    if (chromium) [browser, server] = await Promise.all([launch(chromium), serveApp()]);
  });
  afterEach(async () => {
    await Promise.all(browser?.contexts().map((context) => context.close()) ?? []);
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  return {
    /** Opens `#/…` on the static server, or a whole address, as a new visitor. `prepare` runs in the page first. */
    async open(address = "#/", { hosts = [], ...options }: Visit = {}, prepare?: () => void) {
      const url = new URL(address, server.url);
      const context = await browser.newContext({
        viewport: { width: 1366, height: 768 },
        locale: "en-GB",
        reducedMotion: "reduce",
        serviceWorkers: "block",
        ...options,
      });
      context.setDefaultTimeout(PATIENT.timeout);
      context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
      context.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
      context.on("request", (request) => {
        const asked = new URL(request.url());
        if (asked.protocol.startsWith("http") && ![url.host, ...hosts].includes(asked.host))
          faults.push(`Asked for ${asked}`);
      });
      if (prepare) await context.addInitScript(prepare);
      const page = await context.newPage();
      await page.goto(url.href);
      return page;
    },
  };
}

export function moveItems(page: Page) {
  return page.getByRole("list", { name: "Moves" }).getByRole("listitem");
}

/** Waits until the list holds exactly so many plies, and returns them. */
export async function plies(page: Page, count: number) {
  await page.waitForFunction(
    (count) => document.querySelector(".move-list")?.querySelectorAll("li").length === count,
    count,
  );
  return moveItems(page).allTextContents();
}

export async function typeMove(page: Page, move: string) {
  const box = page.getByRole("textbox", { name: "Move", exact: true });
  await box.fill(move);
  await box.press("Enter");
}

/** The serious and critical faults that axe finds. */
export async function accessibilityFaults(page: Page) {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate<{ violations }>("axe.run({ resultTypes: ['violations'] })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
}

export function press(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** The address of a new game in which people play every side. */
export function twoPeople(ruleset: string, position?: string) {
  return `#/play/${ruleset}?${new URLSearchParams({ level: "0", ...(position && { position }) })}`;
}

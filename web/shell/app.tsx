import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { DueCount } from "../online/due.js";
import "./app.css";
import { IconButton } from "./controls.js";
import { Incoming } from "./incoming.js";
import { Notices } from "./notices.js";
import { PAGES, type Page, SECTIONS } from "./pages.js";
import { Pending, Problem } from "./pending.js";
import { href, type Route, route } from "./router.js";
import { SettingsDialog } from "./settings-dialog.js";
import { t } from "./strings.js";
import { useLoaded } from "./use-loaded.js";

export function App(): VNode {
  const now = route.value;
  const page = Object.hasOwn(PAGES, now.page) ? PAGES[now.page] : undefined;
  return (
    <>
      <button type="button" class="button skip" onClick={() => document.querySelector("main")?.focus()}>
        {t.skip}
      </button>
      <TopBar section={page?.section} />
      <main tabIndex={-1}>
        {page ? <LoadedPage key={now.page} page={page} at={now} /> : <Problem error={t.noPage} />}
      </main>
      <Incoming />
      <Notices />
    </>
  );
}

function LoadedPage({ page, at }: { page: Page; at: Route }): VNode {
  const loaded = useLoaded(page.load, [page]);
  const [error, forget] = useErrorBoundary();
  useEffect(() => {
    if (error) forget();
  }, [at]);
  if (error) return <Problem error={error} />;
  return loaded.value ? <loaded.value.default {...at} /> : <Pending {...loaded} />;
}

function TopBar({ section }: { section: Page["section"] | undefined }): VNode {
  const settingsOpen = useSignal(false);
  const sections = Object.keys(SECTIONS) as Page["section"][];
  return (
    <header class="top-bar">
      <a class="brand" href={href("")} aria-label={t.zushiki}>
        <img src="./icon.svg" alt="" width={26} height={26} />
        <span>{t.zushiki}</span>
      </a>
      <nav aria-label={t.sections}>
        {sections.map((name) => (
          <a key={name} href={href(SECTIONS[name])} aria-current={name === section ? "page" : undefined}>
            {t[name]}
            {name === "online" && <DueCount />}
          </a>
        ))}
      </nav>
      <IconButton icon="settings" label={t.settings} onClick={() => (settingsOpen.value = true)} />
      {settingsOpen.value && <SettingsDialog onClose={() => (settingsOpen.value = false)} />}
    </header>
  );
}

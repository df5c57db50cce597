import type { VNode } from "preact";
import { AidChoices, NotationChoice, PieceSetChoice } from "./choices.js";
import { Choice, Dialog } from "./controls.js";
import { KeyHelp } from "./key-help.js";
import { language, sound, theme } from "./settings.js";
import { t } from "./strings.js";

export function SettingsDialog({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title={t.settings} onClose={onClose}>
      <div class="stack">
        <Choice label={t.language} value={language} options={{ en: "English", ja: "日本語" }} />
        <Choice label={t.theme} value={theme} options={{ auto: t.auto, light: t.light, dark: t.dark }} />
        <PieceSetChoice />
        <NotationChoice />
        <Choice label={t.sound} value={sound} options={{ on: t.on, off: t.off }} />
        <AidChoices />
        <KeyHelp />
      </div>
    </Dialog>
  );
}

// Settings that are offered where they matter as well as in the Settings dialog.
import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { Choice } from "./controls.js";
import { blunderWarning, dangerMarks, notation, pieceSet } from "./settings.js";
import { t } from "./strings.js";

export function PieceSetChoice(): VNode {
  return (
    <div>
      <Choice label={t.pieces} value={pieceSet} options={{ kanji: t.kanji, mnemonic: t.mnemonic }} />
      {pieceSet.value === "mnemonic" && <p class="soft small">{t.mnemonicKey}</p>}
    </div>
  );
}

export function NotationChoice(): VNode {
  return (
    <Choice label={t.notation} value={notation} options={{ plain: "7g7f", western: "P-7f", japanese: "７六歩" }} />
  );
}

/** A beginner's aids, less any that mean nothing in the game at hand. */
export function AidChoices({ marks = true, warning = true }: { marks?: boolean; warning?: boolean }): VNode | false {
  return (
    (marks || warning) && (
      <div>
        {marks && <Tick label={t.dangerMarks} value={dangerMarks} />}
        {warning && <Tick label={t.blunderWarning} value={blunderWarning} />}
        <p class="soft small">{t.notOnline}</p>
      </div>
    )
  );
}

function Tick({ label, value }: { label: string; value: Signal<"on" | "off"> }): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={value.value === "on"}
        onChange={({ currentTarget }) => (value.value = currentTarget.checked ? "on" : "off")}
      />
      {label}
    </label>
  );
}

// Why the visitor changes a rule: a reason, another source, or a place in the evidence.
import type { VNode } from "preact";
import { rulebookOf } from "../../src/evidence/index.js";
import { BASIS_KINDS, type BasisKind, clauseWords, isUnexplained, wordEvidence } from "../../src/evidence/inside.js";
import type { Basis, Game } from "../../src/index.js";
import { capitalised } from "../shell/language.js";
import { say } from "../shell/words.js";
import { ListField, TextField } from "./fields.js";
import { t } from "./strings.js";

const VOICES = ["quotation", "summary", "speculation"] as const;

/** Every kind's fields at once, so that trying another kind loses nothing typed. */
export interface BasisForm {
  readonly kind: BasisKind;
  readonly remark: string;
  readonly source: string;
  readonly evidence: string;
  readonly locator: string;
  readonly voice: (typeof VOICES)[number];
}

export function formOf(basis: Basis | undefined): BasisForm {
  const empty = { kind: "conjecture", remark: "", source: "", evidence: "", locator: "", voice: "quotation" } as const;
  if (!basis || isUnexplained(basis)) return empty;
  return { ...empty, ...basis, remark: ("reason" in basis ? basis.reason : basis.note) ?? "" };
}

/** Nothing, for a conjecture with no reason. */
export function basisOf({ kind, source, evidence, locator, voice, remark }: BasisForm): Basis | undefined {
  const reason = remark.trim();
  if (kind === "conjecture") return reason ? { kind, reason } : undefined;
  if (kind === "emended") return { kind, evidence, locator, voice, reason };
  const note = reason ? { note: reason } : {};
  return kind === "supplied" ? { kind, source, ...note } : { kind, evidence, locator, voice, ...note };
}

interface Props {
  readonly game: Game;
  readonly form: BasisForm;
  readonly onChange: (form: BasisForm) => void;
}

export function BasisFields({ game, form, onChange }: Props): VNode {
  const field = (name: keyof BasisForm): { value: string; onChange: (value: string) => void } => ({
    value: form[name],
    onChange: (value) => onChange({ ...form, [name]: value }),
  });
  const cites = form.kind === "attested" || form.kind === "emended";
  const needsReason = form.kind === "emended";
  return (
    <div class="basis-fields">
      <ListField
        label={t.basis}
        options={BASIS_KINDS.map((kind) => [kind, capitalised(say(clauseWords[kind]))])}
        {...field("kind")}
      />
      {form.kind === "supplied" && <TextField required label={t.source} {...field("source")} />}
      {cites && (
        <ListField required label={t.evidence} options={itemsFor(game, form.evidence)} {...field("evidence")} />
      )}
      {cites && <TextField required label={t.locator} {...field("locator")} />}
      {cites && (
        <ListField
          label={t.voice}
          options={VOICES.map((voice) => [voice, capitalised(say(clauseWords[voice]))])}
          {...field("voice")}
        />
      )}
      <TextField long required={needsReason} label={needsReason ? t.neededReason : t.reason} {...field("remark")} />
    </div>
  );
}

/** The game's evidence, and whatever else the rule already cites. */
function itemsFor(game: Game, cited: string): [id: string, title: string][] {
  const known = rulebookOf(game).evidence.map(({ item }) => [item.id, wordEvidence(item, say).title] as const);
  return [...new Map([[cited, cited], ...known])];
}

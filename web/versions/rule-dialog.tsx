import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type KeySpec, keysOf, ruleReader, specOf } from "../../src/evidence/inside.js";
import type { Game, RuleValue } from "../../src/index.js";
import { viewOf } from "../../src/view/index.js";
import { piecePhrase } from "../../src/view/inside.js";
import { t as shared } from "../history/strings.js";
import { Button, Dialog } from "../shell/controls.js";
import { useOnce } from "../shell/presses.js";
import { say } from "../shell/words.js";
import { useDraft } from "../storage/draft.js";
import { BasisFields, type BasisForm, basisOf, formOf } from "./basis-fields.js";
import { changeRule, editedFile, isBorrowed, putBack } from "./changes.js";
import { Failure, ListField, ValueField } from "./fields.js";
import { MoveEditor } from "./move-editor.js";
import { ownVersions } from "./store.js";
import { t } from "./strings.js";

interface RuleDialogProps {
  readonly game: Game;
  readonly ruleKey: string;
  readonly onChanged: () => void;
  readonly onClose: () => void;
}

/** Changes one rule. Only Apply and Cancel end its draft, which outlives a reload and any other way of closing it. */
export function RuleDialog({ game, ruleKey, onChanged, onClose }: RuleDialogProps): VNode {
  const keys = keysOf(game);
  const spec = specOf(keys, ruleKey) as KeySpec;
  const [, code, field] = /^piece\.(.*)\.(.*)$/.exec(ruleKey) ?? [];
  const { pieces } = viewOf(game);
  const kind = pieces.find((piece) => piece.code === code);

  const changed = editedFile(game)?.rules[ruleKey];
  const value = changed ? changed.value : (ruleReader(keys, game.rules)<RuleValue>(ruleKey) ?? null);
  const draft = useDraft<{ text: string; basis: BasisForm }>(`rule.${game.id}.${ruleKey}`);
  const [resumed] = useState(draft.peek() !== undefined);
  const form = draft.value ?? { text: written(spec, value), basis: formOf(changed?.basis) };
  const onChange = (text: string): void => {
    draft.value = { ...form, text };
  };

  const [problem, setProblem] = useState<unknown>(undefined);
  const finish = (then: () => void) => (): void => {
    draft.value = undefined;
    then();
  };
  const [apply] = useOnce(() =>
    changeRule(game, ruleKey, read(spec, form.text), basisOf(form.basis)).then(finish(onChanged), setProblem),
  );
  const notes = [
    resumed && t.resumed,
    changed && typeof game.ruleset === "string" && t.alreadyChanged,
    isBorrowed(game) && ownVersions.value.has(game.id) && t.willReplace,
  ].filter(Boolean);
  const promotions = pieces.map(
    (piece) => [piece.code, shared.qualified(say(piecePhrase(piece)), [piece.code])] as const,
  );
  return (
    <Dialog
      wide={field === "moves"}
      title={t.change(say(spec.title), kind && say(piecePhrase(kind)))}
      onClose={onClose}
    >
      <form class="stack rule-form" onSubmit={apply}>
        {notes.length > 0 && <p class="banner">{notes.join(" ")}</p>}
        {kind && field === "moves" ? (
          <MoveEditor kind={kind} text={form.text} onChange={onChange} />
        ) : field === "promotes" ? (
          <ListField
            label={say(spec.title)}
            options={[["", t.none], ...promotions]}
            value={form.text}
            onChange={onChange}
          />
        ) : (
          <ValueField spec={spec} value={form.text} onChange={onChange} />
        )}
        <BasisFields game={game} form={form.basis} onChange={(basis) => (draft.value = { ...form, basis })} />
        <code class="soft">{ruleKey}</code>
        <div class="stack ending">
          <Failure error={problem} />
          <div class="row end">
            {changed && (
              <Button kind="quiet" onClick={() => putBack(game, ruleKey).then(finish(onChanged), setProblem)}>
                {t.putBack}
              </Button>
            )}
            <Button onClick={finish(onClose)}>{t.cancel}</Button>
            <Button kind="primary" submit>
              {t.apply}
            </Button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}

function written({ type }: KeySpec, value: RuleValue): string {
  if (value === null) return "";
  return type === "table" ? JSON.stringify(value) : [value].flat().join(" ");
}

/** What cannot be read is passed on as text, for the ruleset's own check to explain. */
function read({ type, absent }: KeySpec, typed: string): RuleValue {
  // A Japanese keyboard gives wide digits and letters. A table may hold names, which stay as typed.
  const text = type === "table" ? typed : typed.normalize("NFKC");
  if (text.trim() === "" && absent === null) return null;
  if (type === "list") return text.match(/[^\s,、]+/g) ?? [];
  if (type === "text" || type === "choice") return text.trim();
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

// The fields of the forms that change a version. Each is given its text and reports the next, so that a draft can hold it.
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { KeySpec } from "../../src/evidence/inside.js";
import { t as shared } from "../history/strings.js";
import { Reason } from "../shell/reason.js";
import { say } from "../shell/words.js";
import { t } from "./strings.js";

interface FieldProps {
  readonly value: string;
  readonly onChange: (value: string) => void;
}

interface TextFieldProps extends FieldProps {
  readonly label: string;
  /** May run to several lines. */
  readonly long?: boolean;
  readonly required?: boolean;
  readonly numeric?: boolean;
}

export function TextField({ label, value, onChange, long, required, numeric }: TextFieldProps): VNode {
  const id = useId();
  const onInput = ({ currentTarget }: Event): void => onChange((currentTarget as HTMLInputElement).value);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {long ? (
        <textarea rows={2} {...{ id, value, required, onInput }} />
      ) : (
        <input inputMode={numeric ? "numeric" : "text"} {...{ id, value, required, onInput }} />
      )}
    </div>
  );
}

export function ListField({
  label,
  options,
  required,
  value,
  onChange,
}: FieldProps & {
  label: string;
  required?: boolean;
  options: readonly (readonly [value: string, text: string])[];
}): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select {...{ id, value, required }} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A control to suit a rule's key. */
export function ValueField({ spec, value, onChange }: FieldProps & { spec: KeySpec }): VNode {
  const name = useId();
  if (spec.type === "choice" || spec.type === "flag") {
    const choices = spec.type === "flag" ? { true: spec.on, false: spec.off } : spec.choices;
    return (
      <fieldset class="field choices">
        <legend class="unseen">{say(spec.title)}</legend>
        {Object.entries(choices).map(([choice, sentence]) => (
          <label key={choice}>
            <input type="radio" name={name} checked={value === choice} onChange={() => onChange(choice)} />
            {say(sentence)}
          </label>
        ))}
      </fieldset>
    );
  }
  const hint = spec.type === "integer" ? `${spec.min}–${spec.max}` : t.hints[spec.type];
  return (
    <div>
      <TextField
        label={shared.qualified(say(spec.title), [hint])}
        long={spec.type === "table" || spec.type === "list"}
        numeric={spec.type === "integer"}
        {...{ value, onChange }}
      />
      <p class="soft small">{say(spec.text("…"))}</p>
    </div>
  );
}

export function Failure({ error }: { error: unknown }): VNode | false {
  return (
    error !== undefined && (
      <p class="banner" role="alert">
        <Reason error={error} />
      </p>
    )
  );
}

import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { readAmount } from "../words/amounts";
import { useKit } from "../words/kit";
import { t } from "../words/language";
import { Button } from "./Button";

export function Field({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="field">
      <span class="label">{label}</span>
      {children}
    </label>
  );
}

interface TextProps {
  label: string;
  value: string;
  placeholder?: string;
  maxLength?: number;
  onChange: (value: string) => void;
}

export function TextInput({ label, onChange, ...rest }: TextProps) {
  return (
    <Field label={label}>
      <input
        class="input"
        autocomplete="off"
        maxLength={60}
        {...rest}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </Field>
  );
}

interface CheckProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Check({ label, hint, checked, onChange }: CheckProps) {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={(e) => onChange(e.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <small class="soft">{hint}</small>}
      </span>
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  choices: [T, string][];
  onChange: (value: T) => void;
}

/** A few choices side by side. */
export function Choices<T>(
  props: Omit<ChoiceProps<T>, "choices"> & { choices: [T, ComponentChildren][] },
) {
  return (
    <fieldset class="field">
      <legend class="label">{props.label}</legend>
      <div class="choices">
        {props.choices.map(([value, name]) => (
          <Button
            key={value}
            look="quiet"
            pressed={value === props.value}
            onClick={() => props.onChange(value)}
          >
            {name}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T>({ label, value, choices, onChange }: ChoiceProps<T>) {
  return (
    <select
      class="input"
      aria-label={label}
      value={choices.findIndex(([choice]) => choice === value)}
      onChange={(event) => onChange(choices[Number(event.currentTarget.value)]?.[0] as T)}
    >
      {choices.map(([choice, name], index) => (
        <option key={choice} value={index}>
          {name}
        </option>
      ))}
    </select>
  );
}

interface AmountProps {
  label: string;
  /** Null when the field is empty, and NaN when it cannot be read. */
  value: number | null;
  onChange: (value: number | null) => void;
  placeholder?: string;
}

export function AmountInput({ label, value, onChange, placeholder }: AmountProps) {
  const kit = useKit();
  const { symbol, style } = kit.edition.currency;
  const read = (text: string) => (text.trim() ? (readAmount(text, symbol) ?? Number.NaN) : null);
  const [typed, setTyped] = useState(value || value === 0 ? kit.figure(value) : "");
  const [isTyping, setTyping] = useState(false);
  const hintId = useId();
  useEffect(() => {
    if (!Object.is(read(typed), value)) setTyped(value === null ? "" : kit.figure(value));
  }, [value]);
  const unreadable = Number.isNaN(value) && !isTyping;
  return (
    <span class="field grow">
      <input
        class="input"
        aria-label={label}
        aria-invalid={unreadable}
        aria-describedby={unreadable ? hintId : undefined}
        inputMode={style === "short" ? "text" : "numeric"}
        autocomplete="off"
        placeholder={placeholder ?? label}
        value={typed}
        onBlur={() => setTyping(false)}
        onInput={(event) => {
          setTyping(true);
          setTyped(event.currentTarget.value);
          onChange(read(event.currentTarget.value));
        }}
      />
      {unreadable && (
        <small id={hintId} class="loss">
          {amountHint()}
        </small>
      )}
    </span>
  );
}

export function amountHint(): string {
  return t(
    "Write an amount such as 1.5M, 250k or 45 000.",
    "Skriv et beløp som 1,5M, 250k eller 45 000.",
  );
}

export function submitting(work: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    work();
  };
}

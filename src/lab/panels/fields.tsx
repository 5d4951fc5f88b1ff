/** The fields of the editor's forms. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp, type Triple } from '../../ai/low-level.ts';
import { blurOnEnter, onNumberFieldKey } from '../../xray/panels/keys.tsx';
import { TEXTS as XRAY_TEXTS } from '../../xray/texts/texts.ts';

const Field = ({ label, children }: { label: string; children: ComponentChildren }): JSX.Element => (
  <label class="field">
    <b>{label}</b>
    {children}
  </label>
);

interface InputProps<Value> {
  label: string;
  value: Value;
  set: (value: Value) => void;
}

/** Applies its text on Enter or when it loses the focus. If `set` refuses it, the old value shows again. */
function TextInput({ label, value, set, isNumber }: InputProps<string> & { isNumber?: boolean }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  // Not through `value`, which any redraw of the panel would write over what is half typed.
  useLayoutEffect(() => {
    if (field.current) field.current.value = value;
  }, [value]);
  function onChange({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const typed = currentTarget.value.trim();
    currentTarget.value = value;
    if (typed !== value) set(typed);
  }
  const shared = { 'aria-label': label, ref: field, onChange, onKeyDown: isNumber ? onNumberFieldKey : blurOnEnter };
  return isNumber ? <input type="number" step="any" {...shared} /> : <input type="text" {...shared} />;
}

/** An empty field is a key that is left out. */
export const TextField = ({ label, value, set }: InputProps<string | undefined>): JSX.Element => (
  <Field label={label}>
    <TextInput label={label} value={value ?? ''} set={(typed) => set(typed || undefined)} />
  </Field>
);

type IntegerProps = InputProps<number> & { range: [min: number, max: number] };

const IntegerInput = ({ label, value, set, range }: IntegerProps): JSX.Element => (
  <TextInput
    isNumber
    label={label}
    value={String(value)}
    set={(typed) => typed && set(clamp(Math.round(Number(typed)), ...range))}
  />
);

export const IntegerField = (props: IntegerProps): JSX.Element => (
  <Field label={props.label}>
    <IntegerInput {...props} />
  </Field>
);

/** The longest time that a level file allows. */
const MAX_SECONDS = 600;

export const SecondsField = ({ label, value, set }: InputProps<number>): JSX.Element => (
  <Field label={label}>
    <TextInput
      isNumber
      label={label}
      value={String(value)}
      set={(typed) => set(clamp(Number(typed), 0, MAX_SECONDS))}
    />
    <small>{XRAY_TEXTS.tune.units.s}</small>
  </Field>
);

export const FlagField = ({ label, value, set, help }: InputProps<boolean> & { help: string }): JSX.Element => (
  <Field label={label}>
    <input type="checkbox" checked={value} onChange={() => set(!value)} />
    <small>{help}</small>
  </Field>
);

/** Far enough to name any cell of the largest level, and one that is plainly outside it. */
const COORDINATES: IntegerProps['range'] = [-999, 999];

export const CellField = ({ label, value, set }: InputProps<Triple>): JSX.Element => (
  <div class="field" role="group" aria-label={label}>
    <b>{label}</b>
    {['x', 'y', 'z'].map((axis, index) => (
      <label key={axis} class="line">
        <small>{axis}</small>
        <IntegerInput
          label={axis}
          value={value[index] ?? 0}
          range={COORDINATES}
          set={(whole) => set(value.with(index, whole) as Triple)}
        />
      </label>
    ))}
  </div>
);

type ChoiceProps<Option> = InputProps<Option> & { options: readonly (readonly [value: Option, name: string])[] };

export const ChoiceField = <Option extends string>({
  label,
  value,
  set,
  options,
}: ChoiceProps<Option>): JSX.Element => (
  <Field label={label}>
    <select value={value} onChange={(event) => set(event.currentTarget.value as Option)}>
      {options.map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  </Field>
);

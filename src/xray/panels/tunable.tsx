/** The control for one tunable, made from its declaration. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Tunable, TuningValue } from '../../sim/index.ts';
import { clamp } from '../../ai/low-level.ts';
import { goalName } from '../../i18n/kinds.ts';
import { TEXTS } from '../texts/texts.ts';
import { onNumberFieldKey } from './keys.tsx';
import { Rewire, rowsOf } from './rewire.tsx';

interface ControlProps<T extends Tunable = Tunable> {
  name: string;
  tunable: T;
  meaning: string;
  /** What the level starts with, and what it is now. */
  plain: TuningValue;
  value: TuningValue;
  /** Shown after the meaning, to say where the value is not in effect. */
  note?: string;
  set: (value: TuningValue) => void;
}

export function Control(props: ControlProps): JSX.Element {
  const { name, meaning, plain, value, note, set } = props;
  const isChanged = String(value) !== String(plain);
  return (
    <li class={isChanged ? 'changed' : ''}>
      <div class="line" role="group" aria-label={name}>
        <b>{name}</b>
        <Inputs {...props} />
        <button
          class="quiet reset"
          aria-label={TEXTS.tune.resetOne(name)}
          title={TEXTS.tune.reset}
          aria-disabled={!isChanged}
          onClick={() => isChanged && set(plain)}
        >
          ↺
        </button>
      </div>
      <small>
        {meaning} {note && <em>{note}</em>}
      </small>
    </li>
  );
}

function Inputs(props: ControlProps): JSX.Element {
  const { name, tunable, value, set } = props;
  if (tunable.type === 'number') return <NumberInputs {...props} tunable={tunable} />;
  if (tunable.type === 'flag') {
    return (
      <span class="options">
        <label class="checkbox">
          <input type="checkbox" aria-label={name} checked={value === true} onChange={() => set(!value)} />
        </label>
      </span>
    );
  }
  if (tunable.type === 'list' && tunable.isOrdered) {
    const order = [value].flat().map(String);
    return (
      <ol class="options ordered">
        {rowsOf(order, tunable.options).map((option) => (
          <li key={option} class={order.includes(option) ? '' : 'off'}>
            {goalName(option)} <Rewire name={option} order={order} options={tunable.options} set={set} />
          </li>
        ))}
      </ol>
    );
  }
  const isOn = (option: string): boolean => [value].flat().includes(option);
  const choose = (option: string): void =>
    set(tunable.type === 'choice' ? option : tunable.options.filter((each) => isOn(each) !== (each === option)));
  return (
    <span class="options">
      {tunable.options.map((option) => (
        <button key={option} aria-pressed={isOn(option)} onClick={() => choose(option)}>
          {option}
        </button>
      ))}
    </span>
  );
}

/** The slider covers the values worth trying, and the field takes any that is allowed. */
function NumberInputs({
  name,
  tunable,
  plain,
  value,
  set,
}: ControlProps<Extract<Tunable, { type: 'number' }>>): JSX.Element {
  const { min, max, unit } = tunable;
  const top = Math.min(max, Math.ceil(4 * Math.max(tunable.value, Number(plain), 1)));
  const isWhole = unit === 'cells' || unit === 'points' || min === 1;
  const field = useRef<HTMLInputElement>(null);
  // Not through `value`, which each redraw of the panel would write over what is half typed.
  useLayoutEffect(() => {
    if (field.current && field.current.valueAsNumber !== value) field.current.value = String(value);
  }, [value]);

  /** A valid number applies as it is typed. Any other is corrected here, when the field is left. */
  function take(input: HTMLInputElement): void {
    const wasValid = input.validity.valid;
    const taken = Number.isNaN(input.valueAsNumber) ? Number(value) : clamp(input.valueAsNumber, min, max);
    input.value = String(taken);
    if (!wasValid && taken !== value) set(taken);
  }

  return (
    <>
      <input
        type="range"
        aria-label={name}
        min={min}
        max={top}
        step={isWhole ? 1 : top > 4 ? 0.1 : 0.05}
        value={Number(value)}
        onInput={(event) => set(event.currentTarget.valueAsNumber)}
      />
      <input
        type="number"
        aria-label={TEXTS.tune.exactly(name)}
        min={min}
        max={max}
        step="any"
        ref={field}
        onInput={({ currentTarget: input }) => input.value !== '' && input.validity.valid && set(input.valueAsNumber)}
        onChange={(event) => take(event.currentTarget)}
        onKeyDown={onNumberFieldKey}
      />
      <small class="unit">{TEXTS.tune.units[unit]}</small>
    </>
  );
}

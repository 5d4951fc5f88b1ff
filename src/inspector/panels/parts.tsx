/** The small pieces that the panels share. */
import type { ComponentChildren, HTMLAttributes, JSX, TargetedMouseEvent } from 'preact';
import { useRef } from 'preact/hooks';

/** While the game runs, the panels are redrawn this many milliseconds apart. */
export const PANEL_INTERVAL = 100;

interface SectionProps {
  title: string;
  note?: string;
  children: ComponentChildren;
}

export const Section = ({ title, note, children }: SectionProps): JSX.Element => (
  <section aria-label={title}>
    <h3>
      {title} {note && <small>{note}</small>}
    </h3>
    {children}
  </section>
);

export const Bar = ({ label, value, most }: { label: string; value: number; most: number }): JSX.Element => (
  <span class="bar" role="meter" aria-label={label} aria-valuenow={value} aria-valuemax={most}>
    <span style={{ width: `${Math.min(100, (100 * value) / (most || 1))}%` }} />
  </span>
);

export interface BarRow {
  name: string;
  /** For a screen reader, if the name is not enough. */
  label?: string;
  value: number;
  figure: string | number;
  /** A marked row has a red bar, and shows the `note`. */
  isMarked?: boolean;
}

export const Bars = ({ rows, most, note }: { rows: BarRow[]; most: number; note?: string }): JSX.Element => (
  <ul class="bars">
    {rows.map(({ name, label = name, value, figure, isMarked }) => (
      <li key={name} class={isMarked ? 'target' : ''}>
        <span>{name}</span>
        <Bar label={label} value={value} most={most} />
        <b>{figure}</b>
        {note && <small>{isMarked && note}</small>}
      </li>
    ))}
  </ul>
);

export type Fact = [name: string, value: string | number];

export const Facts = ({ facts }: { facts: Fact[] }): JSX.Element => (
  <p class="facts">
    {facts.map(([name, value]) => (
      <span key={name}>
        {name} <b>{value}</b>
      </span>
    ))}
  </p>
);

/** One to a line. */
export const Values = ({ facts }: { facts: Fact[] }): JSX.Element => (
  <dl class="values">
    {facts.map(([name, value], index) => (
      <div key={index}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

/** After a click, Space should jump rather than press the same button again. `detail` is 0 for a press by key. */
export function blurAfterClick({ detail, currentTarget }: TargetedMouseEvent<HTMLElement>): void {
  if (detail === 0) return;
  // A click on a label focuses its box only after this event.
  setTimeout(() => {
    const focused = (currentTarget.getRootNode() as Document | ShadowRoot).activeElement;
    if (focused instanceof HTMLElement && focused.matches('aside :is(button, [type=checkbox], [type=range])'))
      focused.blur();
  });
}

/** A focused drop-down list takes letters as a search, so after a choice by mouse it would keep WASD from the game. */
export function useBlurAfterChoice(): HTMLAttributes<HTMLDivElement> {
  const isByPointer = useRef(false);
  return {
    onPointerDown: () => (isByPointer.current = true),
    onKeyDown: () => (isByPointer.current = false),
    onChange({ target }) {
      if (isByPointer.current && target instanceof HTMLSelectElement) target.blur();
    },
  };
}

/** The switch of one overlay, with a legend that folds out. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { LineStyle, TileStyle } from '../styles.ts';
import { TEXTS } from '../texts/texts.ts';

interface SwitchProps {
  title: string;
  legend: [style: LineStyle | TileStyle, meaning: string][];
  isOn: boolean;
  toggle: () => void;
  /** Whether the legend is open, until the user has chosen. */
  opens?: boolean;
}

export function Switch({ title, legend, isOn, toggle, opens = false }: SwitchProps): JSX.Element {
  const [asked, ask] = useState<boolean>();
  const isOpen = asked ?? opens;
  return (
    <li>
      <label>
        <input type="checkbox" checked={isOn} onChange={toggle} /> {title}
      </label>
      <button class="quiet" aria-label={TEXTS.legendOf(title)} aria-expanded={isOpen} onClick={() => ask(!isOpen)} />
      {isOpen && (
        <ul class="legend">
          {legend.map(([style, meaning]) => (
            <li key={meaning}>
              <svg viewBox="0 0 22 14" aria-hidden="true">
                {'pattern' in style ? <TileSwatch {...style} /> : <LineSwatch {...style} />}
              </svg>{' '}
              {meaning}
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

const SIGNS = {
  line: 'M0 7h22',
  cross: 'M6 2l10 10M16 2 6 12',
  ring: 'M6 7a5 5 0 1 0 10 0 5 5 0 1 0-10 0',
  square: 'M6 2h10v10H6z',
};

const PATTERNS: Record<TileStyle['pattern'], string> = {
  solid: 'M5 1h12v12H5z',
  dots: 'M8 7a3 3 0 1 0 6 0 3 3 0 1 0-6 0',
  hatch: 'M5 5l4-4h3L5 8zM5 13 17 1v3l-9 9zM13 13l4-4v4z',
};

const LineSwatch = ({ colour, width, dashed, sign }: LineStyle): JSX.Element => (
  <path
    d={SIGNS[sign ?? 'line']}
    fill="none"
    stroke={colour}
    stroke-width={sign ? 2 : width}
    stroke-dasharray={dashed ? '5 3' : undefined}
  />
);

const TileSwatch = ({ colour, pattern, fadesTo }: TileStyle): JSX.Element =>
  fadesTo ? (
    <>
      <path d="M1 4h6v6H1z" fill={colour} />
      <path d="M10 1h12v12H10z" fill={fadesTo} />
    </>
  ) : (
    <path d={PATTERNS[pattern]} fill={colour} />
  );

/** The buttons and the slider that move through time. */
import type { ComponentChildren, JSX } from 'preact';
import { TEXTS } from '../texts/texts.ts';

const ICONS = {
  rewind: 'M8 3v10L1 8zM15 3v10L8 8z',
  back: 'M3 3h2v10H3zM13 3v10L6 8z',
  forward: 'M11 3h2v10h-2zM3 3v10l7-5z',
  play: 'M4 2v12l10-6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
};

const BUTTONS = ['toggle', 'rewind', 'back', 'forward'] as const;
type Button = (typeof BUTTONS)[number];

interface TransportProps {
  isPaused: boolean;
  actions: Record<Button, () => void>;
  titles?: Partial<Record<Button, string>>;
  /** The shortcut to show on a button. */
  keyOf?: (button: Button) => ComponentChildren;
  range: { min: number; max: number; value: number };
  /** Called when the slider is taken hold of, and when it is moved. */
  hold: () => void;
  seek: (value: number) => void;
  /** It is drawn above the slider. */
  chart: ComponentChildren;
}

export const Transport = ({
  isPaused,
  actions,
  titles,
  keyOf,
  range,
  hold,
  seek,
  chart,
}: TransportProps): JSX.Element => (
  <>
    {BUTTONS.map((button) => {
      const name = button !== 'toggle' ? button : isPaused ? 'play' : 'pause';
      const title = titles?.[button] ?? TEXTS.time[name];
      return (
        <button
          key={button}
          class={button === 'toggle' ? 'main' : ''}
          aria-label={title}
          title={title}
          onClick={actions[button]}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={ICONS[name]} />
          </svg>
          {keyOf?.(button)}
        </button>
      );
    })}
    <span class="scrubber">
      {chart}
      <input
        type="range"
        aria-label={TEXTS.time.scrub}
        {...range}
        onPointerDown={hold}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
    </span>
  </>
);

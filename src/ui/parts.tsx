/** The pieces that every menu is made of. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../play/game.ts';
import { medalsFor, type Result } from '../play/records.ts';
import type { Par } from '../sim/level/campaign.ts';
import { Icon } from './icons.tsx';
import { TEXTS } from './texts.ts';

interface ScreenProps {
  name: string;
  label: string;
  children: ComponentChildren;
}

/** Covers the game, and gives the keyboard to its first button. */
export function Screen({ name, label, children }: ScreenProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => panel.current?.querySelector('button')?.focus({ preventScroll: true }), [name]);
  return (
    <div class={`screen ${name}`}>
      <section class="panel" role="dialog" aria-label={label} ref={panel}>
        {children}
      </section>
    </div>
  );
}

export const EasierSwitch = ({ game }: { game: Game }): JSX.Element => (
  <label class="switch">
    <input
      type="checkbox"
      checked={game.easier.value}
      onChange={(event) => (game.easier.value = event.currentTarget.checked)}
    />
    <span>
      {TEXTS.easier} <small>{TEXTS.easierMeans}</small>
    </span>
  </label>
);

export const Medals = ({ par, win }: { par: Par | undefined; win: Result | undefined }): JSX.Element => (
  <span class="medals">
    {medalsFor(par, win).map(({ medal, par: asked, earned }) => (
      <span key={medal} class={earned ? 'medal earned' : 'medal'}>
        <span class="disc" role="img" aria-label={earned ? TEXTS.earned : TEXTS.notEarned}>
          <Icon of={medal} />
        </span>
        {TEXTS.medals[medal](asked)}
      </span>
    ))}
  </span>
);

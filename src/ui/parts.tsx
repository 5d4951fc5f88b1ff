/** The pieces that every menu is made of. */
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { device } from '../input/input-state.ts';
import type { GameApp } from '../app/game.ts';
import { medalsFor, type Result } from '../app/storage/records.ts';
import type { Dialog } from '../app/app-state.ts';
import type { Run } from '../app/run/run.ts';
import { climbUnderWay } from '../climb/under-way.ts';
import { writeCastleId } from '../generate/castle-id.ts';
import { isSettling, settle } from '../input/stale-presses.ts';
import type { Level, Par } from '../sim/index.ts';
import { Icon, type IconName } from './icons.tsx';
import { Keys } from './keys.tsx';
import { TEXTS } from './texts.ts';

export interface InRun {
  game: GameApp;
  run: Run;
}

interface ScreenProps {
  name: string;
  label: string;
  children: ComponentChildren;
}

/** A stale press keeps the panel waiting. The second of a double click must not take the focus or select text. */
function ignoreIfStale(event: UIEvent): void {
  if (!isSettling.value) return;
  if (event.detail > 1) event.preventDefault();
  settle();
}

/** Covers the game, and focuses its main or first button. A menu beneath gets the focus back afterwards. */
export function Screen({ name, label, children }: ScreenProps): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const first =
      panel.current?.querySelector<HTMLElement>('.main, [data-first]') ?? panel.current?.querySelector('button');
    // A thumb needs no focus, so on touch only a remembered choice is scrolled to.
    (first ?? panel.current)?.focus({ preventScroll: device.value === 'touch' && !first?.matches('[data-first]') });
    settle();
    return () => {
      settle();
      // Not at once: that menu is hidden for as long as this one is in the page.
      queueMicrotask(() => opener instanceof HTMLElement && opener.closest('.screen') && opener.focus());
    };
  }, [name]);
  return (
    <div class={`screen ${name}`} onPointerDown={ignoreIfStale} onMouseDown={ignoreIfStale}>
      <section class="panel" role="dialog" aria-modal={name !== 'title'} aria-label={label} tabIndex={-1} ref={panel}>
        {children}
      </section>
    </div>
  );
}

/** A screen with its label as the heading, and beside that a Back button if it has a way `back`. */
export const TitledScreen = ({ name, label, back, children }: ScreenProps & { back?: () => void }): JSX.Element => (
  <Screen name={name} label={label}>
    {back ? (
      <div class="heading">
        <h2>{label}</h2>
        <button onClick={back}>
          {TEXTS.back} <Keys of="back" />
        </button>
      </div>
    ) : (
      <h2>{label}</h2>
    )}
    {children}
  </Screen>
);

/** What Enter presses. */
export const MainButton = ({ text, press }: { text: string; press: () => unknown }): JSX.Element => (
  <button class="main" onClick={press}>
    {text} <Keys of="confirm" />
  </button>
);

export const Loading = ({ progress }: { progress?: ReadonlySignal<number> }): JSX.Element => (
  <div class="loading">
    <h1>Fangfall</h1>
    <label>
      <progress value={progress} />
      <small>{TEXTS.loading}</small>
    </label>
  </div>
);

export function DialogButton({ game, sheet }: { game: GameApp; sheet: Exclude<Dialog, 'ending'> }): JSX.Element {
  const place = (sheet === 'climb' || sheet === 'daily') && climbUnderWay(game.store, sheet);
  return (
    <button class={place ? 'under-way' : undefined} onClick={() => (game.dialog.value = sheet)}>
      {TEXTS[sheet]} {place && <small>{TEXTS.castle(...place)}</small>}
    </button>
  );
}

/** Nothing, unless the run is on a single generated castle. */
export function AnotherCastle({ game, run: { castle }, isMain }: InRun & { isMain?: boolean }): JSX.Element | null {
  return castle ? (
    <button class={isMain ? 'main' : ''} onClick={() => void game.play(writeCastleId(castle))}>
      {TEXTS.anotherCastle} {isMain && <Keys of="confirm" />}
    </button>
  ) : null;
}

export const EasierSwitch = ({ game: { settings } }: { game: GameApp }): JSX.Element => (
  <label class="switch">
    <input
      type="checkbox"
      checked={settings.chosen.value.easier}
      onChange={(event) => settings.choose({ easier: event.currentTarget.checked })}
    />
    <span>
      {TEXTS.easier} <small>{TEXTS.easierMeans}</small>
    </span>
  </label>
);

/** For a level without a win among the records on show. A slower game shows Easier's, which a player may not expect. */
export function notWonText({ records, settings }: GameApp, levelId: string): string {
  const { easier, speed } = settings.chosen.value;
  if (!records.isWon(levelId)) return TEXTS.unplayed;
  return easier ? TEXTS.wonWithoutEasier : speed < 1 ? TEXTS.wonAtFullSpeed : TEXTS.wonOnEasier;
}

export const Medals = ({ par, win }: { par: Par | undefined; win: Result | undefined }): JSX.Element => (
  <span class="medals">
    {medalsFor(par, win).map(({ medal, par: asked, earned }) => (
      <span key={medal} class={earned ? 'medal earned' : 'medal'}>
        <span class="disc" role="img" aria-label={earned ? TEXTS.earned : TEXTS.notEarned}>
          <Icon of={earned ? 'tick' : medal === 'unseen' ? 'hidden' : medal} />
        </span>
        {TEXTS.medals[medal](medal === 'seconds' ? clockTime(asked) : String(asked))}
      </span>
    ))}
  </span>
);

interface CounterProps {
  icon: IconName;
  label: string;
  value: string | number;
  /** Whether a change is animated, and is read out by a screen reader. */
  announce?: boolean;
}

export const Counter = ({ icon, label, value, announce }: CounterProps): JSX.Element => (
  <div class="counter" aria-live={announce ? 'polite' : undefined} aria-atomic={announce}>
    <dt>{label}</dt>
    <dd>
      <Icon of={icon} />
      <b key={announce ? value : 0} class={announce ? 'pop' : ''} data-figure={label}>
        {value}
      </b>
    </dd>
  </div>
);

export const hasScore = (level: Level, score: number): boolean =>
  score > 0 ||
  level.actors.some(({ kind, set }) =>
    level.catalog.kinds.get(kind)?.givesScore?.({ ...level.catalog.defaults[kind], ...level.tuning[kind], ...set }),
  );

/** An arena's stages are its waves. Their numbers may have gaps. */
export function WaveCounter({ level, stage }: { level: Level; stage: number }): JSX.Element | null {
  const stages = [...new Set(level.spawns.map((spawn) => spawn.stage))];
  if (level.mode !== 'arena' || stages.length < 2) return null;
  const wave = stages.filter((each) => each <= stage).length;
  return <Counter icon="wave" label={TEXTS.wave} value={`${wave}/${stages.length}`} announce />;
}

export function CrystalCounter({
  level,
  left,
  announce,
}: {
  level: Level;
  left: number;
  announce?: boolean;
}): JSX.Element | null {
  const all = level.items.filter(({ kind }) => kind === 'crystal').length;
  return all > 0 ? (
    <Counter icon="crystal" label={TEXTS.crystals} value={`${all - left}/${all}`} announce={announce} />
  ) : null;
}

/** Such as `2:05`. */
export function clockTime(seconds: number): string {
  const whole = Math.floor(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** A win after a retry has no time. */
export const winTime = ({ seconds }: Result): string =>
  seconds === undefined ? TEXTS.wonAfterRetry : clockTime(seconds);

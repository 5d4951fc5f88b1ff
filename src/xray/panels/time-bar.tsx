import type { JSX } from 'preact';
import { device } from '../../input/input-state.ts';
import { earliestOf } from '../../replay/recording.ts';
import { seconds } from '../../sim/index.ts';
import { Keys } from '../../ui/keys.tsx';
import { TEXTS as GAME_TEXTS } from '../../ui/texts.ts';
import { SPEEDS } from '../actions.ts';
import { awarenessHistory } from '../awareness.ts';
import type { PanelProps, Shown } from '../state.ts';
import { TEXTS } from '../texts/texts.ts';
import { AwarenessChart } from './awareness-chart.tsx';
import { Key } from './parts.tsx';
import { ReplayLine } from './replay.tsx';

const ICONS = {
  rewind: 'M8 3v10L1 8zM15 3v10L8 8z',
  back: 'M3 3h2v10H3zM13 3v10L6 8z',
  forward: 'M11 3h2v10h-2zM3 3v10l7-5z',
  play: 'M4 2v12l10-6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
};

const Icon = ({ of }: { of: keyof typeof ICONS }): JSX.Element => (
  <svg viewBox="0 0 16 16" aria-hidden="true">
    <path d={ICONS[of]} />
  </svg>
);

export function TimeBar({ context: { game, actions }, shown }: PanelProps): JSX.Element {
  const { run } = shown;
  const { paused, speed } = game.playback;
  const { tick } = run.world.state;
  const [start, end] = [Math.min(tick, earliestOf(run.recording)), run.recording.end];
  // During a long seek the slider stays where it was put. Reading this also draws it again if the seek is cancelled.
  const wanted = run.recording.opened?.seeking.value?.tick ?? tick;
  const toggle = paused.value ? 'play' : 'pause';
  const stepper = (name: 'rewind' | 'back' | 'forward', act: () => void): JSX.Element => (
    <button aria-label={TEXTS.time[name]} title={TEXTS.time[name]} onClick={act}>
      <Icon of={name} /> <Key of={name} />
    </button>
  );

  return (
    <aside class={`plate time-bar ${run.isInPast ? 'past' : ''}`} aria-label={TEXTS.time.title}>
      <ReplayLine recording={run.recording} tick={tick} />
      <div class="line">
        <button
          class="main"
          aria-label={TEXTS.time[toggle]}
          title={TEXTS.time[toggle]}
          onClick={() => (paused.value = !paused.value)}
        >
          <Icon of={toggle} /> <Keys of="pause" />
        </button>
        {stepper('rewind', actions.rewind)}
        {stepper('back', actions.stepBack)}
        {stepper('forward', actions.stepOn)}
        <span class="scrubber">
          {run.level.usesStealth && (
            <AwarenessChart
              lines={[...awarenessHistory(run.recording, run.world.state, end).values()]}
              from={start}
              to={end}
            />
          )}
          <input
            type="range"
            aria-label={TEXTS.time.scrub}
            min={start}
            max={end}
            value={wanted}
            onPointerDown={() => (paused.value = true)}
            onInput={(event) => game.playback.seek(event.currentTarget.valueAsNumber)}
          />
        </span>
        <span class="clock">
          <b>{TEXTS.time.seconds(seconds(tick))}</b> <small>{TEXTS.time.tick(tick)}</small>
        </span>
        <span class="speeds" role="group" aria-label={TEXTS.time.speed}>
          <Key of="slower" />
          {SPEEDS.map((each) => (
            <button key={each} aria-pressed={each === speed.value} onClick={() => (speed.value = each)}>
              {each}×
            </button>
          ))}
          <Key of="faster" />
        </span>
      </div>
      <div class="line">
        <p>{statusOf(shown, paused.value)}</p>
        {run.isInPast && (
          <button onClick={actions.takeOver}>
            {TEXTS.time.takeOver} <Key of="takeOver" />
          </button>
        )}
        {run.canUndo && (
          <button title={TEXTS.time.undoHelp} onClick={actions.undo}>
            {TEXTS.time.undo} <Key of="undo" />
          </button>
        )}
        {run.canRedo && (
          <button title={TEXTS.time.redoHelp} onClick={actions.redo}>
            {TEXTS.time.redo} <Key of="redo" />
          </button>
        )}
        <button class="quiet" onClick={actions.cycleZoom}>
          {TEXTS.inspect.zoom} <Key of="zoom" />
        </button>
        <button class="quiet" onClick={game.pause}>
          {TEXTS.time.menu} <kbd aria-hidden="true">Esc</kbd>
        </button>
      </div>
    </aside>
  );
}

function statusOf({ run }: Shown, isHeld: boolean): string {
  const { tick, ending } = run.world.state;
  if (run.isInPast) return TEXTS.time.past(seconds(run.recording.end - tick));
  if (ending) return TEXTS.time.ended(GAME_TEXTS.outcomes[ending.outcome], 'by' in ending ? ending.by : undefined);
  if (!isHeld) return TEXTS.time.running;
  return device.value === 'keys' ? TEXTS.time.held : GAME_TEXTS.paused;
}

import type { JSX } from 'preact';
import { device } from '../../input/input-state.ts';
import { earliestOf } from '../../replay/recording.ts';
import { guard, seconds } from '../../sim/index.ts';
import { Keys } from '../../ui/keys.tsx';
import { TEXTS as GAME_TEXTS } from '../../ui/texts.ts';
import { AwarenessChart } from '../../inspector/panels/guard-details.tsx';
import { Transport } from '../../inspector/panels/transport.tsx';
import { TEXTS as SHARED_TEXTS } from '../../inspector/texts/texts.ts';
import { SPEEDS } from '../actions.ts';
import { awarenessHistory } from '../awareness.ts';
import type { PanelProps, Shown } from '../state.ts';
import { TEXTS } from '../texts/texts.ts';
import { Key } from './keys.tsx';
import { ReplayLine } from './replay.tsx';

export function TimeBar({ context: { game, actions }, shown }: PanelProps): JSX.Element {
  const { run } = shown;
  const { paused, speed } = game.playback;
  const { tick } = run.world.state;
  const [start, end] = [Math.min(tick, earliestOf(run.recording)), run.recording.end];
  // During a long seek the slider stays where it was put. Reading this also draws it again if the seek is cancelled.
  const wanted = run.recording.opened?.seeking.value?.tick ?? tick;

  return (
    <aside class={`plate time-bar ${run.isInPast ? 'past' : ''}`} aria-label={SHARED_TEXTS.time.title}>
      <ReplayLine recording={run.recording} tick={tick} />
      <div class="line">
        <Transport
          isPaused={paused.value}
          actions={{ ...actions, toggle: () => (paused.value = !paused.value) }}
          titles={TEXTS.time.steps}
          keyOf={(button) => (button === 'toggle' ? <Keys of="pause" /> : <Key of={button} />)}
          range={{ min: start, max: end, value: wanted }}
          hold={() => (paused.value = true)}
          seek={(to) => game.playback.seek(to)}
          chart={
            run.level.actors.some(({ kind }) => kind === guard.name) && (
              <AwarenessChart
                lines={[...awarenessHistory(run.recording, run.world.state, end).values()]}
                from={seconds(start)}
                to={seconds(end)}
              />
            )
          }
        />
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
        <button class="quiet" onClick={actions.zoom}>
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

/** An actor's goals in order. Each has the selector's last verdict, a bar of when it ran, and controls to reorder it. */
import type { JSX } from 'preact';
import { unlessModFails } from '../../app/levels/catalog.ts';
import { ticks, type Actor } from '../../sim/index.ts';
import { spansOf, verdictOn } from '../inspect.ts';
import { goalName } from '../../i18n/kinds.ts';
import { explain } from '../texts/reasons.ts';
import { TEXTS } from '../texts/texts.ts';
import type { PanelProps } from '../state.ts';
import { Section } from './parts.tsx';
import { Rewire, rowsOf } from './rewire.tsx';

export const WINDOW_SECONDS = 20;
const WINDOW = ticks(WINDOW_SECONDS);

export function Goals({ actor, shown: { run, world } }: PanelProps & { actor: Actor }): JSX.Element {
  const now = world.state.tick;
  const spans = spansOf(run.recording, actor.id, now).filter(({ to }) => to > now - WINDOW);
  const casts = run.recording.events
    .filter((event) => event.type === 'spell:cast')
    .filter(({ id, tick }) => id === actor.id && tick < now && tick > now - WINDOW);
  const placeOf = (tick: number): string => `${(100 * Math.min(WINDOW, now - tick)) / WINDOW}%`;
  const options = world.kindOf(actor.kind).goals.map(({ name }) => name);
  const order = actor.tuning.goals;
  const latest = run.goalsOf(actor.id);
  const rewire = (goals: string[]): void => run.setGoals(actor.id, goals);

  return (
    <Section title={TEXTS.inspect.goals} note={TEXTS.inspect.window(WINDOW_SECONDS)}>
      <ol class="goals">
        {rowsOf(order, options).map((name) => {
          const isOn = order.includes(name);
          const verdict = unlessModFails(() => verdictOn(name, actor, world));
          const status = !isOn || !verdict ? 'notAsked' : name === actor.mind.goal ? 'runs' : 'refused';
          return (
            <li key={name} class={status} aria-current={status === 'runs'}>
              <span class="status" role="img" aria-label={TEXTS.inspect[status]} />
              <p>
                <b>{goalName(name)}:</b> {verdict ? explain(verdict, world, actor.id) : TEXTS.inspect.notAsked}
              </p>
              <Rewire name={name} order={latest} options={options} set={rewire} />
              <span class="timeline" aria-hidden="true">
                {spans
                  .filter(({ goal }) => goal === name)
                  .map(({ from, to }) => (
                    <span
                      key={from}
                      class="span"
                      style={{ left: `calc(100% - ${placeOf(from)})`, right: placeOf(to) }}
                    />
                  ))}
                {casts
                  .filter(({ spell }) => spell === name)
                  .map(({ tick }) => (
                    <span key={tick} class="cast" title={TEXTS.inspect.landed} style={{ right: placeOf(tick) }} />
                  ))}
              </span>
            </li>
          );
        })}
      </ol>
      {String(latest) !== String(order) && <em>{TEXTS.rewire.pending(latest.map(goalName))}</em>}
      {run.goals.has(actor.id) && !run.setup.goals.has(actor.id) && <em>{TEXTS.rewire.summoned}</em>}
    </Section>
  );
}

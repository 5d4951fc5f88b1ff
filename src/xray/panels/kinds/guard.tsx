import type { JSX } from 'preact';
import { distance } from '../../../ai/spatial/vector.ts';
import { huntOf, seconds, ticks, wouldPerceive, type Guard, type Hunt } from '../../../sim/index.ts';
import { awarenessHistory } from '../../awareness.ts';
import type { Shown } from '../../state.ts';
import { inMetres, inSeconds, percent } from '../../texts/numbers.ts';
import { explain } from '../../texts/reasons.ts';
import { TEXTS } from '../../texts/texts.ts';
import { AwarenessChart } from '../awareness-chart.tsx';
import { WINDOW_SECONDS } from '../goals.tsx';
import { Bar, Facts, Section, type Fact } from '../parts.tsx';

/** A guard's awareness now and lately, why it does or doesn't see the player, and its hunt. */
export function Details({ actor: guard, shown }: { actor: Guard; shown: Shown }): JSX.Element {
  const { run, world } = shown;
  const { state, player } = world;
  const { awareness } = guard.blackboard;
  const samples = awarenessHistory(run.recording, state, state.tick).get(guard.id);
  const verdict = wouldPerceive(guard, world, player.at, player.crouching);
  const hunt = huntOf(guard, world);
  return (
    <>
      <Section title={TEXTS.guard.awareness} note={TEXTS.guard.window(WINDOW_SECONDS)}>
        <ul class="bars">
          <li class={awareness === 1 ? 'target' : ''}>
            <span>{TEXTS.guard.now}</span>
            <Bar label={TEXTS.guard.awareness} value={awareness} most={1} />
            <b>{percent(awareness)}</b>
          </li>
        </ul>
        <AwarenessChart lines={samples ? [samples] : []} from={state.tick - ticks(WINDOW_SECONDS)} to={state.tick} />
        {verdict && (
          <p>
            {verdict.ok
              ? TEXTS.guard.sees(inMetres(distance(guard.at, player.at)))
              : TEXTS.guard.seesNot(explain(verdict))}
          </p>
        )}
      </Section>
      {hunt && <HuntFacts guard={guard} hunt={hunt} shown={shown} />}
    </>
  );
}

function HuntFacts({ guard, hunt, shown }: { guard: Guard; hunt: Hunt; shown: Shown }): JSX.Element {
  const { search } = guard.tuning;
  const facts: Fact[] = [
    [TEXTS.guard.unseenFor, inSeconds(seconds(Math.max(0, shown.world.state.tick - 1 - hunt.sighting.tick)))],
  ];
  if (search === 'occupancy') facts.push([TEXTS.guard.cells, hunt.map.points.length]);
  return (
    <Section title={TEXTS.guard.hunt} note={`search: ${search}`}>
      <Facts facts={facts} />
      <p>{TEXTS.guard.searches[search]}</p>
    </Section>
  );
}

/** A guard's awareness now and lately, why it does or doesn't see its target, and its hunt. */
import type { JSX } from 'preact';
import type { GuardTuning, Hunt, Verdict } from '../../ai/index.ts';
import { seconds } from '../../ai/low-level.ts';
import { inMetres, inSeconds, percent } from '../texts/numbers.ts';
import { explain } from '../texts/reasons.ts';
import { TEXTS } from '../texts/texts.ts';
import { WINDOW_SECONDS } from './agent.tsx';
import { Bars, Facts, Section, type Fact } from './parts.tsx';

export interface GuardFacts {
  awareness: number;
  sight: { verdict: Verdict; metres: number } | undefined;
  hunt: { search: GuardTuning['search']; unseenFor: number; cells: number } | undefined;
}

export const huntFactsOf = (
  { sighting, map }: Hunt,
  search: GuardTuning['search'],
  tick: number,
): GuardFacts['hunt'] => ({
  search,
  unseenFor: seconds(Math.max(0, tick - 1 - sighting.tick)),
  cells: map.points.length,
});

export interface Sample {
  time: number;
  awareness: number;
}

/** Times are in seconds. */
type Past = { samples: Sample[]; now: number };

export function GuardDetails({ awareness, sight, hunt, samples, now }: GuardFacts & Past): JSX.Element {
  const facts: Fact[] = hunt ? [[TEXTS.guard.unseenFor, inSeconds(hunt.unseenFor)]] : [];
  if (hunt?.search === 'occupancy') facts.push([TEXTS.guard.cells, hunt.cells]);
  const row = { name: TEXTS.guard.now, label: TEXTS.guard.awareness, value: awareness, figure: percent(awareness) };
  return (
    <>
      <Section title={TEXTS.guard.awareness} note={TEXTS.guard.window(WINDOW_SECONDS)}>
        <Bars rows={[{ ...row, isMarked: awareness === 1 }]} most={1} />
        <AwarenessChart lines={[samples]} from={now - WINDOW_SECONDS} to={now} />
        {sight && (
          <p>
            {sight.verdict.ok ? TEXTS.guard.sees(inMetres(sight.metres)) : TEXTS.guard.seesNot(explain(sight.verdict))}
          </p>
        )}
      </Section>
      {hunt && (
        <Section title={TEXTS.guard.hunt} note={`search: ${hunt.search}`}>
          <Facts facts={facts} />
          <p>{TEXTS.guard.searches[hunt.search]}</p>
        </Section>
      )}
    </>
  );
}

const pathOf = (samples: Sample[]): string =>
  samples[0]
    ? `M${samples[0].time} 1${samples.map(({ time, awareness }) => `L${time} ${1 - awareness}`).join('')}V1z`
    : '';

/** Awareness over time, from empty at the bottom to full at the top. `lines` has one list for each guard. */
export const AwarenessChart = ({ lines, from, to }: { lines: Sample[][]; from: number; to: number }): JSX.Element => (
  <svg class="awareness" role="img" viewBox={`${from} 0 ${to - from || 1} 1`} preserveAspectRatio="none">
    <title>{TEXTS.guard.chart}</title>
    <path d={lines.map(pathOf).join('')} />
  </svg>
);

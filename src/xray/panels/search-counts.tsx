import type { JSX } from 'preact';
import { ALGORITHMS } from '../../ai/low-level.ts';
import { searchReportOf } from '../../sim/index.ts';
import type { Shown } from '../state.ts';
import { TEXTS } from '../texts/texts.ts';
import { Bar, Section } from '../../inspector/panels/parts.tsx';

/** A longer path, in metres, gets no comparison: Dijkstra’s search for it would take longer than a frame. */
const LONGEST = 60;

/** How many cells each algorithm searches to find the picked actor's path. Nothing if the path needed no search. */
export function SearchCounts({ shown: { world, picked } }: { shown: Shown }): JSX.Element | null {
  if (!picked?.path?.points.length || !ALGORITHMS.some((algorithm) => algorithm === picked.path?.foundBy)) return null;
  if ((searchReportOf(picked, world, 'fast')?.cost ?? 0) > LONGEST) return null;
  const rows = ALGORITHMS.map((algorithm) => ({
    algorithm,
    name: TEXTS.paths.algorithms[algorithm],
    count: searchReportOf(picked, world, algorithm)?.searched.length ?? 0,
  }));
  const most = Math.max(...rows.map(({ count }) => count));
  return (
    <Section title={TEXTS.paths.comparison}>
      <ul class="bars">
        {rows.map(({ algorithm, name, count }) => (
          <li key={algorithm} class={algorithm === picked.tuning.pathfinding ? 'target' : ''}>
            <span>{name}</span>
            <Bar label={name} value={count} most={most} />
            <b>{count}</b>
            <small>{algorithm === picked.tuning.pathfinding && TEXTS.paths.inUse}</small>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** Who would notice a hero in the cell that is pointed at, and why the nearest others would not. */
import type { JSX } from 'preact';
import type { Vec3, Verdict } from '../../ai/index.ts';
import { cellOf, toTriple } from '../../ai/low-level.ts';
import { usesAction } from '../../input/used-actions.ts';
import type { World } from '../../sim/index.ts';
import type { PanelProps, Shown } from '../state.ts';
import { explain } from '../texts/reasons.ts';
import { TEXTS } from '../texts/texts.ts';
import { exposureAt, sightingsAt } from '../probe.ts';
import { Key } from './keys.tsx';

const MAX_LISTED = 3;

export function CellCard({ context: { xray, actions }, shown }: PanelProps): JSX.Element {
  const cell = xray.cell.value;
  return (
    <div class="plate cell-card">
      {cell ? <Sightings shown={shown} cell={cell} /> : <small>{TEXTS.cell.invite}</small>}
      {xray.pointsByKeys.value && <small>{TEXTS.cell.keysHelp}</small>}
      <button aria-pressed={xray.pointsByKeys.value} onClick={actions.point}>
        {TEXTS.cell.byKeys} <Key of="point" />
      </button>
    </div>
  );
}

function Sightings({ shown: { world }, cell }: { shown: Shown; cell: Vec3 }): JSX.Element {
  const sightings = sightingsAt(world, cell);
  // With guards, the two postures say who would notice, which leaves only the nearest one who would not.
  const canSneak = usesAction(world, 'sneak');
  const listed = canSneak ? sightings.filter(({ verdict }) => !verdict.ok).slice(0, 1) : sightings.slice(0, MAX_LISTED);
  const more = canSneak ? 0 : sightings.slice(MAX_LISTED).filter(({ verdict }) => verdict.ok).length;
  return (
    <ul>
      <li>
        <h3>{TEXTS.cell.title(`[${toTriple(cellOf(cell)).join(', ')}]`)}</h3>
      </li>
      {canSneak && [false, true].map((crouching) => postureRow(world, cell, crouching))}
      {listed.map(({ observer, verdict }) => (
        <li key={observer.id} class={verdict.ok ? 'notices' : ''}>
          <b>{observer.id}</b> {answerOf(verdict)}
        </li>
      ))}
      {more > 0 && <li class="notices">{TEXTS.cell.more(more)}</li>}
      {sightings.length === 0 && <li>{TEXTS.cell.nobody}</li>}
    </ul>
  );
}

function postureRow(world: World, cell: Vec3, crouching: boolean): JSX.Element {
  const { seenBy, heardBy } = exposureAt(world, cell, crouching);
  const posture = crouching ? 'crouching' : 'standing';
  return (
    <li key={posture} class={seenBy.length + heardBy.length > 0 ? 'notices' : ''}>
      <b>{TEXTS.cell[posture]}</b>{' '}
      {TEXTS.cell.exposure(
        seenBy.map(({ id }) => id),
        heardBy.map(({ id }) => id),
      )}
    </li>
  );
}

function answerOf(verdict: Verdict): string {
  if (verdict.ok && verdict.code !== 'knows-everyone') return TEXTS.cell.noticed;
  return verdict.code === 'nobody-in-sight' ? TEXTS.cell.unseenCell : explain(verdict);
}

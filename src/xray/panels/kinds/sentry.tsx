/** What a sentry would see from here by field and by rays, as two maps with north at the top. */
import type { JSX } from 'preact';
import type { Sentry, SightKind } from '../../../sim/index.ts';
import type { Vec3 } from '../../../ai/index.ts';
import { cellOf } from '../../../ai/low-level.ts';
import { TILE_STYLES, LINE_STYLES } from '../../styles.ts';
import type { Shown } from '../../state.ts';
import { sightCellsOf } from '../../overlays/kinds/sentry.ts';
import { TEXTS } from '../../texts/texts.ts';
import { Section } from '../../../inspector/panels/parts.tsx';

const KINDS: readonly SightKind[] = ['field', 'rays'];

const squares = (cells: Vec3[]): string => cells.map(({ x, z }) => `M${x} ${z}h.9v.9h-.9z`).join('');
const slashes = (cells: Vec3[]): string => cells.map(({ x, z }) => `M${x + 0.1} ${z + 0.8}l.7-.7`).join('');

/** A view box around all the cells, with a margin of one cell. */
function frameOf(cells: Vec3[]): string {
  const [xs, zs] = [cells.map(({ x }) => x), cells.map(({ z }) => z)];
  const [left, top] = [Math.min(...xs) - 1, Math.min(...zs) - 1];
  return `${left} ${top} ${Math.max(...xs) + 2 - left} ${Math.max(...zs) + 2 - top}`;
}

export function Details({ actor: sentry, shown: { world } }: { actor: Sentry; shown: Shown }): JSX.Element {
  const cells = sightCellsOf(sentry, world);
  const own = cellOf(sentry.at);
  return (
    <Section title={TEXTS.sight.title}>
      <div class="sight-maps">
        {KINDS.map((kind) => (
          <figure key={kind} class={kind === sentry.tuning.sight ? 'in-use' : ''}>
            <svg aria-hidden="true" viewBox={frameOf([own, ...cells.field])}>
              <path d={squares(cells[kind])} fill={TILE_STYLES.onRay.colour} />
              {kind === 'rays' && (
                <path d={slashes(cells.blindSpots)} stroke={TILE_STYLES.blindSpot.colour} stroke-width={0.22} />
              )}
              <circle cx={own.x + 0.45} cy={own.z + 0.45} r={0.6} fill={LINE_STYLES.picked.colour} />
            </svg>
            <figcaption>
              <b>{TEXTS.sight.kinds[kind]}</b> {TEXTS.sight.cells(cells[kind].length)}{' '}
              {kind === sentry.tuning.sight && <small>{TEXTS.sight.inUse}</small>}
            </figcaption>
          </figure>
        ))}
      </div>
      <p>{TEXTS.sight.blind(cells.blindSpots.length, cells.field.length)}</p>
    </Section>
  );
}

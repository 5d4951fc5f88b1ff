/** A side view of each fang's ground probe: its column of blocks, and the ray that goes down it. */
import type { JSX } from 'preact';
import { blockAt, type FangRay, type Grid } from '../../sim/index.ts';
import { LINE_STYLES } from '../styles.ts';
import { TEXTS } from '../texts/texts.ts';

/** `pattern` says how the rays are laid out. */
export function FangChart({ rays, pattern, grid }: { rays: FangRay[]; pattern: string; grid: Grid }): JSX.Element {
  const top = Math.max(...rays.map(({ firstCell }) => firstCell)) + 1;
  const bottom = Math.min(...rays.map(({ lastCell }) => lastCell)) - 1;
  const held = rays.filter(({ outcome }) => outcome === 'held').length;
  return (
    <>
      <p>
        {pattern} {TEXTS.fangs.held(held, rays.length)}
      </p>
      <svg
        class="fang-chart"
        role="img"
        aria-label={TEXTS.fangs.chart}
        viewBox={`0 ${-top - 0.8} ${Math.max(16, rays.length)} ${top - bottom + 0.8}`}
      >
        {rays.map((ray, index) => (
          <g key={index} transform={`translate(${index}) scale(1 -1)`}>
            <Column ray={ray} grid={grid} top={top} bottom={bottom} />
          </g>
        ))}
      </svg>
      <small>{TEXTS.fangs.chart}</small>
    </>
  );
}

/** Drawn in metres, with y upward. */
function Column({ ray, grid, top, bottom }: { ray: FangRay; grid: Grid; top: number; bottom: number }): JSX.Element {
  const { at, outcome, firstCell, lastCell } = ray;
  const cells = Array.from({ length: top - bottom }, (_, index) => bottom + index);
  return (
    <>
      <title>{TEXTS.fangs.outcomes[outcome]}</title>
      {cells.map((y) => {
        const block = blockAt(grid, Math.floor(at.x), y, Math.floor(at.z));
        const look = outcome === 'held' && y === lastCell - 1 ? 'holds' : block.sturdy ? 'sturdy' : 'weak';
        return (
          <rect
            key={y}
            class={look}
            x={0.04}
            y={y + block.bottom}
            width={0.92}
            height={Math.max(0, block.top - block.bottom - 0.06)}
          />
        );
      })}
      <path d={`M.5 ${firstCell + 1}V${lastCell}`} stroke={LINE_STYLES.ray.colour} stroke-width={0.09} />
      {outcome === 'held' ? (
        <path d={`M.2 ${at.y}l.3 .75.3-.75z`} fill={LINE_STYLES.picked.colour} />
      ) : (
        <path d={`M.2 ${at.y - 0.3}l.6 .6m0-.6-.6 .6`} stroke={LINE_STYLES.gap.colour} stroke-width={0.16} />
      )}
    </>
  );
}

import {
  fieldOfView,
  freeSteps,
  isRooted,
  seesCell,
  viewpointOf,
  type Sentry,
  type World,
} from '../../../sim/index.ts';
import type { Vec3 } from '../../../ai/index.ts';
import { centreOf } from '../../../ai/low-level.ts';
import { line, square, tile } from '../../../inspector/shapes.ts';
import type { Shape, TileStyleName } from '../../styles.ts';
import type { KindOverlay } from '../registry.ts';

export const overlay: KindOverlay<Sentry> = {
  legend: ['onRay', 'inField', 'blindSpot', 'step', 'chosenStep'],
  drawsSensors: true,

  draw(actor, world, isPicked) {
    const chosen = line('chosenStep', actor.at, actor.blackboard.next ?? actor.blackboard.holds);
    // The game itself already lights what every sentry sees.
    if (!isPicked) return [chosen];
    const { rays, blindSpots } = sightCellsOf(actor, world);
    const paint = (style: TileStyleName, cells: Vec3[]): Shape[] => cells.map((cell) => tile(style, centreOf(cell)));
    return [
      ...paint('onRay', rays),
      ...paint(actor.tuning.sight === 'rays' ? 'blindSpot' : 'inField', blindSpots),
      chosen,
      ...(isRooted(actor) ? [] : freeSteps(actor, world)).map((spot) => square('step', spot, 0.7)),
    ];
  },
};

/** The cells that a sentry would see with each kind of sight: a full field of view, and eight rays. */
export interface SightCells {
  field: Vec3[];
  rays: Vec3[];
  /** In the field, but on no ray. */
  blindSpots: Vec3[];
}

/** Sight changes only with a step, a new range or a fall, but is drawn on every tick. */
const cache = new WeakMap<Sentry, { key: string; graph: object; cells: SightCells }>();

export function sightCellsOf(sentry: Sentry, { grid, nav }: World): SightCells {
  const viewpoint = viewpointOf(sentry);
  const key = JSON.stringify(viewpoint);
  const last = cache.get(sentry);
  if (last?.key === key && last.graph === nav.graph) return last.cells;

  const field = fieldOfView(grid, { ...viewpoint, sight: 'field' });
  const isOnRay = ({ x, z }: Vec3): boolean => seesCell(grid, { ...viewpoint, sight: 'rays' }, x, z);
  const cells = { field, rays: field.filter(isOnRay), blindSpots: field.filter((cell) => !isOnRay(cell)) };
  cache.set(sentry, { key, graph: nav.graph, cells });
  return cells;
}

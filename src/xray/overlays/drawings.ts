/** What a bot or a mod's kind draws for itself. */
import type { Vec3 } from '../../ai/index.ts';
import { distance, fromTriple, raised, type Triple } from '../../ai/low-level.ts';
import { label, tile } from '../../inspector/shapes.ts';
import { drawingOf, escapeControls, floorUnder, type Drawing, type World } from '../../sim/index.ts';
import type { Shape } from '../styles.ts';
import type { Overlay } from './registry.ts';

/** Each text is an element of the page, so only this many are shown: those nearest to where the camera looks. */
const MAX_TEXTS = 60;

export const drawings: Overlay = {
  legend: ['drawnCell', 'drawn'],
  appliesTo: (kinds) => kinds.some((kind) => !!kind.draw),
  concerns: ({ kind }, world) => !!world.kindOf(kind).draw,
  draw: (actor, world) => drawnShapes(drawingOf(actor, world), world, actor.at),
};

/** What comes later in a drawing lies on top. */
export function drawnShapes(drawing: Drawing, world: World, centre: Vec3): Shape[] {
  const texts = drawing
    .flatMap((shape) =>
      'text' in shape
        ? [{ ...label('drawn', fromTriple(shape.at), escapeControls(shape.text)), colour: shape.colour }]
        : [],
    )
    .sort((a, b) => distance(a.at, centre) - distance(b.at, centre));
  const marks = drawing.toReversed().flatMap(({ colour, ...shape }): Shape[] => {
    if ('line' in shape) return [{ type: 'line', style: 'drawn', points: shape.line.map(fromTriple), colour }];
    return 'cells' in shape
      ? shape.cells.map((point) => ({ ...tile('drawnCell', floorOf(point, world)), colour }))
      : [];
  });
  return [...texts.slice(0, MAX_TEXTS), ...marks];
}

/** A point may be in the air of its cell, or in the block under it. Either way its square lies on the floor. */
function floorOf([x, y, z]: Triple, { nav }: World): Vec3 {
  const point = { x: Math.floor(x) + 0.5, y, z: Math.floor(z) + 0.5 };
  const floors = [point, raised(point, 1)].map((each) => floorUnder(nav, each));
  return floors.find((floor) => floor && floor.x === point.x && floor.z === point.z && y - floor.y < 2) ?? point;
}

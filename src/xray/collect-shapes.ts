/** Gathers everything that X-ray draws over one tick. */
import { unlessModFails } from '../app/levels/catalog.ts';
import type { Actor, World } from '../sim/index.ts';
import { distance, type Vec3 } from '../ai/spatial/vector.ts';
import { OVERLAYS } from './overlays/registry.ts';
import { label, ring, type Shape } from './shapes.ts';
import { goalName } from '../i18n/kinds.ts';
import { probeShapes } from './probe.ts';

export interface ShapeOptions {
  world: World;
  overlays: readonly string[];
  picked: Actor | undefined;
  /** The cell that is being pointed at, as the place where a hero would stand in it. */
  cell: Vec3 | null;
  /** Where the camera looks. */
  centre: Vec3;
}

/** How many actors get overlays and labels, and how far from the centre. More would be unreadable. */
const MAX = { drawn: 24, labelled: 8, metres: 30 };

export function collectShapes({ world, overlays, picked, cell, centre }: ShapeOptions): Shape[] {
  const others = world.state.actors
    .filter((actor) => actor !== picked && distance(actor.at, centre) < MAX.metres)
    .sort((a, b) => distance(a.at, centre) - distance(b.at, centre))
    .slice(0, MAX.drawn);

  const overlaysOf = (actor: Actor): Shape[] =>
    overlays
      .flatMap((name) => OVERLAYS[name] ?? [])
      .filter((overlay) => overlay.concerns(actor, world))
      .flatMap((overlay) => unlessModFails(() => overlay.draw(actor, world, actor === picked)) ?? []);

  // The most important first: these are drawn on top, and their labels win.
  const shapes = [
    ...(cell ? probeShapes(world, cell) : []),
    ...(picked ? [ring('picked', picked.at, 0.6), label('picked', picked.at, captionOf(picked))] : []),
    ...(picked?.diedAt === null ? overlaysOf(picked) : []),
    ...others.flatMap(overlaysOf),
    ...overlays.flatMap((name) => OVERLAYS[name]?.drawWorld?.(world, centre) ?? []),
    ...others
      .slice(0, MAX.labelled)
      .flatMap(({ at, mind }) => (mind.goal ? [label(null, at, goalName(mind.goal))] : [])),
  ];
  // Two colour scales on one floor can't be told apart, so a heat map hides the path's search and its labels.
  const hasHeatMap = shapes.some(({ style }) => style === 'likely');
  return hasHeatMap
    ? shapes.filter(({ style, type }) => style !== 'opened' && !(style === 'path' && type === 'label'))
    : shapes;
}

const captionOf = ({ id, mind, diedAt }: Actor): string =>
  diedAt === null && mind.goal ? `${id} · ${goalName(mind.goal)}` : id;

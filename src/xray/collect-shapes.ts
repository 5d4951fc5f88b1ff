/** Gathers everything that X-ray draws over one tick. */
import { unlessModFails } from '../app/levels/catalog.ts';
import type { Actor, Drawing, World } from '../sim/index.ts';
import type { Vec3 } from '../ai/index.ts';
import { distance } from '../ai/low-level.ts';
import { drawnShapes } from './overlays/drawings.ts';
import { OVERLAYS } from './overlays/registry.ts';
import { lineToPlayer, rangesOf } from './overlays/sensors.ts';
import { label } from '../inspector/shapes.ts';
import type { Shape } from './styles.ts';
import { goalName, kindName } from '../i18n/kinds.ts';
import { awarenessShapes, MAX, pickedShapes } from '../inspector/overlays.ts';
import { probeShapes } from './probe.ts';

export interface ShapeOptions {
  world: World;
  overlays: readonly string[];
  picked: Actor | undefined;
  /** Whether the others get overlays too. They do unless this is false. */
  showsOthers?: boolean;
  /** The cell that is being pointed at, as the place where a hero would stand in it. */
  cell: Vec3 | null;
  /** What a bot has drawn. */
  drawing?: Drawing;
  /** Where the camera looks. */
  centre: Vec3;
}

/** How far from the centre actors get overlays. */
const MAX_METRES = 30;

export function collectShapes({
  world,
  overlays,
  picked,
  cell,
  centre,
  showsOthers = true,
  drawing = [],
}: ShapeOptions): Shape[] {
  const others = world.state.actors
    .filter((actor) => actor !== picked && distance(actor.at, centre) < MAX_METRES)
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
    ...(picked ? pickedShapes(picked.at, picked.id, goalOf(picked)) : []),
    ...(overlays.includes('drawings') ? drawnShapes(drawing, world, centre) : []),
    ...(picked?.diedAt === null ? overlaysOf(picked) : []),
    ...(showsOthers ? others.flatMap(overlaysOf) : []),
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

/** What the actor that ended a run sensed, and no more. */
export function culpritShapes(culprit: Actor, world: World): Shape[] {
  const senses = (): Shape[] => [
    ...awarenessShapes(culprit.at, world.kindOf(culprit.kind).awareness?.(culprit, world) ?? 0).filter(
      ({ type }) => type !== 'label',
    ),
    ...lineToPlayer(culprit, world, false),
    ...rangesOf(culprit, world),
    ...(OVERLAYS.noise?.concerns(culprit, world) ? OVERLAYS.noise.draw(culprit, world, true) : []),
  ];
  return [...pickedShapes(culprit.at, kindName(culprit.kind), goalOf(culprit)), ...(unlessModFails(senses) ?? [])];
}

const goalOf = ({ mind, diedAt }: Actor): string | null => (diedAt === null && mind.goal ? goalName(mind.goal) : null);

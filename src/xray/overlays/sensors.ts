/** What any kind's sensors cover, and whether they perceive the player. */
import {
  CROUCH_HEIGHT,
  eyeOf,
  fieldOfView,
  isOpaque,
  raycast,
  sensorsOf,
  wouldPerceive,
  type Actor,
  type Sensor,
  type World,
} from '../../sim/index.ts';
import { centreOf, raised } from '../../ai/low-level.ts';
import { ring, tile } from '../../inspector/shapes.ts';
import { coneOutline, sightShapes } from '../../inspector/overlays.ts';
import type { Shape } from '../styles.ts';
import { explain } from '../texts/reasons.ts';

export const rangesOf = (actor: Actor, world: World): Shape[] =>
  sensorsOf(actor, world).flatMap((sensor) => rangeOf(sensor, world));

function rangeOf(sensor: Sensor, { grid }: World): Shape[] {
  switch (sensor.type) {
    case 'radius':
      return [ring('reach', sensor.at, sensor.range)];
    case 'grid':
      return fieldOfView(grid, sensor).map((cell) => tile('seen', centreOf(cell)));
    case 'cone':
      return coneOutline({ ...sensor, darkRange: undefined });
    case 'everywhere':
      return [];
  }
}

export function lineToPlayer(actor: Actor, world: World, isPicked: boolean): Shape[] {
  const { at, crouching } = world.player;
  const verdict = wouldPerceive(actor, world, at, crouching);
  const looksLower = crouching && sensorsOf(actor, world).some(({ type }) => type === 'cone');
  const [from, to] = [eyeOf(actor.at), looksLower ? raised(at, CROUCH_HEIGHT) : eyeOf(at)];
  // It needs no line of sight, so none is drawn.
  if (!verdict || verdict.code === 'knows-everyone') return [];
  return sightShapes(from, to, verdict, () => raycast(world.grid, from, to, isOpaque), isPicked && explain(verdict));
}

/** Perception: every question of who can see whom goes through the sensors that a kind lists. */
import { canSee, type RadiusSensor, type Sensor, type Vec3, type Verdict } from '../../ai/index.ts';
import { check, reachOfSensor } from '../../ai/low-level.ts';
import { isLit } from '../world/light.ts';
import type { Actor, CommonTuning } from '../world/state.ts';
import type { World } from '../world/world.ts';
import { candidatesFor } from './aim.ts';

const EVERYWHERE: Sensor = { type: 'everywhere' };

export const sensorsOf = (actor: Actor, world: World): Sensor[] =>
  actor.pin ? [] : (world.kindOf(actor.kind).sensors?.(actor, world) ?? []);

type HasRange = Actor<CommonTuning & { range: number }>;

/** Sight all round, as far as its `range` tunable, and within its zone. */
export const radiusSensor = ({ at, tuning, zone }: HasRange): RadiusSensor => ({
  type: 'radius',
  at,
  range: tuning.range,
  zone,
});

/** The usual sensors of a monster: sight all round, and in an arena, knowledge of every hero. */
export const monsterSensors = (actor: HasRange, { level }: World): Sensor[] =>
  level.mode === 'arena' ? [radiusSensor(actor), EVERYWHERE] : [radiusSensor(actor)];

/** `canSee` in this level's light. Only a cone is fooled by darkness or by crouching. */
export const perceives = (sensor: Sensor, world: World, feet: Vec3, crouching: boolean): Verdict =>
  canSee(world.grid, sensor, feet, sensor.type === 'cone' ? { crouching, lit: isLit(world, feet) } : undefined);

/** Whether it would perceive a hero who stood at `feet`, and why. Nothing for an actor that has no sensors just now. */
export function wouldPerceive(actor: Actor, world: World, feet: Vec3, crouching = false): Verdict | undefined {
  const verdicts = sensorsOf(actor, world).map((sensor) => perceives(sensor, world, feet, crouching));
  return verdicts.find(({ ok }) => ok) ?? verdicts[0];
}

/** The heroes that its sensors perceive. */
export function perceivedHeroes(actor: Actor, world: World): Actor[] {
  check(!!world.kindOf(actor.kind).sensors, 'The kind’s `sensors`', 'given, such as api.monsterSensors');
  const sensors = sensorsOf(actor, world);
  const reach = sensors.reduce((most, sensor) => Math.max(most, reachOfSensor(sensor)), 0);
  check(reach >= 0, 'A sensor’s range', 'a number, such as the kind’s `range` tunable');
  // A grid sensor reaches to the corners of a square.
  return candidatesFor(actor, world, 'hero', reach * Math.SQRT2).filter(
    ({ at, crouching }) =>
      reach === Infinity ||
      (Math.abs(at.x - actor.at.x) <= reach &&
        Math.abs(at.z - actor.at.z) <= reach &&
        sensors.some((sensor) => perceives(sensor, world, at, crouching).ok)),
  );
}

import type { Vec3 } from '../../ai/index.ts';
import { BUILT_IN_CATALOG, type Actor, type Kind, type Level, type World } from '../../sim/index.ts';
import type { Shape, StyleName } from '../styles.ts';
import { autoFight } from './auto-fight.ts';
import { drawings } from './drawings.ts';
import { falls } from './falls.ts';
import { fangs } from './fangs.ts';
import { hate } from './hate.ts';
import { paths } from './paths.ts';
import { physics } from './physics.ts';
import { lineToPlayer, rangesOf } from './sensors.ts';
import { cones, light, noise, occupancy } from './stealth.ts';

/** One layer of debug drawing. It only reads the world, and uses the simulation's own functions to work things out. */
export interface Overlay<A extends Actor = Actor> {
  readonly legend: readonly StyleName[];
  /** Whether a level with these kinds gets its switch. Unless given, every level does. */
  appliesTo?(kinds: readonly Pick<Kind, 'name' | 'sensors' | 'hasHateTable' | 'draw'>[], level: Level): boolean;
  concerns(actor: Actor, world: World): boolean;
  /** The picked actor gets every detail and the others only an outline, so that a crowd stays readable. */
  draw(actor: A, world: World, isPicked: boolean): Shape[];
  /** What belongs to no one actor. `centre` is where the camera looks. */
  drawWorld?(world: World, centre: Vec3): Shape[];
}

/** A kind may have an overlay of its own: a file in `kinds` that is named after it, and exports `overlay`. */
export interface KindOverlay<A extends Actor = Actor> extends Omit<Overlay<A>, 'appliesTo' | 'concerns'> {
  /** If set, the `sensors` overlay leaves this kind out. */
  readonly drawsSensors?: boolean;
}

const FILES = import.meta.glob<KindOverlay>('./kinds/*.ts', { eager: true, import: 'overlay' });
const fileOf = (kind: string): KindOverlay | undefined => FILES[`./kinds/${kind}.ts`];

/** By the kind's name. */
export const KIND_OVERLAYS: Readonly<Record<string, Overlay>> = Object.fromEntries(
  [...BUILT_IN_CATALOG.kinds.keys()].flatMap((name) => {
    const overlay = fileOf(name);
    const appliesTo: Overlay['appliesTo'] = (kinds) => kinds.some((kind) => kind.name === name);
    return overlay ? [[name, { ...overlay, appliesTo, concerns: ({ kind }: Actor) => kind === name }]] : [];
  }),
);

const hasPlainSensors = ({ name, sensors }: Pick<Kind, 'name' | 'sensors'>): boolean =>
  !!sensors && !fileOf(name)?.drawsSensors;

const sensors: Overlay = {
  legend: ['reach', 'seen', 'clearLine', 'brokenLine', 'blocker'],
  appliesTo: (kinds) => kinds.some(hasPlainSensors),
  concerns: ({ kind }, world) => hasPlainSensors(world.kindOf(kind)),
  draw: (actor, world, isPicked) => (isPicked ? [...lineToPlayer(actor, world, true), ...rangesOf(actor, world)] : []),
};

/** The overlays that are not one kind's. */
export const COMMON_OVERLAYS = {
  cones,
  light,
  noise,
  occupancy,
  sensors,
  fangs,
  falls,
  hate,
  autoFight,
  drawings,
  paths,
  physics,
};

/** Every overlay, by name. Each gets a checkbox and a legend. */
export const OVERLAYS: Readonly<Record<string, Overlay>> = { ...KIND_OVERLAYS, ...COMMON_OVERLAYS };

export const OVERLAY_NAMES = Object.keys(OVERLAYS);

/** The names of those that have something to show in this level. Kinds that have been summoned count too. */
export function overlaysFor(world: World, hasBotDrawn = false): string[] {
  const { level, state } = world;
  const actors = [...level.actors, ...level.spawns.flatMap(({ monsters }) => monsters), ...state.actors];
  const kinds = [...new Set(actors.map(({ kind }) => kind))].map((name) => world.kindOf(name));
  return OVERLAY_NAMES.filter(
    (name) => (name === 'drawings' && hasBotDrawn) || (OVERLAYS[name]?.appliesTo?.(kinds, level) ?? true),
  );
}

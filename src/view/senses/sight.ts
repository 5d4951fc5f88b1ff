/** Draws on the floor what each sensor sees, for any kind of actor. */
import { groundUnder, guard, isA, STEP, type Actor, type Sensor } from '../../sim/index.ts';
import type { Vec3 } from '../../ai/index.ts';
import { distance, flatDistance, length, lerp, toward } from '../../ai/low-level.ts';
import { COLOURS, rgb, type Rgb } from '../entities/colours.ts';
import type { DrawContext } from '../entities/draw-context.ts';
import { allocateBudget, type Allowance, type BudgetRequest } from './budget.ts';
import { shownFloors } from './floors.ts';
import { outlineOf } from './outline.ts';
import { SeenCells } from './seen-cells.ts';
import { traceSight, type SeenFloor } from './seen-floor.ts';
import { SightBatches, type SightStyle } from './sight-batches.ts';

/**
 * How a sensor is coloured. `next` is for where it will be after a step, and `alert` for one that has a target. Where
 * grid sensors overlap, a cell takes the mood that is latest in this list.
 */
const MOODS = ['next', 'calm', 'furious', 'alert'] as const;
export type Mood = (typeof MOODS)[number];

/** A cone is redder than other sensors, to stand out in lamplight. */
const LOOKS: Record<Mood, { colour: Rgb; pattern: SightStyle['pattern']; cone: Rgb }> = {
  next: { colour: COLOURS.watched, pattern: 'dots', cone: rgb('#ff6a08') },
  calm: { colour: COLOURS.watched, pattern: 'plain', cone: rgb('#ff6a08') },
  furious: { colour: COLOURS.fury, pattern: 'rings', cone: rgb('#ff3d14') },
  alert: { colour: COLOURS.danger, pattern: 'stripes', cone: COLOURS.danger },
};

/** How many sensors of each type are drawn whole, and how many cells they may cover. */
const BUDGET = { radius: [12, 2000], cone: [16, 16 * 25 * 25], grid: [48, 48 * 29 * 29] } as const;
/** Of the radius sensors that are already alert, only this many of the nearest are drawn. */
const MAX_ALERT = 12;

type Type = keyof typeof BUDGET;
type Request<T extends Type> = BudgetRequest & { sensor: Extract<Sensor, { type: T }>; mood: Mood; actor?: Actor };

/** No floor that a sensor covers is nearer to `feet` than this. */
function marginOf(sensor: Request<Type>['sensor'], feet: Vec3): number {
  const { range } = sensor;
  if (sensor.type === 'grid')
    return Math.max(Math.abs(sensor.cell.x - feet.x), Math.abs(sensor.cell.z - feet.z)) - range - 1;
  const { from, to } = (sensor.type === 'radius' && sensor.zone) || {};
  const toZone = from && to && Math.max(from.x - feet.x, feet.x - to.x - 1, from.z - feet.z, feet.z - to.z - 1);
  return Math.max(distance(sensor.at, feet) - range, toZone ?? -Infinity);
}

export class Sight {
  readonly #batches = new SightBatches();
  readonly batches = this.#batches.all;
  readonly #seenCells = new SeenCells();
  readonly #requests: Record<Type, Request<Type>[]> = { radius: [], cone: [], grid: [] };

  /** Leaves it out if it is off screen. With its `actor`, a cone fills with awareness. */
  add(sensor: Sensor, mood: Mood, { isInView, world }: DrawContext, actor?: Actor): void {
    // One that knows of everyone has no edge to show.
    if (sensor.type === 'everywhere') return;
    const { type, range } = sensor;
    if (sensor.type === 'grid' ? isInView(sensor.cell, (range + 1) * Math.SQRT2) : isInView(sensor.at, range))
      this.#requests[type].push({ sensor, mood, actor, range, margin: marginOf(sensor, world.player.at) });
  }

  /** Fills the batches with all that was added since the last call. */
  draw(context: DrawContext): void {
    const chosen = <T extends Type>(type: T): (Request<T> & Allowance)[] => {
      const all = (this.#requests[type].splice(0) as Request<T>[]).sort((a, b) => a.margin - b.margin);
      let alert = 0;
      const wanted = all.filter(({ mood }) => type !== 'radius' || mood !== 'alert' || alert++ < MAX_ALERT);
      const [most, cells] = BUDGET[type];
      return allocateBudget(wanted, context.world.player.at, most, cells).map(([its, may]) => ({ ...its, ...may }));
    };
    this.#drawCells(chosen('grid'), context);
    this.#drawDiscs(chosen('radius'), context);
    for (const cone of chosen('cone')) this.#drawCone(cone, context);
  }

  #drawCells(requests: (Request<'grid'> & Allowance)[], context: DrawContext): void {
    const inOrder = requests.sort((a, b) => MOODS.indexOf(a.mood) - MOODS.indexOf(b.mood));
    const asked = inOrder.map((request) => ({ ...request, shows: showsAround(request.sensor.cell, context) }));
    const floors = this.#seenCells.trace(context.world, asked);
    const styleOf = (mood: Mood): SightStyle => {
      const { colour, pattern } = LOOKS[mood];
      return { from: { x: 0, z: 0 }, colour, pattern: mood === 'calm' ? 'tiles' : pattern, opacity: 1, paleness: 0 };
    };
    for (const floor of floors) this.#batches.fill(floor, styleOf(floor.mood));
    for (const side of outlineOf(floors.filter(({ mood }) => mood !== 'next')))
      this.#batches.outline(side, styleOf(side.floor.mood));
  }

  #drawDiscs(requests: (Request<'radius'> & Allowance)[], context: DrawContext): void {
    for (const { sensor, mood, within, opacity } of requests) {
      // Sensors that overlap are each fainter, so that together they stay about as strong as one.
      let overlap = 0;
      for (const other of requests)
        overlap += other.opacity * Math.max(0, 1 - flatDistance(other.sensor.at, sensor.at) / (sensor.range * 1.5));
      const floors = traceSight(context.world, sensor, showsAround(sensor.at, context), within);
      const faded = opacity / Math.max(1, overlap) ** 0.7;
      this.#drawFloors(floors, { ...LOOKS[mood], from: sensor.at, opacity: faded, paleness: 0 });
    }
  }

  #drawCone({ sensor, mood, actor, within, opacity }: Request<'cone'> & Allowance, context: DrawContext): void {
    const { world, blend } = context;
    const { previousFacing = sensor.facing, lastSeen } = actor && isA(guard, actor) ? actor.blackboard : {};
    const between = lerp({ ...previousFacing, y: 0 }, { ...sensor.facing, y: 0 }, blend);
    const at = { ...lerp(actor?.previous ?? sensor.at, sensor.at, blend), y: sensor.at.y };
    const cone = { ...sensor, at, facing: toward({ x: 0, z: 0 }, between, previousFacing) };
    const floors = traceSight(world, cone, showsAround(at, context), within);

    // The red reaches the place where the hero was seen just as awareness is full, or the cone's end if that is nearer.
    const awareness = (actor && world.kindOf(actor.kind).awareness?.(actor, world)) || 0;
    const ends = floors.map(({ corners, radius }) => Math.min(radius, Math.max(...corners.map(length))));
    const toHero = Math.min(Math.max(0, ...ends), lastSeen ? flatDistance(at, lastSeen.at) : Infinity);
    const filled = mood === 'alert' ? sensor.range : awareness * toHero;
    // A cone on lower ground must not show through the player's floor, as if it were on it.
    const throughWallsFrom = groundUnder(world.grid, world.player.at, world.player.at.y) - STEP;
    const look = { colour: LOOKS[mood].cone, pattern: 'solid', paleness: 0.6 } as const;
    this.#drawFloors(floors, { ...look, from: at, opacity, filled, throughWallsFrom });
  }

  #drawFloors(floors: SeenFloor[], style: SightStyle): void {
    for (const floor of floors) this.#batches.fill(floor, style);
    for (const side of outlineOf(floors)) this.#batches.outline(side, style);
  }
}

function showsAround(source: Vec3, context: DrawContext): (centre: Vec3) => boolean {
  const isShown = shownFloors(context, source);
  return (centre) => context.isInView(centre, 1.5) && isShown(centre);
}

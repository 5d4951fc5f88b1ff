/** What a door of the Climb adds to any theme. Each theme places the extra evoker itself. */
import { mergeTuning, type Tuning } from '../../sim/index.ts';
import type { Twist } from '../castle-id.ts';
import type { Dice } from '../dice.ts';
import type { Layout } from '../layout.ts';
import { mainRooms, type ItemEntry, type Population } from './theme.ts';

/** In the dark, the player sees less of the castle, and the hero shoots less far. */
export const ZOOM_IN_THE_DARK = 0.8;
const RANGE_IN_THE_DARK = 7;

export function twisted(population: Population, twist: Twist, layout: Layout, dice: Dice): Population {
  const { actors = [], items = [], tuning } = population;
  const isFree = (at: number[]): boolean => [...actors, ...items].every((each) => each.at.join() !== at.join());
  switch (twist) {
    case 'evoker':
      return population;
    case 'dark': {
      const lamps = layout.rooms.flatMap((room) => room.lamps.filter(isFree));
      return {
        ...population,
        dark: true,
        tuning: mergeTuning(tuning as Tuning, { player: { range: RANGE_IN_THE_DARK } }),
        items: [...items, ...lamps.map((at): ItemEntry => ({ kind: 'lamp', at }))],
      };
    }
    case 'brute': {
      // It walks through every room but the first, from the far end, and follows the hero anywhere.
      const rooms = mainRooms(layout).slice(1).reverse();
      const route = rooms.map(({ patrol }) => ({ at: dice.pick(patrol), wait: 1 }));
      const start = rooms.flatMap(({ patrol, crystals }) => [...patrol, ...crystals]).find(isFree)!;
      const set = { health: 60, range: 7, speed: 4.4, damage: 5 };
      return { ...population, actors: [...actors, { kind: 'brute', at: start, route, set }] };
    }
  }
}

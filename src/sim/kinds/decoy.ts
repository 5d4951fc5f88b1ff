/** A copy of the hero that stands still, and soon fades. A dash leaves one, if the player's `decoyFor` is above 0. */
import { duration, health, kill, speed, ticks, type Actor, type Kind, type TuningOf } from './api.ts';

const tunables = {
  speed: speed(0),
  health: health(20),
  lasts: duration(3, 'How long it lasts.'),
};

export type Decoy = Actor<TuningOf<typeof tunables>>;

export const decoy: Kind<Decoy> = {
  name: 'decoy',
  side: 'hero',
  // So that it blocks nobody's way.
  body: 'flyer',
  tunables,
  goals: [{ name: 'wait' }],

  afterMove(self, world) {
    if (world.state.tick - self.bornAt >= ticks(self.tuning.lasts)) kill(self, world, { cause: 'time' });
  },
};

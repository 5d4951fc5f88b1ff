/** A copy of the hero that stands still, and soon fades. A dash leaves one, if the player's `decoyFor` is above 0. */
import { wouldPerceive } from '../behaviour/senses.ts';
import { duration, health, speed, type TuningOf } from '../level/tunables.ts';
import { kill } from '../systems/damage.ts';
import type { Actor } from '../world/state.ts';
import { ticks } from '../world/time.ts';
import { sharedOf, type Kind, type World } from '../world/world.ts';

const tunables = {
  speed: speed(0),
  health: health(20),
  lasts: duration(3, 'How long it lasts.'),
};

export type Decoy = Actor<TuningOf<typeof tunables>>;

export const decoy: Kind<Decoy, { newest: string }> = {
  name: 'decoy',
  side: 'hero',
  // So that it blocks nobody's way.
  body: 'flyer',
  tunables,
  goals: [{ name: 'wait' }],
  createShared: () => ({ newest: '' }),

  afterMove(self, world) {
    if (world.state.tick - self.bornAt >= ticks(self.tuning.lasts)) kill(self, world, { cause: 'time' });
  },
};

/** The player's newest decoy, if it is still there and this actor's sensors perceive it. */
export function perceivedDecoy(actor: Actor, world: World): Actor | undefined {
  const newest = world.living.get(sharedOf(decoy, world.state).newest);
  return newest && wouldPerceive(actor, world, newest.at)?.ok ? newest : undefined;
}

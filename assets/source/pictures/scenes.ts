/** Every picture in docs/: a link, how long to let it play, and where to look. */
import type { Hunt, World } from '../../../src/sim/index.ts';

export interface Scene {
  /** Makes `NAME.webp` of normal play and `NAME-x-ray.webp` of the same tick. */
  name: string;
  link: string;
  /**
   * The id of the actor to pick, once the moment has come. Waiting for a moment rather than a tick lets a picture
   * survive a change of balance. This runs in the page, so it can use nothing from outside itself.
   */
  subject: (world: World) => string | undefined;
  /** Pressed for both pictures, such as to turn the camera. */
  keys?: string[];
  xrayKeys?: string[];
}

/** Round the zooms, to the nearest. */
const CLOSE_UP = ['KeyZ', 'KeyZ', 'KeyZ'];

export const SCENES: Scene[] = [
  {
    name: 'patrol-and-chase',
    link: '?level=nine-courts&seed=3&autoplay=1',
    subject: ({ state, player }) =>
      state.actors.find(({ at, mind }) => {
        const isHidden = mind.verdicts.some((verdict) => verdict?.code === 'behind-cover');
        return isHidden && mind.goal === 'patrol' && at.z > player.at.z + 1;
      })?.id,
    xrayKeys: CLOSE_UP,
  },
  {
    name: 'spells-and-fangs',
    link: '?level=nine-courts&seed=7&autoplay=1&set=player.damage=0&set=player.charges=0',
    subject: ({ state, player, living }) => {
      const fang = state.fangs.find(({ side }) => side !== 'hero');
      const caster = fang && living.get(fang.owner);
      const isFair = caster && Math.hypot(caster.at.x - player.at.x, caster.at.z - player.at.z) < 9;
      return isFair && state.tick === fang.placedAt + 35 ? caster.id : undefined;
    },
    xrayKeys: CLOSE_UP,
  },
  {
    name: 'grid-sight',
    link: '?level=sentry-maze&seed=7&autoplay=1&set=sentry.sight=rays',
    subject: ({ state, player }) =>
      state.actors.find(({ id, at }) => id.includes('grove') && Math.hypot(at.x - player.at.x, at.z - player.at.z) < 5)
        ?.id,
  },
  {
    name: 'hate',
    link: '?level=brute-keep&seed=7&autoplay=1',
    subject: ({ state, living }) =>
      state.actors.find(({ at, hate, hurtAt }) => {
        const apart = ['archer', 'player'].filter((id) => Math.abs((living.get(id)?.at.z ?? at.z) - at.z) > 2);
        return (
          state.tick - hurtAt > 15 &&
          state.stage > 1 &&
          hate?.length === 3 &&
          hate.every((row) => row.threat > 8) &&
          apart.length === 2
        );
      })?.id,
    keys: ['KeyE'],
    xrayKeys: CLOSE_UP,
  },
  {
    name: 'auto-fight',
    link: '?level=brute-keep&seed=7&autoplay=1',
    subject: ({ state, player }) =>
      state.stage > 1 && player.mind.goal === 'find-way' && (player.path?.points.length ?? 0) > 6
        ? player.id
        : undefined,
  },
  {
    name: 'senses',
    link: '?level=bathhouse&seed=7&autoplay=1',
    subject: ({ state }) =>
      state.noises.some(({ kind, tick }) => kind === 'pebble' && state.tick === tick + 50)
        ? state.actors.find(({ mind }) => mind.goal === 'investigate')?.id
        : undefined,
  },
  {
    name: 'searching',
    link: '?level=hedge-garden&seed=1&autoplay=1&set=guard.touch=0&set=guard.speed=3&set=player.goals=obey,evade,fight,find-way,stand-by',
    subject: ({ state: { shared, actors }, player }) => {
      const [hunt] = (shared.guard as { hunts: Hunt[] }).hunts;
      if (!hunt || hunt.map.points.length <= 70) return undefined;
      const near = actors.filter(({ at, mind }) => {
        const metres = Math.hypot(at.x - player.at.x, at.z - player.at.z);
        return mind.goal === 'search' && metres > 3.5 && metres < 10;
      });
      return near.length > 1 ? near[0]?.id : undefined;
    },
  },
];

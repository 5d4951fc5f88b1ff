// A Fangfall mod. The puffball runs up to a hero, swells for a second, and bursts.
// Try it: npx fangfall puffball.level.json --mod puffball.js
export default (api) => {
  const { yes, no, distance, targetOf } = api;

  /** The ticks that are left until it bursts. */
  const fuseLeft = (self, world) => api.ticks(self.tuning.fuse) - api.ticksInGoal(self, world);

  const swell = {
    name: 'swell',
    committed: true, // No other goal can interrupt it.
    canStart(self, world) {
      const target = targetOf(self, world);
      if (!target) return no('no-target');
      const figures = { metres: distance(self.at, target.at), limit: self.tuning.blast / 2 };
      return figures.metres <= figures.limit ? yes('in-reach', figures) : no('out-of-range', figures);
    },
    canContinue: (self, world) => yes('about-to-burst', { seconds: api.seconds(fuseLeft(self, world)) }),
    tick(self, world) {
      if (fuseLeft(self, world) > 0) return;
      for (const hero of world.heroes) {
        const isHit = distance(self.at, hero.at) <= self.tuning.blast && api.clearShot(world.grid, self.at, hero.at);
        if (isHit) api.hurt(hero, world, self.tuning.damage, { by: self.id, cause: 'burst' });
      }
      api.hurt(self, world, self.health, { cause: 'burst' });
    },
  };

  const pursue = {
    name: 'pursue',
    canStart: (self, world) => (targetOf(self, world) ? yes('has-target') : no('no-target')),
    tick: (self, world) => api.travel(self, world, targetOf(self, world).at, self.tuning.speed),
  };

  const puffball = {
    name: 'puffball',
    side: 'monster',
    body: 'walker',

    // Level files, --set, X-ray and the editor can change each of these.
    tunables: {
      speed: api.speed(4),
      health: api.health(40),
      range: api.metres(9, 'How far off it notices heroes.'),
      damage: api.points(10, 'Damage to each hero in the blast.'),
      blast: api.metres(3, 'How far the blast reaches. It starts to swell at half of this.'),
      fuse: api.duration(1, 'How long it swells before it bursts.'),
    },
    easier: { fuse: 1.5 },

    // Each tick it senses, and then runs the first goal that says yes.
    sensors: api.monsterSensors,
    sense(self, world) {
      const nearest = api.minBy(api.perceivedHeroes(self, world), (hero) => distance(self.at, hero.at));
      api.setTarget(self, world, nearest?.id ?? null);
    },
    goals: [swell, pursue, { name: 'rest' }],

    // X-ray shows this when the puffball is picked.
    draw(self, world) {
      const target = targetOf(self, world);
      return target ? [{ line: [self.at, target.at], colour: 'orchid' }] : [];
    },

    // Tells auto-fight how likely each way of running is to end in the blast.
    hazard(self, world) {
      if (self.mind.goal !== 'swell') return undefined;
      function risk(trajectory) {
        const feet = api.feetIn(trajectory, fuseLeft(self, world));
        if (!feet || !api.clearShot(world.grid, self.at, feet)) return 0;
        return api.nearMiss(distance(self.at, feet), self.tuning.blast);
      }
      return { reason: 'burst-coming', damage: self.tuning.damage, risk };
    },

    // Tells the player the same: it grows, and a ring on the floor fills up.
    look: {
      model: 'sheep',
      tint: 'orchid',
      scale: 0.9,
      style: ({ mind, tuning }, { since }) =>
        mind.goal === 'swell' ? { scale: 0.9 + 0.6 * Math.min(1, since(mind.since) / tuning.fuse) } : undefined,
      animate: ({ mind }) => (mind.goal === 'swell' ? { clip: 'graze' } : undefined),
      drawEffects({ mind, tuning }, { since, decal }, { at }) {
        if (mind.goal !== 'swell') return;
        const progress = Math.min(1, since(mind.since) / tuning.fuse);
        decal({ shape: 'ring', at, radius: tuning.blast, colour: 'tomato' });
        decal({ shape: 'shadow', at, radius: tuning.blast * progress, colour: 'tomato', opacity: 0.6 });
      },
    },
    sounds: { goals: { swell: 'heave' } },
    texts: {
      reasons: { 'about-to-burst': 'about to burst', 'burst-coming': 'a puffball would burst beside it' },
      defeat: () => ['Blown up by a puffball.', 'Leave the ring, or put a wall between you.'],
    },
  };

  return { kinds: [puffball] };
};

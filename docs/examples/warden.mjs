// The warden of the assignment's task 6. This mod is its body, and task6.mjs is its behaviour tree.
// Try it: npx fangfall warden.level.json --mod warden.mjs
import buildTree from './task6.mjs';

export default (api) => {
  const { yes, no, running, distance } = api;

  const isInSight = (place, { grid, player }) => api.clearShot(grid, player.at, place);

  /** All that the tree is told. */
  const senses = (self, world) => ({
    health: self.health,
    heroHealth: world.player.health,
    metresToHero: distance(self.at, world.player.at),
    isInSight: isInSight(self.at, world),
    isNearFangs: world.state.fangs.some(({ at, bitten }) => distance(at, self.at) < 2 && !bitten.includes(self.id)),
  });

  /** Notes what it does in this tick, for its shield and its look. */
  const action = (name, doing, tick) =>
    api.action(name, (self, world, elapsed) => {
      if (elapsed === 0) self.blackboard.since = world.state.tick;
      self.blackboard.doing = doing;
      return tick(self, world, elapsed);
    });

  const approach = (name, doing, speedOf) =>
    action(name, doing, (self, world) => {
      const metres = distance(self.at, world.player.at);
      if (metres < 1.5 && isInSight(self.at, world)) return yes('in-reach', { metres });
      api.travel(self, world, world.player.at, speedOf(self.tuning));
      return running('under-way', { metres });
    });

  const strike = action('strike', 'strike', (self, world, elapsed) => {
    const { windUp, recovery, reach, damage } = self.tuning;
    if (elapsed === 0) self.blackboard.hasStruck = false;
    if (elapsed < windUp) {
      api.face(self, world.player.at);
      return running('winding-up', { seconds: windUp - elapsed });
    }
    if (!self.blackboard.hasStruck && distance(self.at, world.player.at) <= reach && isInSight(self.at, world))
      api.hurt(world.player, world, damage, { by: self.id, cause: 'strike' });
    self.blackboard.hasStruck = true;
    return elapsed < windUp + recovery ? running('following-through') : yes('finished');
  });

  const runTo = (name, scoreOf) =>
    action(name, 'run', (self, world, elapsed) => {
      if (elapsed === 0) {
        const describe = ({ at, cost }) => ({
          metresToWalk: cost,
          metresToHero: distance(at, world.player.at),
          isInSight: isInSight(at, world),
        });
        const best = api.minBy(api.placesWithin(world.nav, self.at, 20), (place) => -scoreOf(describe(place)));
        self.blackboard.place = best?.at ?? self.at;
      }
      if (distance(self.at, self.blackboard.place) < 0.5) return yes('finished');
      api.travel(self, world, self.blackboard.place, self.tuning.fleeSpeed);
      return running('under-way');
    });

  const heal = action('heal', 'heal', (self, world, elapsed) => {
    if (self.hurtAt >= self.blackboard.since) return no('was-hit');
    if (elapsed < self.tuning.healAfter) return running('winding-up', { seconds: self.tuning.healAfter - elapsed });
    api.heal(self, world, self.tuning.health);
    return yes('finished');
  });

  const { selector, sequence, cooldown, timeout, invert, committed, wait } = api;
  const nodes = { selector, sequence, cooldown, timeout, invert, committed, wait, strike, runTo, heal };
  const tree = buildTree({
    ...nodes,
    condition: (name, test) => api.condition(name, (self, world) => test(senses(self, world))),
    when: (name, test, child) => api.when(name, (self, world) => test(senses(self, world)), child),
    block: action('block', 'shield', () => running('blocking')),
    charge: approach('charge', 'run', ({ speed }) => speed),
    advance: approach('advance', 'shield', ({ shieldSpeed }) => shieldSpeed),
  });

  const warden = {
    name: 'warden',
    side: 'monster',
    body: 'walker',
    tunables: {
      speed: api.speed(5),
      fleeSpeed: api.number(7, 'm/s', [0, 20], 'Its speed as it runs to a place.'),
      shieldSpeed: api.number(3.5, 'm/s', [0, 20], 'Its speed behind its shield.'),
      health: api.health(48),
      damage: api.points(2, 'Damage of a strike.'),
      reach: api.metres(3, 'How far a strike reaches.'),
      windUp: api.duration(0.25, 'How long it raises its sword before a strike.'),
      recovery: api.duration(0.25, 'How long it stands after a strike.'),
      healAfter: api.duration(1, 'How long it must stand unhurt to heal.'),
    },
    goals: [api.treeGoal(sequence('think', [tree]))],
    createBlackboard: (at) => ({ doing: null, since: 0, hasStruck: false, place: at }),

    sense(self, world) {
      self.blackboard.doing = null;
      api.setTarget(self, world, world.player.id);
      // It starts somewhere else with each seed.
      if (world.state.tick === 0) self.at = api.pick(world.state.random, api.placesWithin(world.nav, self.at, 12)).at;
    },
    isSpared: ({ blackboard }) => blackboard.doing === 'shield',

    hazard({ at, blackboard: { doing, since, hasStruck }, tuning }, world) {
      if (doing !== 'strike' || hasStruck) return undefined;
      function risk(trajectory) {
        const feet = api.feetIn(trajectory, since + api.ticks(tuning.windUp) - world.state.tick);
        return feet ? api.nearMiss(distance(at, feet), tuning.reach) : 0;
      }
      return { reason: 'strike-coming', damage: tuning.damage, risk };
    },

    look: {
      model: 'knight',
      tint: 'indianred',
      style: ({ blackboard }) => ({
        tint: { shield: 'steelblue', heal: 'limegreen' }[blackboard.doing] ?? 'indianred',
      }),
      animate: ({ blackboard, tuning }, frame) =>
        blackboard.doing === 'strike'
          ? frame.attackClip('attack', frame.since(blackboard.since), tuning.windUp, tuning.recovery)
          : undefined,
      drawEffects({ blackboard, tuning }, { decal }, { at }) {
        if (blackboard.doing === 'strike' && !blackboard.hasStruck)
          decal({ shape: 'ring', at, radius: tuning.reach, colour: 'tomato' });
      },
    },
    texts: {
      reasons: { 'was-hit': 'it was hit', blocking: 'it stands behind its shield' },
      defeat: () => ['Killed by the warden.', 'Dash out of the ring, and don’t let it heal.'],
    },
  };

  return { kinds: [warden] };
};

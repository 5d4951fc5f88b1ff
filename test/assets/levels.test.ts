/** What every built-in level promises. `npm run fairness` measures the bots over fifty seeds; this takes a few. */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CAMPAIGN } from '../../src/app/levels/built-in-levels.ts';
import { navOf, readLevel, placesWithin, ticks, zoneHolds } from '../../src/sim/index.ts';
import { canGetTo } from '../../src/sim/terrain/nav.ts';
import { LAZY_BOTS, rusher } from '../bots/campaign.ts';
import { CARELESS_BOTS } from '../bots/heists.ts';
import { reader } from '../bots/reader.ts';
import { play, seeds } from '../scene.ts';

const ANY_DROP = { maxDrop: Infinity };
const fileOf = (id: string) => JSON.parse(readFileSync(`assets/levels/${id}.json`, 'utf8'));
const levelOf = (file: object) => readLevel(JSON.stringify(file), 'built-in');
const outcomes = (level, bot: () => unknown, count: number) =>
  seeds(count).map((seed) => play(level, seed).run(300, bot()).state.ending?.outcome);
const autoFight = () => ({ auto: true });
const wins = (results: unknown[]) => results.filter((outcome) => outcome === 'won').length;

describe.each(CAMPAIGN)('%s', (id) => {
  const level = levelOf(fileOf(id));

  it('puts in its tuning what all actors of a kind share, where --set and the sliders reach it', () => {
    const actors = [level.player, ...level.actors, ...level.spawns.flatMap(({ monsters }) => monsters)];
    // Summoned vexes take the level's tuning too.
    const shared = actors.flatMap(({ kind, set }) =>
      Object.keys(set).filter((key) =>
        actors.every((other) => kind !== 'vex' && (other.kind !== kind || String(other.set[key]) === String(set[key]))),
      ),
    );
    expect(shared).toEqual([]);
  });

  it('has a goal, an opening hint and medals', () => {
    expect(level.goal).toMatch(/\w/);
    expect(level.hints.map(({ when }) => when)).toContain('start');
    const hasSoldiers = level.actors.some(({ kind }) => kind === 'soldier');
    const medals = level.usesStealth ? ['unseen'] : ['health', ...(hasSoldiers ? ['score'] : [])];
    expect(Object.keys(level.par)).toEqual(['seconds', ...medals]);
  });

  it('has no warning, so every goal can still be reached once its cracked stone has fallen', () => {
    expect(level.warnings).toEqual([]);
  });

  // The tower's floors are meant to be left for good.
  it.each(id === 'tower' ? [] : ['stands', 'has fallen'])(
    'has a way back from wherever the player can get to, while its cracked stone %s',
    (state) => {
      const file = fileOf(id);
      const layers = file.layers.map((rows) =>
        rows.map((row) => (state === 'stands' ? row : row.replaceAll('%', '.'))),
      );
      const nav = navOf(levelOf({ ...file, layers }).grid);
      const hasWayBack = ({ at }) => canGetTo(nav, at, level.player.at, ANY_DROP);
      expect(placesWithin(nav, level.player.at, Infinity, ANY_DROP).filter((place) => !hasWayBack(place))).toEqual([]);
    },
  );

  it('has a way on foot to every crystal, but for the one behind the first level’s wall', () => {
    const isCutOff = ({ at }) => !canGetTo(navOf(level.grid), level.player.at, at, ANY_DROP);
    const cutOff = level.items.filter((item) => item.kind === 'crystal' && isCutOff(item));
    expect(cutOff).toHaveLength(id === 'first-bite' ? 1 : 0);
  });

  it('leaves a player who presses nothing unharmed for five seconds', () => {
    for (const seed of seeds(3)) {
      const run = play(level, seed).run(5);
      expect([run.events('actor:hurt', { id: 'player' }), run.state.ending]).toEqual([[], null]);
    }
  });

  it('is won by auto-fight', () => {
    expect(outcomes(level, autoFight, 1)).toEqual(['won']);
  });
});

// The first level is meant to forgive. A few runs say little about one bot, so the bots are counted together.
it.each(CAMPAIGN.slice(1))('%s is seldom won by lazy play', (id) => {
  const level = levelOf(fileOf(id));
  const everyFourth = Object.values(LAZY_BOTS).filter((_, index) => index % 4 === 0);
  const results = (level.usesStealth ? Object.values(CARELESS_BOTS) : everyFourth).map(
    (bot, seed) => play(level, seed).run(level.par.seconds, bot()).state.ending?.outcome,
  );
  expect(wins(results) / results.length).toBeLessThanOrEqual(0.4);
});

it.each(['pasture', 'evokers-hall'])('lets a player who reads the warnings 0.3 s late win %s', (id) => {
  expect(wins(outcomes(levelOf(fileOf(id)), reader, 5))).toBeGreaterThanOrEqual(3);
});

it.each(['nine-courts', 'pasture', 'brute-keep', 'evokers-hall', 'arena'])(
  'has every evoker of %s cast fangs at least twice against a player who holds Bolt',
  (id) => {
    // Nothing else may end the run first, and the player goes for evokers whether or not the level asks it.
    const file = fileOf(id);
    const level = levelOf({ ...file, tuning: { ...file.tuning, player: { health: 100_000 }, soldier: { touch: 0 } } });
    // The hall's prisoner may stay walled up.
    const monsters = ({ state }) =>
      state.actors.filter((actor) => actor.side === 'monster' && !actor.owner && actor.id !== 'prisoner');
    for (const seed of seeds(2)) {
      const run = play(level, seed).run(300, rusher(monsters));
      const evokers = run.events('actor:spawned', { kind: 'evoker' });
      const casts = evokers.map((evoker) => run.events('spell:cast', { id: evoker.id, spell: 'fangs' }).length);
      expect(run.state.ending?.outcome).toBe('won');
      expect(Math.min(...casts)).toBeGreaterThanOrEqual(2);
      expect(casts).not.toEqual([]);
    }
  },
);

describe('nine-courts', () => {
  const level = levelOf(fileOf('nine-courts'));
  const soldiers = level.actors.filter(({ kind }) => kind === 'soldier');

  it('has nine courts of 14 × 14 or more, each with a soldier and a crystal, and starts outside them all', () => {
    expect(new Set(soldiers.map(({ zone }) => zone)).size).toBe(9);
    for (const { zone } of soldiers) {
      expect(Math.min(zone.to.x - zone.from.x, zone.to.z - zone.from.z) + 1).toBeGreaterThanOrEqual(14);
      expect(level.items.filter(({ at }) => zoneHolds(zone, at))).toHaveLength(1);
      expect(zoneHolds(zone, level.player.at)).toBe(false);
    }
  });

  it('has no place from which Jump and Bolt kill the evoker without a bite', () => {
    const file = fileOf('nine-courts');
    const duel = levelOf({ ...file, actors: file.actors.filter(({ kind }) => kind === 'evoker') });
    const places = placesWithin(navOf(duel.grid), duel.actors[0].at, 12, { maxDrop: Infinity }).map(({ at }) => at);
    const isFreeKill = ({ x, y, z }) => {
      const run = play(duel).put('player', x, z, y);
      const isOver = () => run.player.health < 20 || !run.world.living.has('evoker') || run.state.tick > ticks(20);
      run.until(isOver, { jump: true, bolt: true });
      return !run.world.living.has('evoker');
    };
    expect(places.length).toBeGreaterThan(100);
    expect(places.filter(isFreeKill)).toEqual([]);
  });

  it('lets each soldier reach every cell of its zone that the player can', () => {
    const nav = navOf(level.grid);
    const players = placesWithin(nav, level.player.at, Infinity, { maxDrop: Infinity });
    for (const { at, zone } of soldiers) {
      const own = new Set(placesWithin(nav, at, Infinity, { bounds: zone }).map(({ node }) => node));
      expect(players.filter((place) => zoneHolds(zone, place.at) && !own.has(place.node)).length).toBe(0);
    }
  });
});

it('rewards hiding over shooting in sentry-maze', () => {
  const file = fileOf('sentry-maze');
  const unarmed = levelOf({ ...file, tuning: { ...file.tuning, player: { range: 0 } } });
  const shooter = () => rusher(({ state }) => state.actors.filter(({ kind }) => kind === 'sentry'));
  expect(wins(outcomes(unarmed, autoFight, 5))).toBeGreaterThanOrEqual(4);
  expect(wins(outcomes(levelOf(file), shooter, 5))).toBeLessThanOrEqual(1);
});

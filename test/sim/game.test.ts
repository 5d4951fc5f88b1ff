import { describe, expect, it } from 'vitest';
import { createGame } from '../../src/library.ts';
import { field, levelFile } from '../scene.ts';

const level = levelFile({ plan: field(14, 5, { P: [0, 2], S: [12, 2], C: [2, 2], E: [13, 0] }) });
const play = (game, ticks, input = {}) => Array.from({ length: ticks }, () => game.step(input)).flat();

describe('createGame', () => {
  it('takes a level as text or parsed, and gives each tick’s events', () => {
    const [parsed, text] = [level, `// mine\n${JSON.stringify(level)}`].map((each) =>
      createGame({ level: each, seed: 7 }),
    );
    expect(play(parsed, 60, { move: [1, 0] })).toEqual(play(text, 60, { move: [1, 0], dash: undefined }));
    expect([parsed.outcome, parsed.step()]).toEqual(['won', []]);
    expect(parsed.summary()).toEqual({ ...text.summary(), type: 'summary', seed: 7, outcome: 'won' });
  });

  it('clones into a game that goes on alike, and leaves the first alone', () => {
    const [game, twin] = [createGame({ level }), createGame({ level })];
    play(game, 30);
    play(twin, 30);
    const clone = game.clone();
    play(game.clone(), 100, { move: [0, 1] });
    const events = play(twin, 200);
    expect([play(game, 200), play(clone, 200)]).toEqual([events, events]);
    expect([game.summary(), clone.summary()]).toEqual([twin.summary(), twin.summary()]);
  });

  it('observes what a player sees, as a copy, with each event once and no soldier’s plan', () => {
    const [game, twin] = [createGame({ level }), createGame({ level })];
    expect(play(game, 1).map(({ type }) => type)).toContain('patrol:planned');
    play(twin, 1);
    const seen = game.observe();
    expect(seen).toMatchObject({ tick: 1, self: { at: [0.5, 3, 2.5], health: 20 }, items: [{ id: 'crystal-1' }] });
    expect(seen.actors).toContainEqual(expect.objectContaining({ id: 'soldier-1', goal: 'patrol' }));
    expect(seen.events.map(({ type }) => type)).not.toContain('patrol:planned');
    expect(game.observe().events).toEqual([]);
    seen.self.at[0] = seen.items[0].at[0] = 9;
    expect(game.summary()).toEqual(twin.summary());
  });

  it.each([
    [undefined, 'options: expected an object'],
    [{}, 'options.level: this is required'],
    [{ level, seed: -1 }, 'options.seed: expected a whole number'],
    [{ level, sead: 1 }, 'Did you mean "seed"?'],
    [{ level, tuning: { soldier: { rang: 1 } } }, 'options.tuning.soldier.rang'],
    [{ level: { ...level, mode: 'x', radius: 'y' } }, /mode: .*\nradius: /],
  ])('names what is wrong in its options (%#)', (options, message) => {
    expect(() => createGame(options)).toThrow(message);
  });

  it('names what is wrong in an input, and runs no tick', () => {
    const game = createGame({ level });
    expect(() => game.step({ move: [NaN, 0] })).toThrow('input.move: expected a direction');
    expect(game.summary().ticks).toBe(0);
  });
});

describe('a mod', () => {
  const modOf = (fields) => (api) => ({
    kinds: [
      {
        name: 'rock',
        side: 'monster',
        body: 'walker',
        tunables: { speed: api.speed(1) },
        goals: [{ name: 'rest' }],
        ...fields(api),
      },
    ],
  });
  const rocky = levelFile({ plan: ['P....R'], cast: { R: { kind: 'rock' } } });
  const gameWith = (fields, more = {}) => createGame({ level: rocky, mods: [modOf(fields)], ...more });
  const fail = () => {
    throw new Error('oops');
  };

  it('adds a kind that can be placed and tuned, in its own game alone', () => {
    const roll = (api) => ({
      goals: [{ name: 'roll', tick: (self, world) => api.travel(self, world, world.player.at, self.tuning.speed) }],
    });
    const game = gameWith(roll, { tuning: { rock: { speed: 2 } } });
    play(game, 60);
    expect(game.observe().actors).toMatchObject([{ kind: 'rock', goal: 'roll', at: [expect.closeTo(3.5), 3, 0.5] }]);
    expect(() => createGame({ level: rocky })).toThrow(/"rock" is not a kind.* If a mod adds it/);
  });

  it.each([
    [{ name: 'brute' }, 'mods[0]: the kind name "brute" is already taken by the game'],
    [{ name: 'Rock' }, 'kinds[0].name: expected a name of lower-case letters'],
    [{ side: undefined }, 'kinds[0].side: this is required'],
    [{ tunables: { speed: 4 } }, 'kinds[0].tunables.speed: expected a tunable'],
    [{ tunables: {} }, 'kinds[0].tunables.speed: this is required'],
    [{ goals: [{ name: 'a', tik() {} }] }, 'Did you mean "tick"?'],
    [{ goals: [{ name: 'a' }, { name: 'a' }] }, 'used twice'],
    [{ look: { model: 'dragon' } }, '"dragon" is not a built-in model'],
    [{ sounds: { goals: { rust: 'roar' } } }, 'Did you mean "rest"?'],
    [{ summons: ['vax'] }, 'Did you mean "vex"?'],
  ])('with %j is refused, with the cause', (fields, message) => {
    expect(() => gameWith(() => fields)).toThrow(message);
  });

  it('can’t repeat another mod’s kind', () => {
    expect(() => createGame({ level: rocky, mods: [modOf(() => ({})), modOf(() => ({}))] })).toThrow(
      'mods[1]: the kind name "rock" is already taken by mods[0]',
    );
  });

  it.each([
    [
      'a goal',
      () => ({ goals: [{ name: 'roll', tick: (_self, { state }) => state.tick === 12 && fail() }] }),
      'mods[0] failed at tick 12, in rock’s goal roll.tick: oops',
    ],
    ['a sense', () => ({ sense: fail }), 'at tick 0, in rock.sense: oops'],
    ['a hazard', () => ({ hazard: () => ({ reason: 'x', damage: 1, risk: fail }) }), 'in rock.hazard.risk: oops'],
    ['an answer', () => ({ goals: [{ name: 'roll', canStart() {} }] }), /goal roll.canStart: .* must answer/],
    [
      'a speed',
      (api) => ({ goals: [{ name: 'roll', tick: (self, world) => api.travel(self, world, world.player.at) }] }),
      'Is a speed',
    ],
    ['a blackboard', () => ({ createBlackboard: () => ({ fail }) }), 'in rock.createBlackboard'],
    [
      'a shot',
      (api) => ({ sense: (self, world) => api.fireStraight(self, world, world.player, self.tuning.typo, 9) }),
      'in rock.sense: damage must be',
    ],
    [
      'a cooldown',
      (api) => ({ sense: (_self, world) => api.notBefore(world.tick + 60, world) }),
      'readyAt must be a tick',
    ],
    ['its sight', (api) => ({ sense: api.perceivedHeroes }), '`sensors` must be given'],
    ['its range', (api) => ({ sensors: api.monsterSensors }), 'tunables.range: api.monsterSensors needs this'],
    ['its own function', fail, 'mods[0]: oops'],
  ])('is named when %s fails', (_what, fields, message) => {
    expect(() => play(gameWith(fields), 20, { auto: true })).toThrow(message);
  });
});

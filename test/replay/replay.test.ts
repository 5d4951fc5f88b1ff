import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isReplay, readReplay, refuseIfReplayTooLarge, writeReplay } from '../../src/replay/replay-file.ts';
import { playReplay, recordRun, replayOf } from '../../src/replay/replay.ts';
import { createRecording, MAX_TICKS, record } from '../../src/replay/recording.ts';
import { AT_REST, BadInput, BUILT_IN_CATALOG, createBus, hashState, startSimulation } from '../../src/sim/index.ts';
import { sketched } from '../app/session.ts';
import { field, FLOOR } from '../scene.ts';

const yard = sketched({ plan: field(12, 12, { P: [1, 1], S: [9, 9] }), tuning: { soldier: { touch: 0 } } });
const read = (text: string) => readReplay(text, BUILT_IN_CATALOG);

function recorded() {
  const simulation = startSimulation(yard.level, 7, createBus(console.error), { soldier: { range: 9 } });
  const recorder = recordRun(simulation.world, { ...yard, seed: 7 });
  for (let tick = 0; tick < 200; tick++) {
    const move = tick < 130 ? { x: 0, z: -0 } : { x: Math.sin(tick), z: 1 / 3 };
    const command = { ...AT_REST, move, dash: tick === 150, throw: tick === 160 ? { x: 1e-7, z: 2 } : null };
    simulation.step(command);
    recorder.add({ note: tick < 100 ? '<b>waiting</b>' : '走' });
  }
  return { text: recorder.text(), hash: hashState(simulation.world.state) };
}

const { text, hash } = recorded();
const edited = (change: (file) => unknown): string => {
  const file = JSON.parse(text);
  change(file);
  return JSON.stringify(file);
};

function played(replay: string) {
  const player = playReplay(read(replay), createBus(console.error));
  while (!player.isOver) player.step();
  return player;
}

describe('a replay', () => {
  it('ends on the recorded hash, and keeps each note once', () => {
    const player = played(text);
    expect([hashState(player.world.state), player.difference()]).toEqual([hash, undefined]);
    expect(read(text).notes).toEqual([
      [0, '<b>waiting</b>'],
      [100, '走'],
    ]);
    expect([isReplay(text), isReplay(yard.source)]).toEqual([true, false]);
    expect(writeReplay(read(text))).toBe(text);
  });

  it('plays on under other rules, and says from which second it differs', () => {
    const player = played(edited((file) => (file.tuning.player.speed = 1)));
    expect(player.world.state.tick).toBe(200);
    expect(player.difference()).toContain('from second 2 on');
  });

  it('opens with kinds, tunables and goals that are gone, if the level does without them', () => {
    const older = edited(({ tuning }) => {
      tuning.puffball = { speed: 1 };
      tuning.soldier.gone = 1;
      tuning.soldier.goals.push('gone');
      delete tuning.sheep;
    });
    expect(played(older).difference()).toBeUndefined();
  });

  it('of format 1 opens and plays in every release', () => {
    const stored = String.raw`{ "fangfall": "replay", "format": 1, "name": "step", "seed": 5, "ticks": 30,
      "hash": "0123456789abcdef",
      "level": "{ \"format\": 1, \"layers\": [[\"####\"]], \"player\": { \"at\": [0, 1, 0] } }",
      "tuning": { "player": { "speed": 3 } }, "goals": [],
      "changes": [{ "tick": 10, "tuning": { "player": { "speed": 2 } }, "goals": [["player", ["obey"]]] }],
      "commands": "20,1,0;10js,0,0,2,-0.5;", "notes": [[0, "east"]], "hashes": "0123456701234567" }`;
    const { state, player } = played(stored).world;
    expect([state.tick, player.tuning.speed, player.at.x > 0.7]).toEqual([30, 2, true]);
    expect(read(stored).script[1]).toEqual({
      tick: 20,
      command: { ...AT_REST, jump: true, sneak: true, throw: { x: 2, z: -0.5 } },
    });
  });

  it('holds the longest run in a small file', () => {
    const fingerprints = Array.from({ length: MAX_TICKS / 60 + 1 }, () => '01234567');
    const script = Array.from({ length: MAX_TICKS / 12 }, (_, index) => ({
      tick: index * 12,
      command: { ...AT_REST, jump: index % 2 === 0 },
    }));
    const long = writeReplay({ ...read(text), script, fingerprints, end: MAX_TICKS });
    expect(long.length).toBeLessThan(1e6);
    expect(read(long).script.at(-1)).toEqual(script.at(-1));
  });

  it('holds the start of a run that outlasts the limit, whose later commands are let go', () => {
    const { state } = startSimulation(yard.level, 7, createBus(console.error)).world;
    const recording = createRecording(state, { kinds: state.tuning, goals: new Map() }, []);
    recording.fingerprints = Array.from({ length: MAX_TICKS / 60 }, () => '01234567');
    record(recording, AT_REST, { ...state, tick: MAX_TICKS - 1 });
    for (let tick = MAX_TICKS; tick < MAX_TICKS + 9000; tick++) {
      record(recording, { ...AT_REST, jump: tick % 2 === 0 }, { ...state, tick });
    }
    expect(recording.script.length).toBeLessThan(4000);
    expect(read(writeReplay(replayOf({ ...yard, seed: 7 }, recording, state)))).toMatchObject({
      end: MAX_TICKS,
      script: [{ tick: 0 }, { tick: MAX_TICKS - 1 }],
      last: { hash: undefined },
    });
  });

  it.each([
    ['damaged or cut short', text.slice(0, -40)],
    ['damaged or cut short', `{"fangfall":"replay","notes":${'['.repeat(4e6)}`],
    ['a newer version', edited((file) => (file.format = 3))],
    ['limit of 4 hours', edited((file) => (file.ticks = 1e12))],
    ['more changes of tuning than', edited((file) => (file.changes = Array(100_001).fill({ tick: 0, tuning: {} })))],
    ['damaged at commands', edited((file) => (file.commands = '200,1e999,0;'))],
    ['damaged at commands', edited((file) => (file.commands = '199,1,0;'))],
    ['damaged at notes.0.1', edited((file) => (file.notes[0][1] = {}))],
    ['damaged at tuning.player.speed', edited((file) => (file.tuning.player.speed = 'fast'))],
    [
      'needs the kind "puffball"',
      edited((file) => {
        file.level = file.level.replace('"kind":"soldier"', '"kind":"puffball"');
        file.tuning.puffball = {};
      }),
    ],
  ])('is refused with “%s”', (message, bad) => {
    expect(() => read(bad)).toThrow(message);
  });

  it('is refused by its size alone', () => {
    expect(() => refuseIfReplayTooLarge(2 ** 27 + 1)).toThrow('limit of 128 MB');
  });

  it('plays or gives a message, however it is damaged', () => {
    const word = fc.constantFrom(
      'player',
      'soldier',
      'soldier-1',
      'goals',
      'speed',
      'chase',
      '__proto__',
      'constructor',
    );
    const tuning = fc.dictionary(word, fc.dictionary(word, fc.oneof(fc.double(), fc.array(word), fc.jsonValue())));
    const goals = fc.array(fc.tuple(word, fc.array(word)));
    const changes = fc.array(fc.record({ tick: fc.nat(220), tuning, goals }), { maxLength: 2 });
    const anyField = fc.tuple(fc.constantFrom(...Object.keys(JSON.parse(text))), fc.jsonValue());
    const fields = fc.oneof(
      anyField.map((entry) => Object.fromEntries([entry])),
      fc.record({ tuning, goals, changes }, { requiredKeys: [] }),
    );
    const damage = fc.oneof(
      fields.map((some) => edited((file) => Object.assign(file, some))),
      fc
        .tuple(fc.nat(text.length), fc.nat(3), fc.constantFrom('', '9', '-', 'e', '"', ';', ',', '\\', '\u001b'))
        .map(([place, cut, typed]) => text.slice(0, place) + typed + text.slice(place + cut)),
    );
    fc.assert(
      fc.property(damage, (bad) => {
        try {
          played(bad).difference();
        } catch (error) {
          if (!(error instanceof BadInput)) throw error;
          expect(error.message).not.toContain('\u001b');
        }
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

it('stores what auto-fight did, so that another auto-fight plays the same run', () => {
  const arena = sketched({ plan: field(12, 12, { P: [1, 1], B: [9, 9], C: [10, 2] }) });
  const simulation = startSimulation(arena.level, 7, createBus(console.error));
  const recorder = recordRun(simulation.world, { ...arena, seed: 7 });
  for (let tick = 0; tick < 400; tick++) {
    simulation.step({ ...AT_REST, auto: true });
    recorder.add();
  }
  const file = JSON.parse(recorder.text());
  const playedWith = (goals: string[]) => {
    const tuning = { ...file.tuning, player: { ...file.tuning.player, goals } };
    const player = playReplay(read(JSON.stringify({ ...file, tuning })), createBus(console.error));
    while (!player.isOver) player.step();
    return player;
  };
  expect(hashState(playedWith(file.tuning.player.goals).world.state)).toBe(file.hash);
  const idle = playedWith(['obey', 'stand-by']);
  expect([idle.difference(), idle.world.player.at]).toEqual([undefined, simulation.world.player.at]);
});

it('lets others steer round the hero alike, whether auto-fight or a player gives the commands', () => {
  const level = sketched({
    plan: ['P........S.C'],
    cast: { S: { route: [{ at: [0, FLOOR, 0] }], set: { range: 0, touch: 0 } } },
  });
  const simulation = startSimulation(level.level, 7, createBus(console.error));
  const recorder = recordRun(simulation.world, { ...level, seed: 7 });
  for (let tick = 0; tick < 180; tick++) {
    simulation.step({ ...AT_REST, auto: true });
    recorder.add();
  }
  const file = JSON.parse(recorder.text());
  const byHand = { ...file, commands: file.commands.replaceAll('r', '') };
  expect(byHand.commands).not.toBe(file.commands);
  expect(played(JSON.stringify(byHand)).difference()).toBeUndefined();
});

it('gives a replay the rule of 0.2.0 for each tunable that it lacks', () => {
  expect(read(text).tuning.kinds.player).toMatchObject({ charges: 2, lockout: false });
  expect(read(edited((file) => (file.tuning = {}))).tuning.kinds).toMatchObject({
    player: { charges: 0, lockout: true },
    evoker: { friendlyFire: false, lingers: 0 },
  });
});

import { describe, expect, it } from 'vitest';
import { EFFECTS } from '../../src/audio/effects.ts';
import { createMusic, INSTRUMENTS, threatIn } from '../../src/audio/music.ts';
import { listenForCues } from '../../src/audio/cues.ts';
import { lengthOf, synthesise } from '../../src/audio/synth.ts';
import { createVoices, MAX_VOICES } from '../../src/audio/voices.ts';
import { startRun } from '../../src/app/run/run.ts';
import { AT_REST, createBus } from '../../src/sim/index.ts';
import { COMPASS } from '../../src/ai/spatial/vector.ts';
import { sketched } from '../app/session.ts';
import { EAST, field, WEST, type Sketch } from '../scene.ts';

function recorder() {
  const played = [];
  return { played, play: (_channel, spec, voice) => void played.push({ spec, ...voice }) };
}

it.each(Object.entries({ ...EFFECTS, ...INSTRUMENTS }))(
  '%s has its level, and starts and ends without a click',
  (_name, spec) => {
    const samples = synthesise(spec, 24_000);
    expect(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0)).toBeCloseTo(spec.peak);
    expect(Math.max(Math.abs(samples[0]), Math.abs(samples.at(-3)))).toBeLessThan(0.001);
  },
);

describe('a run', () => {
  function listenTo(sketch: Sketch) {
    const bus = createBus(console.error);
    const takeCues = listenForCues(bus);
    const run = startRun(sketched(sketch), { seed: 1, easier: false, tuning: {} }, bus);
    /** Three ticks to a frame. */
    const hear = (seconds: number, command = {}) =>
      Array.from({ length: 20 * seconds }, () => {
        for (let tick = 0; tick < 3; tick++) run.step({ ...AT_REST, ...command });
        return takeCues(run.world).map(({ effect }) => effect);
      }).flat();
    return { run, hear, takeCues };
  }

  it('sounds a chase, a dash, an escape, a jump and a win', () => {
    const { hear } = listenTo({ plan: ['C..............P...S'], tuning: { soldier: { speed: 1 } } });
    const heard = [...hear(2, { ...WEST, dash: true }), ...hear(0.05, { jump: true }), ...hear(1), ...hear(2, WEST)];
    expect(heard).toContain('step');
    const told = heard.filter((effect) => effect !== 'step' && effect !== 'march');
    expect(told).toEqual(['alert', 'dash', 'escape', 'jump', 'land', 'crystal', 'won']);
  });

  it('sounds each spell, each fang and a fight', () => {
    const { hear } = listenTo({
      plan: field(24, 5, { P: [7, 2], E: [1, 2] }),
      tuning: { evoker: { speed: 0, health: 500 } },
    });
    const heard = hear(9, { bolt: true });
    expect(heard).toEqual(expect.arrayContaining(['summon', 'vexes', 'fangs', 'bolt', 'hit', 'hurt', 'slain']));
    expect(['rise', 'bite'].map((name) => heard.filter((effect) => effect === name).length)).toEqual([16, 16]);
    expect(listenTo({ plan: ['E.H................P'] }).hear(3)).toEqual(expect.arrayContaining(['wololo', 'bleat']));
  });

  it('sounds a cast, a pin and its end, and stone that cracks and falls', () => {
    const { hear } = listenTo({ plan: ['P......S.%'], tuning: { soldier: { speed: 0, range: 1 } } });
    const told = hear(5, { cast: { x: 1, z: 0 } }).filter((effect) => effect !== 'rise' && effect !== 'bite');
    expect(told).toEqual(['cast', 'crack', 'pin', 'collapse', 'freed']);
  });

  it('sounds no kill when a decoy fades', () => {
    const { run, hear } = listenTo({ plan: ['C..............P'], tuning: { player: { decoyFor: 1 } } });
    const decoys = () => run.world.state.actors.filter(({ kind }) => kind === 'decoy');
    hear(0.1, { ...WEST, dash: true });
    expect(decoys()).toHaveLength(1);
    expect(hear(2)).not.toContain('slain');
    expect(decoys()).toHaveLength(0);
  });

  it('has no steps for a hero who sneaks or walks on carpet, among guards', () => {
    const { hear } = listenTo({ plan: ['P.......============.........#G'] });
    expect([...hear(0.05), ...hear(3.2, { ...EAST, sneak: true }), ...hear(2, EAST)]).toEqual(['crouch']);
    expect(hear(1.5, EAST)).toContain('step');
  });

  it('sounds a pebble, the guard who goes to look, and a lamp that goes out and is lit again', () => {
    const actors = [{ kind: 'guard', at: [18, 3, 0], facing: 'west' }];
    const { hear } = listenTo({ plan: ['P........M...........'], actors, tuning: { guard: { range: 5 } } });
    const heard = [
      ...hear(0.1, { bolt: true }),
      ...hear(0.8, EAST),
      ...hear(0.05, { throw: { x: 10, z: 0 } }),
      ...hear(0.8, WEST),
      ...hear(20),
    ];
    expect(heard).toEqual(expect.arrayContaining(['lamp-out', 'throw', 'pebble', 'puzzled', 'grumble', 'lamp-lit']));
  });

  it('follows calm, suspicion and a hunt, in its effects and its music, until the exit opens again', () => {
    const actors = [{ kind: 'guard', at: [14, 3, 0], facing: 'west' }];
    const { run, hear } = listenTo({
      plan: ['QMP............'],
      actors,
      tuning: { player: { lockout: true }, guard: { speed: 0, searchFor: 2 } },
    });
    const threats: number[] = [];
    const heard = [{}, EAST, {}, {}, WEST, {}, {}, {}, {}, {}, {}, {}, {}, {}, {}].flatMap((command) => {
      const effects = hear(0.7, command);
      if (threats.at(-1) !== threatIn(run.world)) threats.push(threatIn(run.world));
      return effects.filter((effect) => effect !== 'step' && effect !== 'puzzled');
    });
    expect(heard).toEqual(['notice', 'alert', 'shout', 'escape', 'exit']);
    expect([threats.slice(0, 3), threats.at(-1)]).toEqual([[0, 0.4, 1], 0]);
  });

  it('is silent through a seek, back or on to its end', () => {
    const { run, hear, takeCues } = listenTo({ plan: ['P.........S'] });
    expect(hear(4, { ...EAST, dash: true })).toContain('lost');
    for (const tick of [0, 30, run.recording.end]) {
      run.seek(tick);
      expect(takeCues(run.world)).toEqual([]);
    }
  });
});

describe('voices', () => {
  const at = { x: 0, y: 0, z: 0 };

  function voiceOf(x: number, forward = COMPASS.north) {
    const mixer = recorder();
    createVoices(mixer)([{ effect: 'alert', at: { ...at, x } }], { at, forward }, 0);
    return mixer.played[0];
  }

  it('come from the side of the picture that the sound is on, and fade with distance', () => {
    expect([voiceOf(5), voiceOf(-5), voiceOf(5, COMPASS.south)].map(({ pan }) => Math.sign(pan))).toEqual([1, -1, -1]);
    expect(voiceOf(15).gain).toBeLessThan(voiceOf(5).gain);
    expect(voiceOf(40)).toBeUndefined();
  });

  it('are few among a thousand cues a frame, and leave one for the player', () => {
    const mixer = recorder();
    const voice = createVoices(mixer);
    const others = Object.keys(EFFECTS).filter((effect) => effect !== 'jump');
    const din = Array.from({ length: 1000 }, (_, index) => ({ effect: others[index % others.length], at }));
    for (let now = 0; now < 3; now += 1 / 60) {
      voice(din, { at, forward: COMPASS.north }, now);
      const sounding = mixer.played.filter(({ spec, when, rate }) => when + lengthOf(spec) / rate > now);
      expect(sounding.length).toBeLessThanOrEqual(MAX_VOICES);
    }
    voice([...din, { effect: 'jump' }], { at, forward: COMPASS.north }, 3);
    expect(mixer.played.at(-1).spec).toBe(EFFECTS.jump);
  });
});

describe('the music', () => {
  it('quickens and takes up a drum in a chase, and eases afterwards', () => {
    const mixer = recorder();
    const music = createMusic(mixer);
    for (let now = 0; now < 30; now += 0.1) music(now >= 10 && now < 20 ? 1 : 0, now);
    const count = (name: string, from: number) =>
      mixer.played.filter(({ spec, when }) => spec === INSTRUMENTS[name] && when >= from && when < from + 4).length;
    expect(count('harp', 11)).toBeGreaterThan(1.5 * count('harp', 1));
    expect([1, 11, 26].map((from) => count('drum', from) > 0)).toEqual([false, true, false]);
  });

  it('does not play all that it missed after a stall', () => {
    const mixer = recorder();
    const music = createMusic(mixer);
    music(0, 0);
    music(0, 60);
    expect(mixer.played.length).toBeLessThan(10);
  });
});

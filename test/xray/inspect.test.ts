import { describe, expect, it } from 'vitest';
import { ticks } from '../../src/sim/index.ts';
import { involves, latest, spansOf, verdictOn } from '../../src/xray/inspect.ts';
import { explain } from '../../src/xray/texts/reasons.ts';
import { hashOf, playTo, runOf, sketched } from '../app/session.ts';

const hall = sketched({
  plan: ['E.......P.............'],
  tuning: { evoker: { speed: 0, damage: 0, spells: ['fangs'] } },
});

function hallAt(seconds: number) {
  const { run } = runOf(hall);
  playTo(run, ticks(seconds));
  return run;
}

describe('the inspector', () => {
  it('says why each goal above the running one does not run', () => {
    const { world } = hallAt(2.7);
    const { verdicts } = world.living.get('evoker-1').mind;
    expect(verdicts.slice(0, 3).map((verdict) => explain(verdict, world))).toEqual([
      'it doesn’t know this spell',
      'cooling down, 2.3 s',
      'it doesn’t know this spell',
    ]);
  });

  it('says “can’t interrupt” only of a goal that would start', () => {
    const { world } = hallAt(0.5);
    const evoker = world.living.get('evoker-1');
    expect([evoker.mind.goal, explain(verdictOn('summon', evoker, world), world)]).toEqual([
      'fangs',
      'it doesn’t know this spell',
    ]);

    const run = hallAt(0.5);
    run.retune({ evoker: { spells: ['summon', 'fangs'] } });
    playTo(run, ticks(0.6));
    const hash = hashOf(run);
    expect(explain(verdictOn('summon', run.world.living.get('evoker-1'), run.world))).toBe(
      'can’t interrupt the running goal',
    );
    expect(hashOf(run)).toBe(hash);
  });

  it('no longer says “switched off” of a goal that is switched on again, even before the next tick', () => {
    const run = hallAt(0.5);
    const goals = run.goalsOf('evoker-1');
    const code = () => verdictOn('fangs', run.world.living.get('evoker-1'), run.world)?.code;
    run.setGoals('evoker-1', ['rest']);
    playTo(run, ticks(0.5) + 1);
    expect(code()).toBe('switched-off');
    run.setGoals('evoker-1', goals);
    expect(code()).toBeUndefined();
  });

  it('lays the goals out in time, up to the tick that is on show', () => {
    expect(spansOf(hallAt(9).recording, 'evoker-1', ticks(6))).toEqual([
      { goal: 'fangs', from: 0, to: 120 },
      { goal: 'watch', from: 120, to: 300 },
      { goal: 'fangs', from: 300, to: 360 },
    ]);
  });

  it('still knows a goal that began before the tape does', () => {
    expect(spansOf(hallAt(80).recording, 'player', ticks(80))).toEqual([{ goal: 'obey', from: 0, to: ticks(80) }]);
  });

  it('lists an actor’s events newest first, with a spell’s fangs as one', () => {
    const entries = latest(hallAt(9).recording, 100, 2, (event) => involves(event, 'evoker-1'));
    expect(entries.map(({ event, count }) => [event.type, count])).toEqual([
      ['fang:placed', 16],
      ['spell:cast', 1],
    ]);
  });
});

/** What the four levels with guards promise, on top of levels.test.ts. `npm run fairness` measures them over fifty seeds. */
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { HEISTS } from '../../src/app/levels/built-in-levels.ts';
import { commandAt, readLevel, readScript } from '../../src/sim/index.ts';
import { play } from '../scene.ts';

describe.each(HEISTS)('%s', (id) => {
  const level = readLevel(readFileSync(`assets/levels/${id}.json`, 'utf8'), id);

  it('is won unseen and within par by its script (after a change, `npm run record:heists` makes a new one)', () => {
    const script = readScript(readFileSync(`test/assets/scripts/${id}.json`, 'utf8'));
    const { state } = play(level).run(level.par.seconds, (world) => commandAt(script, world.state.tick));
    expect([state.ending?.outcome, state.unseen]).toEqual(['won', true]);
  });

  it('lets a player stand at the start and watch, with no guard the wiser', () => {
    const run = play(level).run(90);
    expect(run.events('goal:started').filter(({ goal }) => goal === 'chase' || goal === 'investigate')).toEqual([]);
  });
});

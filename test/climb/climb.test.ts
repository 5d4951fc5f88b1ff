import { describe, expect, it } from 'vitest';
import { BOON_NAMES, BOONS, rankOf } from '../../src/climb/boons.ts';
import { endAttempt, offersOf, setupOf, takeBoon } from '../../src/climb/climb.ts';
import { outlineOf, type Climb } from '../../src/climb/saved.ts';
import { EAST, levelOf, seeds, WEST, type Driver } from '../scene.ts';
import { CORRIDOR, enterCastle, newClimb, withCastles } from './play-climb.ts';

const FRESH = newClimb(1);
const start = withCastles(FRESH, CORRIDOR);

const attempt = (climb: Climb, driver: Driver): Climb => endAttempt(climb, enterCastle(climb).run(120, driver).world);

const pointsIn = ({ results }: Climb) =>
  Object.fromEntries(results.at(-1)!.tally.map(({ name, points }) => [name, points]));

it('has the same nine castles for a seed, of changing themes, from difficulty 1 to 10', () => {
  expect(newClimb(1)).toEqual(FRESH);
  const { castles } = newClimb(2);
  expect(castles.map(({ source }) => source)).not.toEqual(FRESH.castles.map(({ source }) => source));
  expect(castles.map(({ difficulty }) => difficulty)).toEqual([1, 2, 3, 4, 5, 6, 7, 9, 10]);
  expect(castles.filter(({ theme }, index) => theme === castles[index + 1]?.theme)).toEqual([]);
  expect(castles.filter(({ theme }) => theme === 'heist')).toHaveLength(3);
});

describe('health', () => {
  it('carries over, with 5 back for a win', () => {
    const won = attempt(withCastles({ ...start, health: 30 }, { plan: ['P.X.C'] }), EAST);
    expect(won.health).toBe(30 - 4 + 5);
    expect(enterCastle(takeBoon(won, 'decoy')).player.health).toBe(31);
    expect(attempt(start, EAST).health).toBe(50);
  });

  it('pays for each catch, and the Climb ends when it is gone', () => {
    let climb = start;
    const healths = seeds(5).map(() => (climb = attempt(climb, WEST)).health);
    expect(healths).toEqual([40, 30, 20, 10, 0]);
    expect(climb.stage).toBe('over');
    expect(outlineOf(climb).marks.slice(0, 2)).toEqual(['lost', 'ahead']);
  });

  it('and points can’t be farmed by losing on purpose', () => {
    const climb = withCastles({ ...start, health: 20 }, { ...CORRIDOR, plan: ['S.....LLLLLLLLLLCP..C'] });
    const lost = attempt(climb, WEST);
    expect([lost.health, outlineOf(lost).score, lost.stage]).toEqual([10, 0, 'castle']);
    expect(pointsIn(attempt(lost, WEST))).toMatchObject({ crystals: 25, unseen: 0, seconds: 0 });
  });
});

describe('the score', () => {
  it('comes from crystals, from going unseen at the first try, and from speed', () => {
    expect(pointsIn(attempt(start, EAST))).toEqual({ crystals: 25, escapes: 0, unseen: 100, seconds: 30 });
    expect(pointsIn(attempt(attempt(start, WEST), EAST))).toMatchObject({ unseen: 0 });
  });

  it('comes from six escapes at most, which cost the bonuses', () => {
    const soldier = { speed: 0, speedPerEscape: 0, rangePerEscape: 0, furiousAfter: 99, relentlessAfter: 99 };
    const climb = withCastles(start, { ...CORRIDOR, plan: ['S.......P.........C'], tuning: { soldier } });
    const teaser: Driver = ({ state, player }) =>
      state.score >= 20 || (state.actors[1].mind.goal === 'chase' && player.at.x < 7)
        ? EAST
        : state.actors[1].mind.goal === 'chase'
          ? {}
          : WEST;
    expect(pointsIn(attempt(climb, teaser))).toEqual({ crystals: 25, escapes: 150, unseen: 0, seconds: 0 });
  });

  it('in a keep comes from staying unhurt', () => {
    const unhurtIn = (row: string) => pointsIn(attempt(withCastles(start, { plan: [row] }, 'keep'), EAST)).unhurt;
    expect([unhurtIn('P..C'), unhurtIn('P.XC')]).toEqual([100, 0]);
  });
});

describe('boons', () => {
  function climbToTop(seed: number, choice: number) {
    const offers: string[][] = [];
    let climb = attempt({ ...start, seed }, EAST);
    while (climb.stage === 'boon') {
      offers.push(offersOf(climb));
      climb = attempt(takeBoon(climb, offersOf(climb)[choice]), EAST);
    }
    return { climb, offers };
  }

  it('come in eight offers of three, which depend on the seed and not on what was taken', () => {
    const { climb, offers } = climbToTop(5, 0);
    expect(offers.map((offer) => new Set(offer).size)).toEqual(Array(8).fill(3));
    expect(climbToTop(5, 2).offers).toEqual(offers);
    expect(climbToTop(6, 0).offers).not.toEqual(offers);
    for (const name of BOON_NAMES) expect(rankOf(name, offers.flat())).toBeLessThanOrEqual(BOONS[name].ranks.length);
    expect(pointsIn(climb).health).toBe(250);
  });

  it.each(BOON_NAMES)('%s is tuning that a level file may have, and each rank differs', (name) => {
    let climb = start;
    const rows = seeds(3).map(() => setupOf((climb = takeBoon(climb, name))).tuning);
    for (const tuning of rows) expect(levelOf({ plan: ['P'], tuning }).tuning).toEqual(tuning);
    expect(new Set(rows.map((row) => JSON.stringify(row))).size).toBe(3);
    expect(BOONS[name].themes.length).toBeGreaterThanOrEqual(2);
  });
});

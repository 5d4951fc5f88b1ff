import { describe, expect, it } from 'vitest';
import { BOON_NAMES, BOONS, OFFERED, rankOf } from '../../src/climb/boons.ts';
import { castleOf, endAttempt, setupOf, takeBoon } from '../../src/climb/climb.ts';
import { doorsOf, planDoors } from '../../src/climb/doors.ts';
import { outlineOf, type Climb } from '../../src/climb/saved.ts';
import { EAST, levelOf, seeds, WEST, type Driver } from '../scene.ts';
import { CORRIDOR, enterCastle, newClimb, offersOf, withCastles } from './play-climb.ts';

const FRESH = newClimb(1);
const start = withCastles(FRESH, CORRIDOR);

const attempt = (climb: Climb, driver: Driver): Climb => endAttempt(climb, enterCastle(climb).run(120, driver).world);

const pointsIn = ({ results }: Climb) =>
  Object.fromEntries(results.at(-1)!.tally.map(({ name, points }) => [name, points]));

it('has the same castles for a seed: nine from difficulty 1 to 10, and then the tower', () => {
  expect(newClimb(1)).toEqual(FRESH);
  const { castles } = newClimb(2);
  expect(castles[0].source).not.toEqual(FRESH.castles[0].source);
  expect(castles.map(({ difficulty }) => difficulty).slice(0, 9)).toEqual([1, 2, 3, 4, 5, 6, 7, 9, 10]);
  const tower = enterCastle({ ...FRESH, results: Array(9).fill({ isWon: true, losses: 0, tally: [] }) });
  expect([tower.world.level.name, tower.player.health]).toEqual(['The Tower', 50]);
});

describe('doors', () => {
  it('come in pairs of two themes, of which one has a boon that changes the fangs: the heist, if there is one', () => {
    const isBest = ({ boons: [boon] }) => OFFERED.best.includes(boon);
    for (const plan of seeds(50).map(planDoors)) {
      for (const pair of plan.slice(1, -1)) {
        expect(new Set(pair.map(({ castle }) => castle.theme)).size).toBe(2);
        expect(pair.filter(isBest)).toHaveLength(1);
        expect(pair.filter(({ castle }) => castle.theme === 'heist').every(isBest)).toBe(true);
      }
      expect(plan.at(-1)).toMatchObject([
        { castle: { theme: 'tower' }, boons: [expect.any(String), expect.any(String)] },
      ]);
      const offered = plan.flat().flatMap(({ boons }) => boons);
      expect(Math.max(...offered.map((name) => rankOf(name, offered)))).toBe(3);
    }
  });

  it('lead to the castle that they showed, and the next are the same whichever was taken', () => {
    const won = { ...attempt(start, EAST), castles: FRESH.castles };
    const next = doorsOf(won).map(({ castle, boons }) => {
      const entered = takeBoon(won, boons[0]);
      expect(castleOf(entered)).toEqual({ ...castle, source: expect.stringContaining('"layers"') });
      return doorsOf({ ...entered, results: [...won.results, ...won.results] });
    });
    expect(next).toEqual([next[0], next[0]]);
  });

  it('score for a twist, but only with a win', () => {
    const twisted = { ...start, castles: start.castles.map((castle) => ({ ...castle, twist: 'dark' })) };
    expect([pointsIn(attempt(twisted, EAST)).twist, pointsIn(attempt({ ...twisted, health: 1 }, WEST)).twist]).toEqual([
      75, 0,
    ]);
  });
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
  it('include a Shield that is spent for good, while that of 0.2.0 is whole in each castle', () => {
    const shieldsAfterCatch = (climb: Climb) => enterCastle(attempt(climb, WEST)).player.tuning.shields;
    const two = takeBoon(takeBoon(start, 'spare-shield'), 'spare-shield');
    expect(enterCastle(attempt(two, EAST)).player.tuning.shields).toBe(2);
    expect([shieldsAfterCatch(two), shieldsAfterCatch(takeBoon({ ...start, hasFangs: undefined }, 'shield'))]).toEqual([
      0, 1,
    ]);
  });

  it('lead to the top, where the health that is left scores', () => {
    let climb = attempt(start, EAST);
    while (climb.stage === 'boon') climb = attempt(takeBoon(climb, offersOf(climb)[0]), EAST);
    expect([climb.results.length, pointsIn(climb).health]).toEqual([10, 250]);
  });

  it.each(BOON_NAMES)('%s is tuning that a level file may have, and each rank differs', (name) => {
    let climb = start;
    const rows = seeds(3).map(() => setupOf((climb = takeBoon(climb, name))).tuning);
    for (const tuning of rows) expect(levelOf({ plan: ['P'], tuning }).tuning).toEqual(tuning);
    expect(new Set(rows.map((row) => JSON.stringify(row))).size).toBe(3);
    expect(BOONS[name].themes.length).toBeGreaterThanOrEqual(2);
  });
});

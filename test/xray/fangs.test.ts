import { expect, it } from 'vitest';
import { aimOfCast } from '../../src/sim/index.ts';
import { collectShapes } from '../../src/xray/collect-shapes.ts';
import { spansOf, verdictOn } from '../../src/xray/inspect.ts';
import { OVERLAY_NAMES } from '../../src/xray/overlays/registry.ts';
import { explain } from '../../src/xray/texts/reasons.ts';
import { playTo, runOf, sketched } from '../app/session.ts';
import { scene } from '../scene.ts';

function drawn(world, id) {
  const picked = world.living.get(id);
  const shapes = collectShapes({ world, overlays: OVERLAY_NAMES, cell: null, picked, centre: world.player.at });
  return {
    shapes,
    of: (style: string) => shapes.filter((shape) => shape.style === style && shape.type !== 'label'),
    labels: shapes.flatMap((shape) => (shape.type === 'label' ? [shape.text] : [])),
  };
}

const CAST = { cast: { x: 1, z: 0 } };
const EASTWARD = { G: { facing: 'east' } };

/** The hero casts through a guard at a cracked wall, which hides a sentry's view. */
const HALL = sketched({
  plan: ['P...G..%....T', '.......%%....'],
  cast: EASTWARD,
  tuning: { sentry: { speed: 0, damage: 0 } },
});

function hallAt(tick: number) {
  const { run } = runOf(HALL);
  playTo(run, tick, () => (run.world.state.tick === 10 ? CAST : {}));
  return run;
}

it('shows what a cast would aim at and break, for as long as the hero has a charge', () => {
  const stage = scene({ plan: ['P...%..', '....%%.'], cast: EASTWARD }).run(0.1, { move: { x: 1, z: 0 } });
  const { of, labels } = drawn(stage.world, 'player');
  expect(labels).toEqual(expect.arrayContaining(['casts at cracked stone', '9 blocks would fall']));
  // An L of three columns, three high: 8 edges round the top and the bottom, and 6 upright corners.
  expect(of('wouldFall')).toHaveLength(2 * 8 + 6 * 3);
  stage.run(0.05, { cast: aimOfCast(stage.world).direction });
  expect(drawn(stage.world, 'player').of('aim')).toEqual([]);
});

it('follows a cast from its marks to the fall that it causes', () => {
  const labelsAt = (tick) => drawn(hallAt(tick).world, 'player').labels.join('\n');
  expect(labelsAt(12)).toMatch(/^bites in 0.\d s$/m);
  expect(labelsAt(12)).toMatch(/^falls in \d.\d s · player$/m);
  expect(labelsAt(60)).toMatch(/^lingers 0.\d s$/m);
  expect(labelsAt(200)).toMatch(/^fell 2.\d s ago · player$/m);
  expect(labelsAt(200)).not.toMatch(/bites|lingers|falls/);
});

it('shows no lingering for fangs that bite only heroes', () => {
  const stage = scene({
    plan: ['E.......P'],
    tuning: { evoker: { friendlyFire: false, damage: 0, spells: ['fangs'] } },
  });
  stage.until(
    () => stage.state.fangs.length > 0 && stage.state.fangs.every(({ bitesAt }) => bitesAt < stage.state.tick),
  );
  expect(drawn(stage.world, 'player').of('lingers')).toEqual([]);
});

it('shows a pin from its first tick: as every goal’s reason, with no cone, and as a gap in the goals’ bars', () => {
  const { tick } = hallAt(100).recording.events.find(({ type }) => type === 'actor:pinned');
  const { world } = hallAt(tick + 1);
  const guard = world.living.get('guard-1');
  expect(new Set(guard.tuning.goals.map((goal) => explain(verdictOn(goal, guard, world), world)))).toEqual(
    new Set(['pinned by a fang']),
  );
  const { of, labels } = drawn(world, 'guard-1');
  expect([of('reach'), of('seenCrouching'), labels]).toEqual([[], [], expect.arrayContaining(['pinned · 4.0 s'])]);
  const [before, after] = spansOf(hallAt(280).recording, 'guard-1', 280).slice(-2);
  expect([before.to, after.from]).toEqual([tick, tick + 240]);
});

it('shows the sight that a fall opens, and the same at each tick after a rewind', () => {
  const run = hallAt(0);
  const picture = () => ['player', 'guard-1', 'sentry-1'].map((id) => drawn(run.world, id).shapes);
  const played = new Map();
  const seenFrom = [];
  for (const tick of [5, 20, 50, 70, 100, 300]) {
    playTo(run, tick, () => (run.world.state.tick === 10 ? CAST : {}));
    played.set(tick, picture());
    seenFrom.push(
      Math.min(
        ...drawn(run.world, 'sentry-1')
          .of('onRay')
          .map(({ at }) => at.x),
      ),
    );
  }
  expect([seenFrom[0] > 7, seenFrom.at(-1) < 7]).toEqual([true, true]);
  for (const [tick, shown] of [...played].reverse()) {
    run.seek(tick);
    expect(picture()).toEqual(shown);
  }
});

/** A bot that stands and fires, and moves only because of a warning on the screen, which it sees late. */
import {
  along,
  COMPASS,
  distance,
  dot,
  minBy,
  toward,
  turn,
  type Vec2,
  type Vec3,
} from '../../src/ai/spatial/vector.ts';
import { BITE_WIDTH, BODY_RADIUS, canWalkStraight, ticks, type World } from '../../src/sim/index.ts';
import { stander, type Bot } from './campaign.ts';

/** The eight directions that a keyboard gives. */
const DIRECTIONS = Array.from({ length: 8 }, (_, index) => turn(COMPASS.east, index * 45));

/** What the screen shows at one moment. */
function look({ state, player }: World) {
  const doing = (goal: string) =>
    state.actors
      .filter(({ mind, target, blackboard }) => (blackboard.doing ?? mind.goal) === goal && target === player.id)
      .map(({ at, blackboard }) => ({ at: { ...at }, hasLanded: 'hasLanded' in blackboard && blackboard.hasLanded }));
  return {
    marks: state.fangs.filter((fang) => fang.bitesAt >= state.tick).map(({ at }) => at),
    casters: doing('fangs').flatMap(({ at, hasLanded }) => (hasLanded ? [] : [at])),
    club: doing('strike')[0]?.at,
    attackers: [...doing('charge'), ...doing('shoot')].map(({ at }) => at),
  };
}

const isOnMark = (marks: Vec3[], { x, y, z }: Vec3): boolean =>
  marks.some(
    (mark) =>
      Math.abs(mark.y - y) < 2 &&
      Math.max(Math.abs(mark.x - x), Math.abs(mark.z - z)) < BITE_WIDTH / 2 + BODY_RADIUS + 0.1,
  );

/** `reaction` is in seconds, and `stand` plays while there is no warning. */
export function reader(reaction = 0.3, stand = stander()): Bot {
  const views: ReturnType<typeof look>[] = [];

  return (world) => {
    views.push(look(world));
    if (views.length <= ticks(reaction)) return stand(world);
    const { marks, casters, club, attackers } = views.shift();
    const { at, facing } = world.player;
    const isOpen = (way: Vec2, metres: number) => canWalkStraight(world.grid, null, at, along(at, way, metres));
    const leadsToMark = (way: Vec2) => isOnMark(marks, along(at, way, 0.2));
    const best = (metres: number, cost: (way: Vec2) => number) =>
      minBy(
        DIRECTIONS.filter((way) => isOpen(way, metres) && !leadsToMark(way)),
        cost,
      ) ?? { x: 0, z: 0 };

    if (isOnMark(marks, at)) {
      for (let metres = 0.1; metres < 3; metres += 0.1) {
        const move = DIRECTIONS.find((way) => !isOnMark(marks, along(at, way, metres)) && isOpen(way, metres));
        if (move) return { move };
      }
    }
    // Bolts slow it, so it holds its fire while fangs are coming.
    const bolt = casters.length === 0;
    // Near the caster, the bite follows the marks too soon.
    const nearCaster = casters.find((caster) => distance(at, caster) < 5);
    if (nearCaster) return { move: best(0.5, (way) => dot(way, toward(at, nearCaster, facing))) };
    if (club) {
      const move = best(2.5, (way) => dot(way, toward(at, club, facing)));
      return { move, bolt, dash: world.state.tick % 2 === 0 };
    }
    const attacker = minBy(attackers, (each) => distance(at, each));
    if (attacker) {
      // Sideways, and the way that it already faces if it can.
      const move = best(1, (way) => Math.abs(dot(way, toward(at, attacker, facing))) - dot(way, facing) / 2);
      return { move, bolt };
    }
    const command = stand(world);
    return bolt && !leadsToMark(command.move) ? command : { bolt };
  };
}

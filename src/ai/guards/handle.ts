/** The object that a game holds for one guard. It stays the same when a load replaces the guard's state. */
import { check, checkPoint, isAtLeast } from '../arguments.ts';
import type { Goal } from '../decision/selector.ts';
import type { Vec3 } from '../spatial/vector.ts';
import { lookAt } from './goals.ts';
import { coneOf, searchSpeed, type Squad } from './guard.ts';
import { huntOf, searchTargetOf } from './hunt.ts';
import type { Guard, Guards, GuardState } from './interface.ts';
import { withTuning } from './new-guard.ts';
import { goTo } from './routes.ts';

/** What the handles of one `createGuards` share. */
interface Owner {
  squad: Squad;
  goalList: Goal<GuardState, Guards>[];
  goalNames: string[];
  suspend: (guard: GuardState) => void;
}

/** `own` gives the guard's state as it now is. */
export function createHandle(id: string, position: Vec3, own: () => GuardState, owner: Owner): Guard {
  const { squad, goalList, goalNames, suspend } = owner;
  return {
    id,
    position,
    get facing() {
      return own().facing;
    },
    get velocity() {
      return own().velocity;
    },
    get awareness() {
      return own().blackboard.awareness;
    },
    get goal() {
      return own().mind.goal;
    },
    get tuning() {
      return own().tuning;
    },
    get data() {
      return own().data;
    },
    get mind() {
      return own().mind;
    },
    get blackboard() {
      return own().blackboard;
    },
    get path() {
      return own().path;
    },
    get cone() {
      return coneOf(own());
    },
    get searchTarget() {
      const hunt = own().mind.goal === 'search' ? huntOf(own(), squad) : undefined;
      return hunt ? searchTargetOf(own(), hunt) : null;
    },
    get suspended() {
      return own().suspended;
    },
    set suspended(suspended) {
      own().suspended = suspended;
      if (suspended) suspend(own());
    },
    treeOf: (name) => goalList[goalNames.indexOf(name)]?.rowsOf?.(own()),
    tune: (changes) => void (own().tuning = withTuning(own().tuning, changes, goalNames)),
    goTo(place, speed = searchSpeed(own())) {
      checkPoint('place', place);
      check(isAtLeast(0, speed), 'speed', 'a number of 0 or more');
      return goTo(own(), squad, place, speed);
    },
    lookAt(point) {
      checkPoint('point', point);
      lookAt(own(), point);
    },
  };
}

/** A TypeDoc plugin that orders the mod API's reference by task. */
import { Converter, ReflectionGroup, ReflectionKind } from 'typedoc';

const TASKS = {
  'First steps': `speed health metres duration points dropsLoot yes no notBefore lastsFor ticksInGoal ticks seconds
    monsterSensors perceivedHeroes setTarget targetOf clearShot distance minBy travel fly face wander hurt heal
    fireStraight spawnActor rollBetween makeNoise`,
  Tunables: 'number pace flag choice someOf',
  'Behaviour trees': 'treeGoal sequence selector condition action running wait when cooldown timeout invert committed',
  'Seeing and hearing': `hasLineOfSight clearLine raycast eyeOf radiusSensor wouldPerceive canSee fieldOfView isLit noiseOf
    startHunt announceChase perceivedDecoy`,
  'Targets and hate': 'updateHateTable addHate hateEntryOf forgetAfter retaliates nearestTarget candidatesFor isA',
  'Paths and moving': `findPath canGetTo placesWithin floorUnder walkRulesOf goTo isAtPathEnd walk straightTo startRoute
    walkRoute isRooted zoneHolds confinesOf bodiesMeet`,
  'Fighting and fangs':
    'fireBolt kill endGame castFangs planLine planFangs lingers breaksBlocks breakBlocks pinnedFor isPinned',
  Items: 'defineItem itemsOf dropItem removeItem setLamp',
  'State and dice': 'sharedOf freshId rollWhole pick LONG_AGO TICKS_PER_SECOND',
  'Warning auto-fight': 'isAttackingPlayer feetIn nearMiss crosses SAMPLE_TICKS SAMPLES DETOUR_HORIZON',
  'Vectors and sizes': `flatDistance toward along approach offset raised scaled turn turnToward lerp dot cross length clamp
    copy cellOf centreOf toTriple COMPASS BODY_HEIGHT BODY_RADIUS STEP CLIMB`,
};

export function load(app) {
  // After TypeDoc's own grouping, which it replaces.
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => regroup(project.getChildByName('mod-api')), -1000);
}

function regroup(page) {
  const left = new Map(page.children.map((child) => [child.name, child]));
  const groupOf = (title, names) =>
    Object.assign(new ReflectionGroup(title, page), {
      children: names.map((name) => {
        const child = left.get(name);
        if (!left.delete(name)) throw new Error(`The mod API has no ${name}, or it is listed twice.`);
        return child;
      }),
    });
  const isType = (name) => {
    const child = left.get(name);
    return (child.tryGetTargetReflectionDeep?.() ?? child).kindOf([ReflectionKind.Interface, ReflectionKind.TypeAlias]);
  };
  page.groups = Object.entries(TASKS).map(([title, names]) => groupOf(title, names.split(/\s+/)));
  page.groups.push(groupOf('Types', [...left.keys()].filter(isType)));
  page.groups.push(groupOf('Parts of the built-in kinds', [...left.keys()]));
}

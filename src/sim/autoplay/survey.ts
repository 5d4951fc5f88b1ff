/** Auto-fight's senses. A few times a second it takes stock of what there is to fight and where there is to go. */
import { copy, distance } from '../../ai/low-level.ts';
import { hasFallen } from '../systems/falls.ts';
import { findTarget } from '../systems/projectiles.ts';
import { floorUnder } from '../terrain/nav.ts';
import { ticks } from '../world/time.ts';
import type { World } from '../world/world.ts';
import type { AutoBlackboard, AutoPlayer, Objective } from './blackboard.ts';
import { chooseWall } from './cracks.ts';
import { chooseObjective } from './objectives.ts';
import { chooseFoe } from './foes.ts';
import { skipTarget, reachOf } from './reach.ts';

const SURVEY_EVERY = ticks(0.3);

/** Walking for this long without getting a metre further means that someone who won't move is in the way. */
const PATIENCE = ticks(4);

const WELL_AWAY = 6;

export function lookAround(hero: AutoPlayer, world: World): void {
  const { tick } = world.state;
  const auto = (hero.blackboard.auto ??= switchOn(hero, world));
  const isGone = (objective: Objective | null): boolean => !!objective?.id && !findTarget(world, objective.id);
  auto.cast = null;
  forgetPlansAfterFall(auto, world);
  giveUpIfStuck(hero, auto, world);
  const isIdle = !auto.foe && !auto.objective;
  if (isIdle || tick === hero.blackboard.firedAt + 1 || distance(hero.at, auto.progress.at) > WELL_AWAY) {
    auto.progress = { at: copy(hero.at), tick };
  }
  if (tick < auto.surveyAt && !isGone(auto.foe) && !isGone(auto.objective)) return;

  auto.surveyAt = tick + SURVEY_EVERY;
  forgetSkipped(auto, world);
  const reach = reachOf(hero, auto, world);
  const objective = chooseObjective(hero, auto, world, reach);
  auto.objective = chooseWall(hero, auto, world, objective) ?? objective ?? null;
  auto.foe = chooseFoe(hero, auto, world, reach) ?? null;
}

/** A fall can open a way to what it had skipped, and take the floor from under any plan. */
function forgetPlansAfterFall(auto: AutoBlackboard, { state }: World): void {
  const fallen = state.falls.filter((fall) => hasFallen(fall, state)).length;
  if (fallen === auto.fallen) return;
  Object.assign(auto, { fallen, surveyAt: state.tick, skipped: [] });
  if (auto.dodge) auto.dodge.points = [];
  delete auto.stealth;
}

/** Drops what is due for another try, or is gone. */
function forgetSkipped(auto: AutoBlackboard, { state, living }: World): void {
  if (auto.skipped.length === 0) return;
  const lying = new Set(state.items.map(({ id }) => id));
  auto.skipped = auto.skipped.filter(({ id, retryAt }) => state.tick < retryAt && (living.has(id) || lying.has(id)));
}

function switchOn(hero: AutoPlayer, { nav, state }: World): AutoBlackboard {
  return {
    anchor: { ...hero.at, y: floorUnder(nav, hero.at)?.y ?? hero.at.y },
    surveyAt: state.tick,
    foe: null,
    objective: null,
    skipped: [],
    headway: { at: copy(hero.at), tick: state.tick },
    progress: { at: copy(hero.at), tick: state.tick },
    dodge: null,
    cast: null,
    fallen: 0,
  };
}

function giveUpIfStuck(hero: AutoPlayer, auto: AutoBlackboard, world: World): void {
  const { tick } = world.state;
  const isWalking = !auto.dodge && !auto.stealth?.reason && (hero.path?.points.length ?? 0) > 0;
  const isStuck = isWalking && distance(hero.at, auto.headway.at) < 1;
  if (isStuck && tick - auto.headway.tick < PATIENCE) return;
  auto.headway = { at: copy(hero.at), tick };
  const id = (auto.foe ?? auto.objective)?.id;
  const target = isStuck && id && findTarget(world, id);
  if (target) skipTarget(auto, world, target);
}

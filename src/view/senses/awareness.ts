/** Shows what guards know: `?` and `!`, markers at the screen's edge, and the ghost at the last sighting. */
import { guard, huntsOf, isA, type Hunt } from '../../sim/index.ts';
import { COMPASS, lerp, raised, toward } from '../../ai/low-level.ts';
import { showAlert, showGhost } from '../entities/appearance.ts';
import { COLOURS } from '../entities/colours.ts';
import type { DrawContext } from '../entities/draw-context.ts';
import type { Threat } from '../entities/edge-markers.ts';

/** Returns those that need a marker if they are off screen. */
export function drawAwareness(context: DrawContext): Threat[] {
  const { world, blend, since, isCutAway, billboard, appearanceOf, ifAmongNearest } = context;
  if (world.state.ending) return [];
  const threats: Threat[] = [];
  const inSight = new Set<Hunt['id'] | null>();
  for (const actor of world.state.actors) {
    const awareness = world.kindOf(actor.kind).awareness?.(actor, world);
    if (awareness === undefined) continue;
    const { goal } = actor.mind;
    const { seesHero = awareness > 0, hunt = null } = isA(guard, actor) ? actor.blackboard : {};
    const at = lerp(actor.previous, actor.at, blend);
    const isChasing = goal === 'chase';
    if (seesHero) inSight.add(hunt);
    if (isChasing) threats.push({ actor, shape: 'threat', colour: COLOURS.danger });
    else if (seesHero) threats.push({ actor, shape: 'noticing', colour: COLOURS.caution, fill: awareness });

    if (isCutAway(at) || !(isChasing || awareness > 0 || goal === 'search' || goal === 'investigate')) continue;
    const head = raised(at, appearanceOf(actor.kind).height);
    ifAmongNearest(at, () => {
      if (isChasing) showAlert(context, head, since(actor.mind.since), COLOURS.reward);
      else billboard({ shape: 'question', at: head, lift: 0.85, size: 0.66, colour: COLOURS.danger, fill: awareness });
    });
  }
  for (const { id, sighting } of huntsOf(world.state)) {
    if (!inSight.has(id)) showGhost(sighting.at, toward(sighting.at, context.camera.position, COMPASS.south), context);
  }
  return threats;
}

/** The actor that ended a run, and keeping it in the picture. */
import { raised } from '../ai/low-level.ts';
import type { Run } from '../app/run/run.ts';
import type { Frame } from '../view/layer.ts';
import { findActor, ZOOMS, type PanelContext } from './state.ts';
import { isInViewport } from './viewport.ts';

/** How many milliseconds the camera needs to finish a zoom. */
const ZOOM_TIME = 300;

/** The actor that ended the game, if one did. In a replay it may not have been summoned yet. */
export function culpritOf({ recording: { events }, world }: Run): string | undefined {
  const by = events.findLast((event) => event.type === 'game:over')?.by;
  if (by === undefined) return undefined;
  return findActor(world, by) || events.some((event) => event.type === 'actor:spawned' && event.id === by)
    ? by
    : undefined;
}

/**
 * Returns what to call each frame. In the replay of a loss, it zooms out until the culprit is in view beside the hero,
 * and follows the culprit if that is not enough. It stops when the user takes the camera or picks another actor.
 */
export function watchCulprit({ game, xray, actions }: PanelContext): (frame: Frame) => void {
  const run = game.run.value;
  let culprit = run ? culpritOf(run) : undefined;
  let last = { zoom: xray.zoom.value, at: performance.now() };

  return ({ world, camera }) => {
    const isUsersChoice = xray.picked.value !== culprit || xray.zoom.value !== last.zoom || xray.follows.value;
    if (isUsersChoice || game.run.value !== run || run?.recording.events.at(-1)?.type !== 'game:over')
      culprit = undefined;
    const actor = culprit === undefined ? undefined : world.living.get(culprit);
    if (!actor || performance.now() - last.at < ZOOM_TIME || isInViewport(raised(actor.at, 1), camera)) return;
    if (last.zoom === ZOOMS.at(-1)) actions.follow();
    else actions.zoomBy(1);
    last = { zoom: xray.zoom.value, at: performance.now() };
  };
}

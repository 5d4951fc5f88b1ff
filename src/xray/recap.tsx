/** “See what happened”: the last moments of a run, with only the culprit's senses and one line of cause. */
import { render, type JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Run } from '../app/run/run.ts';
import { TEXTS as SHARED_TEXTS } from '../inspector/texts/texts.ts';
import type { World } from '../sim/index.ts';
import { Keys } from '../ui/keys.tsx';
import { explainEnding } from '../ui/result.tsx';
import { culpritShapes } from './collect-shapes.ts';
import { culpritOf, watchCulprit } from './culprit.ts';
import { showShapes, type Surface } from './shape-layer.ts';
import type { PanelContext } from './state.ts';
import { TEXTS } from './texts/texts.ts';

/** `last` is the world as the run ended. */
export function showRecap(surface: Surface, context: PanelContext, run: Run, last: World): void {
  const holder = document.body.appendChild(document.createElement('div'));
  const id = culpritOf(run) ?? '';
  const keepCulpritInView = watchCulprit(context);
  render(<Card game={context.game} run={run} last={last} />, holder);
  showShapes(surface, (frame) => {
    const { world } = frame;
    const culprit = world.living.get(id);
    keepCulpritInView(frame);
    const keptClear = [world.player.at, (culprit ?? world.player).at];
    return { shapes: culprit ? culpritShapes(culprit, world) : [], keptClear };
  });
  surface.signal.addEventListener('abort', () => {
    render(null, holder);
    holder.remove();
  });
}

function Card({ game, run, last }: Pick<PanelContext, 'game'> & { run: Run; last: World }): JSX.Element {
  const over = run.recording.events.findLast((event) => event.type === 'game:over');
  const [line, why = ''] = over ? explainEnding({ level: run.level, world: last }, over) : [];
  // After a guard's catch, the advice starts with what gave the player away.
  const giveaway = over?.givenAwayBy && /^.*?[.\u3002]/.exec(why)?.[0];
  const first = useRef<HTMLButtonElement>(null);
  useEffect(() => first.current?.focus(), []);
  return (
    <section class="plate recap" role="dialog" aria-label={TEXTS.recap.title}>
      <p>
        {line} {giveaway}
      </p>
      <div class="buttons">
        <button class="main" ref={first} onClick={game.closeXray}>
          {TEXTS.recap.back} <Keys of="back" />
        </button>
        <button onClick={game.review}>{TEXTS.recap.again}</button>
        <button onClick={game.toggleXray}>
          {SHARED_TEXTS.title} <Keys of="xray" />
        </button>
      </div>
    </section>
  );
}

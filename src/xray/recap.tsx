/** “See what happened”: the last moments of a run, with only the culprit's senses and one line of cause. */
import { render, type JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Object3D } from 'three';
import type { Run } from '../app/run/run.ts';
import { TEXTS as SHARED_TEXTS } from '../inspector/texts/texts.ts';
import { createLabelHolder, placeLabels } from '../inspector/picture/labels.ts';
import { ShapeRenderer } from '../inspector/picture/shape-renderer.ts';
import type { World } from '../sim/index.ts';
import { Keys } from '../ui/keys.tsx';
import { explainEnding } from '../ui/result.tsx';
import type { Frame, Layer } from '../view/layer.ts';
import { culpritShapes } from './collect-shapes.ts';
import { culpritOf, watchCulprit } from './culprit.ts';
import type { PanelContext } from './state.ts';
import { STYLES } from './styles.ts';
import { TEXTS } from './texts/texts.ts';
import { canvasRect } from './viewport.ts';

export class RecapLayer implements Layer {
  readonly #shapes = new ShapeRenderer(STYLES);
  readonly #labelHolder = createLabelHolder();
  readonly #cardHolder = document.createElement('div');
  readonly #culprit: string | undefined;
  readonly #keepCulpritInView: (frame: Frame) => void;

  /** `last` is the world as the run ended. */
  constructor(context: PanelContext, canvas: HTMLElement, run: Run, last: World) {
    this.#culprit = culpritOf(run);
    this.#keepCulpritInView = watchCulprit(context);
    canvas.after(this.#labelHolder);
    document.body.append(this.#cardHolder);
    render(<Card game={context.game} run={run} last={last} />, this.#cardHolder);
  }

  get object(): Object3D {
    return this.#shapes.object;
  }

  update(frame: Frame): void {
    const { world, camera } = frame;
    const culprit = world.living.get(this.#culprit ?? '');
    const shapes = culprit ? culpritShapes(culprit, world) : [];
    this.#keepCulpritInView(frame);
    this.#shapes.show(shapes);
    const keptClear = [world.player.at, (culprit ?? world.player).at];
    placeLabels(this.#labelHolder, { shapes, styles: STYLES, keptClear }, camera, canvasRect());
  }

  dispose(): void {
    this.#shapes.dispose();
    render(null, this.#cardHolder);
    this.#cardHolder.remove();
    this.#labelHolder.remove();
  }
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

/** A page where guards patrol any glTF level. It uses them only as any other program can, through the published entries. */
import { effect } from '@preact/signals';
import { render } from 'preact';
import { Timer } from 'three';
import { keepOffline } from '../offline/keep-offline.ts';
import { openSidePage } from '../ui/side-page.tsx';
import { loadCast } from './figures.ts';
import { listen } from './input.ts';
import { Panel } from './panel.tsx';
import { createPlayground } from './playground.ts';
import { createStage, type Stage } from './stage.ts';
import { TEXTS } from './texts.ts';

/** How long a passing message is shown, in milliseconds. */
const MESSAGE_TIME = 4000;

const canvas = document.querySelector('canvas')!;
const root = document.querySelector('#interface')!;

openSidePage(() => TEXTS.title);
effect(() => void (canvas.ariaLabel = TEXTS.picture));

const Failure = ({ cause }: { cause: 'noWebGl' | 'noDownload' }) => (
  <p class="message problem failure" role="alert">
    {TEXTS[cause]}
  </p>
);

async function start(): Promise<void> {
  let stage: Stage;
  try {
    stage = createStage(canvas);
  } catch {
    return render(<Failure cause="noWebGl" />, root);
  }
  const cast = await loadCast().catch(() => undefined);
  if (!cast) return render(<Failure cause="noDownload" />, root);

  const page = createPlayground(stage, cast);
  // For the console and the tests.
  Object.assign(globalThis, { playground: page, stage });
  render(<Panel page={page} />, root);
  effect(() => {
    if (!page.message.value || page.message.value.isProblem) return undefined;
    const timer = setTimeout(() => (page.message.value = undefined), MESSAGE_TIME);
    return () => clearTimeout(timer);
  });

  const heldKeys = listen(page, canvas);
  const timer = new Timer();
  stage.renderer.setAnimationLoop(() => {
    page.update(Math.min(timer.update().getDelta(), 0.1), stage.directionOf(...heldKeys()));
  });
  await page.openCitadel();
  keepOffline();
}

void start();

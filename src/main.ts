/** Wires the parts together. The only file that knows them all. */
import { effect } from '@preact/signals';
import { wakeSoundOnGesture } from './audio/wake.ts';
import { connectControls } from './input/controls.ts';
import { acceptDrops } from './input/drop.ts';
import type { Lab } from './lab/lab.tsx';
import { keepOffline } from './offline/keep-offline.ts';
import { isDemo } from './app/app-state.ts';
import { followAddress } from './app/links/address.ts';
import { createClock } from './app/run/clock.ts';
import { createGameApp, type GameApp } from './app/game.ts';
import type { SavedFile } from './app/live/hot-reload.ts';
import { createStore } from './app/storage/store.ts';
import { createBus, prepareLevel } from './sim/index.ts';
import { mountInterface, showNoGraphics } from './ui/interface.tsx';
import { applyPageSettings, followLanguage, reducesMotion } from './ui/page.ts';
import { runInSlices } from './view/slices.ts';
import { createView, type View } from './view/view.ts';

declare global {
  /** For the browser's console and the browser tests. */
  var fangfall: { game: GameApp; view: View };
}

/** The part of the loading bar that stands for preparing pathfinding. The rest is for the picture. */
const NAV_SHARE = 0.3;

function boot(view: View, canvas: HTMLElement, root: Element): void {
  const bus = createBus(reportError);
  const store = createStore(
    () => localStorage,
    () => askToKeepStorage(game),
  );
  const game: GameApp = createGameApp(bus, store, async (level, onProgress, isWanted) => {
    await runInSlices(prepareLevel(level), isWanted, (share) => onProgress(share * NAV_SHARE));
    if (isWanted()) await view.show(level, { onProgress: (share) => onProgress(NAV_SHARE + share * (1 - NAV_SHARE)) });
  });
  const controls = connectControls(game, view);
  const step = (): void => game.tick(controls.takeCommand());
  const refreshInterface = mountInterface(root, game, bus, controls, view);
  const sound = wakeSoundOnGesture(game, bus);
  const clock = createClock();
  let lab: Lab | undefined;
  let before = performance.now();

  function frame(now: number): void {
    requestAnimationFrame(frame);
    controls.poll();
    const { ticks, blend, elapsed } = clock(view.unfrozen((now - before) / 1000), game.timeScale());
    before = now;
    for (let tick = 0; tick < ticks && game.timeScale() > 0; tick++) step();

    const world = lab?.takeFrame() ?? game.run.value?.world;
    if (!world || game.phase.value === 'loading') return;
    view.guides = game.phase.value === 'playing' && !game.xray.value;
    view.isBehindTitle = isDemo(game.phase.value);
    view.pebbleAim = controls.input.aim.value;
    view.draw(world, game.gameOver.value || game.playback.paused.value ? 1 : blend, elapsed);
    refreshInterface(world);
    sound(world, view.forward);
  }

  effect(() => {
    const choices = game.settings.chosen.value;
    view.configure({ quality: choices.quality, brightness: choices.brightness, reducedMotion: reducesMotion(choices) });
  });
  applyPageSettings(game.settings, canvas);
  loadXrayOnDemand(game, view, canvas, step);
  game.lab.subscribe((request) => {
    if (!request || lab) return;
    import('./lab/lab.tsx').then(({ connectLab }) => (lab ??= connectLab(game, view, canvas, bus, store)), game.fail);
  });
  import.meta.hot?.on('fangfall:saved', (file: SavedFile) => {
    void import('./app/live/hot-reload.ts').then(({ takeSavedLevel }) => takeSavedLevel(game, file));
  });

  globalThis.fangfall = { game, view };
  requestAnimationFrame(frame);
  // Pause while there is no picture.
  canvas.addEventListener('webglcontextlost', game.pause);
  acceptDrops((file) => void game.playFile(file));
  void followLanguage(game, () => open(game).catch(game.fail));
}

/** Only whoever serves or builds the site can add mods or a bot, by a tag in the page. */
async function open(game: GameApp): Promise<void> {
  const list = document.querySelector<HTMLMetaElement>('meta[name=fangfall-mods]')?.content;
  const mods = list ? await (await import('./app/live/mods.ts')).loadMods(game, list) : undefined;
  const bot = document.querySelector<HTMLMetaElement>('meta[name=fangfall-bot]')?.content;
  const watchBot = bot ? await (await import('./app/live/bot.ts')).loadBot(game, bot) : undefined;
  await followAddress(game);
  mods?.watch();
  watchBot?.();
  if (!mods?.areLive && !bot) keepOffline();
}

/** Safari erases a site's storage after seven days without a visit. Firefox asks the user, so this waits for a menu. */
function askToKeepStorage(game: GameApp): void {
  effect(function () {
    if (game.phase.value === 'playing') return;
    this.dispose();
    // A page that is not on https has no `storage`.
    void navigator.storage?.persist();
  });
}

function loadXrayOnDemand(game: GameApp, view: View, canvas: HTMLElement, step: () => void): void {
  let loading: Promise<void> | undefined;
  game.xray.subscribe((isOn) => {
    if (!isOn) return;
    loading ??= import('./xray/xray.ts').then(({ connectXray }) => connectXray(game, view, canvas, step));
    loading.catch((error: unknown) => {
      loading = undefined;
      if (game.xray.value) game.closeXray();
      game.fail(error);
    });
  });
}

function openView(canvas: HTMLCanvasElement): View | undefined {
  try {
    return createView(canvas);
  } catch {
    return undefined;
  }
}

const canvas = document.querySelector('canvas');
const root = document.querySelector('#interface');
if (canvas && root) {
  root.replaceChildren();
  const view = openView(canvas);
  if (view) boot(view, canvas, root);
  else showNoGraphics(root);
}

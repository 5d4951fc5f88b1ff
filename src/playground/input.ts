/** Keys, clicks and dropped files. */
import { TOOLS, type Playground } from './playground.ts';

const MOVES: Record<string, [right: number, forward: number] | undefined> = {
  KeyW: [0, 1],
  KeyA: [-1, 0],
  KeyS: [0, -1],
  KeyD: [1, 0],
  ArrowUp: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowDown: [0, -1],
  ArrowRight: [1, 0],
};

/** A press that moves further than this many pixels turns the camera. */
const CLICK_SLACK = 8;

/** Gives a function that says which way the held keys lead. */
export function listen(page: Playground, canvas: HTMLCanvasElement): () => [right: number, forward: number] {
  const held = new Set<string>();
  const presses: Record<string, (() => void) | undefined> = {
    ...Object.fromEntries(TOOLS.map((tool, index) => [`Digit${index + 1}`, () => (page.tool.value = tool)])),
    KeyE: () => page.use(),
    KeyH: page.clap,
    KeyL: () => (page.sneaks.value = true),
    KeyX: () => (page.showsXray.value = !page.showsXray.value),
    Escape: () => (page.tool.value = 'walk'),
  };

  addEventListener('keydown', (event) => {
    const { code, key, ctrlKey, metaKey, altKey, repeat } = event;
    const [target] = event.composedPath();
    const usesArrows = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (document.querySelector('dialog') || (usesArrows && code.startsWith('Arrow'))) return;
    if ((ctrlKey || metaKey) && key === 'z') page.undo();
    else if (ctrlKey || metaKey || altKey || !(code in MOVES || code in presses)) return;
    else if (code in MOVES) held.add(code);
    else if (!repeat) presses[code]?.();
    event.preventDefault();
  });
  addEventListener('keyup', ({ code }) => {
    held.delete(code);
    if (code === 'KeyL') page.sneaks.value = false;
  });
  addEventListener('blur', () => held.clear());

  let press: PointerEvent | undefined;
  canvas.addEventListener(
    'pointerdown',
    (event) => (press = event.isPrimary && event.button === 0 ? event : undefined),
  );
  canvas.addEventListener('pointermove', ({ clientX, clientY }) => {
    if (press && Math.hypot(clientX - press.clientX, clientY - press.clientY) > CLICK_SLACK) press = undefined;
  });
  canvas.addEventListener('pointerup', (event) => {
    if (press) page.use(event);
    press = undefined;
  });

  const showDrop = (isOver: boolean): boolean => document.body.classList.toggle('dropping', isOver);
  addEventListener('dragover', (event) => {
    event.preventDefault();
    showDrop(!!event.dataTransfer?.types.includes('Files'));
  });
  addEventListener('dragleave', () => showDrop(false));
  addEventListener('drop', (event) => {
    event.preventDefault();
    showDrop(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    const file = files.find(({ name }) => /\.gl(b|tf)$/i.test(name)) ?? files[0];
    if (!file) return;
    document.querySelector('dialog')?.close();
    void page.open(file);
  });

  return () => {
    const along = (axis: 0 | 1): number => Math.sign([...held].reduce((sum, code) => sum + MOVES[code]![axis], 0));
    return [along(0), along(1)];
  };
}

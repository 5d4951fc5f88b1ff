/** The moment that is on show: as shapes in the user's scene, and as labels and a panel over their canvas. */
// The library's types are built without Vite's, which declare the imports of styles.
/// <reference types="vite/client" />
import { render } from 'preact';
import type { Object3D } from 'three';
import { distance } from '../ai/low-level.ts';
import { agentsAt, type AgentSnapshot, type Drawing, type History, type Moment } from './history.ts';
import type { Xray } from './index.ts';
import { MAX, pickedShapes, type OverlayName } from './overlays.ts';
import { Panel } from './panels/panel.tsx';
import { PANEL_INTERVAL } from './panels/parts.tsx';
import { createLabelHolder, placeLabels } from './picture/labels.ts';
import { nearestToPixel } from './picture/screen-space.ts';
import { ShapeRenderer } from './picture/shape-renderer.ts';
import { label, prism, ring, type Shape } from './shapes.ts';
import { STYLES } from './styles.ts';
import SHARED_CSS from './panels/panels.css?inline';
import OWN_CSS from './panels/standalone.css?inline';

/** A press that moves further than this many pixels turns the game's camera, and picks nobody. */
const CLICK_PIXELS = 4;

export interface Display {
  /** `overlays` are those that anything watched draws in. */
  update(overlays: OverlayName[]): void;
  dispose(): void;
}

export function createDisplay(xray: Xray, history: History, scene: Object3D, container?: Element): Display {
  const renderer = new ShapeRenderer(STYLES);
  const listening = new AbortController();
  const hidden = new Set<OverlayName>();
  let overlays: OverlayName[] = [];
  let page: Page | undefined;
  let panelDrawnAt = -Infinity;
  scene.add(renderer.object);

  function draw(isUrgent: boolean): void {
    const { canvas } = renderer;
    renderer.object.visible = xray.visible;
    if (page) page.frame.hidden = !xray.visible;
    if (!xray.visible) return;
    const moment = history.shown;
    const shapes = shapesOf(
      moment,
      xray,
      overlays.filter((name) => !hidden.has(name)),
      history.isInPast,
    );
    renderer.dims = history.isInPast;
    renderer.show(shapes);
    if (!canvas?.isConnected) return;

    page ??= attach(canvas);
    const box = canvas.getBoundingClientRect();
    for (const side of ['left', 'top', 'width', 'height'] as const) page.frame.style[side] = `${box[side]}px`;
    xray.camera.updateWorldMatrix(true, false);
    const keptClear = [
      ...moment.snapshots.flatMap(({ targets }) => targets),
      ...agentsAt(moment)
        .filter(({ id }) => id === xray.picked)
        .map(({ at }) => at),
    ];
    placeLabels(page.labels, { shapes, styles: STYLES, keptClear }, xray.camera, box);
    if (!isUrgent && performance.now() - panelDrawnAt < PANEL_INTERVAL) return;
    panelDrawnAt = performance.now();
    render(<Panel xray={xray} history={history} overlays={overlays} hidden={hidden} />, page.panel);
  }

  function attach(canvas: HTMLCanvasElement): Page {
    const { signal } = listening;
    let pressedAt = { x: 0, y: 0 };
    canvas.addEventListener('pointerdown', ({ x, y }) => (pressedAt = { x, y }), { signal });
    function pick(event: MouseEvent): void {
      if (document.pointerLockElement || Math.hypot(event.x - pressedAt.x, event.y - pressedAt.y) > CLICK_PIXELS)
        return;
      const agent =
        xray.visible && nearestToPixel(agentsAt(history.shown), event, xray.camera, canvas.getBoundingClientRect());
      if (!agent) return;
      xray.picked = agent.id;
      // So that the game's own listener, which comes later, can tell.
      event.preventDefault();
      draw(true);
    }
    canvas.addEventListener('click', pick, { signal, capture: true });
    const made = createPage(container ?? document.body);
    // A game may stop calling `update` while it is paused, so the panel's own controls draw at once.
    for (const type of ['click', 'input', 'change'])
      made.panel.addEventListener(type, () => setTimeout(() => signal.aborted || draw(true)));
    return made;
  }

  return {
    update(available) {
      overlays = available;
      draw(false);
    },
    dispose() {
      listening.abort();
      renderer.object.removeFromParent();
      renderer.dispose();
      if (page) render(null, page.panel);
      page?.host.remove();
    },
  };
}

/** The most important first: these are drawn on top, and their labels win. */
function shapesOf(moment: Moment, { picked, camera }: Xray, overlays: OverlayName[], isPast: boolean): Shape[] {
  const agents = agentsAt(moment);
  const targets = moment.snapshots.flatMap((snapshot) => snapshot.targets);
  const chosen = agents.find(({ id }) => id === picked);
  const centre = targets[0] ?? chosen?.at ?? camera.position;
  const others = agents
    .filter((agent) => agent !== chosen)
    .sort((a, b) => distance(a.at, centre) - distance(b.at, centre))
    .slice(0, MAX.drawn);
  const shown = (drawing: Drawing): Shape[] => overlays.flatMap((name) => drawing[name] ?? []);
  const captionOf = ({ at, id, goal }: AgentSnapshot): Shape => label(null, at, goal ?? id);
  // The scene still shows where everyone is now.
  const bodies = isPast ? [...targets, ...[...others, ...(chosen ? [chosen] : [])].map(({ at }) => at)] : [];
  return [
    ...(chosen ? [...pickedShapes(chosen.at, chosen.id, chosen.goal), ...shown(chosen.draw(true))] : []),
    ...bodies.flatMap((at) => prism(ring('body', at, 0.3), 1.8, 6)),
    ...others.flatMap((agent) => shown(agent.draw(false))),
    ...moment.snapshots.flatMap((snapshot) => shown(snapshot.draw())),
    ...others.slice(0, MAX.labelled).map(captionOf),
  ];
}

interface Page {
  host: HTMLElement;
  /** It lies exactly over the canvas. */
  frame: HTMLElement;
  labels: HTMLElement;
  panel: HTMLElement;
}

/** The game's own listeners don't get these from the panel, or a click on it would fire a gun. */
const KEPT_EVENTS = ['pointerdown', 'mousedown', 'touchstart', 'click', 'dblclick', 'wheel', 'contextmenu'];

/** A shadow root keeps the styles apart. An adopted sheet is allowed by any Content-Security-Policy. */
function createPage(container: Element): Page {
  const host = document.createElement('fangfall-xray');
  const root = host.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  // Even in a shadow root, a rem is the page's to set.
  sheet.replaceSync((OWN_CSS + SHARED_CSS).replace(/([\d.]+)rem\b/g, (_length, rems) => `${15 * Number(rems)}px`));
  root.adoptedStyleSheets = [sheet];
  const create = (className: string): HTMLElement => Object.assign(document.createElement('div'), { className });
  const page = { host, frame: create('frame'), labels: createLabelHolder(), panel: create('xray') };
  page.frame.append(page.labels, page.panel);
  root.append(page.frame);
  for (const type of KEPT_EVENTS) host.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  host.addEventListener(
    'keydown',
    (event) => /^(Arrow|Space|Enter|Tab|Home|End)/.test(event.code) && event.stopPropagation(),
  );
  container.append(host);
  return page;
}

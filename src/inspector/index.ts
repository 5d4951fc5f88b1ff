/**
 * X-ray for any three.js game: it shows what guards, or agents of your own, see, want and plan, and keeps the last half
 * minute to scrub through.
 * @module fangfall/xray
 */
import type { Camera, Object3D } from 'three';
import type { Guards, SelectorState, TreeRow, Vec3, VisionCone } from '../ai/index.ts';
import { check, isObject } from '../ai/low-level.ts';
import { setLanguage } from '../i18n/language.ts';
import { watchAgent } from './agents.ts';
import { watchGuards } from './guards.ts';
import { agentsAt, History, type Source } from './history.ts';
import { createDisplay } from './display.tsx';

/** Anything with a position. X-ray reads it anew at each update, so its fields may change, or be getters. */
export interface Agent {
  /** At the feet. */
  readonly position: Vec3;
  /** X-ray calls it by the first of these that it has, or else `agent`. A number tells apart two with one name. */
  readonly name?: string;
  readonly id?: string | number;
  /** Its selector's state, from `createSelectorState`. */
  readonly mind?: SelectorState;
  /** The goals that the selector was made from, or their names. Without them, a goal has no name until it has run. */
  readonly goals?: readonly (string | { readonly name: string })[];
  /** Its behaviour tree, as `() => describeTree(root, state)`. Not needed for a tree that is one of its `goals`. */
  readonly tree?: () => TreeRow[];
  /** Anything else to show and record, such as `() => ({ health: orc.health })`. */
  readonly values?: object | (() => object);
  /** These two are drawn: what it sees, and the waypoints that it has left to walk. */
  readonly cone?: VisionCone | null;
  readonly path?: readonly Vec3[] | { readonly points: readonly Vec3[] } | null;
}

/** Where X-ray draws. */
export interface XrayOptions {
  scene: Object3D;
  camera: Camera;
  /** True unless given. */
  visible?: boolean;
  /** English, or Simplified Chinese. */
  language?: 'en' | 'zh';
  /** What the panel is added to. The body unless given; a game that goes full screen gives the element that does. */
  container?: Element;
}

/** What `createXray` gives. */
export interface Xray {
  /** Shows the guards of `createGuards`, or one agent of your own. It gives the function that stops watching. */
  watch(subject: Guards | Agent): () => void;
  /** Call it once a frame, after the agents have moved and before the scene is rendered. Pass 0 while the game is paused. */
  update(seconds: number): void;
  /** While it is hidden it still records. */
  visible: boolean;
  camera: Camera;
  /** The name of the agent that the panel shows. */
  picked: string;
  /** How far back the moment on show is. It is `null` while X-ray shows the present, so a game can pause for the rest. */
  secondsBack: number | null;
  /** Takes everything out of the scene and the page. */
  dispose(): void;
}

/** A longer frame, such as the first after a hidden tab, counts as this many seconds, and so can't empty the history. */
const LONGEST_FRAME = 1;

/** Adds X-ray's shapes to a scene. Its panel appears over the canvas that the scene is rendered to. */
export function createXray(options: XrayOptions): Xray {
  check(isObject(options), 'options', 'an object such as { scene, camera }');
  const { scene, camera, visible = true, language, container } = options;
  check(scene?.isObject3D === true, 'options.scene', 'a three.js scene');
  check(camera?.isCamera === true, 'options.camera', 'a three.js camera');
  check([undefined, 'en', 'zh'].includes(language), 'options.language', '"en" or "zh"');
  if (language) void setLanguage(language);

  const history = new History();
  const sources = new Map<object, Source>();
  const nameFor = createNamer();
  let isDisposed = false;

  const xray: Xray = {
    visible,
    camera,
    picked: '',

    get secondsBack() {
      return history.isInPast ? history.now.time - history.shown.time : null;
    },
    set secondsBack(seconds) {
      check(seconds === null || Number.isFinite(seconds), 'secondsBack', 'a number of seconds, or null');
      if (seconds === null) history.goLive();
      else history.seek(history.now.time - seconds);
    },

    watch(subject) {
      check(isObject(subject), 'What is watched', 'the guards of createGuards, or an agent with a position');
      if (!sources.has(subject))
        sources.set(subject, 'goalNames' in subject ? watchGuards(subject) : watchAgent(subject));
      return () => {
        sources.get(subject)?.stop?.();
        sources.delete(subject);
      };
    },

    update(seconds) {
      check(Number.isFinite(seconds), 'seconds', 'the length of the frame, in seconds');
      if (isDisposed) return;
      // A panel that is hidden can't be used to come back from the past.
      if (!xray.visible) history.goLive();
      const passed = Math.min(Math.max(seconds, 0), LONGEST_FRAME);
      const time = history.now.time + passed;
      history.add(
        passed,
        [...sources.values()].map((source) => source.snapshot(time, xray.picked, nameFor)),
      );
      xray.picked ||= agentsAt(history.now)[0]?.id ?? '';
      display.update([...new Set([...sources.values()].flatMap(({ overlays }) => overlays))]);
    },

    dispose() {
      isDisposed = true;
      for (const source of sources.values()) source.stop?.();
      sources.clear();
      display.dispose();
    },
  };
  const display = createDisplay(xray, history, scene, container);
  return xray;
}

/** An agent keeps its id, and no id is given twice, so the history never takes one agent for another. */
function createNamer(): (agent: object, wanted: string) => string {
  const ids = new WeakMap<object, string>();
  const counts = new Map<string, number>();
  return (agent, wanted) => {
    if (!ids.has(agent)) {
      const count = (counts.get(wanted) ?? 0) + 1;
      counts.set(wanted, count);
      ids.set(agent, count > 1 ? `${wanted} (${count})` : wanted);
    }
    return ids.get(agent)!;
  };
}

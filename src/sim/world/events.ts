import mitt from 'mitt';
import type { Triple } from '../../ai/low-level.ts';

export type Outcome = 'caught' | 'slain' | 'won';

export type NoiseKind = 'step' | 'landing' | 'pebble' | 'dash' | 'wading' | 'bolt' | 'fangs' | 'shout';

/**
 * What set a guard on the player: its cone, a bump from outside its cone, its search after it had lost them, or a noise.
 * The noise `shout` is another guard's.
 */
export type Giveaway = 'sight' | 'bump' | 'search' | NoiseKind;

/** Every event, with its own fields. `fangfall sim` prints exactly these. */
export interface EventFields {
  'run:reset': { score: number; left: number; health: number };
  'actor:spawned': { id: string; kind: string; at: Triple; owner?: string };
  'actor:hurt': { id: string; damage: number; health: number; by?: string };
  'actor:healed': { id: string; health: number };
  'actor:died': { id: string };
  'actor:pinned': { id: string; by: string; seconds: number };
  'actor:freed': { id: string };
  'goal:started': { id: string; goal: string; reason: string };
  'patrol:planned': { id: string; sides: [dx: number, dz: number][] };
  'patrol:blocked': { id: string };
  'chase:started': { id: string };
  'chase:lost': { id: string };
  'score:changed': { score: number };
  'crystal:collected': { left: number };
  'item:dropped': { id: string; kind: string; at: Triple };
  'item:picked': { id: string; kind: string };
  'item:expired': { id: string; kind: string };
  'item:destroyed': { id: string; kind: string };
  'spell:started': { id: string; spell: string };
  'spell:cast': { id: string; spell: string };
  'fang:placed': { owner: string; at: Triple; delay: number };
  'blocks:shaking': { cells: Triple[]; by: string };
  'blocks:fell': { cells: Triple[]; by: string };
  'sheep:dyed': { id: string };
  'target:changed': { id: string; target: string | null };
  'shot:fired': { id: string; target: string };
  'noise:made': { at: Triple; radius: number; kind: NoiseKind; heard: boolean };
  'noise:heard': { id: string; at: Triple; kind: NoiseKind };
  'lamp:changed': { id: string; lit: boolean };
  /** `id` is the guard whose chase began the hunt. Hunts that have merged end together. */
  'hunt:started': { id: string };
  'hunt:ended': { id: string };
  'stage:started': { stage: number };
  'game:over': { outcome: Outcome; score: number; by?: string; cause?: string; givenAwayBy?: Giveaway };
}

export type EventType = keyof EventFields;
export type Events = { [Type in EventType]: { tick: number; type: Type } & EventFields[Type] };
export type GameEvent = Events[EventType];

/** Carries events out of the simulation. `on` and `onAny` return the function that ends the subscription. */
export interface Bus {
  on<Type extends EventType>(type: Type, listener: (event: Events[Type]) => void): () => void;
  onAny(listener: (event: GameEvent) => void): () => void;
  publish(event: GameEvent): void;
}

/** A listener that throws is handed to `report`, and the listeners after it still hear the event. */
export function createBus(report: (error: unknown) => void): Bus {
  const emitter = mitt<Events>();
  const tell = <Event>(listener: (event: Event) => void, event: Event): void => {
    try {
      listener(event);
    } catch (error) {
      report(error);
    }
  };
  return {
    on(type, listener) {
      const handler = (event: Events[typeof type]): void => tell(listener, event);
      emitter.on(type, handler);
      return () => emitter.off(type, handler);
    },
    onAny(listener) {
      const handler = (_type: EventType, event: GameEvent): void => tell(listener, event);
      emitter.on('*', handler);
      return () => emitter.off('*', handler);
    },
    publish: (event) => emitter.emit(event.type, event),
  };
}

import { Group } from 'three';
import { DRAW_ORDER } from '../draw-order.ts';
import type { Guise } from './figure-material.ts';
import type { Figure } from './figure.ts';
import { Troupe } from './troupe.ts';

/** A model to load, and a way in which it will be drawn. */
export type Billing = [name: string, guise: Guise];

function orderOf([name, guise]: Billing): number {
  if (guise === 'ghost') return DRAW_ORDER.ghosts;
  if (name === 'player') return guise === 'solid' ? DRAW_ORDER.player : DRAW_ORDER.playerSilhouette;
  return guise === 'solid' ? DRAW_ORDER.figures : DRAW_ORDER.silhouettes;
}

/** Every troupe of a level. All are made beforehand, so that nothing loads or compiles during play. */
export class Company {
  readonly object = new Group();
  readonly #troupes: Record<Guise, Map<string, Troupe>> = { solid: new Map(), silhouette: new Map(), ghost: new Map() };

  constructor(billings: readonly Billing[], figures: ReadonlyMap<string, Figure>) {
    for (const [name, guise] of billings) {
      const figure = figures.get(name);
      if (!figure || this.#troupes[guise].has(name)) continue;
      const troupe = new Troupe(figure, guise, orderOf([name, guise]));
      this.#troupes[guise].set(name, troupe);
      this.object.add(troupe.object);
    }
  }

  get all(): Troupe[] {
    return Object.values(this.#troupes).flatMap((troupes) => [...troupes.values()]);
  }

  troupe(name: string, guise: Guise = 'solid'): Troupe {
    const troupe = this.#troupes[guise].get(name);
    if (!troupe) throw new Error(`No role in this level brings a ${guise} "${name}".`);
    return troupe;
  }

  dispose(): void {
    for (const troupe of this.all) troupe.dispose();
  }
}

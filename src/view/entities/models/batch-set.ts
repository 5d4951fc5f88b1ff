import { Group } from 'three';
import { DRAW_ORDER } from '../../batch.ts';
import type { Impostors, ImpostorView } from './impostors.ts';
import { CROWD, ModelBatch } from './model-batch.ts';
import type { Variant } from './model-material.ts';
import type { BakedModel } from './bake.ts';

/** A model to load, and the variant in which it will be drawn. */
export type ModelUse = [name: string, variant: Variant];

function orderOf([name, variant]: ModelUse): number {
  if (variant === 'ghost') return DRAW_ORDER.ghosts;
  if (name === 'player') return variant === 'solid' ? DRAW_ORDER.player : DRAW_ORDER.playerSilhouette;
  return variant === 'solid' ? DRAW_ORDER.models : DRAW_ORDER.silhouettes;
}

/** All of a level's model batches. They are made in advance, so that nothing loads or compiles during play. */
export class BatchSet {
  readonly object = new Group();
  /** Only in a level that has a crowd, and after `loadImpostors`. */
  impostors: Impostors | undefined;
  readonly #batches: Record<Variant, Map<string, ModelBatch>> = {
    solid: new Map(),
    silhouette: new Map(),
    ghost: new Map(),
    impostor: new Map(),
  };

  constructor(uses: readonly ModelUse[], loadedModels: ReadonlyMap<string, BakedModel>) {
    for (const [name, variant] of uses) {
      const model = loadedModels.get(name);
      if (!model || this.#batches[variant].has(name)) continue;
      const batch = new ModelBatch(model, variant, orderOf([name, variant]));
      this.#batches[variant].set(name, batch);
      this.object.add(batch.object);
    }
  }

  /** Few levels have a crowd, so that code is a separate download. */
  async loadImpostors(): Promise<void> {
    if (this.#batches.impostor.size === 0) return;
    const { Impostors } = await import('./impostors.ts');
    this.impostors = new Impostors([...this.#batches.impostor.values()]);
    this.object.add(this.impostors.object);
  }

  clear(): void {
    for (const batches of Object.values(this.#batches)) for (const batch of batches.values()) batch.clear();
  }

  flush(view: ImpostorView): void {
    const { impostors } = this;
    impostors?.begin(view);
    for (const variant of ['solid', 'silhouette'] as const) {
      for (const [name, batch] of this.#batches[variant]) {
        const isCrowd = (this.#batches.solid.get(name) ?? batch).count > CROWD;
        batch.flush(isCrowd, (instance) => impostors?.add(batch.model, variant, instance) ?? false);
      }
    }
    for (const batch of this.#batches.ghost.values()) batch.flush();
    impostors?.flush();
  }

  get(name: string, variant: Variant = 'solid'): ModelBatch {
    const batch = this.#batches[variant].get(name);
    if (!batch) throw new Error(`The ${variant} "${name}" is not loaded. List it in a kind's summons or extraModels.`);
    return batch;
  }

  dispose(): void {
    for (const batches of Object.values(this.#batches)) for (const batch of batches.values()) batch.dispose();
    this.impostors?.dispose();
  }
}

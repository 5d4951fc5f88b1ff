/** Loads a model, and keeps the place in its clips. */
import { download } from '../../download.ts';
import { bakeModel, CLIP_STEPS, type BakedModel, type Clip } from './bake.ts';

const ADDRESSES = import.meta.glob<string>('./*.glb', { base: '/assets/models', eager: true, import: 'default' });

/** Fetches what the build made of `assets/models/<name>.glb`. */
export async function loadModel(name: string): Promise<BakedModel> {
  const address = ADDRESSES[`./${name}.glb`];
  if (!address) throw new Error(`There is no model "${name}".`);
  return download(address, `The model "${name}"`, async (file) => bakeModel(await file.json()));
}

/** Seconds that a change of clip takes. */
const CROSS_FADE = 0.12;

/** Where a body, or its legs, is in its clips. Rows are those of `BakedModel.poses`, and may lie between two. */
export interface Playhead {
  clip: Clip | undefined;
  row: number;
  /** The pose that was held when the clip last changed. */
  fromRow: number;
  /** How far the cross-fade from that pose has got, from 0 to 1. */
  share: number;
}

export const createPlayhead = (): Playhead => ({ clip: undefined, row: 0, fromRow: 0, share: 1 });

/** A phase past 1 wraps round in a loop, and holds the last pose of any other clip. */
export function play(head: Playhead, clip: Clip, phase: number, elapsed: number): void {
  if (head.clip && head.clip !== clip) {
    // Only two poses can be mixed, so an interrupted fade continues from the one with more weight.
    if (head.share >= 0.5) head.fromRow = head.row;
    head.share = 0;
  }
  head.clip = clip;
  head.row = clip.row + CLIP_STEPS * (clip.loops ? phase - Math.floor(phase) : Math.min(1, Math.max(0, phase)));
  head.share = Math.min(1, head.share + elapsed / CROSS_FADE);
}

/** A tall gem that turns in the air, circled by three shards. */
import { glowing, loop, type Model } from '../model.ts';
import { around, gem, lathe } from '../shapes.ts';

const LIGHT = glowing('#5cf2ff');

export const crystal: Model = {
  bones: {
    gem: { pivot: [0, 0.9, 0], parts: [[LIGHT, lathe(5, [0, 0.25], [0.34, 0.85], [0.26, 1.35], [0, 1.85])]] },
    shards: { pivot: [0, 0.9, 0], parts: [[LIGHT, around(3, gem([0.56, 0.8, 0], [0.11, 0.3, 0.11]))]] },
  },
  clips: {
    idle: loop(4, (wave, phase) => ({
      turn: { gem: [0, 360 * phase, 0], shards: [0, -360 * phase, 12] },
      move: { gem: [0, 0.1 * wave(), 0], shards: [0, 0.1 * wave(0.2), 0] },
    })),
  },
};

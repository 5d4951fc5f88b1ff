/** A beating heart, since loot heals. */
import { glowing, loop, type Model } from '../model.ts';
import { placed, plate } from '../shapes.ts';

const heart = plate(
  0.24,
  [0, -0.28],
  [0.3, 0.04],
  [0.28, 0.2],
  [0.14, 0.27],
  [0, 0.14],
  [-0.14, 0.27],
  [-0.28, 0.2],
  [-0.3, 0.04],
);

export const loot: Model = {
  bones: { heart: { pivot: [0, 0.5, 0], parts: [[glowing('#ff5c86'), placed(heart, [0, 0.5, 0], [-65, 0, 0])]] } },
  clips: {
    idle: loop(2.4, (wave) => {
      const beat = 1.2 + 0.12 * wave(0, 2);
      return { turn: { heart: [0, 25 * wave(), 0] }, size: { heart: [beat, beat, beat] } };
    }),
  },
};
